//! Tells which ideas a puzzle needs, by playing it again without each.

use strum::VariantArray;

use super::edge::{full_health, last_foe, last_passing, notch, with_health};
use super::explorer::{Ban, Decision, Explorer};
use super::solution::Solution;
use crate::engine::section::Id;
use crate::engine::sorting::Sorting;
use crate::games::ranch::battle::{Action, Attack, Battle, Position, Side, State};
use crate::games::ranch::puzzle::pack::Idea;
use crate::games::ranch::rules::{Effect, ElementRules, Move, When};
use crate::games::ranch::{Decimal, RanchRules};
use crate::lab::ranch::tactics::greedy;
use crate::rulebook::Rules;

/// Where several ideas are needed, the one that says most comes first.
const BY_RARITY: [Idea; Idea::VARIANTS.len()] = [
    Idea::Sacrifice,
    Idea::Relay,
    Idea::SapMp,
    Idea::Deny,
    Idea::Cleanse,
    Idea::Item,
    Idea::HoldBack,
    Idea::Timing,
    Idea::SetUp,
    Idea::Guard,
    Idea::Recover,
    Idea::Ability,
    Idea::Linger,
    Idea::Element,
    Idea::Switch,
    Idea::SaveMp,
    Idea::Soften,
];
/// With MP for so many more of its dearest move, a monster has no need to save any.
const PLENTY: u32 = 4;
/// An idea carries a win if it is worth one part in so many of the last foe's health, or more.
const CARRYING_PARTS: u32 = 5;

/// The tests that the keeper's own play makes true.
const SET_UP: [When; 4] = [When::FoeHas, When::FoeAfflicted, When::UserHas, When::UserBlessed];

/// Whether an effect of the keeper's move is what an idea is about.
pub fn embodies(effect: &Effect, idea: Idea, rules: &RanchRules) -> bool {
    let ideas: &[(Idea, bool)] = match effect {
        Effect::Damage { per: Some(_), .. } | Effect::Add { .. } => &[(Idea::SetUp, true)],
        Effect::Damage { when: None, .. } | Effect::Remove { .. } => &[],
        Effect::Damage { when: Some(when), .. } if SET_UP.iter().any(|&it| when.asks(it)) => {
            &[(Idea::SetUp, true)]
        }
        Effect::Damage { .. } => &[(Idea::Timing, true)],
        Effect::Gain { condition, .. } => {
            let it = &rules.conditions[condition];
            &[
                (Idea::Guard, it.taken < Decimal::ONE || it.reflects > Decimal::ZERO),
                (Idea::SetUp, it.dealt > Decimal::ONE),
                (Idea::Recover, it.heals > Decimal::ZERO),
            ]
        }
        Effect::Inflict { condition, .. } => {
            let it = &rules.conditions[condition];
            &[
                (Idea::Guard, it.dealt < Decimal::ONE),
                (Idea::SetUp, it.taken > Decimal::ONE),
                (Idea::Linger, it.hurts.max(it.bursts) > Decimal::ZERO),
                (Idea::Deny, it.stuns || it.silences),
                (Idea::Soften, it.catch > Decimal::ONE),
            ]
        }
        Effect::Drain { .. } | Effect::Heal { .. } | Effect::Tend { .. } => {
            &[(Idea::Recover, true)]
        }
        Effect::Sap { .. } => &[(Idea::SapMp, true)],
        Effect::Cure {} | Effect::Dispel {} | Effect::Shift {} | Effect::Steal {} => {
            &[(Idea::Cleanse, true)]
        }
        Effect::Relay {} | Effect::Pass {} => &[(Idea::Relay, true)],
        Effect::Recoil { .. } | Effect::Toll { .. } | Effect::Spend { .. } => &[],
        Effect::Restore { .. } | Effect::Revive { .. } | Effect::Catch { .. } => &[],
    };
    ideas.contains(&(idea, true))
}

pub fn move_embodies(known: &Move, idea: Idea, rules: &RanchRules) -> bool {
    known.effects.iter().any(|effect| embodies(effect, idea, rules))
}

/// A blow loses its boost, and any other effect goes.
fn stripped(known: &Move, idea: Idea, rules: &RanchRules) -> Move {
    let effects = known.effects.iter().filter_map(|effect| match *effect {
        _ if !embodies(effect, idea, rules) => Some(effect.clone()),
        Effect::Damage { power, .. } => Some(Effect::blow(power)),
        _ => None,
    });
    let (name, when) = (known.name.clone(), known.when.clone());
    Move { name, when, learn: None, made_of: None, effects: effects.collect(), ..*known }
}

