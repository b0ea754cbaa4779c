//! Names for levels, kinds of run and topics.

use enumset::EnumSet;

use crate::hands::dealing::Mix;
use crate::mahjong::Win;
use crate::named::Named;
use crate::text::{Text, t};
use crate::trainer::coach::{Drill, Given, Practice, RunSource};
use crate::trainer::exercises::ExerciseKind;
use crate::trainer::facts::Topic;
use crate::trainer::links::Name;
use crate::trainer::run::{Format, FormatKind, Millis, Run, RunConfig, Terms};
use crate::trainer::settings::{Answering, Difficulty};

impl Text {
    /// The level, or that the hints are the player's own choice.
    pub fn level(&self, difficulty: Difficulty) -> String {
        difficulty.level().map_or_else(|| t!(self, "level-custom"), |level| self.named("level", level.name()))
    }

    /// Labels that each stand alone, side by side.
    pub fn labels(&self, labels: impl IntoIterator<Item = String>) -> String {
        Vec::from_iter(labels).join(" · ")
    }

    /// The name of a run.
    pub fn run_name(&self, source: &RunSource) -> String {
        match *source {
            RunSource::Practice(practice) => self.practice_name(practice),
            RunSource::Seeded(seeded) => self.labels([
                self.practice_name(seeded.practice()),
                t!(self, "practice-seed", seed = seeded.seed.to_string()),
            ]),
            RunSource::Daily(_) => t!(self, "practice-daily"),
            RunSource::Drill(Drill::Step(topic) | Drill::Hands(topic)) => self.topic(topic),
            RunSource::Drill(Drill::Check(_)) => t!(self, "speed-check"),
            RunSource::Drill(Drill::WeakPoints) => t!(self, "weak-points"),
            RunSource::Drill(Drill::Like(_)) => t!(self, "practice-like"),
            RunSource::Given(Given::Shared(_)) => t!(self, "practice-shared"),
            RunSource::Given(Given::Set { ref title, ref rival, .. }) => {
                let against =
                    rival.as_ref().map(|rival| t!(self, "against", name = self.sender(&rival.name)));
                self.labels(
                    [title.words().unwrap_or_else(|| t!(self, "practice-shared"))].into_iter().chain(against),
                )
            }
            RunSource::Given(Given::Retry) => t!(self, "practice-retry"),
            RunSource::Lesson(lesson) => self.lesson(lesson),
            RunSource::Placement => t!(self, "find-my-level"),
            RunSource::FormerLesson(_) => t!(self, "former-lesson"),
            RunSource::Review | RunSource::LongReview => t!(self, "practice-review"),
            RunSource::KnownHands => t!(self, "practice-ten-hands"),
        }
    }

    /// Whoever sent a result.
    pub fn sender(&self, name: &Name) -> String {
        name.words().unwrap_or_else(|| t!(self, "unnamed-sender"))
    }

    /// What is asked in a run, and under which rules.
    pub fn contents(&self, run: &Run) -> String {
        let config = run.config();
        let format = (config.format.kind() != FormatKind::Ten)
            .then(|| self.named("format", config.format.kind().name()));
        let count = t!(self, "question-count", count = run.turns().len());
        let what = [self.named("exercise", config.exercise.name()), count].into_iter().chain(format);
        let level = config.exercise.profile().has_levels().then(|| self.level(config.difficulty));
        self.labels(what.chain([self.rules_in_brief(config.rules)]).chain(level))
    }

    /// The same in the day's plan, where a fact that was drilled alone is not named again for its whole hands.
    pub fn step_name(&self, step: &RunSource) -> String {
        match step {
            RunSource::Drill(Drill::Hands(_)) => t!(self, "today-in-whole-hands"),
            _ => self.run_name(step),
        }
    }

    /// The button that goes on with this after the day's plan.
    pub fn going_on(&self, source: &RunSource) -> String {
        match source {
            RunSource::Lesson(_) => t!(self, "today-one-more-lesson"),
            _ => t!(self, "today-keep-practising"),
        }
    }

