//! The phone itself: its clock, language, keys, voice and buzzer, and installing on it.

use gloo_events::{EventListener, EventListenerOptions};
use js_sys::{Array, Date, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::{KeyboardEvent, SpeechSynthesis, SpeechSynthesisUtterance, SpeechSynthesisVoice};
use yew::Callback;

use super::{call, find, ios_standalone, lookup, storage, window};
use crate::language::{Language, tag_is_within};
use crate::named::Named;
use crate::text::Text;
use crate::trainer::links::Address;
use crate::ui::context::{Host, Installation, Offline, Voice};

/// web/boot.js keeps the browser's offer under this name.
const INSTALL_PROMPT: &str = "zankuInstallPrompt";
const DAY_MS: f64 = 86_400_000.0;

/// The host that the app runs on outside tests.
pub(crate) struct Browser;

impl Host for Browser {
    fn now(&self) -> u64 {
        window().performance().map_or_else(Date::now, |performance| performance.now()) as u64
    }

    fn timestamp(&self) -> u64 {
        Date::now() as u64
    }

    fn day_of(&self, seconds: u32) -> u32 {
        let moment = Date::new(&(f64::from(seconds) * 1000.0).into());
        ((moment.get_time() - moment.get_timezone_offset() * 60_000.0) / DAY_MS) as u32
    }

    fn date(&self, day: u32, language: Language) -> String {
        let options = js_sys::JSON::parse(r#"{"month":"short","day":"numeric","timeZone":"UTC"}"#);
        utc_midnight(day).to_locale_date_string(language.name(), &options.unwrap_or_default()).into()
    }

    fn iso_date(&self, day: u32) -> String {
        String::from(utc_midnight(day).to_iso_string()).chars().take("yyyy-mm-dd".len()).collect()
    }

    fn entropy(&self) -> u64 {
        entropy()
    }

    fn url(&self, address: &Address) -> String {
        super::history::url(address)
    }

    fn language(&self) -> Language {
        let code = find("html").and_then(|root| root.get_attribute("data-browser-language"));
        code.and_then(|code| Language::from_name(&code)).unwrap_or(Language::English)
    }

    fn can_vibrate(&self) -> bool {
        // Desktop browsers have the method and no buzzer, and in Firefox for Android it does nothing.
        lookup("navigator.vibrate").is_some()
            && window().navigator().max_touch_points() > 0
            && !user_agent_has("Firefox")
    }

    fn voice(&self, text: &Text) -> Voice {
        match voice(text) {
            None => Voice::Missing,
            Some(_) if user_agent_has("Android") => Voice::MaybeRemote,
            Some(_) => Voice::OnDevice,
        }
    }

    fn installation(&self) -> Option<Installation> {
        match lookup(INSTALL_PROMPT) {
            Some(_) => Some(Installation::ByPrompt),
            None => (ios_standalone() == Some(false)).then_some(Installation::ByHand),
        }
    }

    fn offline(&self) -> Offline {
        let state = find("html").and_then(|root| root.get_attribute("data-offline"));
        state.and_then(|state| Offline::from_name(&state)).unwrap_or(Offline::Pending)
    }

    fn kept_in_tab(&self, name: &str) -> Option<String> {
        storage::kept_in_tab(name)
    }

    fn listen_to_keys(&self, pressed: Callback<KeyboardEvent>) -> Option<EventListener> {
        let options = EventListenerOptions::enable_prevent_default();
        Some(EventListener::new_with_options(&window(), "keydown", options, move |event| {
            if let Some(event) = event.dyn_ref::<KeyboardEvent>() {
                pressed.emit(event.clone());
            }
        }))
    }
}

/// For the faults of a browser that no test of a feature reveals.
fn user_agent_has(word: &str) -> bool {
    window().navigator().user_agent().is_ok_and(|name| name.contains(word))
}

fn utc_midnight(day: u32) -> Date {
    // A date beyond what JavaScript holds would throw.
    Date::new(&(f64::from(day.min(1_000_000)) * DAY_MS).into())
}

/// Differs between tabs and devices. Nothing secret depends on it.
pub(super) fn entropy() -> u64 {
    let half = || (js_sys::Math::random() * 2_f64.powi(32)) as u64;
    half() << 32 | half()
}

pub(crate) fn vibrate(right: bool) {
    let pattern: &[u8] = if right { &[20] } else { &[60, 60, 60] };
    call("navigator", "vibrate", &pattern.iter().map(|&ms| JsValue::from(ms)).collect::<Array>());
}

pub(crate) fn speech() -> Option<SpeechSynthesis> {
    lookup("speechSynthesis").map(JsCast::unchecked_into)
}

/// Never a voice that is marked as remote, which would send the words to a server. Asking also makes the
/// browser load its voices.
fn voice(text: &Text) -> Option<SpeechSynthesisVoice> {
    let voices = speech()?.get_voices().into_iter().map(JsCast::unchecked_into::<SpeechSynthesisVoice>);
    let ranges = text.voice_tags();
    let rank = |voice: &SpeechSynthesisVoice| ranges.iter().position(|it| tag_is_within(&voice.lang(), it));
    let suitable = voices.filter(|voice| voice.local_service() && rank(voice).is_some());
    // Apple lists its novelty voices first, and may call them all the default. These prefixes are theirs.
    let is_novelty = |voice: &SpeechSynthesisVoice| {
        let uri = voice.voice_uri();
        uri.starts_with("com.apple.speech.synthesis.voice.") || uri.starts_with("com.apple.eloquence.")
    };
    suitable.min_by_key(|voice| (is_novelty(voice), rank(voice), !voice.default()))
}

pub(crate) fn speak(words: &str, text: &Text) {
    if let (Some(speech), Some(voice)) = (speech(), voice(text))
        && let Ok(utterance) = SpeechSynthesisUtterance::new_with_text(words)
    {
        utterance.set_voice(Some(&voice));
        utterance.set_lang(&voice.lang());
        speech.cancel();
        speech.speak(&utterance);
    }
}

pub(crate) fn install() {
    call(INSTALL_PROMPT, "prompt", &JsValue::UNDEFINED);
    // An offer works once.
    _ = Reflect::set(&window(), &INSTALL_PROMPT.into(), &JsValue::UNDEFINED);
}
