//! Every kind of run that a player can start, and how each is dealt.

use enumset::EnumSet;

use super::{Lesson, Progress, Topic};
use crate::drill::{Mode, Run, Terms};
use crate::mahjong::{Hand, Preset, Switch, TableRules, Win};
use crate::questions::{
    Dice, Generator, Mix, Plan, Question, QuestionGenerator, QuestionSpec, RUN_LENGTH, deal_run,
};
use crate::saved::Code;
use crate::scoring::{Cell, Yaku};
use crate::settings::{Level, Settings, Toggle, Twist};
use crate::slips::Slip;

/// How many hands of a drill test its topic. The others keep the player from guessing.
const ON_TOPIC: usize = 7;
/// How many hands of a weak-point run test the worst weakness, the next, and the one after.
const ON_WEAKNESSES: [usize; 3] = [6, 1, 1];
/// The first row that is rare or out of reach without kans.
const NEEDS_KANS: u8 = 60;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Practice {
    /// An ordinary run under the player's settings.
    Ordinary(Mode),
    Seeded {
        preset: Preset,
        level: Level,
        seed: u64,
    },
    /// By the days from 1970 to the local date.
    Daily(u32),
    WeakPoints,
    Topic(Topic),
    Lesson(Lesson),
    /// Hands that are scored as this one is.
    Like(Box<Hand>),
    /// The hands in a link, by its code.
    Shared(String),
    /// Hands from the run before.
    Retry,
}

/// What to deal, before the dice have their say.
struct Order {
    terms: Terms,
    plan: Plan,
    seed: u64,
}

impl Practice {
    /// The drill for a slip. A vague one is a matter of the table, and any hand at all would test it.
    pub fn mending(slip: Slip) -> Self {
        if slip.is_vague() { Self::Ordinary(Mode::Table) } else { Self::Topic(Topic::Slip(slip)) }
    }

    /// A new run, unless no hand fits or the hands come from elsewhere. `now` is in seconds since 1970.
    pub fn deal(&self, settings: Settings, progress: &Progress, now: u32, seed: u64) -> Option<Run> {
        let Order { terms, plan, seed } = self.order(settings, progress, now, seed)?;
        // In the table drill the question is han and fu alone.
        let honba = terms.rules.has(Switch::Honba) && terms.mode != Mode::Table;
        let specs = if let Plan::Each(specs) = &plan { specs.as_slice() } else { &[] };
        let rules = terms.rules.with(Switch::Honba, honba);
        let questions = widening(rules, specs).find_map(|rules| deal_run(rules, seed, &plan).ok())?;
        Run::of(terms, questions, &mut Dice::new(!seed))
    }

    fn order(&self, settings: Settings, progress: &Progress, now: u32, seed: u64) -> Option<Order> {
        let own = Terms::ordinary(settings);
        let fixed = |preset: Preset, level: Level, seed| {
            Order::mixed(
                Terms { rules: preset.rules(), difficulty: level.difficulty(), ..own },
                Mix::Composed,
                seed,
            )
        };
        Some(match *self {
            Self::Ordinary(Mode::Table) => Order {
                terms: Terms { mode: Mode::Table, difficulty: Level::Intro.difficulty(), ..own },
                plan: Plan::Each(table_specs(own.rules, &mut Dice::new(!seed))),
                seed,
            },
            Self::Ordinary(mode) => {
                let mix = if settings.has(Toggle::TableMix) { Mix::Table } else { Mix::Composed };
                Order::mixed(Terms { mode, ..own }, mix, seed)
            }
            Self::Seeded { preset, level, seed } => fixed(preset, level, seed),
            // The high bits keep these apart from the seeds that people type.
            Self::Daily(day) => fixed(Preset::Basic, Level::Standard, 0xda11 << 48 | u64::from(day)),
            Self::WeakPoints => {
                let weak = progress.skills.weaknesses();
                let topics = if weak.is_empty() { progress.skills.due(now) } else { weak };
                Order::drilling(own, topics.into_iter().zip(ON_WEAKNESSES).collect(), seed)
            }
            Self::Topic(topic) => Order::drilling(own, vec![(topic, ON_TOPIC)], seed),
            Self::Lesson(lesson) => Order {
                terms: Terms { mode: lesson.mode(), difficulty: lesson.difficulty(), ..own },
                plan: Plan::Each(lesson.specs()),
                seed,
            },
            Self::Like(ref hand) => {
                let question = Question::accept(Hand::clone(hand), own.rules.scoring()).ok()?;
                Order { terms: own, plan: Plan::Each(specs_like(&question)), seed }
            }
            Self::Shared(_) | Self::Retry => return None,
        })
    }

    /// Whether this run's score can be a best: its hands are new, and were not picked.
    pub fn ranks(&self, run: &Run) -> bool {
        matches!(self, Self::Ordinary(_) | Self::Seeded { .. }) && !run.is_repeat()
    }
}

impl Order {
    fn mixed(terms: Terms, mix: Mix, seed: u64) -> Self {
        Self {
            terms,
            plan: Plan::Mixed { mix, unusual_fu: terms.difficulty.twists.contains(Twist::UnusualFu) },
            seed,
        }
    }

