//! Toasts, and words for a screen reader alone.

use gloo_timers::callback::Timeout;
use yew::html::ChildrenProps;
use yew::prelude::*;

use super::{use_provided, use_text, use_window_event};
use crate::text::t;
use crate::ui::components::{IconButton, IconName};

const BRIEF_MS: u32 = 5000;

#[derive(Clone, PartialEq)]
enum Toast {
    /// It floats over the page and goes by itself.
    Brief(String),
    /// It stays until it is closed, with any text that the player must copy by hand.
    Lasting { message: String, copyable: Option<String> },
}

/// It never changes, so holding it redraws nothing.
#[derive(Clone, PartialEq)]
pub(crate) struct Notifier {
    toast: UseStateSetter<Option<Toast>>,
    announcement: UseStateSetter<String>,
}

impl Notifier {
    /// Shows a message for a few seconds.
    pub fn toast(&self, message: String) {
        self.toast.set(Some(Toast::Brief(message)));
    }

    /// Shows a message until it is closed. It waits while a question is asked, since nothing may cover the table.
    pub fn warn(&self, message: String) {
        self.toast.set(Some(Toast::Lasting { message, copyable: None }));
    }

    pub(super) fn offer_to_copy(&self, message: String, copyable: String) {
        self.toast.set(Some(Toast::Lasting { message, copyable: Some(copyable) }));
    }

    /// Has a screen reader say this.
    pub fn announce(&self, message: String) {
        self.announcement.set(message);
    }
}

#[component]
pub(super) fn NotifierProvider(props: &ChildrenProps) -> Html {
    let text = use_text();
    let toast = use_state_eq(|| None);
    let announcement = use_state_eq(String::new);
    let notifier = Notifier { toast: toast.setter(), announcement: announcement.setter() };

    use_effect_with((*toast).clone(), {
        let toast = toast.setter();
        move |shown| {
            let is_brief = matches!(shown, Some(Toast::Brief(_)));
            let timer = is_brief.then(|| Timeout::new(BRIEF_MS, move || toast.set(None)));
            move || drop(timer)
        }
    });
    use_window_event("popstate", (), {
        let announcement = announcement.setter();
        move |_| announcement.set(String::new())
    });
    let close = Callback::from({
        let toast = toast.setter();
        move |_| toast.set(None)
    });

    // A live region must be on the page before its words are.
    html! {
        <ContextProvider<Notifier> context={notifier}>
            {props.children.clone()}
            <div class="toasts" role="status">
                if let Some(Toast::Brief(message)) = &*toast {
                    <p class="toast brief">{message}</p>
                } else if let Some(Toast::Lasting { message, copyable }) = &*toast {
                    <div class="toast lasting">
                        <p class="grow">
                            {message}
                            if let Some(copyable) = copyable {
                                <span class="copyable">{copyable}</span>
                            }
                        </p>
                        <IconButton icon={IconName::Cross} label={t!(text, "close")} onclick={close} />
                    </div>
                }
            </div>
            <div class="visually-hidden" role="status">{&*announcement}</div>
        </ContextProvider<Notifier>>
    }
}

#[hook]
pub(crate) fn use_notifier() -> Notifier {
    use_provided()
}