fn stripped_id(id: &Id, idea: Idea) -> Id {
    format!("{id}/{}", idea.id()).as_str().into()
}

/// A switch to a monster that cannot outlast the round.
fn is_sacrifice(battle: &Battle<'_>, state: &State, action: Action) -> bool {
    matches!(action, Action::Switch(_)) && battle.outlook(state, action).forecast.fall_chance >= 1.0
}

/// The choices that an idea consists in, if it is a kind of choice.
fn ban(idea: Idea) -> Ban<'static> {
    match idea {
        Idea::Switch => &|_, _, action| matches!(action, Action::Switch(_)),
        Idea::Item => &|_, _, action| matches!(action, Action::Give { .. }),
        Idea::Sacrifice => &is_sacrifice,
        _ => &|_, _, _| false,
    }
}

pub struct Ablations {
    /// With a copy of each move for each idea that it embodies, so that the foe's moves stay whole.
    stripped: RanchRules,
    without_elements: RanchRules,
}

impl Ablations {
    pub fn new(all: &Rules) -> Self {
        let (rules, mut stripped_rules) = (all.ranch(), all.ranch.to_copy());
        for (id, known) in rules.written_moves() {
            for idea in BY_RARITY.into_iter().filter(|&idea| move_embodies(known, idea, rules)) {
                stripped_rules.moves.insert(stripped_id(id, idea), stripped(known, idea, rules));
            }
        }
        let without_elements =
            RanchRules { elements: ElementRules::default(), ..all.ranch.to_copy() };
        Self { stripped: stripped_rules, without_elements }
    }

    /// The idea to name a puzzle by: for choice, one that is in the move at its crux.
    pub fn main_idea(
        &self,
        position: &Position,
        battle: &Battle<'_>,
        solution: &Solution,
    ) -> Option<Idea> {
        let mut ideas = BY_RARITY;
        let is_in = |idea: Idea, Decision { state, action }: Decision| match action {
            Action::Attack(Attack::Move(place)) => {
                move_embodies(&battle.rules.moves[place], idea, battle.rules)
            }
            _ => idea != Idea::Switch && ban(idea)(battle, &state, action),
        };
        ideas.order_by(|&idea| !solution.crux().is_some_and(|crux| is_in(idea, crux)));
        ideas.into_iter().find_map(|idea| self.label(idea, position, battle, solution))
    }

    /// What to call a puzzle that is said to be of this idea, if it is. MP is saved for something,
    /// and where that is an idea which carries the win, the puzzle is named for it.
    pub fn label(
        &self,
        idea: Idea,
        position: &Position,
        battle: &Battle<'_>,
        solution: &Solution,
    ) -> Option<Idea> {
        let is_needed = |idea: Idea| self.is_needed(idea, position, battle, solution);
        if idea != Idea::SaveMp && is_needed(idea) {
            return Some(idea);
        }
        let saved_for = || self.carrier(position, battle, solution).unwrap_or(Idea::SaveMp);
        is_needed(Idea::SaveMp).then(saved_for).filter(|&it| idea == it || idea == Idea::SaveMp)
    }

    /// Of the ideas in the line's moves, the one without which least of the last foe can be beaten.
    fn carrier(
        &self,
        position: &Position,
        battle: &Battle<'_>,
        solution: &Solution,
    ) -> Option<Idea> {
        let (start, foe) = (solution.key().state, last_foe(battle));
        let beaten_without = |&idea: &Idea| {
            let ablated = self.battle_without(idea, position);
            let mut explorer = Explorer::new(&ablated);
            let wins = |health: u32| explorer.wins(&with_health(&start, foe, health));
            let most = last_passing(0, start.health(foe), wins);
            (!explorer.is_spent()).then_some((most, idea))
        };
        let in_line = BY_RARITY
            .iter()
            .filter(|&&idea| idea.fits(battle.goal) && is_in_a_move(idea, battle, solution));
        let (most, idea) = in_line.filter_map(beaten_without).min_by_key(|&(most, _)| most)?;
        (start.health(foe) - most >= start.health(foe).div_ceil(CARRYING_PARTS)).then_some(idea)
    }

