//! The list of games. A mode, which plays by another game's rules, is an entry like any other.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Fact;
use super::menus::TitleView;
use super::profile::{DAILY_CLIMB, Profile, SavedGame};
use super::recording::{Continued, Header};
use super::run::{Begun, Run};
use crate::engine::day::Day;
use crate::engine::dialogue::{Dialogue, RunLabel};
use crate::engine::event::to_json;
use crate::engine::findings::Findings;
use crate::engine::ledger::{Context, Ledger};
use crate::engine::records::Records;
use crate::games::ranch::climb::ClimbFlags;
use crate::games::ranch::puzzle::{PuzzleFlags, PuzzleView, Puzzles};
use crate::games::{duel, haunt, ranch};
use crate::lab::coach::Coached;
use crate::lab::coach::puzzle::Searcher;
use crate::rulebook::{Rules, Ruleset};

/// Makes `GAMES`, and `Launch::ID(flags)` for each `ID: Dialogue { the fields of its Entry }`.
macro_rules! register {
    ($($id:ident: $dialogue:path { $($fields:tt)* })*) => {
        const GAMES: &[&dyn Listing] = &[$(&Entry::<$dialogue> { id: stringify!($id), $($fields)* }),*];

        impl Launch {
            $(pub fn $id(flags: <$dialogue as Dialogue>::Flags) -> Self {
                Self::new(find(stringify!($id)).expect("it is in GAMES"), to_json(flags))
            })*
        }
    };
}

// Add at the end: the title menu is in this order, and scripts answer it by number.
register! {
    duel: duel::Career {
        title: "The Duel",
        mode_of: None,
        blurb: Some("one Monster, five attacks, ten levels"),
        is_saved: true,
        rules: |rules| &rules.duel,
        view: View::Duel,
        sample: |_| Default::default(),
        brief: |_, _, _| {},
    }
    haunt: haunt::Story {
        title: "The Haunt",
        mode_of: None,
        blurb: Some("three ghosts and a boss before dawn"),
        is_saved: true,
        rules: |rules| &rules.haunt,
        view: View::Haunt,
        sample: |_| Default::default(),
        brief: |_, _, _| {},
    }
    ranch: ranch::Campaign {
        title: "The Ranch",
        mode_of: None,
        blurb: Some("catch, raise and breed a bloodline"),
        is_saved: true,
        rules: |rules| &rules.ranch,
        view: View::Ranch,
        sample: |_| Default::default(),
        brief: |_, _, _| {},
    }
    battle: ranch::skirmish::Skirmish {
        title: "A Battle",
        mode_of: Some("ranch"),
        blurb: None,
        is_saved: false,
        rules: |rules| &rules.ranch,
        view: View::Skirmish,
        sample: ranch::skirmish::SkirmishFlags::sample,
        brief: |_, _, _| {},
    }
    climb: ranch::climb::Climb {
        title: "The Climb",
        mode_of: Some("ranch"),
        blurb: Some("three generations, one life"),
        is_saved: true,
        rules: |rules| &rules.ranch,
        view: View::Climb,
        sample: |_| Default::default(),
        brief: brief_climber,
    }
    puzzle: Puzzles<Searcher> {
        title: "Puzzles",
        mode_of: Some("ranch"),
        blurb: Some("find the certain win"),
        is_saved: true,
        rules: |rules| &rules.ranch,
        view: View::Puzzle,
        sample: |_| Default::default(),
        brief: super::puzzles::brief,
    }
    puzzle_file: Puzzles<Searcher> {
        title: "Puzzles from a file",
        mode_of: Some("ranch"),
        blurb: None,
        is_saved: false,
        rules: |rules| &rules.ranch,
        view: View::Puzzle,
        sample: PuzzleFlags::sample,
        brief: |flags, _, rules| flags.prove_opening(&Searcher, rules),
    }
    gauntlet: duel::gauntlet::Gauntlet {
        title: "The Gauntlet",
        mode_of: Some("duel"),
        blurb: Some("ten foes, ten tricks, one life"),
        is_saved: true,
        rules: |rules| &rules.gauntlet,
        view: View::Gauntlet,
        sample: |_| Default::default(),
        brief: |_, _, _| {},
    }
}

/// A climb other than the daily one knows the ranch's bloodline.
fn brief_climber(flags: &mut ClimbFlags, profile: &Profile, rules: &ranch::RanchRules) {
    if let Some(campaign) = profile.campaign() {
        flags.descend_from(campaign.stable().map(|(_, monster)| monster), rules);
    }
}

