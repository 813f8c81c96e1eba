//! What an option costs and does, in figures that mean the same in every game.

use serde::Serialize;

use super::chance::Chance;
use super::term::Term;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Figures {
    /// How an attack trains its user, in the games where it does.
    pub kind: Option<&'static str>,
    /// The least and the most that it deals if it works.
    pub damage: Option<[u32; 2]>,
    /// How much the elements have changed that damage.
    pub element_percent: i32,
    pub mp: u32,
    /// That it works, where it may not.
    pub chance: Option<Chance>,
    /// What it takes from the keeper's own health.
    pub keeper_health: u32,
    /// A phrase for each other thing that it does. None repeats a figure of this or its forecast.
    pub phrases: Vec<String>,
    pub forecast: Option<Forecast>,
}

/// The whole round that follows an option, with the player's move landing and the worst of the
/// other rolls.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Forecast {
    /// Whoever ends the round in front: a switch changes that.
    pub player: Standing,
    pub foe: Standing,
    /// The abilities, traits and relics that act, on either side.
    pub sets_off: Vec<Term>,
    pub reply: Option<Reply>,
    /// Every loss of health on the player's side, other than to the reply.
    pub losses: Vec<Loss>,
    /// The foe in front does not last the round.
    pub fells: bool,
    /// That the player's fighter faints, over all the rolls.
    pub fall_chance: f64,
}

/// A fighter as the round leaves it.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Standing {
    /// Its place in its team.
    pub slot: usize,
    pub health: u32,
    pub mp: Option<u32>,
    /// Each with the turns that it has left.
    pub conditions: Vec<(Term, u32)>,
}

/// The foe's move.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Reply {
    pub id: String,
    pub name: String,
    pub damage: u32,
    /// It is not the move that the foe has shown.
    pub changed: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Loss {
    /// What takes it, by name: a condition, a passive, recoil.
    pub cause: String,
    pub health: u32,
}
