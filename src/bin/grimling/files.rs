//! Reading and writing whole files safely.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use grimling::internal::session::STORED_FILE_LIMIT;

use crate::failure::{Failure, shown};

/// A file's bytes, but no more than one past `limit`, so that the caller can tell it is too long.
pub fn read_up_to(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes: Vec<u8> = Vec::new();
    File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// A save or a recording.
pub fn read_stored(path: &Path) -> Result<Vec<u8>, Failure> {
    let bytes =
        read_up_to(path, STORED_FILE_LIMIT).map_err(|error| Failure::file("read", path, &error))?;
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

/// Replaces a file whole or not at all, and keeps what it held at `backup`. Only one process may
/// do this to a path at a time.
pub fn replace(path: &Path, bytes: &[u8], backup: Option<&Path>) -> io::Result<()> {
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
    file.sync_all()
}

/// Puts a file's contents under a second name too, with no moment at which either is incomplete.
pub fn duplicate(from: &Path, to: &Path) -> io::Result<()> {
    let draft = with_suffix(to, ".tmp");
    let _ = fs::remove_file(&draft);
    fs::hard_link(from, &draft).or_else(|_| write_synced(&draft, &fs::read(from)?))?;
    fs::rename(&draft, to)
}
