//! The figures that name several things, each with its tiles and its worth.

use enumset::EnumSet;
use yew::prelude::*;

use super::parts::{arrow, flow, group, on_felt, rung};
use crate::hands::explain::{Shortcut, Term};
use crate::mahjong::{Kind, Ruleset, Tile, Win, Wind, parse_tiles};
use crate::scoring::{Yaku, wait_fu};
use crate::text::{Text, t};
use crate::trainer::course::{Card, ShownLadder, ShownSet, Unit};
use crate::trainer::facts::Idea;
use crate::ui::components::table::{TermExample, TileView};

const DRAGONS: [Yaku; 3] = [Yaku::Haku, Yaku::Hatsu, Yaku::Chun];

pub(super) fn yaku(text: &Text, card: &Card, rules: Ruleset) -> Html {
    let has_dragons = DRAGONS.iter().all(|dragon| card.yaku.contains(dragon));
    // A hand or a wall on the same card is the picture.
    let is_pictured = card.has_example() || card.wall.is_some();
    let entry = |&yaku: &Yaku| {
        let (name, alias, meaning, picture) = match yaku {
            Yaku::Hatsu | Yaku::Chun if has_dragons => return None,
            Yaku::Haku if has_dragons => {
                (t!(text, "figure-dragon-triplet"), None, t!(text, "figure-any-dragon"), dragons(text))
            }
            _ => {
                let alias = text.term_alias(Term::Yaku(yaku));
                (text.yaku(yaku), alias, text.yaku_meaning(yaku), yaku_picture(text, yaku))
            }
        };
        Some(html! {
            <div class={classes!("figure", "shown-yaku", if is_pictured { "unpictured" } else { "on-felt" })}>
                <p class="yaku-name">
                    <b>{name}</b>{" "}
                    <span class="gloss">{alias}</span>{" "}
                    <span class="figure-worth">{text.yaku_worth(yaku, rules)}</span>
                </p>
                if !is_pictured {
                    {picture}
                }
                <p>{meaning}</p>
            </div>
        })
    };
    card.yaku.iter().filter_map(entry).collect()
}

fn triplet(kind: Kind) -> Html {
    group(&[kind.into(); 3], false)
}

fn dragons(text: &Text) -> Html {
    html! {
        <p class="side-by-side">
            for (kind, yaku) in Kind::all().filter(|kind| kind.is_dragon()).zip(DRAGONS) {
                <span class="named-tile">
                    {triplet(kind)}<b>{text.yaku(yaku)}</b>{" "}<small>{text.term_alias(Term::Yaku(yaku))}</small>
                </span>
            }
        </p>
    }
}

fn yaku_picture(text: &Text, yaku: Yaku) -> Html {
    let of_wind = |told: String, wind: Wind| {
        html! { <p class="side-by-side"><b class="tag">{told}</b>{arrow()}{triplet(wind.kind())}</p> }
    };
    match yaku {
        Yaku::Jikaze => of_wind(text.seat(Wind::South), Wind::South),
        Yaku::Bakaze => of_wind(text.round(Wind::East), Wind::East),
        _ => html! { <TermExample term={Term::Yaku(yaku)} /> },
    }
}

pub(super) fn pictures(text: &Text, card: &Card) -> Html {
    let picture = |&term: &Term| {
        let fu = match term {
            Term::Wait(wait) if card.teaches.contains(Idea::WaitFu) => text.fu(wait_fu(wait)),
            _ => String::new(),
        };
        rung(false, html! { <TermExample {term} /> }, text.term(term).into(), fu.into())
    };
    html! { <ul class="rungs pictures">{for card.pictures.iter().map(picture)}</ul> }
}

pub(super) fn sets(text: &Text, sets: &[ShownSet]) -> Html {
    let set = |set: &ShownSet| {
        let fu = set.fu()?;
        let earns = if set.open {
            t!(text, "open-set-earns", fu = fu)
        } else {
            t!(text, "concealed-set-earns", fu = fu)
        };
        Some(html! { <p class="named-tile">{group(&set.tiles, set.open)}<b>{earns}</b></p> })
    };
    on_felt("sets", sets.iter().filter_map(set).collect())
}

pub(super) fn ladder(text: &Text, ladder: &ShownLadder, taught: EnumSet<Idea>) -> Html {
    let has = |pattern| ladder.rungs.contains(&pattern);
    let draw = |&pattern: &Shortcut| {
        let (name, kept, called) = match pattern {
            Shortcut::SkipFu => return None,
            Shortcut::SevenPairs => (t!(text, "pattern-seven-pairs"), "11m 44p 77s", ""),
            Shortcut::Pinfu => (text.yaku(Yaku::Pinfu), "234m 567s", ""),
            Shortcut::Closed if has(Shortcut::Pinfu) || has(Shortcut::SevenPairs) => {
                (t!(text, "figure-other-closed"), "234m 888s", "")
            }
            Shortcut::Closed => (t!(text, "figure-closed"), "234m 888s", ""),
            Shortcut::AllTriplets => (t!(text, "pattern-all-triplets"), "333m", "888s"),
            Shortcut::Open if has(Shortcut::AllTriplets) => (t!(text, "figure-other-open"), "234m", "567s"),
            Shortcut::Open => (t!(text, "pattern-open"), "234m", "567s"),
        };
        let groups = |notation: &'static str, called| {
            notation.split_whitespace().flat_map(parse_tiles).map(move |tiles| group(&tiles, called))
        };
        let [ron, tsumo] = [pattern.fu(Win::Ron)?, pattern.fu(Win::Tsumo)?];
        let on = |win, fu| html! { <span><small>{text.win(win)}</small>{" "}{text.fu(fu)}</span> };
        let worth = if ladder.tsumo && ron != tsumo {
            html! { <>{on(Win::Ron, ron)}{" "}{on(Win::Tsumo, tsumo)}</> }
        } else {
            text.fu(ron).into()
        };
        let lit = Idea::behind(pattern).is_some_and(|idea| taught.contains(idea));
        Some(rung(lit, groups(kept, false).chain(groups(called, true)).collect(), name.into(), worth))
    };
    let class = classes!("rungs", (ladder.rungs.len() <= 3).then_some("short-ladder"));
    html! { <ol {class}>{for ladder.rungs.iter().filter_map(draw)}</ol> }
}

pub(super) fn routine(text: &Text) -> Html {
    let east = html! { <TileView tile={Tile::from(Kind::EAST)} picture=true /> };
    let steps = [
        (t!(text, "figure-step-dealer"), east),
        (t!(text, "figure-step-han"), Html::default()),
        (t!(text, "figure-step-fu"), html! { <small>{text.shortcut(Shortcut::SkipFu)}</small> }),
        (t!(text, "figure-step-price"), Html::default()),
        (t!(text, "figure-step-honba"), html! { <i class="honba-marker" /> }),
    ];
    flow(steps)
}

/// What a unit's test asks about.
pub(crate) fn covered_lessons(text: &Text, unit: Unit) -> Html {
    html! {
        <div class="figures">
            <ul class="rungs">
                for lesson in unit.lessons().filter(|lesson| !lesson.is_test()) {
                    <li><b>{text.lesson(lesson)}</b>{" "}<small>{text.lesson_label(lesson)}</small></li>
                }
            </ul>
        </div>
    }
}
