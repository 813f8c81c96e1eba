//! One profile's files: the save, its backup and its lock.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use grimling::internal::session::{Profile, ProfileError, STORED_FILE_LIMIT};

use crate::failure::{Failure, shown};
use crate::files::{self, with_suffix};

pub struct Store {
    path: PathBuf,
    /// The system frees it when the process ends, however it ends.
    lock: Option<File>,
}

/// A profile that was opened, and what the player should be told about it.
pub struct Opened {
    pub store: Store,
    pub profile: Profile,
    pub warnings: Vec<String>,
}

impl Store {
    pub fn open(path: PathBuf) -> Result<Opened, Failure> {
        let mut store = Self { path, lock: None };
        let mut warnings: Vec<String> = Vec::new();
        match store.take_lock() {
            Err(error) if error.kind() == io::ErrorKind::WouldBlock => {
                return Err(Failure::Failed(format!(
                    "the profile {} is in use by another Grimling. Close that one, or use --profile NAME or --no-save",
                    shown(&store.path)
                )));
            }
            Err(error) => warnings.push(store.cannot_save(&error)),
            Ok(()) => {}
        }
        let profile = match read(&store.path)? {
            Ok(profile) => profile.unwrap_or_default(),
            Err(damage) => store.recover(&damage, &mut warnings)?,
        };
        Ok(Opened { store, profile, warnings })
    }

    pub fn save(&mut self, profile: &Profile) -> io::Result<()> {
        let bytes = profile.to_bytes();
        if bytes.len() > STORED_FILE_LIMIT {
            return Err(io::Error::other("a save is at most 64 MiB"));
        }
        self.take_lock()?;
        fs::create_dir_all(self.folder())?;
        files::replace(&self.path, &bytes, Some(&self.backup()))
    }

    pub fn cannot_save(&self, error: &io::Error) -> String {
        format!(
            "Cannot save to {}: {error}. Any earlier save is kept. You can play on, and each answer will try again, or quit.",
            shown(&self.path)
        )
    }

    fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(&self.path)
    }

    fn backup(&self) -> PathBuf {
        with_suffix(&self.path, ".bak")
    }

    fn take_lock(&mut self) -> io::Result<()> {
        if self.lock.is_none() {
            fs::create_dir_all(self.folder())?;
            // Not for appending only: Windows cannot lock such a file.
            let lock = File::options()
                .write(true)
                .truncate(false)
                .create(true)
                .open(self.path.with_extension("lock"))?;
            match lock.try_lock() {
                // On a file system without locks, saving matters more.
                Err(TryLockError::Error(error)) if error.kind() == io::ErrorKind::Unsupported => {}
                locked => locked?,
            }
            self.lock = Some(lock);
        }
        Ok(())
    }

    /// Sets a damaged save aside, and puts the backup in its place if that is sound.
    fn recover(&self, damage: &str, warnings: &mut Vec<String>) -> Result<Profile, Failure> {
        let backup = read(&self.backup())?;
        let aside = self.unused_name();
        // Copied and then replaced, so that a crash between the two leaves a save to recover.
        files::duplicate(&self.path, &aside)
            .map_err(|error| Failure::file("set aside the damaged save", &self.path, &error))?;
        let (profile, outcome): (Profile, String) = match backup {
            Ok(Some(profile)) => (profile, "The backup, one answer older, is used instead.".into()),
            Ok(None) => {
                (Profile::default(), "There is no backup, so this profile starts afresh.".into())
            }
            Err(_) => {
                let also = self.unused_name();
                fs::rename(self.backup(), &also).map_err(|error| {
                    Failure::file("set aside the damaged backup", &self.backup(), &error)
                })?;
                (
                    Profile::default(),
                    format!(
                        "The backup was damaged too, and is now {}. This profile starts afresh.",
                        shown(&also)
                    ),
                )
            }
        };
        files::replace(&self.path, &profile.to_bytes(), None)
            .map_err(|error| Failure::file("write", &self.path, &error))?;
        warnings.push(format!(
            "Your save was damaged ({damage}), and is set aside as {}. {outcome}",
            shown(&aside)
        ));
        Ok(profile)
    }

    fn unused_name(&self) -> PathBuf {
        let names = (1_u64..).map(|number| with_suffix(&self.path, &format!(".damaged-{number}")));
        names.into_iter().find(|name| !name.exists()).expect("a folder holds finitely many files")
    }
}

/// The profile at a path, nothing if there is none, or what is damaged in it.
pub fn read(path: &Path) -> Result<Result<Option<Profile>, String>, Failure> {
    let is_absent = |error: io::Error| {
        matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
    };
    if path.metadata().is_err_and(is_absent) {
        return Ok(Ok(None));
    }
    match Profile::from_bytes(&files::read_stored(path)?) {
        Ok(profile) => Ok(Ok(Some(profile))),
        Err(ProfileError::Damaged(damage)) => Ok(Err(damage)),
        Err(newer) => Err(Failure::Failed(format!(
            "{} is left untouched: {newer}. Upgrade Grimling, or use --profile NAME or --no-save",
            shown(path)
        ))),
    }
}
