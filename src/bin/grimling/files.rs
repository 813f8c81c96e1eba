//! Reading and writing whole files safely.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use grimling::internal::session::STORED_FILE_LIMIT;

use crate::failure::{Failure, shown};

/// A file's bytes, but no more than one past `limit`, so that the caller can tell it is too long.
pub fn read_up_to(path: &Path, limit: usize) -> Result<Vec<u8>, Failure> {
    let mut bytes: Vec<u8> = Vec::new();
    let read =
        File::open(path).and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes));
    read.map(|_| bytes).map_err(|error| Failure::file("read", path, &error))
}

/// A save or a recording.
pub fn read_stored(path: &Path) -> Result<Vec<u8>, Failure> {
    let bytes = read_up_to(path, STORED_FILE_LIMIT)?;
    if bytes.len() > STORED_FILE_LIMIT {
        return Err(Failure::Refused(format!(
            "{} is too large: a save or a recording is at most 64 MiB",
            shown(path)
        )));
    }
    Ok(bytes)
}

/// The path with more at the end of its name.
pub fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// The file that a path leads to through any symbolic links, whether or not it exists.
pub fn behind_links(path: &Path) -> PathBuf {
    /// More than any system follows, so a loop is left for the system to report.
    const MOST_LINKS: usize = 64;
    let next = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    let chain = std::iter::successors(Some(path.to_owned()), next);
    chain.take(MOST_LINKS).last().unwrap_or_default()
}

/// The one full name of a file, which need not exist so long as its folder does.
pub fn full_name(path: &Path) -> Option<PathBuf> {
    let path = std::path::absolute(behind_links(path)).ok()?;
    let unborn = || Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?));
    path.canonicalize().ok().or_else(unborn)
}

/// Whether writing to one path would change the other.
pub fn is_same(one: &Path, other: &Path) -> bool {
    // They are opened to be compared, and a pipe would wait for its writer.
    let are_stored = [one, other].iter().all(|path| path.is_file() || path.is_dir());
    are_stored && same_file::is_same_file(one, other).unwrap_or(false)
        || full_name(one).is_some_and(|one| Some(one) == full_name(other))
}

/// Passes over a file system's refusal to sync or to lock, as on a network share: saving matters more.
pub fn where_supported(result: io::Result<()>) -> io::Result<()> {
    #[cfg(unix)]
    let refusals = {
        use rustix::io::Errno;
        [Errno::NOTSUP, Errno::OPNOTSUPP, Errno::INVAL, Errno::NOLCK, Errno::NOTTY]
            .map(Errno::raw_os_error)
    };
    // ERROR_INVALID_FUNCTION and ERROR_NOT_SUPPORTED.
    #[cfg(not(unix))]
    let refusals: [i32; 2] = [1, 50];
    match result {
        Err(error) if error.kind() == io::ErrorKind::Unsupported => Ok(()),
        Err(error) if error.raw_os_error().is_some_and(|code| refusals.contains(&code)) => Ok(()),
        other => other,
    }
}

/// Replaces a file whole or not at all, and keeps what it held at `backup`. Only one process may
/// do this to a path at a time. A symbolic link stays one.
pub fn replace(path: &Path, bytes: &[u8], backup: Option<&Path>) -> io::Result<()> {
    let path = &behind_links(path);
    let draft = with_suffix(path, ".tmp");
    let replaced = write_synced(&draft, bytes).and_then(|()| {
        if let Some(backup) = backup.filter(|_| path.exists()) {
            duplicate(path, backup)?;
        }
        fs::rename(&draft, path)
    });
    if replaced.is_err() {
        let _ = fs::remove_file(&draft);
    }
    // Makes the rename outlast a power cut. Windows cannot open a folder, and has no need to.
    if let Some(folder) = path.parent().and_then(|folder| File::open(folder).ok()) {
        let _ = folder.sync_all();
    }
    replaced
}

fn write_synced(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = File::create(path)?;
    file.write_all(bytes)?;
    where_supported(file.sync_all())
}

/// Puts a file's contents under a second name too, with no moment at which either is incomplete.
pub fn duplicate(from: &Path, to: &Path) -> io::Result<()> {
    let (from, to) = (&behind_links(from), &behind_links(to));
    let draft = with_suffix(to, ".tmp");
    let _ = fs::remove_file(&draft);
    fs::hard_link(from, &draft).or_else(|_| write_synced(&draft, &fs::read(from)?))?;
    fs::rename(&draft, to)
}

#[cfg(all(test, unix))]
mod tests {
    use rustix::io::Errno;

    use super::*;

    #[test]
    fn only_a_refusal_to_sync_or_lock_is_passed_over() {
        let passes = |errno: Errno| where_supported(Err(errno.into())).is_ok();
        assert_eq!(
            [Errno::NOTSUP, Errno::INVAL, Errno::NOLCK, Errno::NOSYS].map(passes),
            [true; 4]
        );
        assert_eq!(
            [Errno::IO, Errno::NOSPC, Errno::DQUOT, Errno::WOULDBLOCK].map(passes),
            [false; 4]
        );
    }
}
