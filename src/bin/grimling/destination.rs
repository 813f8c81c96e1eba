//! Checks a file that `--out` or `--record` names, before any work is done.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use grimling::internal::session::is_recording;

use crate::args::Options;
use crate::failure::{Failure, shown};
use crate::{files, profiles};

/// For a file that is to be replaced, which a recording never is. Changes nothing.
pub fn check(path: &Path, options: &Options) -> Result<(), Failure> {
    if path.is_file() && files::read_up_to(path, 256).is_ok_and(|start| is_recording(&start)) {
        return Err(refusal(path, "is a recording"));
    }
    check_for_recording(path, options)
}

/// Refuses a file that is an input, belongs to a profile or cannot be written. Changes nothing.
pub fn check_for_recording(path: &Path, options: &Options) -> Result<(), Failure> {
    // A pipe or a device holds nothing to lose, and would notice being opened.
    if path.metadata().is_ok_and(|found| !found.is_file() && !found.is_dir()) {
        return Ok(());
    }
    let what = if options.rules.iter().any(|rules| files::is_same(rules, path)) {
        "is a rules file in use"
    } else if profiles::owns(path) {
        "belongs to a saved profile"
    } else {
        return try_writing(path).map_err(|error| Failure::file("write", path, &error));
    };
    Err(refusal(path, what))
}

pub fn refusal(path: &Path, what: &str) -> Failure {
    Failure::Failed(format!("{} {what}, so it is left as it is; name another file", shown(path)))
}

fn try_writing(path: &Path) -> io::Result<()> {
    if path.exists() {
        return File::options().write(true).open(path).map(drop);
    }
    let target = files::behind_links(path);
    File::create_new(&target)?;
    fs::remove_file(target)
}
