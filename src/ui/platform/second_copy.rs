//! The store's second copy, in IndexedDB.
//!
//! Each use opens a connection of its own, because iOS drops one that is kept while the app is in the background.
//! The browser serves them in the order in which they were asked for.

use std::collections::BTreeMap;

use idb::{Database, DatabaseEvent, Error, Factory, ObjectStoreParams, Request, TransactionMode};
use js_sys::Promise;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;

use crate::trainer::store::CopyChanges;

const DATABASE: &str = "zanku";
const ENTRIES: &str = "entries";

/// Closes when it is dropped, since an open connection would hold up an erase.
struct Connection(Database);

impl Drop for Connection {
    fn drop(&mut self) {
        self.0.close();
    }
}

async fn connect() -> Result<Connection, Error> {
    let mut request = Factory::new()?.open(DATABASE, None)?;
    request.on_upgrade_needed(|event| {
        _ = event.database().and_then(|new| new.create_object_store(ENTRIES, ObjectStoreParams::new()));
    });
    // To await the request itself would leak its callbacks, at every answer.
    let ended = Promise::new(&mut |succeed, fail| {
        request.on_success(move |_| _ = succeed.call0(&JsValue::UNDEFINED));
        request.on_error(move |_| _ = fail.call0(&JsValue::UNDEFINED));
    });
    _ = JsFuture::from(ended).await;
    request.database().map(Connection)
}

/// The text of each entry, by name.
pub(crate) async fn read() -> Result<BTreeMap<String, String>, Error> {
    let connection = connect().await?;
    let entries = connection.0.transaction(&[ENTRIES], TransactionMode::ReadOnly)?.object_store(ENTRIES)?;
    // Both are asked for before either is awaited, so that they share the transaction.
    let (names, texts) =
        (entries.get_all_keys(None, None)?.into_future(), entries.get_all(None, None)?.into_future());
    let (names, texts) = (names.await, texts.await);
    Ok(names?.iter().zip(&texts?).filter_map(|(name, text)| name.as_string().zip(text.as_string())).collect())
}

pub(crate) async fn write(changes: CopyChanges) -> Result<(), Error> {
    // Once it is asked for, a deletion goes ahead even if the page is closed.
    if changes.erase {
        Factory::new()?.delete(DATABASE)?;
    }
    let connection = connect().await?;
    let entries = connection.0.transaction(&[ENTRIES], TransactionMode::ReadWrite)?.object_store(ENTRIES)?;
    for (name, text) in changes.entries {
        let name = JsValue::from(name);
        match text {
            Some(text) => drop(entries.put(&text.into(), Some(&name))?),
            None => drop(entries.delete(name)?),
        }
    }
    Ok(())
}
