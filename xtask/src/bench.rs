//! Gathers the measurements into one report.

use std::process::Command;

use anyhow::{Context, Result};
use serde_json::{Map, Value, json};

use crate::browser;
use crate::command::{Run, cargo, target_dir};
use crate::dist::DIST;
use crate::last_release;
use crate::node::Node;
use crate::site::Site;
use crate::toolchain::Toolchain;
use crate::wasm::{APP, FLOOR, Linked, Profile};

/// Each figure by name, as an object of numbers.
type Figures = Map<String, Value>;

/// Prints each figure for people and then, if asked, all of them on one line of JSON.
pub fn run(json: bool, engine_only: bool) -> Result<()> {
    let mut figures = Figures::new();
    figures.insert("hands_per_second".to_owned(), hands_per_second()?.into());
    // The engine's figures stand even on a machine where the app cannot be measured.
    let of_app = if engine_only { Ok(()) } else { measure_app(&mut figures) };

    for (figure, values) in &figures {
        println!("{}", figure.replace('_', " "));
        for (subject, value) in values.as_object().into_iter().flatten() {
            println!("  {subject:<28}{:>12}", value.to_string());
        }
    }
    if json {
        println!("{}", Value::Object(figures));
    }
    of_app
}

fn hands_per_second() -> Result<Figures> {
    read_figures(&mut cargo(["run", "--release", "--package", "oracles", "--bin", "engine-speed"]))
}

fn measure_app(figures: &mut Figures) -> Result<()> {
    let toolchain = Toolchain::set_up()?;
    let link = |package| Linked::build(&toolchain, package, Profile::Release);
    let (app, floor) = (Site::assemble(&link(APP)?)?, Site::assemble_floor(&link(FLOOR)?)?);
    let bytes = json!({ APP: app.weigh().to_first_question(), FLOOR: floor.weigh().to_first_question() });
    figures.insert("gzip_bytes".to_owned(), bytes);

    let floor_dist = target_dir()?.join("floor");
    app.write(DIST.as_ref())?;
    floor.write(&floor_dist)?;
    // This writes the long and the short history that the script loads.
    cargo(["test", "--lib", "--features", "app", "write_large_backup", "--", "--ignored"]).read()?;

    let node = Node::set_up()?;
    let mut script = node.script("xtask/bench/main.js");
    script.envs(browser::set_up(&node)?).args([last_release::site()?, floor_dist]);
    figures.extend(read_figures(&mut script)?);
    Ok(())
}

fn read_figures(command: &mut Command) -> Result<Figures> {
    let output = command.read()?;
    serde_json::from_str(&output).with_context(|| format!("expected figures as JSON, not {output:?}"))
}
