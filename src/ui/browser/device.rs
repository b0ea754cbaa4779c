//! The phone itself: its language, voice and buzzer, and installing on it.

use js_sys::{Array, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::{SpeechSynthesis, SpeechSynthesisUtterance, SpeechSynthesisVoice};

use super::{call, lookup, window};
use crate::settings::Language;

/// web/boot.js keeps the browser's offer under this name.
const INSTALL_PROMPT: &str = "zankuInstallPrompt";

/// The first of the browser's languages that the app has.
pub fn language() -> Language {
    let navigator = window().navigator();
    let others = navigator.languages().into_iter().filter_map(|tag| tag.as_string());
    let tags = navigator.language().into_iter().chain(others);
    tags.filter_map(|tag| Language::from_name(tag.get(..2)?)).next().unwrap_or(Language::English)
}

pub fn vibrate(right: bool) {
    let pattern: &[u8] = if right { &[20] } else { &[60, 60, 60] };
    call("navigator", "vibrate", &pattern.iter().map(|&ms| JsValue::from(ms)).collect::<Array>());
}

/// Only a voice on the device: any other would send the words to a server.
fn voice(language: Language) -> Option<(SpeechSynthesis, SpeechSynthesisVoice)> {
    let speech: SpeechSynthesis = lookup("speechSynthesis")?.unchecked_into();
    let mut voices = speech.get_voices().into_iter().map(JsCast::unchecked_into::<SpeechSynthesisVoice>);
    Some((speech, voices.find(|voice| voice.local_service() && voice.lang().starts_with(language.name()))?))
}

/// The first call also makes the browser load its voices.
pub fn has_voice(language: Language) -> bool {
    voice(language).is_some()
}

pub fn speak(words: &str, language: Language) {
    if let Some((speech, voice)) = voice(language)
        && let Ok(utterance) = SpeechSynthesisUtterance::new_with_text(words)
    {
        utterance.set_voice(Some(&voice));
        utterance.set_lang(&voice.lang());
        speech.cancel();
        speech.speak(&utterance);
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Installation {
    ByPrompt,
    /// iOS has no prompt.
    ByHand,
}

/// How the app can be installed from here; `None` if it is already, or cannot be.
pub fn installation() -> Option<Installation> {
    // Only Apple's browsers have this property, and it is true in an installed app.
    let in_safari = Reflect::get(&window().navigator(), &"standalone".into()).ok()?.as_bool() == Some(false);
    match lookup(INSTALL_PROMPT) {
        Some(_) => Some(Installation::ByPrompt),
        None => (in_safari && window().navigator().max_touch_points() > 0).then_some(Installation::ByHand),
    }
}

pub fn install() {
    call(INSTALL_PROMPT, "prompt", &JsValue::UNDEFINED);
    // An offer works once.
    _ = Reflect::set(&window(), &INSTALL_PROMPT.into(), &JsValue::UNDEFINED);
}
