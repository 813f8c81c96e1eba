//! The POSITION argument: a file, a fight's code, or a team's code to set one's own team against.

use std::ffi::OsString;
use std::path::Path;

use grimling::internal::ranch::{Position, SkirmishFlags, Subject, Team, is_meant_as_code};
use grimling::internal::rulebook::{POSITION_FILE_LIMIT, decode, read_position};
use grimling::internal::text::excerpt;
use grimling::ranch::RanchRules;

use crate::args::Options;
use crate::failure::{Failure, shown};
use crate::{files, profiles, store};

enum Given {
    Fight(Box<Position>),
    Rival(Team),
}

/// `words` are all the arguments, since a shell splits a code that was wrapped over lines.
pub fn read(
    words: &[OsString],
    rules: &RanchRules,
    options: &Options,
) -> Result<SkirmishFlags, Failure> {
    let text = words.join(" ".as_ref()).to_string_lossy().into_owned();
    let given = match words {
        [word] if Path::new(word).exists() || looks_like_a_path(&text) => {
            from_file(Path::new(word), rules)
        }
        _ if is_meant_as_code(&text) => from_code(&text, rules).map_err(Failure::Refused),
        _ => Err(Failure::Refused(format!(
            "\"{}\" is neither a file nor a code, which begins with \"grim\"",
            excerpt(&text)
        ))),
    };
    Ok(match given? {
        Given::Fight(position) => SkirmishFlags::position(position.to_code(rules)),
        Given::Rival(rival) => SkirmishFlags::challenge(&rival, own_team(options)?.as_ref(), rules),
    })
}

/// It takes no lock and writes nothing, so the ranch may be open elsewhere.
fn own_team(options: &Options) -> Result<Option<Team>, Failure> {
    if options.no_save {
        return Ok(None);
    }
    let path = profiles::path(&options.profile)?;
    let profile = store::peek(&path)?.map_err(|damage| {
        Failure::Failed(format!(
            "{} is damaged ({damage}). Open grimling ranch to recover it, or use --no-save to be lent a team",
            shown(&path)
        ))
    })?;
    Ok(profile.and_then(|profile| profile.ranch_team()))
}

/// A code that ends a sentence may have brought the full stop with it.
fn looks_like_a_path(text: &str) -> bool {
    text.trim_end().trim_end_matches('.').contains(['.', '/', '\\'])
}

fn from_code(code: &str, rules: &RanchRules) -> Result<Given, String> {
    let given = Subject::of(code).and_then(|subject| match subject {
        Subject::Fight => Position::from_code(code, rules).map(Box::new).map(Given::Fight),
        Subject::Team => Team::from_code(code, rules).map(Given::Rival),
    });
    given.map_err(|error| error.to_string())
}

/// A file may hold a code, too.
fn from_file(path: &Path, rules: &RanchRules) -> Result<Given, Failure> {
    let bytes = files::read_up_to(path, POSITION_FILE_LIMIT)
        .map_err(|error| Failure::file("read", path, &error))?;
    match decode(&bytes) {
        Ok(text) if is_meant_as_code(&text) && !text.contains('=') => {
            from_code(&text, rules).map_err(|cause| format!("{}: {cause}", shown(path)))
        }
        _ => read_position(&path.to_string_lossy(), &bytes, rules).map(Box::new).map(Given::Fight),
    }
    .map_err(Failure::Refused)
}
