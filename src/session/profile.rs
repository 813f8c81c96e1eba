//! All that is saved for one player, and its file format.

use std::borrow::Cow;

use indexmap::IndexMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use serde_json::Value;

use super::catalogue;
use super::listing::Listing;
use super::run::Run;
use super::shelf::{self, Reason, Shelved};
use super::upgrade;
use crate::engine::day::Day;
use crate::engine::dialogue::{Luck, RunLabel, ensure};
use crate::engine::event::to_json;
use crate::engine::ledger::{Context, Ledger, is_default};
use crate::engine::records::Records;
use crate::engine::text::{clip, decode, excerpt};
use crate::games::ranch::Campaign;
use crate::games::ranch::position::Team;
use crate::games::ranch::puzzle::Logbook;
use crate::rulebook::Mod;

/// The most bytes in a save or a recording.
pub const STORED_FILE_LIMIT: usize = 64 << 20;
/// Format 2 only adds fields that default to nothing. Format 3 moves records into `ledger`.
const VERSION: u64 = 3;
/// The slot of the daily climb. Any other run is saved under its game's id.
pub const DAILY_CLIMB: &str = "climb_daily";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Profile {
    records: IndexMap<String, Records>,
    pub(super) ledger: Ledger,
    /// By slot.
    games: IndexMap<String, SavedGame>,
    shelf: Vec<Shelved>,
    pub(super) logbook: Logbook,
    warnings: Vec<String>,
}

/// A profile's file. Its games are read one by one, so that a bad one takes no other with it.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored<'a, Game: Clone> {
    version: u64,
    records: Cow<'a, IndexMap<String, Records>>,
    #[serde(default, skip_serializing_if = "is_default")]
    ledger: Cow<'a, Ledger>,
    games: Cow<'a, IndexMap<String, Game>>,
    #[serde(default, skip_serializing_if = "<[Shelved]>::is_empty")]
    shelf: Cow<'a, [Shelved]>,
    #[serde(default, skip_serializing_if = "Logbook::is_empty")]
    logbook: Cow<'a, Logbook>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedGame {
    pub seed: Seed,
    pub luck: Luck,
    /// Which built-in rules it was saved under. Under others, the state is refitted first.
    pub edition: String,
    /// The release of those rules.
    #[serde(default = "last_unnumbered_release", skip_serializing_if = "is_unnumbered")]
    pub release: u32,
    #[serde(rename = "mod")]
    pub modded: Option<Mod>,
    pub state: Value,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub answers: Option<u64>,
    /// These two are worked out as it is opened.
    #[serde(skip)]
    pub summary: String,
    #[serde(skip)]
    pub label: Option<RunLabel>,
}

/// No earlier one had a game that keeps its release.
fn last_unnumbered_release() -> u32 {
    2
}

fn is_unnumbered(release: &u32) -> bool {
    *release == last_unnumbered_release()
}

impl SavedGame {
    pub(super) fn new(seed: Seed, luck: Luck, state: Value) -> Self {
        let (edition, release, modded, summary, label) = Default::default();
        Self { seed, luck, edition, release, modded, state, answers: Some(0), summary, label }
    }

    /// Whether it is a run of one life that has ended, so that the ledger has all that matters of it.
    pub(super) fn is_over(&self) -> bool {
        self.label.as_ref().is_some_and(|run| run.is_over)
    }
}

/// A place on the shelf, and the game there or why it cannot be opened.
pub type Replaced = (usize, Result<SavedGame, String>);

/// Stored as a string, because many JSON readers lose the digits of large numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seed(pub u64);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ProfileError {
    #[error("it was saved by a newer Grimling (format {0}; this one reads up to {VERSION})")]
    Newer(u64),
    #[error("{0}")]
    Damaged(String),
}

pub(super) fn one_line(cause: &dyn ToString) -> String {
    clip(&cause.to_string().replace('\n', " "), 300)
}

