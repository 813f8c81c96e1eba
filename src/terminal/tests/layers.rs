//! Imports point one way, from the terminal's updates down to the stage.

use std::fs;
use std::path::Path;

/// Each folder of `src/`, with what it may not name.
const LAYERS: [(&str, &[&str]); 5] = [
    ("stage", &["terminal", "ratatui"]),
    ("terminal/cells", &["model", "draw", "update", "games", "session", "lab"]),
    ("terminal/model", &["draw", "update", "games", "session", "lab"]),
    ("terminal/draw", &["update", "games", "session", "lab"]),
    ("terminal/update", &["games", "session", "lab"]),
];

/// Every step of every path in the code under a folder, with its file.
fn steps(folder: &Path) -> Vec<(String, String)> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let each = entries.filter(|path| !path.ends_with("tests")).flat_map(|path| {
        if path.is_dir() {
            return steps(&path);
        }
        let code = fs::read_to_string(&path).unwrap();
        let code = code.lines().filter(|line| !line.trim_start().starts_with("//"));
        let paths = code.flat_map(|line| {
            line.split(|mark: char| !mark.is_alphanumeric() && !"_:".contains(mark))
        });
        let modules =
            paths.filter_map(|path| Some(path.rsplit_once("::")?.0)).flat_map(|it| it.split("::"));
        modules.map(|module| (module.to_owned(), path.display().to_string())).collect()
    });
    each.collect()
}

#[test]
fn no_layer_names_one_above_it_and_the_terminal_names_no_game() {
    for (folder, forbidden) in LAYERS {
        let steps = steps(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(folder));
        assert!(steps.iter().any(|(module, _)| module == "crate"), "{folder} was not read");
        let upward =
            Vec::from_iter(steps.iter().filter(|(module, _)| forbidden.contains(&module.as_str())));
        assert!(upward.is_empty(), "{upward:#?}");
    }
}
