//! Joins each game's rules files, and writes them as JSON too, which starts a game several times
//! sooner than TOML does. The rules of each release are compiled in likewise.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs, io};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=rules");
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or("cargo sets OUT_DIR")?);
    let mut today = toml::Table::new();
    for game in names_in("rules")?.iter().filter(|name| *name != "releases") {
        let text = joined(&format!("rules/{game}"))?;
        let tree: toml::Table =
            text.parse().unwrap_or_else(|error| panic!("in rules/{game}: {error}"));
        fs::write(out.join(format!("{game}.toml")), text)?;
        fs::write(out.join(format!("{game}.json")), serde_json::to_string(&tree[game])?)?;
        today.extend(tree);
    }
    Ok(fs::write(out.join("releases.rs"), releases(&today)?)?)
}

/// In alphabetical order, without what an editor or a file manager hides there.
fn names_in(folder: &str) -> io::Result<Vec<String>> {
    let names = fs::read_dir(folder)?.map(|entry| Ok(entry?.file_name().display().to_string()));
    let mut names: Vec<String> = names.collect::<io::Result<_>>()?;
    names.retain(|name| !name.starts_with('.'));
    names.sort();
    Ok(names)
}

/// A folder's TOML files: those that its `order.txt` lists, and then the rest.
fn joined(folder: &str) -> io::Result<String> {
    let order = fs::read_to_string(format!("{folder}/order.txt")).unwrap_or_default();
    let mut files = names_in(folder)?;
    files.retain(|file| file.ends_with(".toml"));
    files.sort_by_key(|file| order.lines().position(|line| line == file).unwrap_or(usize::MAX));
    files.iter().map(|file| fs::read_to_string(format!("{folder}/{file}"))).collect()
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
