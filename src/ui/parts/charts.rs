//! Charts as SVG. Each point is a list item with a name, so a screen reader reads the figures.

use crate::ui::dom::{El, el};

const WIDTH: u32 = 320;
const TOP: u32 = 16;
const FLOOR: u32 = 80;
const HEIGHT: u32 = 96;

pub struct Point {
    pub value: u64,
    /// Written above it.
    pub figure: String,
    /// Written below it.
    pub tick: String,
    pub spoken: String,
    /// Set apart: a miss, or a figure from too few answers.
    pub marked: bool,
}

fn chart(label: &str) -> El {
    let floor = el("path", "axis").attr("d", &format!("M0 {FLOOR}H{WIDTH}"));
    el("svg", "chart").attr("viewBox", &format!("0 0 {WIDTH} {HEIGHT}")).named("list", label).child(floor)
}

fn caption(x: u32, y: u32, text: &str) -> El {
    el("text", "").number("x", x).number("y", y).text(text)
}

/// Where each point goes: in the middle of its share of the width, and as high as its share of `most`.
fn places(points: &[Point], most: u64) -> impl Iterator<Item = (u32, u32, &Point)> {
    let step = WIDTH / points.len().max(1) as u32;
    let height =
        move |value: u64| (value.min(most).saturating_mul((FLOOR - TOP).into()) / most.max(1)) as u32;
    (0..)
        .zip(points)
        .map(move |(index, point)| (step * index + step / 2, FLOOR - height(point.value).max(1), point))
}

fn item(x: u32, y: u32, point: &Point, shape: El) -> El {
    el("g", "")
        .named("listitem", &point.spoken)
        .flag("data-marked", point.marked)
        .child(shape)
        .child(caption(x, y - 5, &point.figure))
        .child(caption(x.clamp(20, WIDTH - 20).midpoint(x), HEIGHT - 3, &point.tick))
}

pub fn columns(label: &str, points: &[Point]) -> El {
    let most = points.iter().map(|point| point.value).max().unwrap_or(0);
    chart(label).children(
        places(points, most).map(|(x, y, point)| {
            item(x, y, point, el("path", "column").attr("d", &format!("M{x} {y}V{FLOOR}")))
        }),
    )
}

pub fn line_chart(label: &str, points: &[Point], most: u64) -> El {
    let corners: String = places(points, most).map(|(x, y, _)| format!("{x},{y} ")).collect();
    let dots = places(points, most).map(|(x, y, point)| {
        item(x, y, point, el("circle", "").number("cx", x).number("cy", y).number("r", 3))
    });
    chart(label).child(el("polyline", "").attr("points", &corners)).children(dots)
}

/// A share, for beside its figures.
pub fn bar(percent: u64) -> El {
    let part =
        |class, width: u64| el("rect", class).attr("width", &format!("{width}%")).attr("height", "100%");
    el("svg", "share").state("aria-hidden", true).child(part("", 100)).child(part("part", percent))
}
