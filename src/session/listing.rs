//! One game of the catalogue, and how a run of it is begun or opened.

use serde::Deserialize;
use serde_json::Value;

use super::profile::{DAILY_CLIMB, Profile, SavedGame};
use super::recording::{Continued, Header};
use super::run::{Begun, Run};
use super::{Fact, View};
use crate::engine::day::Day;
use crate::engine::dialogue::RunLabel;
use crate::engine::event::to_json;
use crate::engine::findings::Findings;
use crate::engine::ledger::{Context, Ledger};
use crate::engine::records::Records;
use crate::lab::coach::Coached;
use crate::rulebook::{Rules, Ruleset};

/// What the session has to know of a game beyond its dialogue.
pub(super) struct Entry<D: Coached> {
    /// Names it in the protocol and in recordings, and names its save slot and its records.
    pub id: &'static str,
    pub title: &'static str,
    /// The id of the game whose mode it is, under which the title menu shows it.
    pub mode_of: Option<&'static str>,
    /// Its line in the title menu, which starts it with no flags. With `None` it is not there.
    pub blurb: Option<&'static str>,
    /// If not, it has no save slot and no records, and the program opens no profile for it.
    pub is_saved: bool,
    pub rules: fn(&Rules) -> &Ruleset<D::Rules>,
    pub view: fn(Box<D::View>) -> View,
    /// The flags that the tests of all games start it with.
    pub sample: fn(&D::Rules) -> D::Flags,
    /// Adds to its flags what a new game has to know of the profile, so that a recording holds it.
    pub brief: fn(&mut D::Flags, &Profile, &D::Rules),
}

/// An `Entry` without its types, so that the games can stand in one list.
pub trait Listing {
    fn id(&self) -> &'static str;
    fn title(&self) -> &'static str;
    fn mode_of(&self) -> Option<&'static str>;
    fn blurb(&self) -> Option<&'static str>;
    fn is_saved(&self) -> bool;
    fn picks_up_unasked(&self) -> bool;
    fn sample(&self, rules: &Rules) -> Value;
    fn has_flag(&self, name: &str) -> bool;
    fn asked_for(&self, flags: &Value) -> Option<RunLabel>;
    fn records(&self, ledger: &Ledger) -> Option<Records>;
    fn check_flags(&self, flags: &Value, rules: &Rules) -> Result<(), String>;
    /// The flags to start with.
    fn brief(&self, flags: &Value, profile: &Profile, rules: &Rules) -> Result<Value, String>;
    fn start(
        &'static self,
        flags: &Value,
        seed: u64,
        rules: &Rules,
        records: &mut Records,
        context: Context,
    ) -> Result<Begun, String>;
    /// Opens a saved game under the rules that it was saved with, or else under `other` ones.
    fn open(
        &'static self,
        saved: &SavedGame,
        other: Option<&Rules>,
        context: Context,
    ) -> Result<Box<dyn Run>, String>;
    /// Whether a game was saved under the same mod as `rules` have, or like them under none.
    fn has_rules_of(&self, saved: &SavedGame, rules: &Rules) -> bool;
    fn open_recording(&'static self, header: &Header, ledger: Ledger) -> Result<Begun, String>;

    /// Where a run of it is saved.
    fn slot(&self, run: Option<&RunLabel>) -> &'static str {
        if run.is_some_and(|run| run.day.is_some()) { DAILY_CLIMB } else { self.id() }
    }
}

impl<D: Coached> Entry<D> {
    /// Flags that have passed their check. `null` stands for none.
    pub fn read_flags(flags: &Value, rules: &D::Rules) -> Result<D::Flags, String> {
        let flags = Option::<D::Flags>::deserialize(flags).map_err(|error| error.to_string())?;
        let flags = flags.unwrap_or_default();
        D::check_flags(&flags, rules).map(|()| flags)
    }

    fn saved_rules(saved: &SavedGame) -> Result<Ruleset<D::Rules>, String> {
        let ruleset = saved.modded.as_ref().map(Ruleset::with_mod);
        ruleset.unwrap_or_else(|| Ok(Ruleset::built_in())).map_err(|error| error.to_string())
    }

    fn rules_to_go_on_by(saved: &SavedGame) -> Result<Ruleset<D::Rules>, String> {
        let keeps = D::deserialize(&saved.state).is_ok_and(|it| it.keeps_its_release());
        match keeps.then(|| Ruleset::of_earlier(saved.release, saved.modded.as_ref())).flatten() {
            Some(earlier) => earlier.map_err(|error| error.to_string()),
            None => Self::saved_rules(saved),
        }
    }

