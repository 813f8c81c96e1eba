//! What the player sees of one fighter.

use serde::Serialize;

use super::fight::{Side, State};
use super::matchup::Matchup;
use super::preview::{Preview, hurt_changes, moves_ahead, stance_in_words};
use crate::engine::event::Tone;
use crate::engine::prompt::PanelLine;
use crate::engine::section::{Id, Portrait};
use crate::engine::text::list;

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

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Mark {
    Trait(String),
    Stance(String),
    Poison(String),
    /// What being hurt will do.
    Warning(String),
}

impl Mark {
    pub fn text(&self) -> &str {
        let (Self::Trait(text) | Self::Stance(text) | Self::Poison(text) | Self::Warning(text)) =
            self;
        text
    }
}

/// "Bite (4-6 damage) or Spit (poison 3)".
pub fn step_in_words(step: &[Preview]) -> String {
    list(step.iter().map(Preview::described), "or")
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
        let counts = [("armour", armour), ("spikes", spikes)].into_iter().filter(|it| it.1 > 0);
        let mut marks = Vec::from_iter(stance_in_words(stance).into_iter().map(Mark::Stance));
        marks.extend((poison > 0).then(|| Mark::Poison(format!("poison {poison}"))));
        marks.extend(counts.map(|(name, count)| Mark::Trait(format!("{name} {count}"))));
        let changes = hurt_changes(&matchup.duel, side).filter(|_| !is_hurt);
        marks.extend(changes.map(|it| Mark::Warning(format!("at {}: {it}", build.traits.hurt_at))));
        let is_open = state.fighters.iter().all(|fighter| fighter.health > 0);
        marks.retain(|_| is_open);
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

    /// "power 2-5, armour 1".
    pub(super) fn condition(&self) -> String {
        let power = format!("power {}-{}", self.attack_min, self.attack_max);
        let stunned = self.stunned.then_some("stunned");
        let parts = [power.as_str()].into_iter().chain(stunned);
        Vec::from_iter(parts.chain(self.marks.iter().map(Mark::text))).join(", ")
    }

    pub(super) fn gauge(&self, note: String) -> PanelLine {
        let (label, unit) = (self.name.clone(), "health");
        PanelLine::Gauge { label, value: self.health, max: self.max_health, unit, note }
    }

    /// What it is about to do, if it shows that.
    pub(super) fn plan(&self) -> Option<String> {
        let (next, later) = self.moves.split_first()?;
        let lost = if self.stunned { ", which it will lose" } else { "" };
        let later = Vec::from_iter(later.iter().map(|step| step_in_words(step))).join(", then ");
        Some(format!("{} shows {}{lost}. After that: {later}.", self.name, step_in_words(next)))
    }

    pub(super) fn plan_line(&self) -> Option<PanelLine> {
        self.plan().map(|plan| PanelLine::Text(Tone::Bad, plan))
    }

    pub(super) fn status(&self) -> String {
        let Self { name, health, max_health, .. } = self;
        let attacks = self.attacks.join(", ");
        format!("{name}: {health} of {max_health} health, {}; can use {attacks}.", self.condition())
    }
}
