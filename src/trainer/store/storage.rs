//! Where entries are kept.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

/// Storage is full, or may not be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Refused;

/// Strings by key, shared with other tabs and other apps.
pub(crate) trait Storage {
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    fn set(&self, key: &str, value: &str) -> Result<(), Refused>;
    fn remove(&self, key: &str);
}

/// Stands in where the browser forbids storage. Clones share their entries, as tabs do.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct MemoryStorage(Rc<RefCell<BTreeMap<String, String>>>);

impl Storage for MemoryStorage {
    fn keys(&self) -> Vec<String> {
        self.0.borrow().keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.0.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Refused> {
        self.0.borrow_mut().insert(key.to_owned(), value.to_owned());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.0.borrow_mut().remove(key);
    }
}
