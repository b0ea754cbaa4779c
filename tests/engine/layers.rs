//! A module imports only from those before it here, so there are no circles. Tests may import from anywhere.

use std::fs;
use std::path::Path;

/// From the bottom up. The files of a folder that is listed with its children come after those children.
const LAYERS: &[&str] = &[
    "named",
    "split",
    "language",
    "mahjong",
    "scoring",
    "hands::overtake",
    "hands::sticks",
    "hands::slips",
    "hands::dealing",
    "hands::typed",
    "hands::explain",
    "trainer::id",
    "trainer::settings",
    "trainer::packing",
    "trainer::facts",
    "trainer::exercises",
    "trainer::run",
    "trainer::learner",
    "trainer::course",
    "trainer::links",
    "trainer::coach",
    "trainer::store",
    "trainer",
    "text",
    "cli",
    "ui",
];

fn layer_of(path: &str) -> Option<usize> {
    let holds =
        |layer: &&str| path.strip_prefix(layer).is_some_and(|rest| !rest.starts_with(char::is_alphanumeric));
    LAYERS.iter().position(holds)
}

fn upward_imports(path: &Path, module: &str) -> Vec<String> {
    let name = path.file_stem().unwrap().to_str().unwrap();
    let module = format!("{module}{name}::");
    if name.ends_with("tests") || name == "testing" {
        return Vec::new();
    }
    if path.is_dir() {
        return fs::read_dir(path)
            .unwrap()
            .flat_map(|entry| upward_imports(&entry.unwrap().path(), &module))
            .collect();
    }
    let source = fs::read_to_string(path).unwrap();
    let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
    let code = code.filter(|line| !line.trim_start().starts_with("//"));
    let imports = code.flat_map(|line| line.split("crate::").skip(1));
    let own = layer_of(module.trim_start_matches("src::"));
    imports
        .filter(|import| layer_of(import) > own)
        .map(|import| format!("{}: {import}", path.display()))
        .collect()
}

#[test]
fn no_module_imports_from_one_above_it() {
    let upward = upward_imports(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), "");
    assert!(upward.is_empty(), "{}", upward.join("\n"));
}
