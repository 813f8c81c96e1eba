//! A saved battle, played and told.

use super::narration::{Cast, Report};
use super::{
    Action, Battle, BattleCommand, BattleEvent, BattleMenu, Encounter, Ending, History, Keeper,
    Position, SavedBattle, Side, State,
};
use crate::engine::dialogue::Turn;
use crate::engine::event::Event;
use crate::engine::section::id_at;
use crate::games::ranch::RanchRules;
use crate::games::ranch::rules::Opening;

impl SavedBattle {
    /// Gives any opening condition, plays the passives that open a battle, and has the foe show its first move.
    pub fn open(
        &mut self,
        opening: Option<&Opening>,
        keeper: &mut dyn Keeper,
        turn: &mut Turn<'_, RanchRules, impl From<Report>>,
    ) {
        let (rules, battle, cast) =
            (turn.rules, self.battle(keeper, turn.rules), Cast::new(self, keeper));
        let (mut state, mut events): (State, Vec<BattleEvent>) = (battle.start, Vec::new());
        turn.events.extend(cast.introduce(state.front(Side::Foe), &battle).map(Event::widen));
        for (side, opening) in Side::BOTH.into_iter().filter_map(|side| Some((side, opening?))) {
            if [opening.yours, opening.foes][side as usize] {
                let (condition, turns) = (rules.condition(&opening.condition), opening.turns);
                state.afflict(side, condition, turns, rules);
                let who = state.front(side);
                events.push(BattleEvent::Afflicted { who, condition, turns });
            }
        }
        battle.open(&mut state, &mut events);
        turn.events.extend(cast.tell_all(&events, &battle).into_iter().map(Event::widen));
        battle.settle_intent(&mut state, turn.dice);
        self.keep(&state, keeper, rules);
    }

    /// Carries out a command of the menus. Gives the menu that is open after it, and any ending.
    pub fn obey(
        &mut self,
        command: BattleCommand,
        keeper: &mut dyn Keeper,
        turn: &mut Turn<'_, RanchRules, impl From<Report>>,
    ) -> (BattleMenu, Option<Ending>) {
        match command {
            BattleCommand::Open(menu) => (menu, None),
            BattleCommand::Act(action) => (BattleMenu::Fight, self.play(action, keeper, turn)),
            BattleCommand::Finish => (BattleMenu::Fight, self.finish(keeper, turn)),
        }
    }

    /// Plays and tells a round. With no foe, it is only the keeper's turn.
    pub fn play(
        &mut self,
        action: Action,
        keeper: &mut dyn Keeper,
        turn: &mut Turn<'_, RanchRules, impl From<Report>>,
    ) -> Option<Ending> {
        let (rules, battle, cast) =
            (turn.rules, self.battle(keeper, turn.rules), Cast::new(self, keeper));
        let (mut state, mut events): (State, Vec<BattleEvent>) = (battle.start, Vec::new());
        let mut ending: Option<Ending> = None;
        if self.foes.is_empty() {
            battle.take_turn(&mut state, Side::Player, action, turn.dice, &mut events);
        } else {
            let (history, now) = (self.history.take(), || Position::of(self, keeper, rules));
            let mut history =
                history.unwrap_or_else(|| History::new(now(), turn.dice.clone()).into());
            history.add(action, now, turn.dice, rules);
            self.history = Some(history);
            ending = battle.round(&mut state, action, turn.dice, &mut events);
        }
        turn.events.extend(cast.tell_all(&events, &battle).into_iter().map(Event::widen));
        for event in events {
            if let BattleEvent::Used { by, attack, .. } = event {
                let monster = self.monster_mut(by, keeper);
                monster.ratio = monster.ratio.after(attack.kind(rules));
            }
        }
        if let Action::Give { item, .. } | Action::Throw(item) = action {
            keeper.spend(id_at(&rules.items, item), 1);
        }
        let is_free =
            matches!(action, Action::Replace(_) | Action::Run) || ending == Some(Ending::Caught);
        self.turns = self.turns.saturating_add((!is_free).into());
        self.keep(&state, keeper, rules);
        ending
    }

    /// Whether its game is no contest, so that finishing it is on offer.
    pub fn may_finish(&self, battle: &Battle<'_>) -> bool {
        self.cost_of_finishing(battle).is_some()
    }

    pub(super) fn cost_of_finishing(&self, battle: &Battle<'_>) -> Option<u32> {
        let can_attack =
            battle.start.is_joined() && battle.usable(&battle.start, Side::Player).next().is_some();
        (self.encounter == Encounter::Wild && can_attack).then(|| battle.cost_of_no_contest())?
    }

    /// Plays the basic attacks that finish a battle which is no contest.
    fn finish(
        &mut self,
        keeper: &mut dyn Keeper,
        turn: &mut Turn<'_, RanchRules, impl From<Report>>,
    ) -> Option<Ending> {
        (0..turn.rules.campaign.no_contest.turns).find_map(|_| {
            let battle = self.battle(keeper, turn.rules);
            battle
                .start
                .is_joined()
                .then(|| self.play(battle.steady_action(&battle.start), keeper, turn))?
        })
    }
}
