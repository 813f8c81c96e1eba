//! Joins each game's rules files, and writes them as JSON too, which starts a game several times
//! sooner than TOML does. The rules of each release are compiled in likewise.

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
    let mut today = toml::Table::new();
    for (game, files) in GAMES {
        let read = files.iter().map(|file| fs::read_to_string(format!("rules/{game}/{file}.toml")));
        let text: String = read.collect::<Result<_, _>>()?;
        let tree: toml::Table =
            text.parse().unwrap_or_else(|error| panic!("in rules/{game}: {error}"));
        fs::write(out.join(format!("{game}.toml")), text)?;
        fs::write(out.join(format!("{game}.json")), serde_json::to_string(&tree[game])?)?;
        today.extend(tree);
    }
    Ok(fs::write(out.join("releases.rs"), releases(&today)?)?)
}

/// The source of the constants in `rulebook/release.rs`.
fn releases(today: &toml::Table) -> Result<String, Box<dyn Error>> {
    let mut frozen: Vec<toml::Table> = Vec::new();
    while let Ok(text) = fs::read_to_string(format!("rules/releases/{}.toml", frozen.len() + 1)) {
        let mut rules: toml::Table = text.parse()?;
        rules.remove("release");
        frozen.push(rules);
    }
    let latest = frozen.len() + usize::from(frozen.last() != Some(today));
    let mut source =
        format!("pub const LATEST: u32 = {latest};\nconst FROZEN: &[&[(&str, &str)]] = &[");
    for rules in frozen {
        let sections = rules.iter().map(|(game, rules)| Ok((game, serde_json::to_string(rules)?)));
        source += &format!("&{:?},", sections.collect::<serde_json::Result<Vec<_>>>()?);
    }
    Ok(source + "];")
}
