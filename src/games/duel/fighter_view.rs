//! What the player sees of one fighter.

use serde::Serialize;
use strum::VariantArray;

use super::fight::{Side, State};
use super::matchup::Matchup;
use super::preview::{Preview, hurt_changes, moves_ahead, stance_in_words};
use crate::engine::section::{Id, Portrait};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct FighterView {
    pub name: String,
    #[serde(skip)]
    pub portrait: Portrait,
    pub health: u32,
    pub max_health: u32,
    /// As it stands, hurt or not, and so is `armour`.
    pub attack_min: u32,
    pub attack_max: u32,
    pub stunned: bool,
    /// The attacks that it can still use.
    pub attacks: Vec<Id>,
    pub spent: Vec<Id>,
    pub armour: u32,
    pub spikes: u32,
    pub poison: u8,
    /// The attack whose guard, counter or wind-up it holds.
    pub stance: Option<Id>,
    pub is_hurt: bool,
    /// All that is special about it now, in words.
    pub marks: Vec<Mark>,
    /// The move that it shows, and then the steps after that, each with the attacks that it may be.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub moves: Vec<Vec<Preview>>,
}

/// Something special about a fighter. It is written as its text.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(transparent)]
pub struct Mark {
    #[serde(skip)]
    pub kind: MarkKind,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum MarkKind {
    Guard,
    Counter,
    Boost,
    Poison,
    Armour,
    Spikes,
    /// What being hurt will do.
    Warning,
}

impl MarkKind {
    /// An example of its words, and what they mean.
    pub fn explained(self) -> (&'static str, &'static str) {
        match self {
            Self::Guard => (
                "Guards",
                "Until it next acts, it stops that share of each blow, and all poison, stuns, theft and draining.",
            ),
            Self::Counter => {
                ("Returns", "Until it next acts, that share of any attack on it comes back.")
            }
            Self::Boost => (
                "Next x2",
                "Its next attack is multiplied by that. A stun wastes it, and the move that is shown.",
            ),
            Self::Poison => (
                "Poison 3",
                "After each of its actions it loses that much health, and the poison falls by 1. More poison adds to it.",
            ),
            Self::Armour => (
                "Armour",
                "That much comes off each blow on it, down to 1. An attack that pierces ignores armour and guards.",
            ),
            Self::Spikes => ("Spikes", "Each blow on it costs the attacker that much health."),
            Self::Warning => {
                ("At 15", "This changes from the very moment that it has that much health or less.")
            }
        }
    }
}

impl FighterView {
    pub(super) fn new(side: Side, state: &State, matchup: &Matchup<'_>) -> Self {
        let (build, fighter) = (matchup.duel.build(side), state.of(side));
        let known = |is_ready: bool| {
            let wanted = build.known().filter(|&(at, _)| (fighter.uses_left(at) > 0) == is_ready);
            wanted.map(|(index, _)| matchup.id(side, index).clone()).collect()
        };
        let [attack_min, attack_max] = build.powers(fighter);
        let (armour, spikes, poison) = (build.armour(fighter), build.traits.spikes, fighter.poison);
        let is_hurt = fighter.health > 0 && build.is_hurt(fighter);
        let mut stance = build.stance(fighter);
        // Whoever acts first drops its guard before the next blow can fall.
        if side == matchup.duel.first {
            (stance.guard, stance.counter) = Default::default();
        }
        let [guard, counter, boost] = stance_in_words(stance);
        let [poisoned, armoured, spiked] =
            [("poison", poison.into()), ("armour", armour), ("spikes", spikes)]
                .map(|(name, count)| (count > 0).then(|| format!("{name} {count}")));
        let changes = hurt_changes(&matchup.duel, side).filter(|_| !is_hurt);
        let warning = changes.map(|changes| format!("at {}: {changes}", build.traits.hurt_at));
        let is_open = state.fighters.iter().all(|fighter| fighter.health > 0);
        let texts = [guard, counter, boost, poisoned, armoured, spiked, warning];
        let marks = MarkKind::VARIANTS.iter().copied().zip(texts).filter(|_| is_open);
        let marks = marks.filter_map(|(kind, text)| Some(Mark { kind, text: text? })).collect();
        Self {
            name: matchup.name(side).to_owned(),
            portrait: matchup.corner(side).portrait.clone(),
            health: fighter.health,
            max_health: build.fresh.health,
            attack_min,
            attack_max,
            stunned: fighter.stunned,
            attacks: known(true),
            spent: known(false),
            armour,
            spikes,
            poison,
            stance: fighter.stance().map(|index| matchup.id(side, index).clone()),
            is_hurt,
            marks,
            moves: match side == Side::Monster && is_open {
                true => moves_ahead(matchup, state),
                false => Vec::new(),
            },
        }
    }
}
