mod backups;
mod entries;
pub mod history;
mod interleaving;
mod mutations;
mod second_copy;
