//! Whether a keeper could have come by a monster: chosen, caught or hatched it, and then raised it.

use rustc_hash::FxHashSet;

use super::life::Life;
use super::{MOVE_SLOTS, Monster, TRAIT_SLOTS};
use crate::engine::dialogue::ensure;
use crate::engine::section::Id;
use crate::engine::text::list;
use crate::games::ranch::RanchRules;
use crate::games::ranch::rules::Species;

/// Each move that a release taught sooner, and at what level. Its monsters know it still.
pub const ONCE_LEARNED_AT: [(&str, u32); 1] = [("hedge_magic", 10)];

pub struct Provenance<'r> {
    rules: &'r RanchRules,
    starters: Vec<Monster>,
    catches: Vec<Monster>,
}

/// Keeps the lives that fit, or gives the cause if none does.
fn narrow<'a>(
    lives: &mut Vec<Life<'a>>,
    fits: impl Fn(&Life<'a>) -> bool,
    cause: impl FnOnce(&[Life<'a>]) -> String,
) -> Result<(), String> {
    if !lives.iter().any(&fits) {
        return Err(cause(lives));
    }
    lives.retain(fits);
    Ok(())
}

fn knows(monster: &Monster, id: &Id) -> bool {
    monster.moves.contains(id) || monster.spare.contains(id)
}

impl<'r> Provenance<'r> {
    pub fn new(rules: &'r RanchRules) -> Self {
        let starters = rules.starters().into_iter().map(|id| Monster::newborn(rules, id, None));
        Self { rules, starters: starters.collect(), catches: Monster::catchable(rules) }
    }

    /// Says why no keeper could have this monster, if none could. Its ids are of these rules.
    pub fn check(&self, monster: &Monster) -> Result<(), String> {
        self.check_counts(monster)?;
        monster.check(self.rules)?;
        match (monster.generation, self.rules.growth.highest_generation) {
            (1, 1) => self.check_wild(monster).or_else(|_| self.check_bred(monster)),
            (1, _) => self.check_wild(monster),
            _ => self.check_bred(monster),
        }
    }

    fn check_counts(&self, monster: &Monster) -> Result<(), String> {
        let (generation, highest) = (monster.generation, self.rules.growth.highest_generation);
        let fault = format!("generation {generation} is not from 1 to {highest}");
        ensure((1..=highest).contains(&generation), &fault)?;
        let cap = monster.level_cap(self.rules);
        ensure(monster.level() <= cap, &format!("generation {generation} stops at level {cap}"))?;
        let fault = format!("it has more than {MOVE_SLOTS} moves ready");
        ensure(monster.moves.len() <= MOVE_SLOTS, &fault)?;
        let traits = monster.trait_ids();
        ensure(traits.len() <= TRAIT_SLOTS, &format!("it has more than {TRAIT_SLOTS} traits"))?;
        ensure(traits.windows(2).all(|pair| pair[0] != pair[1]), "it has a trait twice")
    }

    fn check_wild(&self, monster: &Monster) -> Result<(), String> {
        let rules = self.rules;
        let mut lives = self.lives(self.starters.iter().chain(&self.catches), monster)?;
        narrow(
            &mut lives,
            |life| life.start.secondary == monster.secondary,
            |_| {
                let elements = monster.species_in(rules).element.with(monster.secondary);
                format!("it is of generation 1, and none that can be caught is {elements}")
            },
        )?;
        let mut traits = monster.trait_ids();
        traits.retain(|id| !rules.is_gift(id));
        let are_wild = traits.iter().all(|id| rules.traits[id].wild > 0);
        let has_traits = |life: &Life<'_>| match &life.start.trait_ids()[..] {
            [] => are_wild,
            rare => traits.iter().all(|id| rare.contains(id)),
        };
        narrow(&mut lives, has_traits, |_| {
            format!("it is of generation 1, and none is caught with {}", self.trait_names(monster))
        })?;
        narrow(
            &mut lives,
            |life| self.unlearned(monster, life).is_empty(),
            |lives| {
                let moves = self.fewest_unlearned(monster, lives);
                format!("it is of generation 1, and cannot have learned {moves}")
            },
        )?;
        check_growth(monster, &lives)
    }

    fn check_bred(&self, monster: &Monster) -> Result<(), String> {
        let rules = self.rules;
        let fault = "it was bred, so it must have its father's element as its secondary";
        ensure(monster.secondary.is_some(), fault)?;
        let hatchling = |young: &Id| Monster::newborn(rules, young, monster.secondary);
        let hatchlings: Vec<Monster> = rules.lines().into_iter().map(hatchling).collect();
        let mut lives = self.lives(hatchlings.iter(), monster)?;
        let fault = format!(
            "no egg of generation {} holds {}",
            monster.generation,
            self.trait_names(monster)
        );
        ensure(self.can_hatch_with_traits(monster), &fault)?;
        let has_moves = |life: &Life<'_>| match self.unlearned(monster, life)[..] {
            [] => true,
            [heirloom] => self.can_inherit(monster, heirloom),
            _ => false,
        };
        narrow(&mut lives, has_moves, |lives| {
            let moves = self.fewest_unlearned(monster, lives);
            format!(
                "it cannot have learned {moves}, and it inherits only one move, which a parent had"
            )
        })?;
        check_growth(monster, &lives)
    }

    /// At least one.
    fn lives<'a>(
        &'a self,
        starts: impl Iterator<Item = &'a Monster>,
        monster: &Monster,
    ) -> Result<Vec<Life<'a>>, String> {
        let (species, growth) = (monster.species_in(self.rules), &self.rules.growth);
        let lives = Vec::from_iter(starts.flat_map(|it| Life::between(it, monster, self.rules)));
        let cause = match growth.stage_at(monster.level()) {
            _ if !lives.is_empty() => return Ok(lives),
            due if due < species.stage => {
                let first = growth.first_level(species.stage);
                format!("no monster is an {} before level {first}", species.stage_name())
            }
            due if due > species.stage => {
                format!("it would have evolved at level {}", growth.first_level(species.stage + 1))
            }
            _ => format!("no monster of generation {} grows into that type", monster.generation),
        };
        Err(cause)
    }

    /// Its ready moves that this life does not account for.
    fn unlearned<'m>(&self, monster: &'m Monster, life: &Life<'_>) -> Vec<&'m Id> {
        let is_learned = |id: &Id| life.learns(&self.rules.moves[id], self.levels_early(id));
        monster.moves.iter().filter(|id| !knows(life.start, id) && !is_learned(id)).collect()
    }

    fn fewest_unlearned(&self, monster: &Monster, lives: &[Life<'_>]) -> String {
        let fewest = lives.iter().map(|life| self.unlearned(monster, life)).min_by_key(Vec::len);
        list(fewest.into_iter().flatten().map(|id| &self.rules.moves[id].name), "or")
    }

    fn levels_early(&self, id: &Id) -> u32 {
        let once = ONCE_LEARNED_AT.iter().find(|(known, _)| *known == id.as_str());
        let levels = once.zip(self.rules.moves[id].learn.as_ref());
        levels.map_or(0, |((_, once), learn)| learn.level.saturating_sub(*once))
    }

    /// The most generations of forebears that it can have. The last generation breeds with itself.
    fn forebears(&self, monster: &Monster) -> u32 {
        let is_last = monster.generation == self.rules.growth.highest_generation;
        if is_last { monster.generation + 1 } else { monster.generation - 1 }
    }

    fn can_inherit(&self, monster: &Monster, id: &Id) -> bool {
        let (rules, growth) = (self.rules, &self.rules.growth);
        let is_known_by = |generation: u32, is_kin: &dyn Fn(&Species) -> bool| {
            let level = growth.level_cap(generation).min(growth.top_level());
            let learns = |species: &Species| {
                species.stage <= growth.stage_at(level)
                    && rules.moves[id].is_learned_by(species, level + self.levels_early(id))
            };
            rules.species.values().any(|species| is_kin(species) && learns(species))
                || self.catches.iter().any(|one| is_kin(one.species_in(rules)) && knows(one, id))
        };
        let of_parents = [Some(monster.species_in(rules).element), monster.secondary];
        let parents = self.forebears(monster);
        is_known_by(parents, &|species| of_parents.contains(&Some(species.element)))
            || parents > 1 && is_known_by(parents - 1, &|_| true)
    }

    /// Each is a parent's or a surprise, or else the one blend of its parents' traits.
    fn can_hatch_with_traits(&self, monster: &Monster) -> bool {
        let traits = &self.rules.traits;
        let is_blend_of = |id: &Id, held: &FxHashSet<&Id>| {
            let halves = traits[id].blend_of.as_ref();
            halves.is_some_and(|halves| halves.iter().all(|half| held.contains(half)))
        };
        let wild = traits.iter().filter(|(_, one)| one.wild > 0).map(|(id, _)| id);
        let rare = self.catches.iter().flat_map(|one| &one.traits).map(|held| &held.id);
        let mut held: FxHashSet<&Id> = wild.chain(rare).collect();
        held.extend(traits.keys().filter(|id| self.rules.is_gift(id)));
        for _ in 1..self.forebears(monster) {
            let hatched =
                traits.keys().filter(|id| traits[*id].surprise > 0 || is_blend_of(id, &held));
            held.extend(Vec::from_iter(hatched));
        }
        let ids = monster.traits.iter().map(|held| &held.id);
        match Vec::from_iter(ids.filter(|id| !held.contains(id) && traits[*id].surprise == 0))[..] {
            [] => true,
            [blend] => is_blend_of(blend, &held),
            _ => false,
        }
    }

    fn trait_names(&self, monster: &Monster) -> String {
        list(monster.traits.iter().map(|held| &self.rules.traits[&held.id].name), "and")
    }
}

fn check_growth(monster: &Monster, lives: &[Life<'_>]) -> Result<(), String> {
    let (health, mp) = (monster.vitals.health, monster.mp);
    if lives.iter().any(|life| life.can_grow(health, mp)) {
        return Ok(());
    }
    for (at, (noun, full)) in [("health", health.full()), ("MP", mp.full())].into_iter().enumerate()
    {
        let ends = lives.iter().flat_map(|life| life.ranges()[at]);
        let (least, most) = (ends.clone().min().unwrap_or(0), ends.max().unwrap_or(0));
        let fault = format!("it has {full} {noun}, and the growth table gives {least} to {most}");
        ensure((least..=most).contains(&full.into()), &fault)?;
    }
    Err(format!("the growth table never gives {} health with {} MP", health.full(), mp.full()))
}
