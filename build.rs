//! Prepares the files that the crate embeds.

fn main() {
    // `include_dir!` does not tell cargo about the folders that it reads.
    println!("cargo::rerun-if-changed=lessons");
    println!("cargo::rerun-if-changed=locales");

    #[cfg(feature = "app")]
    if let Err(error) = lessons::write_as_json() {
        println!("cargo::error={error}");
    }
}

/// Lessons are written in TOML and embedded as JSON, which the app reads anyway. So a file that is not TOML fails the
/// build, and no phone downloads a second parser.
#[cfg(feature = "app")]
mod lessons {
    use std::error::Error;
    use std::path::PathBuf;
    use std::{env, fs};

    use serde_json::{Map, Value};

    pub fn write_as_json() -> Result<(), Box<dyn Error>> {
        let out = PathBuf::from(env::var("OUT_DIR")?).join("lessons");
        // An earlier build may have left a lesson that has since been deleted.
        if out.exists() {
            fs::remove_dir_all(&out)?;
        }
        fs::create_dir(&out)?;
        for entry in fs::read_dir("lessons")? {
            let entry = entry?;
            let path = entry.path();
            if path.extension().is_some_and(|extension| extension == "toml") {
                let mut lesson: Value = basic_toml::from_slice(&fs::read(&path)?)
                    .map_err(|error| format!("{}: {error}", path.display()))?;
                let parts = lesson.get_mut("part").and_then(Value::as_array_mut).into_iter().flatten();
                parts.filter_map(Value::as_object_mut).for_each(write_out_questions);
                fs::write(out.join(entry.file_name()).with_extension("json"), lesson.to_string())?;
            }
        }
        Ok(())
    }

    /// Gives each question of a part the keys of `every` that it lacks, and repeats it `times` times.
    fn write_out_questions(part: &mut Map<String, Value>) {
        let every = part.remove("every").and_then(|every| every.as_object().cloned()).unwrap_or_default();
        let Some(Value::Array(questions)) = part.get_mut("questions") else { return };
        let written_out = questions.iter().filter_map(Value::as_object).flat_map(|own| {
            let mut question: Map<_, _> = every.clone().into_iter().chain(own.clone()).collect();
            let times = question.remove("times").and_then(|times| times.as_u64()).unwrap_or(1);
            std::iter::repeat_n(question.into(), times as usize)
        });
        *questions = written_out.collect();
    }
}
