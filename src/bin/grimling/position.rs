//! The POSITION argument: a file, a fight's code, or a team's code to set one's own team against.

use std::ffi::OsString;
use std::path::Path;

use grimling::internal::ranch::{SkirmishFlags, Team, is_meant_as_code};
use grimling::internal::rulebook::POSITION_FILE_LIMIT;
use grimling::internal::session::Given;
use grimling::internal::text::excerpt;
use grimling::ranch::RanchRules;

use crate::args::Options;
use crate::failure::{Failure, shown};
use crate::{files, profiles, store};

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
        _ if is_meant_as_code(&text) => Given::from_code(&text, rules).map_err(Failure::Refused),
        _ => Err(Failure::Refused(format!(
            "\"{}\" is neither a file nor a code, which begins with \"grim\"",
            excerpt(&text)
        ))),
    };
    given?.flags(rules, || own_team(options))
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

fn from_file(path: &Path, rules: &RanchRules) -> Result<Given, Failure> {
    let bytes = files::read_up_to(path, POSITION_FILE_LIMIT)
        .map_err(|error| Failure::file("read", path, &error))?;
    Given::from_file(&path.to_string_lossy(), &bytes, rules).map_err(Failure::Refused)
}
