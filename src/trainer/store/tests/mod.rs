mod backups;
mod entries;
mod fixtures;
mod format1;
mod history;
mod interleaving;
mod mutations;
mod second_copy;
