//! The app is two wasm modules. The first holds Home and runs of whole hands, and the second all the rest.
//!
//! `#[wasm_split(second)]` moves a function into the second, with all code that only such functions reach. It also
//! makes the function `async`, so that a call can wait for the download. The app waits once, in [`fetch`], and from then
//! on makes ordinary calls with [`call`].

use std::cell::Cell;
use std::pin::pin;
use std::task::{Context, Poll, Waker};

use wasm_split_helpers::SplitLoaderError;
pub(crate) use wasm_split_helpers::wasm_split;

thread_local! {
    /// A native program is in one piece.
    static HAS_ARRIVED: Cell<bool> = const { Cell::new(cfg!(not(target_arch = "wasm32"))) };
}

/// Whether the second module can be called.
pub(crate) fn has_arrived() -> bool {
    HAS_ARRIVED.get()
}

/// Fetches and links the second module. It has arrived once what it `needs` has too. After a failure it can be tried again.
pub(crate) async fn fetch(needs: impl Future<Output = bool>) -> bool {
    HAS_ARRIVED.set(link().await.is_ok() && needs.await);
    has_arrived()
}

#[wasm_split(second, fallible)]
fn link() -> Result<(), SplitLoaderError> {
    Ok(())
}

/// Runs a function of the second module, if that has arrived.
pub(crate) fn try_call<T>(function: impl Future<Output = T>) -> Option<T> {
    has_arrived().then(|| call(function))
}

/// The same, on a path that cannot be taken until it has.
pub(crate) fn call<T>(function: impl Future<Output = T>) -> T {
    assert!(has_arrived(), "the second module was called before it had arrived");
    let mut function = pin!(function);
    let mut poll = || function.as_mut().poll(&mut Context::from_waker(Waker::noop()));
    // At its first call a function asks web/split.js for the module. It is answered at once, and sees that when it is
    // polled again.
    if let Poll::Ready(value) = poll() {
        return value;
    }
    let Poll::Ready(value) = poll() else { unreachable!("a module that has arrived is not waited for") };
    value
}

/// Makes the rest of this test run as the app does before the second module has arrived, or after.
#[cfg(test)]
pub(crate) fn set_arrived(has_arrived: bool) {
    HAS_ARRIVED.set(has_arrived);
}
