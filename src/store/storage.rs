//! Where entries are kept.

use std::cell::RefCell;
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
pub(crate) struct MemoryStorage(Rc<RefCell<Vec<(String, String)>>>);

impl MemoryStorage {
    fn place(&self, key: &str) -> Result<usize, usize> {
        self.0.borrow().binary_search_by(|(known, _)| known.as_str().cmp(key))
    }
}

impl Storage for MemoryStorage {
    fn keys(&self) -> Vec<String> {
        self.0.borrow().iter().map(|(key, _)| key.clone()).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.place(key).ok().map(|place| self.0.borrow()[place].1.clone())
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Refused> {
        match self.place(key) {
            Ok(place) => value.clone_into(&mut self.0.borrow_mut()[place].1),
            Err(place) => self.0.borrow_mut().insert(place, (key.to_owned(), value.to_owned())),
        }
        Ok(())
    }

    fn remove(&self, key: &str) {
        if let Ok(place) = self.place(key) {
            self.0.borrow_mut().remove(place);
        }
    }
}
