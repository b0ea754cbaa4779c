//! Gathers the measurements into one report.

use anyhow::{Context, Result};
use serde_json::{Map, Value};

use crate::command::{Run, cargo};

/// Prints each figure for people and then, if asked, all of them on one line of JSON.
pub fn run(json: bool) -> Result<()> {
    let mut figures = Map::new();
    figures.insert("hands_per_second".to_owned(), hands_per_second()?);

    for (figure, values) in &figures {
        println!("{}", figure.replace('_', " "));
        for (subject, value) in values.as_object().into_iter().flatten() {
            println!("  {subject:<16}{:>12}", value.to_string());
        }
    }
    if json {
        println!("{}", Value::Object(figures));
    }
    Ok(())
}

fn hands_per_second() -> Result<Value> {
    let output = cargo(["run", "--release", "--package", "oracles", "--bin", "engine-speed"]).read()?;
    serde_json::from_str(&output).context("engine-speed did not print JSON")
}
