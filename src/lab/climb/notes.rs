//! What is noted of one run as it is played.

use std::collections::BTreeMap;

use crate::engine::event::Event;
use crate::engine::rolls::Rolls;
use crate::engine::section::Id;
use crate::games::ranch::RanchRules;
use crate::games::ranch::battle::{
    Action, Attack, BattleCommand, BattleMenu, Encounter, Ending, Silent,
};
use crate::games::ranch::climb::{Climb, ClimbCommand, ClimbFact, ClimbPhase};
use crate::games::ranch::rules::Bout;
use crate::lab::ranch::pace::Share;
use crate::lab::ranch::search::{Budget, Search};
use crate::lab::ranch::tactics::greedy;

/// A choice keeps clearly less than another if it is behind by this share of the team at its fullest.
const CLEARLY: f64 = 0.02;
/// For what follows the biggest number, on each way that its round can go.
const SECOND_LOOK: Budget = Budget::of(20_000);

#[derive(Clone, Default)]
pub struct Notes {
    /// Each with how it ended, and its turns.
    pub fights: Vec<(Bout, Ending, u32)>,
    /// Of the keepers and wardens met.
    pub plans: Vec<Id>,
    /// Every one that it has gained.
    pub relics: Vec<Id>,
    pub rewards_passed: Share,
    pub forks_of_one_kind: Share,
    pub forks_with_a_kind_twice: Share,
    pub biggest_number_outdone: Share,
    /// In the last stretch: all turns, and those of each move. `None` is either basic attack.
    last_turns: u32,
    last_moves: BTreeMap<Option<usize>, u32>,
    /// Of the fight under way, before the latest answer.
    turns: u32,
}

impl Notes {
    pub(super) fn before(&mut self, command: &ClimbCommand, climb: &Climb, rules: &RanchRules) {
        self.turns = climb.battle.as_ref().map_or(0, |battle| battle.turns);
        match command {
            ClimbCommand::Take { .. } | ClimbCommand::Pass
                if climb.phase == ClimbPhase::Reward
                    && climb.legs.len() > 1
                    && !climb.wares.is_empty() =>
            {
                self.rewards_passed.note(*command == ClimbCommand::Pass);
            }
            ClimbCommand::Go(_) => {
                let map = climb.map(rules);
                let stops = climb
                    .ways(&map)
                    .into_iter()
                    .map(|lane| map[climb.ahead(lane).floor][lane].stop);
                let stops = Vec::from_iter(stops);
                let repeats =
                    (1..stops.len()).filter(|&it| stops[..it].contains(&stops[it])).count();
                if stops.len() > 1 {
                    self.forks_of_one_kind.note(repeats + 1 == stops.len());
                    self.forks_with_a_kind_twice.note(repeats > 0);
                }
            }
            _ => {}
        }
    }

    pub(super) fn after(
        &mut self,
        command: &ClimbCommand,
        climb: &Climb,
        events: &[Event<ClimbFact>],
        rules: &RanchRules,
    ) {
        let mut played = climb.battle.as_ref().map_or(0, |battle| battle.turns);
        for event in events {
            match &event.fact {
                ClimbFact::Fight { .. } => {
                    self.plans.extend(climb.battle.iter().flat_map(|it| it.tactic.clone()));
                }
                &ClimbFact::Result { bout, outcome, turns, .. } => {
                    self.fights.push((bout, outcome, turns));
                    played = turns;
                }
                ClimbFact::Relic { relic } => self.relics.push(relic.clone()),
                _ => {}
            }
        }
        let (ClimbCommand::Battle(command), false) = (command, climb.will_breed(rules)) else {
            return;
        };
        let turns = played.saturating_sub(self.turns);
        self.last_turns += turns;
        let used = match *command {
            BattleCommand::Act(Action::Attack(Attack::Move(place))) => Some(place),
            BattleCommand::Act(Action::Attack(Attack::Basic(_))) | BattleCommand::Finish => None,
            _ => return,
        };
        *self.last_moves.entry(used).or_default() += turns;
    }

    /// The percentage of the last stretch's turns that went on one move.
    pub fn most_used_move(&self) -> Option<u32> {
        (100 * self.last_moves.values().max()? + self.last_turns / 2).checked_div(self.last_turns)
    }

    pub fn met_a_plan_twice(&self) -> bool {
        (1..self.plans.len()).any(|it| self.plans[..it].contains(&self.plans[it]))
    }

    /// Counts a wild turn that has a choice, from the search for its hint.
    pub(super) fn weigh_biggest_number(&mut self, climb: &Climb, search: &Search<'_>) {
        let is_wild = climb.battle.as_ref().is_some_and(|it| it.encounter != Encounter::Warden);
        let is_asked = climb.phase == ClimbPhase::Battle(BattleMenu::Fight);
        if is_wild
            && is_asked
            && search.prospects().len() > 1
            && let biggest @ Action::Attack(_) = greedy(search.battle, &search.root)
        {
            self.biggest_number_outdone.note(keeps_clearly_less(biggest, search));
        }
    }
}

pub(super) fn keeps_clearly_less(action: Action, search: &Search<'_>) -> bool {
    let bar = search.best().line.value.worth - CLEARLY * search.scale().full_team();
    let Some(known) = search.of(action).filter(|it| it.line.value.worth < bar) else {
        return false;
    };
    // A search gives up on a choice that cannot be the best, so its line may do it less than justice.
    let (mut rolls, mut worth) = (Rolls::default(), 0.0);
    while known.most.worth >= bar && rolls.advance() {
        let mut state = search.root;
        let kept = match search.battle.round(&mut state, action, &mut rolls, &mut Silent) {
            Some(ending) if ending.is_won() => search.scale().kept(&state),
            Some(_) => 0.0,
            None => Search::new(search.battle, state, SECOND_LOOK).best().line.value.worth,
        };
        worth += rolls.likelihood() * kept;
    }
    worth < bar
}