/// All that the screen shows: the `state` of a JSON prompt.
#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
pub enum View {
    Title(TitleView),
    Duel(Box<duel::DuelView>),
    Haunt(Box<haunt::HauntView>),
    Ranch(Box<ranch::RanchView>),
    Skirmish(Box<ranch::skirmish::SkirmishView>),
    Climb(Box<ranch::climb::ClimbView>),
    Comparison(Box<ranch::climb::comparison::ComparisonView>),
    Puzzle(Box<PuzzleView>),
    Gauntlet(Box<duel::gauntlet::GauntletView>),
}

/// What the session has to know of a game beyond its dialogue.
pub(super) struct Entry<D: Coached> {
    /// Names it in the protocol and in recordings, and names its save slot and its records.
    id: &'static str,
    title: &'static str,
    /// The id of the game whose mode it is, under which the title menu shows it.
    mode_of: Option<&'static str>,
    /// Its line in the title menu, which starts it with no flags. With `None` it is not there.
    blurb: Option<&'static str>,
    /// If not, it has no save slot and no records, and the program opens no profile for it.
    is_saved: bool,
    rules: fn(&Rules) -> &Ruleset<D::Rules>,
    pub view: fn(Box<D::View>) -> View,
    /// The flags that the tests of all games start it with.
    sample: fn(&D::Rules) -> D::Flags,
    /// Adds to its flags what a new game has to know of the profile, so that a recording holds it.
    brief: fn(&mut D::Flags, &Profile, &D::Rules),
}

/// A game to go straight to, with its flags.
#[derive(Clone)]
pub struct Launch {
    pub(super) game: &'static dyn Listing,
    pub(super) flags: Value,
    /// A saved run of the same day is continued, and any other is set aside, with no question.
    pub(super) is_unasked: bool,
    /// The code of a friend's run at the daily climb that it asks for, as yet unchecked.
    pub(super) friend: Option<String>,
}

impl Launch {
    pub(super) fn new(game: &'static dyn Listing, flags: Value) -> Self {
        Self { game, flags, is_unasked: false, friend: None }
    }

    /// Every game, with its sample flags.
    pub fn samples() -> impl Iterator<Item = Self> {
        GAMES.iter().map(|&game| Self::new(game, game.sample(&Rules::built_in())))
    }

    pub fn game(&self) -> &'static dyn Listing {
        self.game
    }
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

pub fn all() -> impl Iterator<Item = &'static dyn Listing> {
    GAMES.iter().copied()
}

pub fn find(id: &str) -> Option<&'static dyn Listing> {
    all().find(|game| game.id() == id)
}

/// The game whose runs a slot holds.
pub fn find_by_slot(slot: &str) -> Option<&'static dyn Listing> {
    find(if slot == DAILY_CLIMB { "climb" } else { slot }).filter(|game| game.is_saved())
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::session::{Opening, Session};

    const REMATCH: Entry<duel::Career> = Entry {
        id: "rematch",
        title: "The Rematch",
        mode_of: Some("duel"),
        blurb: None,
        is_saved: true,
        rules: |rules| &rules.duel,
        view: View::Duel,
        sample: |_| Default::default(),
        brief: |_, _, _| {},
    };

    /// The profile after a fight that is won, and whether any reply asked for it to be saved.
    fn after_a_win(game: &'static dyn Listing, profile: Profile) -> (Profile, bool) {
        let rules = Rules::from_toml("duel.monster.health = 1").unwrap();
        let launch = Some(Launch::new(game, serde_json::json!({ "level": 1 })));
        let opening = Opening { rules, profile, seed: 1, launch, is_recorded: false, today: None };
        let (mut session, opened) = Session::open(opening).unwrap();
        let replies = [opened, session.answer(b"player"), session.answer(b"normal")];
        assert_eq!(session.prompt().id, "again");
        (session.profile().clone(), replies.iter().any(|reply| reply.changed))
    }

    #[test]
    fn a_mode_has_a_slot_and_records_of_its_own_or_leaves_the_profile_alone() {
        let (duelled, _) = after_a_win(GAMES[0], Profile::default());
        let (both, changed) = after_a_win(&REMATCH, duelled.clone());
        assert!(changed && both.summaries().map(|(id, _)| id).eq(["duel", "rematch"]));
        assert_eq!(both.records(GAMES[0]), duelled.records(GAMES[0]));
        assert_eq!(both.records(&REMATCH), duelled.records(GAMES[0]));
        let unsaved = const { &Entry { is_saved: false, ..REMATCH } };
        assert_eq!(after_a_win(unsaved, duelled.clone()), (duelled, false));
    }
}
