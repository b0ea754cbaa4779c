//! The optional card on reading the tiles.

use yew::prelude::*;

use super::figures::named_tile;
use crate::mahjong::{Kind, KindSet, Suit, Tile};
use crate::text::t;
use crate::trainer::settings::Toggle;
use crate::ui::components::table::TileRow;
use crate::ui::components::{Page, Switch};
use crate::ui::context::{use_settings, use_text};

#[component]
pub(crate) fn TilesPage() -> Html {
    let (text, settings) = (use_text(), use_settings());
    let suits = [
        (Suit::Man, t!(text, "figure-man")),
        (Suit::Pin, t!(text, "figure-pin")),
        (Suit::Sou, t!(text, "figure-sou")),
    ];
    let honours = |title: String, belongs: fn(&Kind) -> bool| {
        html! {
            <figure>
                <figcaption class="figure-title">{title}</figcaption>
                <p>{for Kind::all().filter(belongs).map(|kind| named_tile(&text, kind.into(), false))}</p>
            </figure>
        }
    };
    let on = settings.has(Toggle::TileMarks);
    let ontoggle = settings.change(|mut settings| {
        settings.toggles ^= Toggle::TileMarks;
        settings
    });
    html! {
        <Page screen="tiles" class="lesson" title={t!(text, "reading-tiles")}>
            <div class="figures">
                <div class="figure on-felt tile-set" data-tile-marks="">
                    for (suit, title) in suits {
                        <figure>
                            <figcaption class="figure-title">{title}</figcaption>
                            <TileRow tiles={Vec::from_iter(Kind::all().filter(|kind| kind.suit() == suit).map(Tile::from))} />
                        </figure>
                    }
                    <div class="honours">
                        {honours(t!(text, "figure-winds"), |&kind| KindSet::WINDS.contains(kind))}
                        {honours(t!(text, "figure-dragons"), |kind| kind.is_dragon())}
                    </div>
                </div>
            </div>
            <p class="lesson-words">{t!(text, "reading-tiles-words")}</p>
            <Switch label={t!(text, "keep-tile-marks")} {on} {ontoggle} />
        </Page>
    }
}
