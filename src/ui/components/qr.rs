//! A link as a QR code.

use qrcodegen::{QrCode, QrCodeEcc, QrSegment, Version};
use yew::prelude::*;

use super::Note;
use crate::text::t;
use crate::ui::context::use_text;

/// 117 modules across. A finer code is more than a phone reads off another's screen.
const DENSEST_VERSION: u8 = 25;
/// The blank modules that the standard wants on each side.
const MARGIN: i32 = 4;

#[derive(PartialEq, Properties)]
pub(crate) struct QrProps {
    pub url: AttrValue,
}

/// Or the reason why there is none.
#[component]
pub(crate) fn Qr(QrProps { url }: &QrProps) -> Html {
    let text = use_text();
    // A screen or a fresh print is not scuffed, and the least correction has the largest modules.
    let code = QrCode::encode_segments_advanced(
        &QrSegment::make_segments(url),
        QrCodeEcc::Low,
        Version::MIN,
        Version::new(DENSEST_VERSION),
        None,
        true,
    );
    let Ok(code) = code else { return html! { <Note>{t!(text, "too-long-for-qr")}</Note> } };
    let places = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let dark: String =
        places.filter(|&(x, y)| code.get_module(x, y)).map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect();
    let side = (code.size() + 2 * MARGIN).to_string();
    html! {
        <svg class="qr" data-qr="" role="img" aria-label={t!(text, "qr-code")} viewBox={format!("-{MARGIN} -{MARGIN} {side} {side}")} shape-rendering="crispEdges">
            <rect x={(-MARGIN).to_string()} y={(-MARGIN).to_string()} width={side.clone()} height={side} fill="white" />
            <path d={dark} fill="black" />
        </svg>
    }
}
