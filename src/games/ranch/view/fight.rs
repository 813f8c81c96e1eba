//! What is shown of a fight.

use serde::Serialize;

use super::MonsterView;
use crate::engine::section::{Id, id_at};
use crate::games::ranch::campaign::{Bout, Campaign, Encounter};
use crate::games::ranch::fight::{Action, Fight, Fighter, Side};
use crate::games::ranch::rules::Effect;
use crate::games::ranch::{RanchRules, words};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct FightView {
    pub encounter: Encounter,
    /// The warden's name, in a fight with one.
    pub warden: Option<String>,
    /// Turns played so far.
    pub turns: u32,
    /// The slot in `team` of the monster in front. It has fainted if its successor is being chosen.
    pub active: usize,
    pub foes: Vec<MonsterView>,
    pub active_foe: usize,
    /// A wild foe's habit, in words.
    pub habit: Option<String>,
    /// None while a fainted monster is being replaced.
    pub foe_next: Option<IntentView>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct ConditionView {
    pub id: Id,
    pub name: String,
    pub turns: u8,
    pub is_good: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct IntentView {
    /// An attack's id, `wait` or `flee`.
    pub id: String,
    /// To the monster in front, as things stand.
    pub damage: u32,
    /// Whether that would fell it.
    pub fells: bool,
    /// "Gulp, 87 damage x1.2, drains 30%".
    pub text: String,
}

impl FightView {
    /// Also gives the team its conditions.
    pub(super) fn new(
        campaign: &Campaign,
        bout: &Bout,
        team: &mut [MonsterView],
        rules: &RanchRules,
    ) -> Self {
        let fight = campaign.fight(rules);
        let foes = bout.foes.iter().enumerate();
        let mut foes: Vec<MonsterView> =
            foes.map(|(slot, foe)| MonsterView::new(format!("f{slot}"), foe, rules)).collect();
        for (side, views) in [(Side::Player, team), (Side::Foe, &mut foes[..])] {
            for (view, fighter) in views.iter_mut().zip(fight.team(side).fighters()) {
                view.conditions = conditions(fighter, rules);
            }
        }
        let wardens_trip = campaign.trip.as_ref().filter(|_| bout.encounter == Encounter::Warden);
        Self {
            encounter: bout.encounter,
            warden: wardens_trip.map(|trip| trip.region(rules).warden.name.clone()),
            turns: bout.turns,
            active: fight.team(Side::Player).active,
            foes,
            active_foe: fight.team(Side::Foe).active,
            habit: bout
                .habit(&fight, rules)
                .map(|habit| format!("{}: {}", habit.name, habit.description)),
            foe_next: fight.is_joined().then(|| IntentView::new(bout, &fight, rules)),
        }
    }
}

fn conditions(fighter: &Fighter, rules: &RanchRules) -> Vec<ConditionView> {
    let views = fighter.conditions(rules).map(|(place, condition)| ConditionView {
        id: id_at(&rules.conditions, place).clone(),
        name: condition.name.clone(),
        turns: fighter.turns[place],
        is_good: condition.good,
    });
    views.collect()
}

impl IntentView {
    fn new(bout: &Bout, fight: &Fight, rules: &RanchRules) -> Self {
        let harmless = |id: &str, text: &str| Self {
            id: id.into(),
            damage: 0,
            fells: false,
            text: text.into(),
        };
        match bout.foe_action(fight, rules) {
            None => harmless("flee", "it will run away"),
            Some(Action::Attack(attack)) => {
                let ((id, name), forecast) =
                    (words::attack(attack, rules), fight.forecast(Side::Foe, attack, rules));
                let mut parts: Vec<String> = words::in_fight(attack, forecast, rules);
                // The keeper acts first, and may be the one to set a boost off.
                for effect in attack.effects(rules) {
                    if let Effect::Damage { when: Some(when), boost, .. } = *effect
                        && !fight.holds(when, Side::Foe, rules)
                    {
                        parts.push(words::boost_of_foe(boost, when));
                    }
                }
                Self {
                    id: id.into(),
                    damage: forecast.map_or(0, |forecast| forecast.damage),
                    fells: forecast.is_some_and(|forecast| forecast.fells),
                    text: format!("{name}, {}", parts.join(", ")),
                }
            }
            Some(_) => harmless("wait", "it will do nothing"),
        }
    }
}