    /// So many hands on each topic, without the hints that would do the first one's work.
    fn drilling(mut terms: Terms, topics: Vec<(Topic, usize)>, seed: u64) -> Self {
        if let Some(slip) = topics.first().and_then(|(topic, _)| topic.slip()) {
            let hints = terms.difficulty.hints.iter();
            terms.difficulty.hints =
                hints.filter(|&hint| !terms.mode.rules_out(hint.into()).contains(slip)).collect();
        }
        let specs = topics.iter().flat_map(|&(topic, times)| std::iter::repeat_n(topic.spec(), times));
        Self { terms, plan: Plan::Each(specs.collect()), seed }
    }
}

impl Lesson {
    /// A hand like those of its run.
    pub fn example(self, rules: TableRules, seed: u64) -> Option<Question> {
        let specs = self.specs();
        let spec = if specs.is_empty() { QuestionSpec::default() } else { Dice::new(!seed).pick(&specs) };
        widening(rules.with(Switch::Honba, false), &[spec])
            .find_map(|rules| Generator::new(rules, seed).generate(&spec).ok())
    }
}

/// The rules to try dealing under: the player's, then with kans, then with every situation. A hand scores the
/// same under all three. Those that plainly cannot meet the specs are left out, since failing takes time.
fn widening(rules: TableRules, specs: &[QuestionSpec]) -> impl Iterator<Item = TableRules> {
    let situations: EnumSet<Switch> =
        Switch::ALL.iter().copied().filter(|switch| !switch.changes_score()).collect();
    let widths =
        [EnumSet::empty(), Switch::KANS | Switch::KanDora, situations].map(|more| TableRules(rules.0 | more));
    widths.into_iter().filter(|&rules| {
        let reaches = |fu| fu < NEEDS_KANS || rules.has(Switch::ClosedKans);
        specs.iter().all(|spec| spec.is_switched_on(rules) && spec.fu.is_none_or(reaches))
    })
}

/// Ten cells, those of the common rows most often, each for either seat and either win.
fn table_specs(rules: TableRules, dice: &mut Dice) -> Vec<QuestionSpec> {
    let mut cells = Vec::new();
    for cell in Cell::all(rules.scoring()) {
        let weight = match cell {
            Cell::Counted { fu: 30 | 40, .. } => 8,
            Cell::Counted { fu: ..=50, .. } => 4,
            Cell::Limit(_) => 3,
            Cell::Counted { .. } => 1,
        };
        cells.extend(std::iter::repeat_n(cell, weight));
    }
    let mut specs = Vec::new();
    while specs.len() < RUN_LENGTH {
        let (cell, win) = (dice.pick(&cells), dice.pick(Win::ALL));
        let spec = QuestionSpec { win: Some(win), dealer: Some(dice.one_in(3)), ..Topic::Cell(cell).spec() };
        // The highest rows need a double wind, which only some seats have.
        let spec = if matches!(cell, Cell::Counted { fu: 100.., .. }) {
            QuestionSpec { dealer: None, ..spec }
        } else {
            spec
        };
        if cell.occurs(win, rules.scoring()) && !specs.contains(&spec) {
            specs.push(spec);
        }
    }
    specs
}

/// Some hands with its main yaku, and some from its row of the table.
fn specs_like(question: &Question) -> Vec<QuestionSpec> {
    let (hand, scored) = (question.hand(), question.scored());
    let dealt = scored.yaku().filter(|(yaku, _)| !matches!(yaku, Yaku::Tenhou | Yaku::Chiihou));
    let yaku = dealt.max_by_key(|&(_, han)| han).map(|(yaku, _)| yaku);
    let same_yaku = QuestionSpec { yaku, open: Some(hand.is_open()), ..QuestionSpec::default() };
    let same_row =
        scored.limit().map_or(Topic::Fu(scored.fu()), |limit| Topic::Cell(Cell::Limit(limit))).spec();
    (0..ON_TOPIC).map(|place| if place % 2 == 0 { same_yaku } else { same_row }).collect()
}

impl Code for Practice {
    fn encode(&self) -> String {
        let (kind, detail) = match self {
            Self::Ordinary(mode) => ("ordinary", mode.name().to_owned()),
            Self::Seeded { preset, level, seed } => {
                ("seeded", format!("{}/{}/{seed}", preset.name(), level.name()))
            }
            Self::Daily(day) => ("daily", day.to_string()),
            Self::WeakPoints => ("weak", String::new()),
            Self::Topic(topic) => ("topic", topic.encode()),
            Self::Lesson(lesson) => ("lesson", lesson.name().to_owned()),
            Self::Like(hand) => ("like", hand.encode()),
            Self::Shared(code) => ("shared", code.clone()),
            Self::Retry => ("retry", String::new()),
        };
        format!("{kind}/{detail}")
    }

    fn decode(text: &str) -> Option<Self> {
        let (kind, detail) = text.split_once('/')?;
        Some(match kind {
            "ordinary" => Self::Ordinary(Mode::from_name(detail)?),
            "seeded" => {
                let (preset, rest) = detail.split_once('/')?;
                let (level, seed) = rest.split_once('/')?;
                let (preset, level) = (Preset::from_name(preset)?, Level::from_name(level)?);
                Self::Seeded { preset, level, seed: seed.parse().ok()? }
            }
            "daily" => Self::Daily(detail.parse().ok()?),
            "weak" => Self::WeakPoints,
            "topic" => Self::Topic(Topic::decode(detail)?),
            "lesson" => Self::Lesson(Lesson::from_name(detail)?),
            "like" => Self::Like(Hand::decode(detail)?.into()),
            "shared" => Self::Shared(detail.to_owned()),
            "retry" => Self::Retry,
            _ => return None,
        })
    }
}
