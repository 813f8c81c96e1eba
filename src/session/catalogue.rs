//! The list of games. A new game is added here.

use std::marker::PhantomData;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::menus::TitleView;
use super::profile::SavedGame;
use super::recording::Header;
use super::run::{Run, Running};
use crate::engine::event::{Event, to_json};
use crate::engine::section::Section;
use crate::games::duel::{Career, DuelFlags, DuelRules, DuelView};
use crate::games::haunt::{HauntFlags, HauntRules, HauntView, Story};
use crate::games::ranch::{Campaign, RanchFlags, RanchRules, RanchView};
use crate::lab::coach::Coached;
use crate::rulebook::{Rules, Ruleset};

pub const GAMES: [&dyn Listing; 3] = [
    &Listed::<Career>(PhantomData),
    &Listed::<Story>(PhantomData),
    &Listed::<Campaign>(PhantomData),
];

/// All that the screen shows: the `state` of a JSON prompt.
#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
pub enum View {
    Title(TitleView),
    Duel(Box<DuelView>),
    Haunt(Box<HauntView>),
    Ranch(Box<RanchView>),
}

/// A game to go straight to, with its flags.
#[derive(Clone)]
pub struct Launch {
    pub(super) game: &'static dyn Listing,
    pub(super) flags: Value,
}

impl Launch {
    pub fn duel(flags: DuelFlags) -> Self {
        Self::of::<Career>(flags)
    }

    pub fn haunt(flags: HauntFlags) -> Self {
        Self::of::<Story>(flags)
    }

    pub fn ranch(flags: RanchFlags) -> Self {
        Self::of::<Campaign>(flags)
    }

    fn of<D: Playable>(flags: D::Flags) -> Self {
        Self { game: &Listed::<D>(PhantomData), flags: to_json(flags) }
    }
}

/// What the session has to know of a game beyond its dialogue.
pub trait Playable: Coached<Memory: Send> + Send {
    const TITLE: &'static str;
    const BLURB: &'static str;

    fn ruleset(rules: &Rules) -> &Ruleset<Self::Rules>;

    fn wrap(view: Self::View) -> View;
}

impl Playable for Career {
    const TITLE: &'static str = "The Duel";
    const BLURB: &'static str = "one Monster, five attacks, ten levels";

    fn ruleset(rules: &Rules) -> &Ruleset<DuelRules> {
        &rules.duel
    }

    fn wrap(view: DuelView) -> View {
        View::Duel(Box::new(view))
    }
}

impl Playable for Story {
    const TITLE: &'static str = "The Haunt";
    const BLURB: &'static str = "three ghosts and a boss before dawn";

    fn ruleset(rules: &Rules) -> &Ruleset<HauntRules> {
        &rules.haunt
    }

    fn wrap(view: HauntView) -> View {
        View::Haunt(Box::new(view))
    }
}

impl Playable for Campaign {
    const TITLE: &'static str = "The Ranch";
    const BLURB: &'static str = "catch, raise and breed a bloodline";

    fn ruleset(rules: &Rules) -> &Ruleset<RanchRules> {
        &rules.ranch
    }

    fn wrap(view: RanchView) -> View {
        View::Ranch(Box::new(view))
    }
}

/// A game that has begun, and its opening events.
pub type Begun = (Box<dyn Run>, Vec<Event>);

/// A [`Playable`] without its types, so that the games can stand in one list.
pub trait Listing {
    fn id(&self) -> &'static str;
    fn title(&self) -> &'static str;
    fn blurb(&self) -> &'static str;
    fn check_flags(&self, flags: &Value, rules: &Rules) -> Result<(), String>;
    fn start(&self, flags: &Value, seed: u64, rules: &Rules) -> Result<Begun, String>;
    /// Opens a saved game under the rules that it was saved with, or else under `other` ones.
    fn open(&self, saved: &SavedGame, other: Option<&Rules>) -> Result<Box<dyn Run>, String>;
    /// Whether a game was saved under the same mod as `rules` have, or like them under none.
    fn has_rules_of(&self, saved: &SavedGame, rules: &Rules) -> bool;
    fn open_recording(&self, header: &Header) -> Result<Begun, String>;
}

pub fn find(id: &str) -> Option<&'static dyn Listing> {
    GAMES.into_iter().find(|game| game.id() == id)
}

struct Listed<D>(PhantomData<D>);

/// Flags that have passed their check. `null` stands for none.
fn read_flags<D: Playable>(flags: &Value, rules: &D::Rules) -> Result<D::Flags, String> {
    let flags = Option::<D::Flags>::deserialize(flags)
        .map_err(|error| error.to_string())?
        .unwrap_or_default();
    D::check_flags(&flags, rules).map(|()| flags)
}

fn saved_rules<D: Playable>(saved: &SavedGame) -> Result<Ruleset<D::Rules>, String> {
    let ruleset = saved.modded.as_ref().map(Ruleset::with_mod);
    ruleset.unwrap_or_else(|| Ok(Ruleset::built_in())).map_err(|error| error.to_string())
}

fn start<D: Playable>(
    flags: &Value,
    seed: u64,
    ruleset: Ruleset<D::Rules>,
) -> Result<Begun, String> {
    let (run, events) = Running::<D>::start(&read_flags::<D>(flags, ruleset.get())?, seed, ruleset);
    Ok((Box::new(run), events))
}

impl<D: Playable> Listing for Listed<D> {
    fn id(&self) -> &'static str {
        D::Rules::NAME
    }

    fn title(&self) -> &'static str {
        D::TITLE
    }

    fn blurb(&self) -> &'static str {
        D::BLURB
    }

    fn check_flags(&self, flags: &Value, rules: &Rules) -> Result<(), String> {
        read_flags::<D>(flags, D::ruleset(rules).get()).map(drop)
    }

    fn start(&self, flags: &Value, seed: u64, rules: &Rules) -> Result<Begun, String> {
        start::<D>(flags, seed, D::ruleset(rules).clone())
    }

    fn open(&self, saved: &SavedGame, other: Option<&Rules>) -> Result<Box<dyn Run>, String> {
        let ruleset = match other {
            Some(rules) => D::ruleset(rules).clone(),
            None => saved_rules::<D>(saved)?,
        };
        let is_retuned = other.is_some() || saved.edition != Ruleset::<D::Rules>::edition();
        Ok(Box::new(Running::<D>::restore(
            saved.seed.0,
            &saved.luck,
            &saved.state,
            ruleset,
            is_retuned,
        )?))
    }

    fn has_rules_of(&self, saved: &SavedGame, rules: &Rules) -> bool {
        saved_rules::<D>(saved).is_ok_and(|ruleset| ruleset.is_same_as(D::ruleset(rules)))
    }

    fn open_recording(&self, header: &Header) -> Result<Begun, String> {
        let ruleset = Ruleset::from_whole(&header.rules).map_err(|error| error.to_string())?;
        let Some(continued) = &header.continued else {
            return start::<D>(&header.flags, header.seed.0, ruleset);
        };
        let run = Running::<D>::restore(
            header.seed.0,
            &continued.luck,
            &continued.state,
            ruleset,
            false,
        )?;
        Ok((Box::new(run), Vec::new()))
    }
}
