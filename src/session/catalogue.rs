//! The list of games. A mode, which plays by another game's rules, is an entry like any other.

use serde::Serialize;
use serde_json::Value;

use super::listing::{Entry, Listing};
use super::menus::TitleView;
use super::profile::{DAILY_CLIMB, Profile};
use crate::engine::dialogue::Dialogue;
use crate::engine::event::to_json;
use crate::games::ranch::climb::ClimbFlags;
use crate::games::ranch::puzzle::{PuzzleFlags, PuzzleView, Puzzles};
use crate::games::{duel, haunt, ranch};
use crate::lab::coach::puzzle::Searcher;
use crate::rulebook::Rules;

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