    fn practice_name(&self, practice: Practice) -> String {
        let Practice { exercise, format, themes, .. } = practice;
        let aloud = practice.is_aloud().then(|| t!(self, "practice-say-it"));
        let themes = (!themes.is_empty()).then(|| self.themes(themes));
        self.labels([Some(self.chosen_run(exercise, format)), aloud, themes].into_iter().flatten())
    }

    fn chosen_run(&self, exercise: ExerciseKind, format: FormatKind) -> String {
        let name = self.named("exercise", exercise.name());
        match (exercise, format) {
            (ExerciseKind::Payment, FormatKind::Ten) => t!(self, "practice-ten-hands"),
            (_, FormatKind::Ten) => name,
            _ => self.labels([name, self.named("format", format.name())]),
        }
    }

    /// What the question at `place` is called, in a run of this format.
    pub fn hand_number(&self, place: usize, format: Format) -> String {
        match format.length() {
            Some(total) => t!(self, "hand-of", number = place + 1, total = total),
            None => t!(self, "hand-number", number = place + 1),
        }
    }

    /// The rules of a run, and its level where that makes a difference.
    pub fn conditions(&self, config: &RunConfig) -> String {
        let level = config.exercise.profile().has_levels().then(|| self.level(config.difficulty));
        self.labels([self.rules(config.rules)].into_iter().chain(level))
    }

    /// The same for a run from this source. A learner's ten hands say what they keep to.
    pub fn conditions_of(&self, source: &RunSource, config: &RunConfig) -> String {
        if *source == RunSource::KnownHands {
            t!(self, "only-what-you-know")
        } else {
            self.conditions(config)
        }
    }

    pub fn topic(&self, topic: Topic) -> String {
        match topic {
            Topic::Fu(fu) => self.fu(fu),
            Topic::Cell(cell) => self.cell(cell),
            Topic::Price(winner, cell) => self.labels([self.winner(winner), self.cell(cell)]),
            Topic::Winner(winner) => self.winner(winner),
            Topic::Row(winner, fu) => self.labels([self.winner(winner), self.fu(fu)]),
            Topic::Honba(Win::Ron) => t!(self, "topic-honba-ron"),
            Topic::Honba(Win::Tsumo) => t!(self, "topic-honba-tsumo"),
            Topic::Kan => t!(self, "theme-kans"),
            Topic::Win(win) => self.win(win),
            Topic::Dealer(true) => t!(self, "topic-dealer"),
            Topic::Dealer(false) => t!(self, "topic-non-dealer"),
            Topic::Open(true) => t!(self, "topic-open"),
            Topic::Open(false) => t!(self, "topic-closed"),
            Topic::Source(source) => self.named("source", source.name()),
            Topic::Tag(tag) => self.named("tag", tag.name()),
            Topic::Slip(slip) => self.slip(slip),
            Topic::Yaku(yaku) => self.yaku(yaku),
        }
    }

    /// What a pace was measured under.
    pub fn terms(&self, Terms { answering, rules, twists, mix }: Terms) -> String {
        let level = (!twists.is_empty()).then(|| self.level(Difficulty { hints: EnumSet::empty(), twists }));
        let mix = (mix == Mix::Table).then(|| t!(self, "as-in-play"));
        let aloud = (answering == Answering::Aloud).then(|| t!(self, "practice-say-it"));
        self.labels([Some(self.rules(rules)), level, mix, aloud].into_iter().flatten())
    }

    /// To a tenth of a second.
    pub fn seconds(&self, time: Millis) -> String {
        t!(self, "seconds", seconds = Self::tenths(time))
    }

    /// The same, as a bare number.
    pub fn tenths(time: Millis) -> String {
        let tenths = time.saturating_add(50) / 100;
        format!("{}.{}", tenths / 10, tenths % 10)
    }
}
