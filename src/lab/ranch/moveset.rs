//! A quick guess at what a set of moves is worth to a monster, from their effects alone.
//!
//! The unit is the monster's basic attack, and a set is worth what it adds over one long fight.

use crate::engine::section::Id;
use crate::engine::sorting::Sorting;
use crate::games::ranch::monster::{Build, MOVE_SLOTS};
use crate::games::ranch::rules::{
    Clause, Condition, Effect, Move, Need, Passive, Test, Trigger, When,
};
use crate::games::ranch::{Damage, Kind, Monster, RanchRules};

/// The turns that a monster gets in such a fight, and the most that a condition is of use for.
const TURNS: f64 = 7.0;
const TURNS_BORNE: u8 = 4;
/// A blow of either side, between equals.
const USUAL_BLOW: f64 = 1.5;
/// How often a pay-off finds its condition: set up by its user, by a teammate, or by luck.
const SET_UP: [f64; 3] = [0.7, 0.35, 0.15];
/// How high a counter that is being built up stands when it is cashed in, if it goes so high.
const USUAL_COUNT: u8 = 3;
/// What one of a counter is worth to its bearer, beside the pay-offs that are counted in full.
const ONE_COUNT: f64 = 0.15;
/// What having one move that deals no damage adds, as a share of what that move does.
const CHOICE: f64 = 0.5;

/// What one monster brings to its moves.
pub struct Talent<'r> {
    rules: &'r RanchRules,
    build: Build,
    /// By kind.
    aptitude: [f64; 2],
    mp: u32,
    passives: Vec<&'r Passive>,
    /// Those that it expects to meet.
    foes: Vec<Build>,
    /// A blow of either side, which is what a condition doubles or saves.
    blow: f64,
}

impl<'r> Talent<'r> {
    pub fn of(monster: &Monster, foes: &[Monster], rules: &'r RanchRules) -> Self {
        let build = Build::new(monster, monster.ratio, rules);
        let ability = rules.ability_of(monster.species_in(rules)).map_or(&[][..], |(.., all)| all);
        let traits = monster.traits.iter().flat_map(|held| &rules.traits[&held.id].passives);
        Self {
            rules,
            build,
            aptitude: Kind::BOTH.map(|kind| Damage::aptitude(rules, &build, kind)),
            mp: monster.mp.full(),
            passives: ability.iter().chain(traits).collect(),
            foes: foes.iter().map(|foe| Build::new(foe, foe.ratio, rules)).collect(),
            blow: USUAL_BLOW,
        }
    }

    /// With the passives of its side's relics too.
    pub fn carrying(mut self, passives: impl Iterator<Item = &'r Passive>) -> Self {
        self.passives.extend(passives);
        self
    }

    /// In fights whose blows are so many times the usual.
    pub fn at_stakes(self, stakes: f64) -> Self {
        Self { blow: stakes * USUAL_BLOW, ..self }
    }

    /// Adds up what `total` makes of each passive, the chance that its test holds, and what it
    /// then does.
    pub fn sum_passives(&self, moves: &[&Id], total: impl Fn(&Passive, f64, f64) -> f64) -> f64 {
        let guess = Guess { talent: self, own: self.effects(moves), team: &[] };
        let totals = self.passives.iter().map(|passive| {
            let [blows, riders] = guess.of_effects(&passive.effects, 1.0, 1.0);
            total(passive, guess.chance_to_act(passive), blows + riders)
        });
        totals.sum()
    }

