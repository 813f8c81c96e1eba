//! What a tab can open, and the way into each.

use serde::{Deserialize, Serialize};

use super::Step;
use crate::engine::day::Day;
use crate::games::ranch::skirmish::SkirmishFlags;
use crate::rulebook::Rules;
use crate::session::{Home, Launch, Link, Profile, Reply, Session, parse_seed};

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
    /// The same in a game that has no codes, and all that has been done since. Nothing is saved.
    Rehearsal {
        of: Box<Place>,
        turn: u32,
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

pub struct Way {
    entrance: Entrance,
    pub seed: Option<u64>,
}

enum Entrance {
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

    pub(super) fn is_sent(&self) -> bool {
        matches!(self, Self::Link { .. })
    }

    /// The first fight is made of built-in content, which a mod may lack.
    pub(super) fn rules(&self, in_force: Rules) -> Rules {
        if *self.origin() == Self::FirstFight { Rules::built_in() } else { in_force }
    }

    pub(super) fn way(
        &self,
        today: Option<Day>,
        profile: &Profile,
        rules: &Rules,
        file: &[u8],
    ) -> Result<Way, String> {
        let named = |game: &str| {
            Launch::named(game).ok_or_else(|| refusal("game", "there is none of that name"))
        };
        let home = || Home::new(profile, today);
        let mut own_seed = None;
        let entrance = match self {
            Self::Game { game } if home().continuable.iter().any(|it| it.slot == game) => {
                Entrance::PickUp(game.clone())
            }
            Self::Game { game } => Entrance::Anew(named(game)?),
            Self::SetUp { game } => Entrance::Launch(named(game)?),
            Self::Saved { slot } => Entrance::PickUp(slot.clone()),
            Self::Daily { game } => {
                let daily = home().dailies.into_iter().find(|daily| daily.game == game);
                Entrance::Launch(
                    daily.ok_or_else(|| refusal("daily", "the clock gives no date"))?.launch(),
                )
            }
            Self::FirstFight => {
                Entrance::Launch(Launch::battle(SkirmishFlags::first_fight(rules.ranch())))
            }
            Self::Link { text } => {
                let link =
                    Link::read(text, today, profile, rules).map_err(|it| refusal("link", &it))?;
                own_seed = link.seed;
                Entrance::Launch(link.launch.ok_or_else(|| refusal("link", "it names no game"))?)
            }
            Self::Position { code } => {
                Entrance::Launch(Launch::battle(SkirmishFlags::position(code.clone())))
            }
            Self::Rehearsal { of, seed, .. } => {
                own_seed = Some(parse_seed(seed)?);
                of.way(today, profile, rules, file)?.entrance
            }
            Self::File { name } => Entrance::Launch(Launch::of_file(name, file, profile, rules)?),
            Self::Unsaved { launch, seed, .. } => {
                own_seed = Some(parse_seed(seed)?);
                Entrance::Launch(
                    Launch::from_text(launch)
                        .ok_or_else(|| refusal("game", "it is from another release"))?,
                )
            }
        };
        Ok(Way { entrance, seed: own_seed })
    }

    /// All that has been done in a game that no save holds.
    pub(super) fn steps(&mut self) -> Option<&mut Vec<Step>> {
        let (Self::Unsaved { steps, .. } | Self::Rehearsal { steps, .. }) = self else {
            return None;
        };
        Some(steps)
    }
}

impl Way {
    pub fn launch(&self) -> Option<&Launch> {
        match &self.entrance {
            Entrance::Launch(launch) | Entrance::Anew(launch) => Some(launch),
            Entrance::PickUp(_) => None,
        }
    }

    /// Gives the opening, and the bookmark until something is saved.
    pub fn enter(
        self,
        session: &mut Session,
        place: &Place,
        seed: u64,
    ) -> Result<(Reply, Place), String> {
        let unsaved =
            self.launch().filter(|launch| !launch.game().is_saved() && place.origin() == place);
        let bookmark = unsaved.map_or_else(
            || place.clone(),
            |launch| Place::Unsaved {
                origin: Box::new(place.clone()),
                launch: launch.to_text(),
                seed: seed.to_string(),
                steps: Vec::new(),
            },
        );
        let reply = match self.entrance {
            Entrance::Launch(launch) => session.launch_or_continue(launch),
            Entrance::Anew(launch) => session.launch_anew(launch),
            Entrance::PickUp(slot) => session.pick_up(&slot).ok_or("it is no longer saved".into()),
        };
        let what = if place.is_sent() { "link" } else { "game" };
        Ok((reply.map_err(|cause| refusal(what, &cause))?, bookmark))
    }
}
