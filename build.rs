//! Joins each game's rules files, and writes them as JSON too, which starts a game several times
//! sooner than TOML does.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

/// Each game's files, in the order in which `rules show` prints them.
const GAMES: [(&str, &[&str]); 3] = [
    ("duel", &["numbers", "portraits"]),
    ("haunt", &["numbers", "tools", "rooms", "ghosts", "bosses", "lines"]),
    ("ranch", &["numbers", "moves", "campaign", "regions", "events", "story", "species"]),
];

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=rules");
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or("cargo sets OUT_DIR")?);
    for (game, files) in GAMES {
        let read = files.iter().map(|file| fs::read_to_string(format!("rules/{game}/{file}.toml")));
        let text: String = read.collect::<Result<_, _>>()?;
        let tree: toml::Table =
            text.parse().unwrap_or_else(|error| panic!("in rules/{game}: {error}"));
        fs::write(out.join(format!("{game}.toml")), text)?;
        fs::write(out.join(format!("{game}.json")), serde_json::to_string(&tree[game])?)?;
    }
    Ok(())
}