    /// Without a needed idea the key is not the one winning move. Nor, at any health of the foe's,
    /// does the move at the crux beat the biggest number: what merely adds a little is no idea.
    fn is_needed(
        &self,
        idea: Idea,
        position: &Position,
        battle: &Battle<'_>,
        solution: &Solution,
    ) -> bool {
        if !could_matter(idea, battle, solution) {
            return false;
        }
        let ablated = self.battle_without(idea, position);
        let translate = |Decision { mut state, action }: Decision| {
            if idea == Idea::SaveMp {
                give_plenty(battle, &mut state);
            }
            Decision { state, action: self.translate(action, idea) }
        };
        let (mut explorer, key) =
            (Explorer::banning(&ablated, ban(idea)), translate(solution.key()));
        let still_leads = |explorer: &mut Explorer<'_>, crux: Decision| {
            let biggest = self.translate(greedy(battle, &crux.state), idea);
            leads_somewhere(explorer, translate(crux), biggest)
        };
        explorer.winners(&key.state) != [key.action]
            && !solution.crux().is_some_and(|crux| still_leads(&mut explorer, crux))
            && !explorer.is_spent()
    }

    fn battle_without(&self, idea: Idea, position: &Position) -> Battle<'_> {
        let mut position = position.clone();
        for id in position.party.team.iter_mut().flat_map(|monster| &mut monster.moves) {
            if self.stripped.moves.contains_key(&stripped_id(id, idea)) {
                *id = stripped_id(id, idea);
            }
        }
        match idea {
            Idea::Element => position.battle(&self.without_elements),
            Idea::Ability => position.battle(&self.stripped).without_talents(Side::Player),
            Idea::HoldBack => position.battle(&self.stripped).without_talents(Side::Foe),
            _ => position.battle(&self.stripped),
        }
    }

    fn translate(&self, action: Action, idea: Idea) -> Action {
        let Action::Attack(Attack::Move(place)) = action else { return action };
        let moves = &self.stripped.moves;
        let copy = moves.get_index_of(&stripped_id(&moves.keys()[place], idea));
        Action::Attack(Attack::Move(copy.unwrap_or(place)))
    }
}

/// Whether the solution shows the idea at all.
fn could_matter(idea: Idea, battle: &Battle<'_>, solution: &Solution) -> bool {
    let rules = battle.rules;
    let Decision { state, action } = solution.crux().unwrap_or(solution.key());
    let biggest = greedy(battle, &state);
    match idea {
        _ if !idea.fits(battle.goal) => false,
        Idea::Switch | Idea::Item | Idea::Sacrifice => {
            solution.line.iter().any(|step| ban(idea)(battle, &step.state, step.action))
        }
        Idea::Element => solution.crux().is_none() || !matches!(action, Action::Attack(_)),
        Idea::Ability => true,
        Idea::HoldBack => {
            let provoked = battle.deed(&state, Side::Player, action).set_off;
            let all = battle.deed(&state, Side::Player, biggest).set_off;
            all.iter().any(|one| one.0 == Side::Foe && !provoked.contains(one))
        }
        Idea::SaveMp => matches!((action, biggest),
            (Action::Attack(ours), Action::Attack(biggest)) if ours.cost(rules) < biggest.cost(rules)),
        _ => is_in_a_move(idea, battle, solution),
    }
}

fn is_in_a_move(idea: Idea, battle: &Battle<'_>, solution: &Solution) -> bool {
    solution.line.iter().any(|step| {
        matches!(step.action, Action::Attack(Attack::Move(place))
            if move_embodies(&battle.rules.moves[place], idea, battle.rules))
    })
}

fn give_plenty(battle: &Battle<'_>, state: &mut State) {
    for (mp, fighter) in state[Side::Player].mp.iter_mut().zip(battle.team(Side::Player)) {
        *mp += PLENTY * fighter.attacks().map(|one| one.cost(battle.rules)).max().unwrap_or(0);
    }
}

/// Whether at some health of the last foe's, a notch apart, a step wins and its rival does not.
fn leads_somewhere(explorer: &mut Explorer<'_>, step: Decision, rival: Action) -> bool {
    let (battle, foe) = (explorer.battle, last_foe(explorer.battle));
    let (now, notch) = (step.state.health(foe), notch(battle, foe));
    let lowest = now.saturating_sub(1) % notch + 1;
    for health in (lowest..=full_health(battle, foe)).step_by(notch as usize) {
        let state = with_health(&step.state, foe, health);
        match explorer.wins_by(&state, step.action) {
            true if !explorer.wins_by(&state, rival) => return true,
            false if health >= now => return false,
            _ => {}
        }
    }
    false
}
