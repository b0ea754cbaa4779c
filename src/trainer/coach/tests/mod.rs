mod drills;
mod outcomes;
mod themes;
