//! Where profiles live, what they may be called, and the `profiles` command.

use std::path::PathBuf;
use std::{env, fs, io};

use etcetera::BaseStrategy;
use grimling::internal::text::NAME_LIMIT;
use serde_json::{Map, Value, json};

use crate::args::Options;
use crate::failure::{Failure, shown};
use crate::{output, store};

/// Allows only names that are one plain file name on every platform.
pub fn parse_name(name: &str) -> Result<String, String> {
    let is_plain = |c: char| c.is_alphanumeric() || matches!(c, '-' | '_' | ' ');
    let lower = name.to_lowercase();
    let is_device = matches!(lower.as_str(), "con" | "prn" | "aux" | "nul")
        || matches!(
            lower.as_bytes(),
            [b'c', b'o', b'm', b'0'..=b'9'] | [b'l', b'p', b't', b'0'..=b'9']
        );
    if !(1..=NAME_LIMIT).contains(&name.chars().count())
        || !name.chars().all(is_plain)
        || name.trim() != name
    {
        Err(format!(
            "a profile's name is 1 to {NAME_LIMIT} letters, digits, - or _, with spaces only between them"
        ))
    } else if is_device {
        Err("Windows keeps that name for a device; choose another".into())
    } else {
        Ok(name.to_owned())
    }
}

fn folder() -> Result<PathBuf, Failure> {
    let chosen = env::var_os("GRIMLING_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
    let usual = || {
        etcetera::base_strategy::choose_native_strategy()
            .ok()
            .map(|base| base.data_dir().join("grimling"))
    };
    let home = chosen.or_else(usual).ok_or_else(|| {
        Failure::Failed(
            "there is no data folder to save in; set GRIMLING_HOME, or use --no-save".into(),
        )
    })?;
    Ok(home.join("profiles"))
}

pub fn path(name: &str) -> Result<PathBuf, Failure> {
    Ok(folder()?.join(format!("{name}.json")))
}

pub fn list(options: &Options) -> Result<(), Failure> {
    let folder = folder()?;
    let mut names: Vec<String> = match fs::read_dir(&folder) {
        Ok(entries) => entries
            .flatten()
            .filter_map(|entry| parse_name(entry.file_name().to_str()?.strip_suffix(".json")?).ok())
            .collect(),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
        Err(error) => return Err(Failure::file("read", &folder, &error)),
    };
    names.sort();
    let mut text = format!(
        "{} in {}",
        if names.is_empty() { "No profiles yet" } else { "Profiles" },
        shown(&folder)
    );
    let mut listed: Vec<Value> = Vec::new();
    for name in names {
        let (profile, problem) = match store::read(&path(&name)?) {
            Ok(Ok(profile)) => (profile.unwrap_or_default(), None),
            Ok(Err(damage)) => (Default::default(), Some(format!("damaged: {damage}"))),
            Err(Failure::Failed(cause) | Failure::Refused(cause)) => {
                (Default::default(), Some(cause))
            }
            Err(other) => return Err(other),
        };
        text += &format!("\n{name}");
        text.extend(profile.summaries().map(|(game, summary)| format!("\n  {game}: {summary}")));
        text.extend(problem.iter().map(|problem| format!("\n  {problem}")));
        let games: Map<String, Value> =
            profile.summaries().map(|(game, summary)| (game.to_owned(), summary.into())).collect();
        listed.push(json!({ "name": name, "games": games, "problem": problem }));
    }
    output::either(options, &json!({ "type": "profiles", "profiles": listed }), &text)
}
