//! One profile's files: the save, its backup and its lock.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use grimling::internal::session::{Profile, ProfileError, STORED_FILE_LIMIT};

use crate::failure::{Failure, shown};
use crate::files::{self, with_suffix};

/// What a backup's name adds to its save's.
pub const BACKUP: &str = ".bak";

/// The profile in a file, nothing if there is no file, or what is damaged in it.
type Found = Result<Option<Profile>, String>;

pub struct Store {
    path: PathBuf,
    /// The system frees it when the process ends, however it ends.
    lock: Option<File>,
}

impl Store {
    /// Adds to `warnings` what the player should be told about the profile.
    pub fn open(path: PathBuf, warnings: &mut Vec<String>) -> Result<(Self, Profile), Failure> {
        let mut store = Self { path, lock: None };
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
            Ok(Some(profile)) => store.mend(profile, warnings),
            Ok(None) => store.replace_missing(warnings)?,
            Err(damage) => store.recover(&damage, warnings)?,
        };
        Ok((store, profile))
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
        with_suffix(&self.path, BACKUP)
    }

    fn take_lock(&mut self) -> io::Result<()> {
        if self.lock.is_none() {
            fs::create_dir_all(self.folder())?;
            // Not for appending only: Windows cannot lock such a file.
            let lock = File::options()
                .write(true)
                .truncate(false)
                .create(true)
                // Beside the file itself, so that two links to one save share a lock.
                .open(files::behind_links(&self.path).with_extension("lock"))?;
            files::where_supported(lock.try_lock().map_err(io::Error::from))?;
            self.lock = Some(lock);
        }
        Ok(())
    }

    /// Sets a damaged save aside, and puts the backup in its place if that is sound.
    fn recover(&self, damage: &str, warnings: &mut Vec<String>) -> Result<Profile, Failure> {
        let backup = read(&self.backup())?;
        // Copied and then replaced, so that a crash between the two leaves a save to recover.
        let aside = self.copy_aside(&self.path)?;
        let (profile, outcome) = self.fall_back_on(backup)?;
        files::replace(&self.path, &profile.to_bytes(), None)
            .map_err(|error| Failure::file("write", &self.path, &error))?;
        warnings.push(format!(
            "Your save was damaged ({damage}), and is set aside as {}. {outcome}",
            shown(&aside)
        ));
        Ok(profile)
    }

    /// Fills the place of each game that was just set aside with the backup's, if that is sound.
    fn mend(&self, mut profile: Profile, warnings: &mut Vec<String>) -> Profile {
        if profile.warnings().is_empty() {
            return profile;
        }
        let Ok(Ok(Some(backup))) = read(&self.backup()) else { return profile };
        let games = profile.mend_from(backup);
        if !games.is_empty() {
            // Told here, so that the loss comes before its remedy.
            warnings.extend(profile.take_warnings());
        }
        warnings.extend(games.iter().map(|game| {
            format!("The backup's copy of your {game}, at most one answer older, is used instead.")
        }));
        profile
    }

    /// With no save, the profile is new only if there is no backup either.
    fn replace_missing(&self, warnings: &mut Vec<String>) -> Result<Profile, Failure> {
        let backup = read(&self.backup())?;
        if matches!(backup, Ok(None)) {
            return Ok(Profile::default());
        }
        let (profile, outcome) = self.fall_back_on(backup)?;
        // If this fails the backup stays, and the first answer says that it cannot be saved.
        let _ = files::replace(&self.path, &profile.to_bytes(), None);
        warnings.push(format!("Your save {} was missing. {outcome}", shown(&self.path)));
        Ok(profile)
    }

    /// The profile to play when the save is no use, and what to say of it.
    fn fall_back_on(&self, backup: Found) -> Result<(Profile, String), Failure> {
        let why: String = match backup {
            Ok(Some(profile)) => {
                return Ok((profile, "The backup, one answer older, is used instead.".into()));
            }
            Ok(None) => "There is no backup".into(),
            Err(_) => {
                let aside = self.copy_aside(&self.backup())?;
                // Otherwise the next save replaces it.
                let _ = fs::remove_file(files::behind_links(&self.backup()));
                format!("The backup was damaged, and is now {}", shown(&aside))
            }
        };
        Ok((Profile::default(), format!("{why}, so this profile starts afresh.")))
    }

    /// Keeps a damaged file under a name of its own, and gives that name.
    fn copy_aside(&self, damaged: &Path) -> Result<PathBuf, Failure> {
        let mut names =
            (1_u64..).map(|number| with_suffix(&self.path, &format!(".damaged-{number}")));
        let aside = names
            .find(|name| name.symlink_metadata().is_err())
            .expect("a folder holds finitely many files");
        files::duplicate(damaged, &aside)
            .map_err(|error| Failure::file("set aside the damaged", damaged, &error))?;
        Ok(aside)
    }
}

/// The profile that opening a path would give, or what is damaged in it. Changes nothing.
pub fn peek(path: &Path) -> Result<Found, Failure> {
    match read(path)? {
        Ok(None) => read(&with_suffix(path, BACKUP)),
        found => Ok(found),
    }
}

fn read(path: &Path) -> Result<Found, Failure> {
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
