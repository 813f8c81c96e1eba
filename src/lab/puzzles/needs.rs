//! The things that a modder asks for in a puzzle's answer, and whether an answer has to have one.

use super::explorer::Explorer;
use super::solution::Solution;
use crate::engine::chance::Chance;
use crate::engine::section::Id;
use crate::engine::text::{excerpt, suggestion};
use crate::games::ranch::battle::{Action, Attack, Battle, Position, Side, State};
use crate::games::ranch::{Monster, RanchRules};
use crate::rulebook::Rules;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Move,
    Type,
    Ability,
    Trait,
    Relic,
    Habit,
}

pub struct Need {
    pub kind: Kind,
    pub id: Id,
    /// In which a passive does nothing.
    muted: Option<RanchRules>,
}

fn everything(rules: &RanchRules) -> impl Iterator<Item = (Kind, &Id)> {
    let tables: [(Kind, Vec<&Id>); 6] = [
        (Kind::Move, rules.written_moves().map(|(id, _)| id).collect()),
        (Kind::Type, rules.species.keys().collect()),
        (Kind::Ability, rules.abilities.keys().collect()),
        (Kind::Trait, rules.traits.keys().collect()),
        (Kind::Relic, rules.relics.keys().collect()),
        (Kind::Habit, rules.habits.keys().collect()),
    ];
    tables.into_iter().flat_map(|(kind, ids)| ids.into_iter().map(move |id| (kind, id)))
}

impl Need {
    /// Fails, with the cause, for what no puzzle could need.
    pub fn named(typed: &str, all: &Rules) -> Result<Self, String> {
        let (rules, typed) = (all.ranch(), typed.trim().to_lowercase());
        let (kind, id) =
            everything(rules).find(|(_, id)| id.as_str() == typed).ok_or_else(|| {
                let guess = suggestion(&typed, everything(rules).map(|(_, id)| id.as_str()));
                format!(
                    "no move, type, ability, trait, relic or habit has the id \"{}\"{guess}",
                    excerpt(&typed)
                )
            })?;
        let mut muted = all.ranch.to_copy();
        let passives = match kind {
            Kind::Move if rules.moves[id].accuracy != Chance::ALWAYS => {
                return Err(format!("{id} may miss, so no certain win can need it"));
            }
            Kind::Move | Kind::Type => return Ok(Self { kind, id: id.clone(), muted: None }),
            Kind::Ability => muted.abilities[id].grades.iter_mut().flat_map(std::mem::take).count(),
            Kind::Trait => muted.traits[id].passives.drain(..).count(),
            Kind::Relic => muted.relics[id].passives.drain(..).count(),
            Kind::Habit => muted.habits[id].passives.drain(..).count(),
        };
        let need = Self { kind, id: id.clone(), muted: Some(muted) };
        (passives > 0)
            .then_some(need)
            .ok_or_else(|| format!("{id} has no passive that acts in a fight"))
    }

    /// Whether a monster from the roster comes by it naturally.
    pub fn is_had_by(&self, monster: &Monster, rules: &RanchRules) -> bool {
        match self.kind {
            Kind::Move => monster.spare.contains(&self.id),
            Kind::Type => monster.species == self.id,
            Kind::Ability => monster.species_in(rules).ability.as_ref() == Some(&self.id),
            Kind::Trait | Kind::Relic | Kind::Habit => false,
        }
    }

    /// Without a move or a type there is no certain win, and without a passive the answer is another.
    pub fn is_met(&self, position: &Position, battle: &Battle<'_>, solution: &Solution) -> bool {
        let (rules, team) = (battle.rules, &position.party.team);
        let ablated = self.muted.as_ref().map(|muted| position.battle(muted));
        let ablated = ablated.as_ref().unwrap_or(battle);
        let ban = |_: &Battle<'_>, state: &State, action: Action| match (self.kind, action) {
            (Kind::Move, Action::Attack(Attack::Move(place))) => {
                rules.moves.keys()[place] == self.id
            }
            (Kind::Type, Action::Attack(_)) => {
                team[state.front(Side::Player).slot].species == self.id
            }
            _ => false,
        };
        let mut explorer = Explorer::banning(ablated, &ban);
        let winners = explorer.winners(&ablated.start);
        let is_changed = if self.muted.is_some() {
            winners != [solution.key().action]
        } else {
            winners.is_empty()
        };
        is_changed && !explorer.is_spent()
    }
}
