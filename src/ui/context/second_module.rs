//! Fetches the second module and its messages once the first screen has been painted.

use yew::platform::spawn_local;
use yew::prelude::*;

use super::{use_provided, use_trainer, use_window_event};
use crate::split;
use crate::text::Catalog;
use crate::trainer::Event;
use crate::ui::platform::{messages, page, schedule};

#[derive(Clone, PartialEq)]
pub(crate) enum SecondModule {
    OnItsWay,
    Failed { retry: Callback<()> },
    Arrived,
}

#[derive(Clone, Copy, PartialEq)]
enum Download {
    Pending,
    Failed,
    Done,
}

#[derive(PartialEq, Properties)]
pub(super) struct SecondModuleProviderProps {
    /// The messages that the app starts with.
    pub catalog: Catalog,
    pub children: Html,
}

#[component]
pub(super) fn SecondModuleProvider(
    SecondModuleProviderProps { catalog, children }: &SecondModuleProviderProps,
) -> Html {
    let trainer = use_trainer();
    let download = use_state_eq(|| if split::has_arrived() { Download::Done } else { Download::Pending });
    use_effect_with(*download, {
        let (catalog, download) = (catalog.clone(), download.setter());
        move |&state| {
            // web/update.js holds the worker's downloads back until this one has ended.
            page::set_on_root("data-downloading", (state == Download::Pending).then_some(""));
            if state == Download::Pending {
                spawn_local(async move {
                    schedule::painted().await;
                    if split::fetch(messages::complete(&catalog)).await {
                        download.set(Download::Done);
                        trainer.send(Event::SecondModuleArrived);
                    } else {
                        download.set(Download::Failed);
                    }
                });
            }
        }
    });
    let retry = use_callback(download.setter(), |(), download| download.set(Download::Pending));
    let has_failed = *download == Download::Failed;
    use_window_event("online", has_failed, {
        let retry = retry.clone();
        move |_| {
            if has_failed {
                retry.emit(());
            }
        }
    });
    let context = match *download {
        Download::Pending => SecondModule::OnItsWay,
        Download::Failed => SecondModule::Failed { retry },
        Download::Done => SecondModule::Arrived,
    };
    html! { <ContextProvider<SecondModule> {context}>{children.clone()}</ContextProvider<SecondModule>> }
}

/// A component that calls the second module uses this to be redrawn when it arrives.
#[hook]
pub(crate) fn use_second_module() -> SecondModule {
    use_provided()
}
