//! Where profiles live, what they may be called, and the `profiles` command.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};
use grimling::internal::text::{NAME_LIMIT, name_length};
use serde_json::{Map, Value, json};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::args::Options;
use crate::failure::{Failure, shown};
use crate::{files, output, store};

/// Leaves room for the longest suffix in a file name of 255 bytes.
const NAME_BYTES: usize = 220;

/// Allows only names that are one plain file name on every platform.
pub fn parse_name(name: &str) -> Result<String, String> {
    // The first release let some devices' names through, and those profiles still open.
    let is_saved =
        || folder().is_ok_and(|at| names_in(&at).is_ok_and(|names| names.contains(name)));
    if !is_plain(name) {
        Err(format!(
            "a profile's name is 1 to {NAME_LIMIT} letters, digits, - or _, with spaces only between them"
        ))
    } else if composed(name).len() > NAME_BYTES {
        Err(format!("a profile's name is at most {NAME_BYTES} bytes, to fit in a file's name"))
    } else if is_device(name) && !is_saved() {
        Err("Windows keeps that name for a device; choose another".into())
    } else {
        Ok(name.to_owned())
    }
}

fn is_plain(name: &str) -> bool {
    let stands_alone = |c: char| c.is_alphanumeric() || matches!(c, '-' | '_');
    // Persian and Sinhala, among others, spell with the two joiners.
    let may_follow = |c: char| is_combining_mark(c) || matches!(c, ' ' | '\u{200c}' | '\u{200d}');
    name.starts_with(stands_alone)
        && !name.ends_with(' ')
        && name.chars().all(|c| stands_alone(c) || may_follow(c))
        && name_length(name) <= NAME_LIMIT
}

fn is_device(name: &str) -> bool {
    let letters: Vec<char> = name.to_ascii_lowercase().chars().collect();
    matches!(
        letters[..],
        ['c', 'o', 'n']
            | ['p', 'r', 'n']
            | ['a', 'u', 'x']
            | ['n', 'u', 'l']
            | ['c', 'o', 'm', '0'..='9' | '¹' | '²' | '³']
            | ['l', 'p', 't', '0'..='9' | '¹' | '²' | '³']
    )
}

fn composed(name: &str) -> String {
    name.nfc().collect()
}

fn folder() -> Result<PathBuf, Failure> {
    let chosen = env::var_os("GRIMLING_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
    let usual = || Some(choose_native_strategy().ok()?.data_dir().join("grimling"));
    let homeless = "there is no data folder to save in; set GRIMLING_HOME, or use --no-save";
    let home = chosen.or_else(usual).ok_or_else(|| Failure::Failed(homeless.into()))?;
    Ok(home.join("profiles"))
}

/// The profiles that have a save or a backup, spelt as their files are.
fn names_in(folder: &Path) -> io::Result<BTreeSet<String>> {
    let names = fs::read_dir(folder)?.flatten().filter_map(|entry| {
        let file = entry.file_name().into_string().ok()?;
        let name = file.strip_suffix(store::BACKUP).unwrap_or(&file).strip_suffix(".json")?;
        is_plain(name).then(|| name.to_owned())
    });
    Ok(names.collect())
}

/// Composed and decomposed spellings are one profile, under whichever its file already has.
pub fn path(name: &str) -> Result<PathBuf, Failure> {
    let (folder, usual) = (folder()?, composed(name));
    let saved = names_in(&folder).unwrap_or_default();
    let spelt = saved.get(name).or_else(|| saved.iter().find(|saved| composed(saved) == usual));
    Ok(folder.join(format!("{}.json", spelt.unwrap_or(&usual))))
}

/// Whether a path leads to a save, a backup or a lock of any profile, or to where one would go.
pub fn owns(path: &Path) -> bool {
    let Ok(folder) = folder() else { return false };
    let has_our_name = |file: &Path| {
        let name = file.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        name.ends_with(".json") || name.contains(".json.") || name.ends_with(".lock")
    };
    let is_inside = |file: PathBuf| {
        has_our_name(&file) && file.parent().is_some_and(|parent| files::is_same(parent, &folder))
    };
    let mut ours = fs::read_dir(&folder).into_iter().flatten().flatten().map(|entry| entry.path());
    files::full_name(path).is_some_and(is_inside)
        || ours.any(|file| has_our_name(&file) && files::is_same(&file, path))
}

pub fn list(options: &Options) -> Result<(), Failure> {
    let folder = folder()?;
    let names = match names_in(&folder) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => BTreeSet::new(),
        names => names.map_err(|error| Failure::file("read", &folder, &error))?,
    };
    let heading = if names.is_empty() { "No profiles yet" } else { "Profiles" };
    let mut text = format!("{heading} in {}", shown(&folder));
    let mut listed: Vec<Value> = Vec::new();
    for name in names {
        let (profile, problem) = match store::peek(&folder.join(format!("{name}.json"))) {
            Ok(Ok(profile)) => {
                let profile = profile.unwrap_or_default();
                let problem = Some(profile.warnings().join(" ")).filter(|it| !it.is_empty());
                (profile, problem)
            }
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