    /// All that it can do with these moves ready.
    pub fn effects(&self, moves: &[&Id]) -> Vec<&'r Effect> {
        let learned = moves.iter().flat_map(|id| &self.rules.moves[*id].effects);
        learned.chain(self.passives.iter().flat_map(|passive| &passive.effects)).collect()
    }

    /// In thousandths. `team` is what its teammates can do.
    pub fn worth(&self, moves: &[&Id], team: &[&Effect]) -> i64 {
        let guess = Guess { talent: self, own: self.effects(moves), team };
        let written = moves.iter().map(|id| &self.rules.moves[*id]).filter(|it| it.mp <= self.mp);
        let mut uses: Vec<(&Move, [f64; 2])> = written.map(|it| (it, guess.of_move(it))).collect();
        let rate =
            |(written, [first, _]): &(&Move, [f64; 2])| (first - 1.0) / f64::from(written.mp);
        uses.order_with(|a, b| rate(b).total_cmp(&rate(a)));
        // Each move once, as far as it pays, and then the best one for as long as the MP lasts.
        let (mut mp, mut turns, mut worth) = (f64::from(self.mp), TURNS, 0.0);
        let steady = |mp: f64, turns: f64| {
            let gains = (uses.iter().filter(|(it, _)| it.cooldown == 0))
                .map(|(it, [_, again])| (again - 1.0) * turns.min(mp / f64::from(it.mp)));
            gains.fold(0.0, f64::max)
        };
        // One that cools down leaves the turns between to another.
        let repeated = |mp: f64, turns: f64| {
            let gains = uses.iter().filter(|(it, _)| it.cooldown > 0).map(|(it, [_, again])| {
                let times = (turns / f64::from(1 + it.cooldown)).min(mp / f64::from(it.mp));
                (again - 1.0) * times + steady(mp - times * f64::from(it.mp), turns - times)
            });
            gains.fold(steady(mp, turns), f64::max)
        };
        for (written, [first, _]) in &uses {
            let left = mp - f64::from(written.mp);
            if left >= 0.0 && first - 1.0 + repeated(left, turns - 1.0) >= repeated(mp, turns) {
                (mp, turns, worth) = (left, turns - 1.0, worth + first - 1.0);
            }
        }
        let tricks = uses.iter().filter(|(written, _)| !deals_damage(&written.effects));
        let choice = CHOICE * tricks.map(|(_, [first, _])| *first).fold(0.0, f64::max);
        // Of two sets with the same plan, the one with better moves to fall back on.
        let depth = uses.iter().map(|(_, [first, _])| first / 50.0).sum::<f64>();
        ((worth + repeated(mp, turns) + choice + depth) * 1000.0) as i64
    }

    /// What it gains alone by readying one more move, at best, and the slot for it.
    pub fn best_slot(&self, ready: &[&Id], new: &Id) -> Option<(i64, usize)> {
        let (now, slots) = (self.worth(ready, &[]), 0..(ready.len() + 1).min(MOVE_SLOTS));
        let gains = slots.map(|slot| (self.worth(&with_move(ready, new, slot), &[]) - now, slot));
        gains.max().filter(|(gain, _)| *gain > 0)
    }
}

/// Readies each spare move in turn that makes its set better.
pub fn with_best_moves(mut monster: Monster, rules: &RanchRules) -> Monster {
    let talent = Talent::of(&monster, &[], rules);
    for spare in monster.spare.clone() {
        if let Some((_, slot)) = talent.best_slot(&Vec::from_iter(&monster.moves), &spare) {
            monster.ready(&spare, slot);
        }
    }
    monster
}

/// The set with a move in place of the one in `slot`, if there is one there.
pub fn with_move<'a>(ready: &[&'a Id], new: &'a Id, slot: usize) -> Vec<&'a Id> {
    let others = ready.iter().enumerate().filter(|(place, _)| *place != slot);
    others.map(|(_, id)| *id).chain([new]).collect()
}

pub fn deals_damage(effects: &[Effect]) -> bool {
    effects.iter().any(|effect| effect.nature().is_blow)
}

struct Guess<'a> {
    talent: &'a Talent<'a>,
    own: Vec<&'a Effect>,
    team: &'a [&'a Effect],
}

