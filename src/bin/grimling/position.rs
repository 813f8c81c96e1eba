//! The POSITION argument: a file or a code.

use std::ffi::OsString;
use std::path::Path;

use grimling::internal::ranch::{Position, is_meant_as_code};
use grimling::internal::rulebook::{POSITION_FILE_LIMIT, decode, read_position};
use grimling::internal::text::excerpt;
use grimling::ranch::RanchRules;

use crate::failure::{Failure, shown};
use crate::files;

/// `words` are all the arguments, since a shell splits a code that was wrapped over lines.
pub fn read(words: &[OsString], rules: &RanchRules) -> Result<Position, Failure> {
    let text = words.join(" ".as_ref()).to_string_lossy().into_owned();
    match words {
        [word] if Path::new(word).exists() || looks_like_a_path(&text) => {
            from_file(Path::new(word), rules)
        }
        _ if is_meant_as_code(&text) => from_code(&text, rules).map_err(Failure::Refused),
        _ => Err(Failure::Refused(format!(
            "\"{}\" is neither a file nor a code, which begins with \"grim\"",
            excerpt(&text)
        ))),
    }
}

/// A code that ends a sentence may have brought the full stop with it.
fn looks_like_a_path(text: &str) -> bool {
    text.trim_end().trim_end_matches('.').contains(['.', '/', '\\'])
}

fn from_code(code: &str, rules: &RanchRules) -> Result<Position, String> {
    Position::from_code(code, rules).map_err(|error| error.to_string())
}

/// A file may hold a code, too.
fn from_file(path: &Path, rules: &RanchRules) -> Result<Position, Failure> {
    let bytes = files::read_up_to(path, POSITION_FILE_LIMIT)
        .map_err(|error| Failure::file("read", path, &error))?;
    match decode(&bytes) {
        Ok(text) if is_meant_as_code(&text) && !text.contains('=') => {
            from_code(&text, rules).map_err(|cause| format!("{}: {cause}", shown(path)))
        }
        _ => read_position(&path.to_string_lossy(), &bytes, rules),
    }
    .map_err(Failure::Refused)
}