    /// The rules that a new game with these flags is played by.
    fn rules_for(&self, flags: &Value, rules: &Rules) -> Ruleset<D::Rules> {
        let flags = Option::<D::Flags>::deserialize(flags).map(Option::unwrap_or_default);
        let is_pure = flags.is_ok_and(|it| D::wants_built_in_rules(&it));
        if is_pure { Ruleset::built_in() } else { (self.rules)(rules).clone() }
    }
}

impl<D: Coached> Listing for Entry<D>
where
    Fact: From<D::Fact>,
{
    fn id(&self) -> &'static str {
        self.id
    }

    fn title(&self) -> &'static str {
        self.title
    }

    fn mode_of(&self) -> Option<&'static str> {
        self.mode_of
    }

    fn blurb(&self) -> Option<&'static str> {
        self.blurb
    }

    fn is_saved(&self) -> bool {
        self.is_saved
    }

    fn picks_up_unasked(&self) -> bool {
        D::PICKS_UP_UNASKED
    }

    fn sample(&self, rules: &Rules) -> Value {
        to_json((self.sample)((self.rules)(rules).get()))
    }

    fn has_flag(&self, name: &str) -> bool {
        to_json(D::Flags::default()).get(name).is_some()
    }

    fn asked_for(&self, flags: &Value) -> Option<RunLabel> {
        D::asked_for(&D::Flags::deserialize(flags).ok()?)
    }

    fn records(&self, ledger: &Ledger) -> Option<Records> {
        D::records(ledger)
    }

    fn check_flags(&self, flags: &Value, rules: &Rules) -> Result<(), String> {
        Self::read_flags(flags, self.rules_for(flags, rules).get()).map(drop)
    }

    fn brief(&self, flags: &Value, profile: &Profile, rules: &Rules) -> Result<Value, String> {
        let ruleset = self.rules_for(flags, rules);
        let mut flags = Self::read_flags(flags, ruleset.get())?;
        (self.brief)(&mut flags, profile, ruleset.get());
        Ok(to_json(flags))
    }

    fn start(
        &'static self,
        flags: &Value,
        seed: u64,
        rules: &Rules,
        records: &mut Records,
        context: Context,
    ) -> Result<Begun, String> {
        let ruleset = self.rules_for(flags, rules);
        let context = Context { is_modded: ruleset.modded().is_some(), ..context };
        self.begin(flags, seed, ruleset, records, Findings::default(), context)
    }

    fn open(
        &'static self,
        saved: &SavedGame,
        other: Option<&Rules>,
        context: Context,
    ) -> Result<Box<dyn Run>, String> {
        let ruleset = match other {
            Some(_) if D::deserialize(&saved.state).is_ok_and(|it| it.keeps_its_rules()) => {
                return Err("this game ignores mods".into());
            }
            Some(rules) => (self.rules)(rules).clone(),
            None => Self::rules_to_go_on_by(saved)?,
        };
        let is_retuned = other.is_some() || saved.edition != Ruleset::<D::Rules>::edition();
        let context = Context { is_modded: ruleset.modded().is_some(), ..context };
        self.restore(saved, ruleset, is_retuned, context)
    }

    fn has_rules_of(&self, saved: &SavedGame, rules: &Rules) -> bool {
        Self::saved_rules(saved).is_ok_and(|ruleset| ruleset.is_same_as((self.rules)(rules)))
    }

    fn open_recording(&'static self, header: &Header, ledger: Ledger) -> Result<Begun, String> {
        let ruleset = Ruleset::from_whole(&header.rules).map_err(|error| error.to_string())?;
        // What the date and a mod decided is among the findings, so any date will do.
        let context = Context { ledger, today: Day::at(0), ..Context::default() };
        let Some(Continued { luck, state }) = &header.continued else {
            let (findings, seed) = (Findings::replaying(&header.then.findings), header.seed.0);
            let mut records = Records::default();
            return self.begin(&header.flags, seed, ruleset, &mut records, findings, context);
        };
        let saved = SavedGame::new(header.seed, luck.clone(), state.clone());
        Ok((self.restore(&saved, ruleset, false, context)?, Vec::new()))
    }
}
