//! What a tab can open, and the way into each.

use serde::{Deserialize, Serialize};

use super::Step;
use crate::engine::day::Day;
use crate::games::ranch::skirmish::SkirmishFlags;
use crate::rulebook::Rules;
use crate::session::{
    Home, Launch, Link, Profile, Reply, Session, parse_seed, unpack, without_mod,
};
use crate::stage::Again;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Place {
    /// The game that is under way, or else a new one with the usual set-up.
    Game {
        game: String,
    },
    /// The game's own questions: whether to continue or restore, and how to set it up.
    SetUp {
        game: String,
    },
    /// A save, just as it was left.
    Saved {
        slot: String,
    },
    Daily {
        game: String,
    },
    FirstFight,
    /// Whatever a friend has sent.
    Link {
        text: String,
    },
    /// A moment of a review.
    Position {
        code: String,
    },
    /// One that has no code, and all that has been done since. Nothing is saved.
    Rehearsal {
        of: Box<Place>,
        again: Again,
        seed: String,
        steps: Vec<Step>,
    },
    /// Its bytes come beside this.
    File {
        name: String,
    },
    /// A game that no save holds, by how it began and all that has been done in it.
    Unsaved {
        origin: Box<Place>,
        launch: String,
        seed: String,
        steps: Vec<Step>,
    },
}

pub enum Way {
    Launch(Launch),
    Anew(Launch),
    PickUp(String),
}

pub(super) fn refusal(what: &str, cause: &str) -> String {
    format!("This {what} cannot be opened: {}.", cause.trim_end_matches('.'))
}

impl Place {
    fn origin(&self) -> &Self {
        if let Self::Unsaved { origin, .. } = self { origin } else { self }
    }

    /// With what there is to say of a mod that a link brings.
    pub(super) fn rules(&self, in_force: Rules) -> Result<(Rules, Option<String>), String> {
        Ok(match self.origin() {
            // It is made of built-in content, which a mod may lack.
            Self::FirstFight => (Rules::built_in(), None),
            Self::Link { text } => {
                let sent = unpack(text, &in_force).map_err(|it| refusal("link", &it))?;
                (sent.rules, sent.notice.map(|it| it.text))
            }
            _ => (in_force, None),
        })
    }

    /// `seed` is replaced if the place has its own.
    pub(super) fn way(
        &self,
        today: Option<Day>,
        profile: &Profile,
        rules: &Rules,
        file: &[u8],
        seed: &mut u64,
    ) -> Result<Way, String> {
        let named = |game| Launch::named(game).ok_or(refusal("game", "there is none of that name"));
        let home = || Home::new(profile, today);
        Ok(match self {
            Self::Game { game } if home().continuable.iter().any(|it| it.slot == game) => {
                Way::PickUp(game.clone())
            }
            Self::Game { game } => Way::Anew(named(game)?),
            Self::SetUp { game } => Way::Launch(named(game)?),
            Self::Saved { slot } => Way::PickUp(slot.clone()),
            Self::Daily { game } => {
                let daily = home().dailies.into_iter().find(|daily| daily.game == game);
                Way::Launch(daily.ok_or(refusal("daily", "the clock gives no date"))?.launch())
            }
            Self::FirstFight => {
                Way::Launch(Launch::battle(SkirmishFlags::first_fight(rules.ranch())))
            }
            Self::Link { text } => {
                let link = Link::read(&without_mod(text), today, profile, rules);
                let link = link.map_err(|it| refusal("link", &it))?;
                *seed = link.seed.unwrap_or(*seed);
                Way::Launch(link.launch.ok_or_else(|| refusal("link", "it names no game"))?)
            }
            Self::Position { code } => {
                Way::Launch(Launch::battle(SkirmishFlags::position(code.clone())))
            }
            Self::Rehearsal { of, seed: own, .. } => {
                *seed = parse_seed(own)?;
                of.way(today, profile, rules, file, &mut 0)?
            }
            Self::File { name } => Way::Launch(Launch::of_file(name, file, profile, rules)?),
            Self::Unsaved { launch, seed: own, .. } => {
                *seed = parse_seed(own)?;
                let launch = Launch::from_text(launch);
                Way::Launch(launch.ok_or(refusal("game", "it is from another release"))?)
            }
        })
    }

    /// All that has been done in a game that no save holds.
    pub(super) fn steps(&mut self) -> Option<&mut Vec<Step>> {
        match self {
            Self::Unsaved { steps, .. } | Self::Rehearsal { steps, .. } => Some(steps),
            _ => None,
        }
    }
}

impl Way {
    pub fn launch(&self) -> Option<&Launch> {
        match self {
            Way::Launch(launch) | Way::Anew(launch) => Some(launch),
            Way::PickUp(_) => None,
        }
    }

    /// Gives the opening, and the bookmark until something is saved.
    pub fn enter(
        self,
        session: &mut Session,
        place: &Place,
        seed: u64,
    ) -> Result<(Reply, Place), String> {
        let mut bookmark = place.clone();
        if let Some(launch) =
            self.launch().filter(|it| !it.game().is_saved() && place.origin() == place)
        {
            let (origin, launch, seed) = (bookmark.into(), launch.to_text(), seed.to_string());
            bookmark = Place::Unsaved { origin, launch, seed, steps: Vec::new() };
        }
        let reply = match self {
            Way::Launch(launch) => session.launch_or_continue(launch),
            Way::Anew(launch) => session.launch_anew(launch),
            Way::PickUp(slot) => session.pick_up(&slot).ok_or("it is no longer saved".into()),
        };
        let what = if matches!(place, Place::Link { .. }) { "link" } else { "game" };
        Ok((reply.map_err(|cause| refusal(what, &cause))?, bookmark))
    }
}