impl Guess<'_> {
    /// What its first use in a fight does, and each one after that.
    fn of_move(&self, written: &Move) -> [f64; 2] {
        let Talent { rules, build, aptitude, foes, passives, .. } = self.talent;
        let element = written.element.unwrap_or(build.element);
        let multipliers = foes.iter().map(|foe| {
            rules.elements.multiplier(element, foe.element, foe.secondary).as_f64() - 1.0
        });
        let edge = multipliers.sum::<f64>() / foes.len().max(1) as f64;
        let strength =
            aptitude[written.kind as usize] + edge * rules.damage.elemental_share.as_f64();
        let [blows, riders] = self.of_effects(&written.effects, strength, 0.0);
        let is_trick = !deals_damage(&written.effects);
        let set_off = passives.iter().filter(|passive| {
            passive.on == Trigger::Move
                || passive.on == if is_trick { Trigger::Trick } else { Trigger::HitWithMove }
        });
        let unasked = set_off.map(|passive| {
            let [more, besides] = self.of_effects(&passive.effects, 1.0, blows);
            self.chance_to_act(passive) * (more + besides)
        });
        let (unasked, accuracy) = (unasked.sum::<f64>(), written.accuracy.as_f64());
        // A condition that is still in force gains little from being given again.
        let uses =
            [riders, riders.min(riders / 3.0)].map(|riders| accuracy * (blows + riders + unasked));
        // While its test fails, a basic attack takes its place.
        let open = self.chance_of(written.when.as_ref(), None);
        uses.map(|worth| open * worth + (1.0 - open) * worth.min(f64::from(open > 0.0)))
    }

    /// Those that do as much every time, and the rest. `dealt` is the damage that they follow.
    fn of_effects(&self, effects: &[Effect], strength: f64, mut dealt: f64) -> [f64; 2] {
        let Talent { rules, blow, .. } = *self.talent;
        let health = rules.damage.late.hits.as_f64();
        let [mut blows, mut riders] = [0.0; 2];
        let of_count = |id: &Id, whose| {
            let counter = &rules.counters[id];
            if counter.good == counter.is_foes(whose) { -ONE_COUNT } else { ONE_COUNT }
        };
        for effect in effects {
            let if_needed =
                Need::of_effect(effect, rules).map_or(1.0, |need| self.chance_of_need(need));
            let borne =
                |id: &Id, turns: u8| of_condition(&rules.conditions[id], turns, health, blow);
            match effect {
                Effect::Damage { power, per, when, condition, boost } => {
                    let chance = self.chance_of(when.as_ref(), condition.as_ref());
                    let more = per.as_ref().map_or(0.0, |per| {
                        let count = rules.counters[&per.counter].most.min(USUAL_COUNT);
                        per.power.as_f64() * f64::from(count) * if_needed
                    });
                    let blow = (power.as_f64() + more)
                        * strength
                        * (1.0 + (boost.as_f64() - 1.0) * chance);
                    (blows, dealt) = (blows + blow, dealt + blow);
                }
                Effect::Drain { share } => blows += share.as_f64() * dealt,
                Effect::Recoil { share } => blows -= share.as_f64() * dealt,
                Effect::Toll { share } => blows -= share.as_f64() * health,
                Effect::Heal { share } | Effect::Tend { share } => {
                    riders += share.as_f64() * health
                }
                Effect::Sap { share } | Effect::Restore { share } => riders += share.as_f64() * 3.0,
                Effect::Inflict { condition, turns, chance } => {
                    riders -= chance.as_f64() * borne(condition, *turns);
                }
                Effect::Gain { condition, turns } => riders += borne(condition, *turns),
                Effect::Cure {} | Effect::Dispel {} | Effect::Pass {} => riders += if_needed * blow,
                Effect::Shift {} | Effect::Steal {} => riders += if_needed * 2.0 * blow,
                Effect::Add { counter, count, whose } => {
                    blows += of_count(counter, *whose) * f64::from(*count);
                }
                Effect::Remove { counter, count, whose } => {
                    let count = f64::from(count.unwrap_or(USUAL_COUNT));
                    blows -= of_count(counter, *whose) * count * if_needed;
                }
                Effect::Relay {} => riders += 0.2,
                Effect::Spend { .. } => blows -= 0.2,
                Effect::Revive { .. } | Effect::Catch { .. } => {}
            }
        }
        [blows, riders]
    }

    /// That a passive acts, once its moment has come.
    fn chance_to_act(&self, passive: &Passive) -> f64 {
        let chance = self.chance_of(passive.when.as_ref(), passive.condition.as_ref());
        // The more often, the further a usual blow is above the mark.
        let blow = self.talent.blow / self.talent.rules.damage.late.hits.as_f64();
        let is_hard = passive.harder_than.map_or(1.0, |it| (blow / it.as_f64() / 2.0).min(1.0));
        let awaited = passive.condition.as_ref().filter(|_| passive.on.follows_condition());
        let is_on_foe = passive.on == Trigger::FoeConditionEnds;
        chance * is_hard * awaited.map_or(1.0, |id| self.chance_of_need(Need::named(id, is_on_foe)))
    }

    fn chance_of(&self, when: Option<&Test>, beside: Option<&Id>) -> f64 {
        let of = |part: &Test| self.chance_of(Some(part), beside);
        match when {
            None | Some(Test::Unreadable(_)) => 1.0,
            Some(Test::Is(clause)) => self.chance_of_clause(clause, beside),
            Some(Test::All(parts)) => parts.iter().map(of).product(),
            Some(Test::Any(parts)) => 1.0 - parts.iter().map(|it| 1.0 - of(it)).product::<f64>(),
        }
    }

    fn chance_of_clause(&self, clause: &Clause, beside: Option<&Id>) -> f64 {
        let chance = match (Need::of_clause(clause, beside), clause.when) {
            (Some(need), _) => {
                self.chance_of_need(need) / f64::from(clause.least.unwrap_or(1)).sqrt()
            }
            (None, When::FoeBelowHalf | When::UserBelowHalf) => 0.4,
            (None, _) => 0.2,
        };
        if clause.is_negated { 1.0 - chance } else { chance }
    }

    fn chance_of_need(&self, need: Need<'_>) -> f64 {
        let rules = self.talent.rules;
        let sets_up = |all: &[&Effect]| all.iter().any(|it| need.is_set_up_by(it, rules));
        let counter = need.counter(rules).map(|place| &rules.counters[place]);
        // What a teammate gains, it takes back to the bench.
        let stays = need.is_on_foe || counter.is_some_and(|it| it.shared);
        let by_luck = if counter.is_some() { 0.0 } else { SET_UP[2] };
        let from_team = || if stays && sets_up(self.team) { SET_UP[1] } else { by_luck };
        if sets_up(&self.own) { SET_UP[0] } else { from_team() }
    }
}

