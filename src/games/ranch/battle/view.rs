//! What is shown of a battle.

use serde::Serialize;

use super::briefing::{self, RelicView};
use super::forecast::Strike;
use super::narration::{blow, boosts, rider};
use super::{Action, Battle, Encounter, Goal, Keeper, SavedBattle, Side};
use crate::engine::section::{Id, id_at};
use crate::engine::text::list;
use crate::engine::wordless::worded;
use crate::games::ranch::explain;
use crate::games::ranch::monster::view::{ConditionView, CounterView, MonsterView};
use crate::games::ranch::{Monster, RanchRules, words};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct FightView {
    pub encounter: Encounter,
    /// The warden's name, in a fight with one.
    pub warden: Option<String>,
    #[serde(skip_serializing_if = "Goal::is_win")]
    pub goal: Goal,
    /// Turns played so far.
    pub turns: u32,
    /// The slot in `team` of the monster in front. It has fainted if its successor is being chosen.
    pub active: usize,
    pub foes: Vec<MonsterView>,
    pub active_foe: usize,
    /// The name of a warden's plan, and its idea.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub plan: Option<[String; 2]>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub relics: Vec<RelicView>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub foe_relics: Vec<RelicView>,
    /// A wild foe's habit, in words.
    pub habit: Option<String>,
    #[serde(skip)]
    pub habit_parts: Option<[String; 2]>,
    #[serde(skip)]
    pub shows_abilities: bool,
    /// Every condition, since an option or the foe may be about to give one.
    #[serde(skip)]
    pub all_conditions: Vec<ConditionView>,
    #[serde(skip)]
    pub all_counters: Vec<CounterView>,
    /// The id of the habit or the tactic of the foe in front, if it has passives.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub plan_id: Option<Id>,
    /// None while a fainted monster is being replaced.
    pub foe_next: Option<IntentView>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct IntentView {
    /// An attack's id, `switch`, `item`, `wait` or `flee`.
    pub id: String,
    /// To the monster in front, as things stand.
    pub damage: u32,
    /// Whether that would fell it, with what its conditions do first.
    pub fells: bool,
    /// "Gulp, 87 damage (+6%), drains 30%".
    pub text: String,
    /// The same, in its parts and without the damage.
    #[serde(skip)]
    pub name: String,
    #[serde(skip)]
    pub effects: Vec<String>,
}

impl SavedBattle {
    /// The keeper's team, and the rest.
    pub fn view(
        &self,
        warden: Option<&str>,
        keeper: &dyn Keeper,
        rules: &RanchRules,
    ) -> (Vec<MonsterView>, FightView) {
        let battle = self.battle(keeper, rules);
        let team =
            keeper.team().into_iter().map(|(id, one)| MonsterView::new(id.tag(), one, rules));
        let foes = self.foes.iter().enumerate();
        let foes = foes.map(|(slot, foe)| MonsterView::new(format!("f{slot}"), foe, rules));
        let mut views: [Vec<MonsterView>; 2] = [team.collect(), foes.collect()];
        let fronts = [keeper.team()[self.fronts[0]].1, &self.foes[self.fronts[1]]];
        let condition = |place: usize, turns: u8, bearer: Option<&Monster>| ConditionView {
            id: id_at(&rules.conditions, place).clone(),
            name: rules.conditions[place].name.clone(),
            turns,
            is_good: rules.conditions[place].good,
            meaning: explain::condition(&rules.conditions[place], bearer),
        };
        for ((views, team), bearer) in views.iter_mut().zip(battle.start.teams).zip(fronts) {
            let conditions = team.conditions.each(rules);
            let conditions = conditions
                .map(|(place, _)| condition(place, team.conditions.turns(place), Some(bearer)));
            views[usize::from(team.front)].conditions = conditions.collect();
        }
        let counter = |(place, count): (usize, u8)| CounterView::new(place, count, rules);
        for (side, views) in Side::BOTH.into_iter().zip(&mut views) {
            let view = &mut views[self.fronts[side as usize]];
            view.counters = battle.start[side].counts.each().map(counter).collect();
            for (slot, known) in view.moves.iter_mut().enumerate() {
                known.cooling = battle.start.cooling[side as usize].turns(slot);
            }
        }
        let ([team, foes], [active, active_foe]) = (views, self.fronts);
        let habit = self.habits.get(active_foe).map(|id| &rules.habits[id]);
        let view = FightView {
            encounter: self.encounter,
            warden: warden.filter(|_| self.encounter == Encounter::Warden).map(String::from),
            goal: self.goal,
            turns: self.turns,
            active,
            foes,
            active_foe,
            plan: battle
                .tactic()
                .map(|tactic| [tactic.name.clone(), explain::tactic(tactic, rules)]),
            relics: briefing::relics(&self.relics[0], rules),
            foe_relics: briefing::relics(&self.relics[1], rules),
            habit: habit.map(|habit| format!("{}: {}", habit.name, habit.description)),
            habit_parts: habit.map(|habit| [habit.name.clone(), explain::habit(habit, rules)]),
            shows_abilities: battle.abilities_can_act(),
            all_conditions: worded(|| {
                (0..rules.conditions.len()).map(|it| condition(it, 0, None)).collect()
            }),
            all_counters: worded(|| (0..rules.counters.len()).map(|it| counter((it, 0))).collect()),
            plan_id: battle
                .plan_of(battle.start.front(Side::Foe))
                .map(|it| it.names(rules).0.clone()),
            foe_next: battle.start.is_joined().then(|| IntentView::new(&battle, self)),
        };
        (team, view)
    }
}

impl IntentView {
    fn new(battle: &Battle<'_>, saved: &SavedBattle) -> Self {
        let (rules, forecast) =
            (battle.rules, battle.outlook(&battle.start, Action::Wait).forecast);
        let state = &battle.before_reply(&battle.start);
        let (fells, mut effects) = (forecast.player.health == 0, Vec::<String>::new());
        let action = battle.shown_action(state);
        let deed = battle.deed(state, Side::Foe, action);
        let mut dealt: Option<String> = None;
        let (id, name): (&str, String) = match action {
            Action::Attack(attack) => {
                let strike = deed.strike;
                let health = battle.start.health(state.front(Side::Player));
                let alone =
                    strike.map(|it| Strike { fells: fells && it.hit.damage >= health, ..it });
                // The keeper may be the one to set a boost off, or to escape it.
                let boosts = boosts(battle, state, Side::Foe, attack, ["it", "yours"]);
                let riders = attack.effects(rules).iter().filter(|it| !it.nature().is_blow);
                let riders = riders.map(|effect| rider(battle, state, Side::Foe, effect));
                dealt = alone.map(blow);
                effects.extend(boosts.into_iter().chain(riders));
                effects.extend(words::accuracy(attack.accuracy(rules)));
                if fells && !alone.is_some_and(|strike| strike.fells) {
                    let cause = forecast.losses.last().map(|loss| format!(" with {}", loss.cause));
                    effects.insert(0, format!("KO{}", cause.unwrap_or_default()));
                }
                (attack.names(rules).0, attack.names(rules).1.into())
            }
            Action::Switch(slot) => ("switch", format!("Switch to {}", saved.foes[slot].name)),
            Action::Give { item, .. } => {
                effects.extend(rules.items[item].effects.iter().map(|it| words::effect(it, rules)));
                ("item", rules.items[item].name.clone())
            }
            Action::Run => ("flee", "it will run away".into()),
            _ => ("wait", "it will do nothing".into()),
        };
        effects.extend(match &deed.terms(battle).concat()[..] {
            [] => None,
            few @ ([_] | [_, _]) => {
                Some(format!("sets off {}", list(few.iter().map(|it| &it.name), "and")))
            }
            many => Some(format!("sets off {} passives", many.len())),
        });
        if !matches!(action, Action::Attack(_)) && fells {
            effects.push("yours faints".into());
        }
        let text = [name.as_str()]
            .into_iter()
            .chain(dealt.iter().chain(&effects).map(String::as_str))
            .collect::<Vec<&str>>()
            .join(", ");
        Self { id: id.into(), damage: deed.damage().unwrap_or(0), fells, text, name, effects }
    }
}
