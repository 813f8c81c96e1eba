//! Fights that the planning bot plays in the coach's head, by the real rules and on its own dice.

use super::unheard;
use crate::engine::dice::SeededDice;
use crate::engine::section::{Id, id_at};
use crate::games::ranch::battle::{Battle, Fighter, Keeper, Side, Silent, State};
use crate::games::ranch::climb::Climb;
use crate::games::ranch::rules::Bout;
use crate::games::ranch::{Decimal, RanchRules};
use crate::lab::climb::Steward;
use crate::lab::ranch::tactics;

/// How often a wild fight, a hard one and a warden's is played when it is next.
const TIMES: [u64; 3] = [2, 3, 6];
/// From further off the warden is met by each leader, with each of these percentages of health.
const HEALTHS: [u32; 2] = [100, 80];

/// The means of some fights against the foes of a stop.
#[derive(Clone, Copy, Debug)]
pub struct Rehearsal {
    pub bout: Bout,
    pub survived: f64,
    pub margin: f64,
    /// The team's, once it has had its breather.
    pub fitness: f64,
    /// The worth of the items that were used.
    pub spent: f64,
}

/// What a team will be at the top of its stretch, whatever its wounds and its order now.
#[derive(Clone, Copy, Debug, Default)]
pub struct Strength {
    /// Against the warden that is shown.
    pub margin: f64,
    pub worth: f64,
    pub legacy: f64,
}

/// Those that have been worked out, since most options leave the team as it is.
#[derive(Default)]
pub struct Strengths(Vec<(Build, Strength)>);

#[derive(PartialEq)]
struct Build {
    fighters: Vec<Fighter>,
    spares: Vec<Vec<Id>>,
    relics: Vec<Id>,
    /// The mountain, the tier, the stretch, and the levels that its warden has gained.
    whereabouts: (u32, usize, usize, u32),
}

fn play(battle: &Battle<'_>, mut state: State, seed: u64) -> State {
    let dice = &mut SeededDice::new(seed);
    battle.open(&mut state, &mut Silent);
    battle.settle_intent(&mut state, dice);
    tactics::play_out(battle, state, dice)
}

/// The share of its health that the team has left, less the foes'.
fn margin(battle: &Battle<'_>, state: &State) -> f64 {
    let [ours, theirs] = Side::BOTH.map(|side| {
        let team = battle.team(side).iter().zip(state[side].health);
        mean(team.map(|(one, left)| f64::from(left) / f64::from(one.build.max_health)))
    });
    ours - theirs
}

fn mean(all: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = all.len() as f64;
    all.sum::<f64>() / count
}

impl Rehearsal {
    /// At the stop last reached.
    pub fn of(climb: &Climb, bout: Bout, rules: &RanchRules) -> Self {
        let (mut saved, mut after) = (climb.meeting(bout, climb.place(), rules), climb.clone());
        let (battle, relief) = (saved.battle(climb, rules), climb.breather(rules));
        let ends = (0..TIMES[bout as usize]).map(|seed| play(&battle, battle.start, seed));
        let ends = Vec::from_iter(ends);
        let fitness = |end: &State| {
            saved.keep(end, &mut after, rules);
            Steward { climb: &after, rules }.fitness(relief.health.as_f64(), relief.mp.as_f64())
        };
        let bag = |state: &State| -> f64 {
            let worth = |item| Steward { climb, rules }.item_worth(id_at(&rules.items, item));
            battle.stock(state).map(|(item, count)| worth(item) * f64::from(count)).sum()
        };
        Self {
            bout,
            survived: mean(ends.iter().map(|end| (end.winner() != Some(Side::Foe)).into())),
            margin: mean(ends.iter().map(|end| margin(&battle, end))),
            fitness: mean(ends.iter().map(fitness)),
            spent: bag(&battle.start) - mean(ends.iter().map(bag)),
        }
    }
}

impl Strengths {
    pub fn of(&mut self, climb: &Climb, rules: &RanchRules) -> Strength {
        let (mut team, stretch) = (climb.team(), climb.legs.len() - 1);
        team.sort_unstable_by_key(|(id, _)| *id);
        let build = Build {
            fighters: team.iter().map(|(_, monster)| Fighter::new(monster, rules)).collect(),
            spares: team.iter().map(|(_, monster)| monster.spare.clone()).collect(),
            relics: climb.relics.clone(),
            whereabouts: (climb.mountain, climb.tier, stretch, climb.dawdled(stretch, rules)),
        };
        if let Some((_, strength)) = self.0.iter().rev().find(|(known, _)| *known == build) {
            return *strength;
        }
        let strength = Strength::of(&at_the_top(climb, rules), rules);
        self.0.push((build, strength));
        strength
    }
}

impl Strength {
    fn of(top: &Climb, rules: &RanchRules) -> Self {
        let battle = top.meeting(Bout::Warden, top.top(rules), rules).battle(top, rules);
        let margins = (0..top.team_size() * HEALTHS.len()).map(|number| {
            let (mut start, health) = (battle.start, HEALTHS[number / top.team_size()]);
            let team = &mut start[Side::Player];
            team.front = (number % top.team_size()) as u8;
            team.health = team.health.map(|full| (full * health).div_ceil(100));
            margin(&battle, &play(&battle, start, number as u64))
        });
        let steward = Steward { climb: top, rules };
        let worth = steward.team_worth(&steward.team(), &top.relics);
        Self { margin: mean(margins), worth, legacy: steward.legacy() }
    }
}

/// Grown to the warden's floor and rested, with an empty bag, and the best that it learns ready.
fn at_the_top(climb: &Climb, rules: &RanchRules) -> Climb {
    let mut top = climb.clone();
    unheard(rules, |turn| top.grow_team(climb.stretch(rules).top_level(), turn));
    top.bag.clear();
    for (slot, now) in climb.members().enumerate() {
        let monster = top.member_mut(slot);
        monster.vitals.health.restore(Decimal::ONE);
        monster.mp.restore(Decimal::ONE);
        let talent = Steward { climb, rules }.talent(monster, &climb.relics);
        for id in monster.spare.clone().iter().filter(|id| !now.spare.contains(id)) {
            if let Some((_, over)) = talent.best_slot(&Vec::from_iter(&monster.moves), id) {
                monster.ready(id, over);
            }
        }
    }
    top.legs[climb.legs.len() - 1].team.sort_unstable();
    top
}
