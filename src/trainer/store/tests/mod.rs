mod backups;
mod entries;
pub mod history;
mod interleaving;
mod long_runs;
mod mutations;
mod second_copy;
