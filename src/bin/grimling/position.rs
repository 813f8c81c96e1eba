//! Arguments that are a position's file, or whatever a friend has sent.

use std::ffi::OsString;
use std::path::Path;

use grimling::Rules;
use grimling::internal::ranch::{SkirmishFlags, Team};
use grimling::internal::rulebook::POSITION_FILE_LIMIT;
use grimling::internal::session::{
    Given, Goal, Launch, Link, PUZZLES_FILE_LIMIT, Unpacked, holds_link, mod_named_in, unpack,
};
use grimling::internal::text::excerpt;
use grimling::ranch::RanchRules;

use crate::args::Options;
use crate::failure::{Failure, shown};
use crate::games::{Way, today};
use crate::{files, profiles, store};

/// Wherever the link in some text leads.
pub fn follow(pasted: &str, in_force: &Rules, options: &Options) -> Result<Way, Failure> {
    let advised = |cause: String| match mod_named_in(pasted) {
        Some(_) => Failure::Refused(cause + ", and add --rules FILE"),
        None => Failure::Refused(cause),
    };
    let Unpacked { rules, link, notice } = unpack(pasted, in_force).map_err(advised)?;
    let (goal, seed) = Goal::read(&link, today().ok(), rules.ranch()).map_err(Failure::Refused)?;
    let launch = match goal {
        Goal::Title => None,
        Goal::Game(launch) => Some(launch),
        Goal::Battle(given) => {
            Some(Launch::battle(given.flags(rules.ranch(), || own_team(options))?))
        }
    };
    Ok(Way { rules, link: Link { launch, seed }, profile: None, notice })
}

/// A file of puzzles, or of a position or a code.
pub fn launch_of_file(path: &Path, rules: &Rules, options: &Options) -> Result<Launch, Failure> {
    let bytes = files::read_up_to(path, PUZZLES_FILE_LIMIT)?;
    if bytes.is_empty() {
        return Err(Failure::Refused(format!("{} is empty", shown(path))));
    }
    match Launch::holds_puzzles(&bytes) {
        true => Launch::puzzles_in(&path.to_string_lossy(), &bytes, None).map_err(Failure::Refused),
        false => Source::File(path).read(rules.ranch(), options).map(Launch::battle),
    }
}

/// The POSITION argument.
pub enum Source<'a> {
    File(&'a Path),
    Pasted(String),
}

impl<'a> Source<'a> {
    /// `words` are all the arguments, since a shell splits a code that was wrapped over lines.
    pub fn of(words: &'a [OsString]) -> Result<Self, Failure> {
        let text = words.join(" ".as_ref()).to_string_lossy().into_owned();
        match words {
            [word] if Path::new(word).exists() => Ok(Self::File(word.as_ref())),
            _ if holds_link(&text) => Ok(Self::Pasted(text)),
            [word] if text.contains(['.', '/', '\\']) => Ok(Self::File(word.as_ref())),
            _ => Err(Failure::Refused(format!(
                "\"{}\" is neither a file nor a code, which begins with \"grim\", nor a link",
                excerpt(&text)
            ))),
        }
    }

    pub fn read(&self, rules: &RanchRules, options: &Options) -> Result<SkirmishFlags, Failure> {
        let given = match self {
            Self::Pasted(text) => Given::from_pasted(text, rules),
            Self::File(path) => {
                let bytes = files::read_up_to(path, POSITION_FILE_LIMIT)?;
                Given::from_file(&path.to_string_lossy(), &bytes, rules)
            }
        };
        given.map_err(Failure::Refused)?.flags(rules, || own_team(options))
    }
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