/// What it does for its bearer, whose full health is so many basic attacks.
fn of_condition(condition: &Condition, turns: u8, health: f64, blow: f64) -> f64 {
    let Condition { hurts, heals, bursts, dealt, taken, reflects, .. } = condition;
    let hindrance = [(condition.stuns, 1.0), (condition.silences, 0.33), (condition.holds, 0.05)];
    let hindrance: f64 = hindrance.iter().filter(|(has, _)| *has).map(|(_, share)| share).sum();
    let blows = dealt.as_f64() - taken.as_f64() + reflects.as_f64() - hindrance;
    let each_turn = (heals.as_f64() - hurts.as_f64()) * health + blows * blow;
    // The fight may well move on before it has run its course.
    0.8 * (each_turn * f64::from(turns.min(TURNS_BORNE)) - bursts.as_f64() * health)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::ranch::{Element, Ratio};
    use crate::rulebook::Rules;

    const MOVES: &str = "[ranch.conditions]
        mark = { name = 'mark', catch = 1.1 }
        wall = { name = 'wall', good = true, taken = 0.5 }
        [ranch.counters]
        steam = { name = 'steam', most = 5, good = true }
        [ranch.moves]
        stoke = { name = 'H', kind = 'physical', mp = 5, effects = [{ does = 'add', counter = 'steam' }] }
        vent = { name = 'I', kind = 'physical', mp = 10, effects = [{ does = 'damage', power = 1, per = { counter = 'steam', power = 1 } }] }
        blast = { name = 'J', kind = 'physical', mp = 10, if = 'user_has steam', effects = [{ does = 'damage', power = 4 }] }
        slow = { name = 'K', kind = 'physical', mp = 10, cooldown = 4, effects = [{ does = 'damage', power = 1.5 }] }
        thump = { name = 'A', kind = 'physical', mp = 10, effects = [{ does = 'damage', power = 1.5 }] }
        whack = { name = 'B', kind = 'physical', mp = 10, effects = [{ does = 'damage', power = 1.4 }] }
        zap = { name = 'C', kind = 'magical', mp = 10, effects = [{ does = 'damage', power = 1.5 }] }
        dear = { name = 'D', kind = 'physical', mp = 900, effects = [{ does = 'damage', power = 9 }] }
        hide = { name = 'E', kind = 'physical', mp = 5, effects = [{ does = 'gain', condition = 'wall', turns = 2 }] }
        daub = { name = 'F', kind = 'physical', mp = 5, effects = [{ does = 'inflict', condition = 'mark', turns = 4 }] }
        reap = { name = 'G', kind = 'physical', mp = 10, effects = [
            { does = 'damage', power = 1, when = 'foe_has', condition = 'mark', boost = 3 }] }";

    fn worth(ready: &[&str], teammate: &[&str]) -> i64 {
        let rules = Rules::from_toml(MOVES).unwrap();
        let rules = rules.ranch();
        let brute = Monster::raised_in(rules, Element::Water, None, 20, Ratio::new(4, 1));
        let talent = Talent { passives: Vec::new(), ..Talent::of(&brute, &[], rules) };
        let [ready, teammate] = [ready, teammate].map(|ids| {
            Vec::from_iter(ids.iter().map(|id| rules.moves.get_key_value(*id).unwrap().0))
        });
        talent.worth(&ready, &talent.effects(&teammate))
    }

    #[test]
    fn a_set_suits_the_monsters_kind_and_purse_and_has_room_for_a_trick() {
        assert!(worth(&["thump"], &[]) > worth(&["zap"], &[]));
        assert_eq!(worth(&["thump", "dear"], &[]), worth(&["thump"], &[]));
        assert!(worth(&["thump", "hide"], &[]) > worth(&["thump", "whack"], &[]));
    }

    #[test]
    fn a_pay_off_counts_for_as_much_as_it_can_be_set_up() {
        let [alone, helped, own] =
            [worth(&["reap"], &[]), worth(&["reap"], &["daub"]), worth(&["reap", "daub"], &[])];
        assert!(alone < worth(&["thump"], &[]) && alone < helped && helped < own);
    }

    #[test]
    fn a_count_is_worth_nothing_unless_it_is_built_and_a_cooldown_costs_repeats() {
        let thump = worth(&["thump"], &[]);
        for id in ["vent", "blast"] {
            assert!(worth(&[id], &["stoke"]) < thump && thump < worth(&[id, "stoke"], &[]), "{id}");
        }
        assert!(worth(&["slow"], &[]) < thump);
        assert!(worth(&["slow", "whack"], &[]) > worth(&["whack"], &[]));
    }
}