impl Profile {
    /// Reads a save, and sets aside each game in it that cannot be played on.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ProfileError> {
        #[derive(Deserialize)]
        struct AnyVersion {
            version: u64,
        }
        let damaged = |cause: &dyn ToString| ProfileError::Damaged(one_line(cause));
        let text = decode(bytes).map_err(|error| damaged(&error))?;
        let AnyVersion { version } =
            serde_json::from_str(&text).map_err(|error| damaged(&error))?;
        match version {
            0 => return Err(damaged(&"there is no format 0")),
            1..=VERSION => {}
            newer => return Err(ProfileError::Newer(newer)),
        }
        let mut stored: Value = serde_json::from_str(&text).map_err(|error| damaged(&error))?;
        if version < VERSION {
            upgrade::save(&mut stored);
        }
        let stored = Stored::<Value>::deserialize(&stored).map_err(|error| damaged(&error))?;
        let (records, logbook) = (stored.records.into_owned(), stored.logbook.into_owned());
        let mut profile =
            Self { records, logbook, ledger: stored.ledger.into_owned(), ..Self::default() };
        let mut unopened: Vec<Shelved> = Vec::new();
        for (id, saved) in stored.games.into_owned() {
            let opened = profile.open(&id, &saved).and_then(|(slot, saved)| {
                ensure(slot == id, "it is in the place of another kind of run").map(|()| saved)
            });
            match opened {
                Ok(saved) => drop(profile.games.insert(id, saved)),
                Err(cause) => {
                    profile.warnings.push(format!(
                        "Your saved {} cannot be opened ({}). It is set aside inside the save, and \
                         comes back if it ever can be. The rest of the profile is as it was.",
                        excerpt(&id),
                        one_line(&cause)
                    ));
                    unopened.push(Shelved { game: id, reason: Reason::Unopened, saved });
                }
            }
        }
        stored.shelf.into_owned().into_iter().for_each(|shelved| profile.try_again(shelved));
        if !unopened.is_empty() {
            profile.shelf.extend(unopened);
            // The shelf is nested deeper, and JSON is read only to a certain depth.
            serde_json::from_slice::<Value>(&profile.to_bytes())
                .map_err(|error| damaged(&error))?;
        }
        Ok(profile)
    }

    /// A stored game and the slot that it belongs in, if it can be played on, or else why not.
    fn open(&self, id: &str, stored: &Value) -> Result<(&'static str, SavedGame), String> {
        let game = catalogue::find_by_slot(id).ok_or("this Grimling has no such game")?;
        let saved = SavedGame::deserialize(stored).map_err(|error| error.to_string())?;
        let run = game.open(&saved, None, self.context(None))?;
        Ok((run.slot(), SavedGame { summary: run.summary(), label: run.label(), ..saved }))
    }

    fn try_again(&mut self, shelved: Shelved) {
        let opened =
            (shelved.reason == Reason::Unopened).then(|| self.open(&shelved.game, &shelved.saved));
        let Some(Ok((slot, saved))) = opened else { return self.shelf.push(shelved) };
        self.warnings.push(format!(
            "Your saved {} that was set aside can be opened again: {}.",
            shelved.game, saved.summary
        ));
        if self.games.contains_key(slot) {
            let game = catalogue::find_by_slot(slot).map_or(slot, |game| game.id()).to_owned();
            self.shelf.push(Shelved { game, reason: Reason::Replaced, ..shelved });
        } else {
            self.games.insert(slot.to_owned(), saved);
        }
    }

    /// Fills the place of each game that could not be opened with the backup's copy, and gives
    /// their ids.
    pub fn mend_from(&mut self, backup: Self) -> Vec<String> {
        let mut spare = backup.games;
        spare.retain(|id, _| {
            let is_lost = |kept: &Shelved| kept.game == *id && kept.reason == Reason::Unopened;
            !self.games.contains_key(id) && self.shelf.iter().any(is_lost)
        });
        let ids: Vec<String> = spare.keys().cloned().collect();
        self.games.extend(spare);
        ids
    }

    /// Which games this load set aside or brought back. [`super::Session::open`] tells the player.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    pub fn take_warnings(&mut self) -> Vec<String> {
        std::mem::take(&mut self.warnings)
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let stored = Stored {
            version: VERSION,
            records: Cow::Borrowed(&self.records),
            ledger: Cow::Borrowed(&self.ledger),
            games: Cow::Borrowed(&self.games),
            shelf: Cow::Borrowed(&self.shelf),
            logbook: Cow::Borrowed(&self.logbook),
        };
        let mut bytes = serde_json::to_vec_pretty(&stored).expect("a profile has only string keys");
        bytes.push(b'\n');
        bytes
    }

    /// Each saved game's slot, and where it was left.
    pub fn summaries(&self) -> impl Iterator<Item = (&str, &str)> {
        self.games.iter().map(|(id, saved)| (id.as_str(), saved.summary.as_str()))
    }

    pub(super) fn saves(&self) -> impl Iterator<Item = (&'static dyn Listing, &SavedGame)> {
        self.games.iter().filter_map(|(slot, saved)| Some((catalogue::find_by_slot(slot)?, saved)))
    }

    pub(super) fn saved(&self, slot: &str) -> Option<&SavedGame> {
        self.games.get(slot)
    }

    /// The saved ranch, if there is one.
    pub(super) fn campaign(&self) -> Option<Campaign> {
        Campaign::deserialize(&self.saved("ranch")?.state).ok()
    }

    /// The team that it brings to a challenge, once it has one.
    pub fn ranch_team(&self) -> Option<Team> {
        self.campaign()?.shared_team()
    }

    /// For a game to be opened with.
    pub(super) fn context(&self, today: Option<Day>) -> Context {
        Context { ledger: self.ledger.clone(), today, ..Context::default() }
    }

    pub(super) fn keep(&mut self, run: &dyn Run) {
        self.games.insert(run.slot().to_owned(), run.save());
        self.ledger.clone_from(run.ledger());
    }

    /// Empties the slot that a run is saved in. What was there goes to the shelf, unless it is over.
    pub(super) fn make_room(&mut self, run: &dyn Run) {
        let saved = self.games.shift_remove(run.slot());
        if let Some(saved) = saved.filter(|saved| !saved.is_over()) {
            let (game, saved) = (run.game().id(), to_json(saved));
            self.shelf.push(Shelved { game: game.to_owned(), reason: Reason::Replaced, saved });
            shelf::thin(&mut self.shelf, game);
        }
    }

    pub(super) fn has_replaced(&self, game: &dyn Listing) -> bool {
        !shelf::replaced(&self.shelf, game.id()).is_empty()
    }

    /// A game's replaced saves, latest first, each with its place on the shelf.
    pub(super) fn replaced(&self, game: &dyn Listing) -> Vec<Replaced> {
        let places = shelf::replaced(&self.shelf, game.id()).into_iter().rev();
        let opened = |at: usize| self.open(game.id(), &self.shelf[at].saved);
        places.map(|at| (at, opened(at).map(|it| it.1).map_err(|why| one_line(&why)))).collect()
    }

    pub(super) fn take_down(&mut self, place: usize) {
        self.shelf.remove(place);
    }

    pub(super) fn forget(&mut self, slot: &str) {
        self.games.shift_remove(slot);
    }

    pub(super) fn records(&self, game: &dyn Listing) -> Records {
        game.records(&self.ledger)
            .or_else(|| self.records.get(game.id()).cloned())
            .unwrap_or_default()
    }

    pub(super) fn records_mut(&mut self, game: &dyn Listing) -> &mut Records {
        self.records.entry(game.id().to_owned()).or_default()
    }
}

impl Serialize for Seed {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

impl<'de> Deserialize<'de> for Seed {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let digits = String::deserialize(deserializer)?;
        digits.parse().map(Self).map_err(|_| de::Error::custom("this is not a seed"))
    }
}
