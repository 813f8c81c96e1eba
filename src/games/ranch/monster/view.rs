//! What is shown of a type, a monster, an egg and a family.

use serde::Serialize;

use super::{Build, PassiveView, Trait};
use crate::engine::ledger::is_default;
use crate::engine::section::{Id, Portrait, id_at};
use crate::engine::wordless::worded;
use crate::games::ranch::explain;
use crate::games::ranch::{
    Damage, Element, Herd, Kind, Monster, MonsterId, RanchRules, Ratio, Tree, words,
};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct SpeciesView {
    pub id: Id,
    pub name: String,
    pub element: Element,
    /// The id of the young that it grows from.
    #[serde(skip)]
    pub line: Id,
    pub stage: u8,
    #[serde(skip)]
    pub stage_name: &'static str,
    pub tree: Tree,
    pub description: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ability: Option<PassiveView>,
    #[serde(skip)]
    pub portrait: Portrait,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct MoveView {
    pub id: Id,
    pub name: String,
    pub kind: Kind,
    pub mp: u32,
    /// Its kind, cost and effects in words.
    pub detail: String,
    /// The turns for which its cooldown still closes it.
    #[serde(skip_serializing_if = "is_default")]
    pub cooling: u8,
    #[serde(skip)]
    pub meaning: String,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct ConditionView {
    pub id: Id,
    pub name: String,
    pub turns: u8,
    pub is_good: bool,
    #[serde(skip)]
    pub meaning: String,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct CounterView {
    pub id: Id,
    pub name: String,
    pub count: u8,
    pub most: u8,
    pub is_good: bool,
    #[serde(skip)]
    pub meaning: String,
}

/// What a monster becomes if its association stays as it is.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct EvolutionView {
    pub association: Tree,
    pub into: Id,
    pub name: String,
    pub level: u32,
    /// Whether its level cap lets it get there.
    pub is_in_reach: bool,
    /// What it would have then.
    pub ability: Option<PassiveView>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct MonsterView {
    /// `m` and a number for the keeper's monsters; `f` and a slot for foes.
    pub id: String,
    pub name: String,
    pub species: SpeciesView,
    pub secondary: Option<Element>,
    /// Its primary element and its secondary, each with its meaning.
    #[serde(skip)]
    pub element_meanings: Vec<(Element, String)>,
    pub generation: u32,
    pub level: u32,
    pub level_cap: u32,
    pub experience: u32,
    pub level_at: u32,
    /// None at its cap.
    pub next_level_at: Option<u32>,
    pub health: u32,
    pub max_health: u32,
    pub mp: u32,
    pub max_mp: u32,
    /// Displays as the ratio, to two decimals.
    pub attacks: Ratio,
    pub ratio: f64,
    pub association: Tree,
    /// The ratios from which the association is balanced and magical, for drawing a scale.
    #[serde(skip)]
    pub association_edges: [f64; 2],
    /// How hard its physical and its magical moves hit for their power, where a basic attack is 1.
    pub aptitude: [f64; 2],
    pub evolution: Option<EvolutionView>,
    pub moves: Vec<MoveView>,
    pub traits: Vec<PassiveView>,
    pub conditions: Vec<ConditionView>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub counters: Vec<CounterView>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct EggPreview {
    pub mother: KinView,
    pub father: KinView,
    pub species: SpeciesView,
    pub secondary: Option<Element>,
    pub generation: u32,
    pub level_cap: u32,
    /// What each association would make of it.
    pub futures: Vec<EvolutionView>,
    /// What it would inherit.
    pub traits: Vec<PassiveView>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct KinView {
    pub id: String,
    pub name: String,
    pub species: SpeciesView,
    pub generation: u32,
    pub level: u32,
    pub is_released: bool,
    pub was_wild: bool,
    /// It is the keeper's first monster, which was neither caught nor bred.
    pub is_starter: bool,
    pub traits: Vec<PassiveView>,
    /// The mother and the father, unless it has none or the view ends here.
    pub parents: Vec<KinView>,
}

impl SpeciesView {
    pub(crate) fn new(id: &Id, rules: &RanchRules) -> Self {
        Self::held_by(id, None, rules)
    }

    /// With the figures of one monster's ability.
    fn held_by(id: &Id, holder: Option<&Monster>, rules: &RanchRules) -> Self {
        let species = rules.species_named(id);
        Self {
            id: id.clone(),
            name: species.name.clone(),
            element: species.element,
            line: rules.line_of(id).clone(),
            stage: species.stage,
            stage_name: species.stage_name(),
            tree: species.tree,
            description: species.description.clone(),
            ability: PassiveView::ability(species, holder, rules),
            portrait: worded(|| species.portrait.clone()),
        }
    }
}

impl MoveView {
    pub(crate) fn new(id: &Id, holder: &Monster, rules: &RanchRules) -> Self {
        let written = &rules.moves[id];
        Self {
            id: id.clone(),
            name: written.name.clone(),
            kind: written.kind,
            mp: written.mp,
            detail: words::learned(written, rules),
            cooling: 0,
            meaning: explain::a_move(written, Some(holder), rules),
        }
    }
}

impl CounterView {
    pub(crate) fn new(place: usize, count: u8, rules: &RanchRules) -> Self {
        let (id, written) = (id_at(&rules.counters, place), &rules.counters[place]);
        let (name, meaning) = (written.name.clone(), explain::counter(id, rules));
        Self { id: id.clone(), name, count, most: written.most, is_good: written.good, meaning }
    }
}

impl EvolutionView {
    fn new(monster: &Monster, association: Tree, rules: &RanchRules) -> Option<Self> {
        let species = monster.species_in(rules);
        let into = species.next(association)?;
        let level =
            (*rules.growth.evolve_at.get(usize::from(species.stage) - 1)?).max(monster.level() + 1);
        let (name, is_in_reach) =
            (rules.species[into].name.clone(), level <= monster.level_cap(rules));
        let ability = PassiveView::ability(&rules.species[into], None, rules);
        Some(Self { association, into: into.clone(), name, level, is_in_reach, ability })
    }

    /// What each association would make of it.
    pub(crate) fn all(monster: &Monster, rules: &RanchRules) -> Vec<Self> {
        Tree::ALL.into_iter().filter_map(|tree| Self::new(monster, tree, rules)).collect()
    }
}

impl MonsterView {
    pub(crate) fn new(id: String, monster: &Monster, rules: &RanchRules) -> Self {
        let (growth, level, level_cap) = (&rules.growth, monster.level(), monster.level_cap(rules));
        let (association, build) =
            (growth.association(monster.ratio), Build::new(monster, monster.ratio, rules));
        let elements =
            monster.elements(rules).map(|it| (it, explain::element(it, Some(monster), rules)));
        Self {
            id,
            name: monster.name.clone(),
            species: SpeciesView::held_by(&monster.species, Some(monster), rules),
            secondary: monster.secondary,
            element_meanings: elements.collect(),
            generation: monster.generation,
            level,
            level_cap,
            experience: monster.vitals.experience,
            level_at: growth.experience_for(level),
            next_level_at: (level < level_cap).then(|| growth.experience_for(level + 1)),
            health: monster.vitals.health.left(),
            max_health: build.max_health,
            mp: monster.mp.left(),
            max_mp: monster.mp.full(),
            attacks: monster.ratio,
            ratio: monster.ratio.as_f64(),
            association,
            association_edges: [growth.balanced_from.as_f64(), growth.magical_from.as_f64()],
            aptitude: Kind::BOTH.map(|kind| Damage::aptitude(rules, &build, kind)),
            evolution: EvolutionView::new(monster, association, rules),
            moves: monster.moves.iter().map(|id| MoveView::new(id, monster, rules)).collect(),
            traits: PassiveView::traits_of(monster, rules),
            conditions: Vec::new(),
            counters: Vec::new(),
        }
    }

    /// Its ability, and then its traits.
    pub fn talents_had(&self) -> impl Iterator<Item = &PassiveView> {
        self.species.ability.iter().chain(&self.traits)
    }

    pub fn vitals(&self) -> String {
        format!("{}/{} health, {}/{} MP", self.health, self.max_health, self.mp, self.max_mp)
    }

    /// "fire", or "fire/water".
    pub fn elements(&self) -> String {
        self.species.element.with(self.secondary)
    }

    /// "physical: Singehog at level 5".
    pub fn heading(&self) -> String {
        let next = self.evolution.as_ref().filter(|next| next.is_in_reach);
        let next = next.map(|next| format!(": {} at level {}", next.name, next.level));
        format!("{}{}", self.association, next.unwrap_or_default())
    }
}

impl EggPreview {
    pub(crate) fn new(
        herd: &Herd,
        parents: [MonsterId; 2],
        traits: &[Trait],
        rules: &RanchRules,
    ) -> Option<Self> {
        let child = herd.child_of(parents, rules).ok()?;
        let [mother, father] = parents.map(|id| KinView::new(herd, id, 0, rules));
        Some(Self {
            mother,
            father,
            species: SpeciesView::new(&child.species, rules),
            secondary: child.secondary,
            generation: child.generation,
            level_cap: child.level_cap(rules),
            futures: EvolutionView::all(&child, rules),
            traits: traits.iter().map(|held| PassiveView::of_trait(held, None, rules)).collect(),
        })
    }
}

impl KinView {
    /// With so many generations above it.
    pub(crate) fn new(herd: &Herd, id: MonsterId, above: u32, rules: &RanchRules) -> Self {
        let monster = herd.monster(id);
        let parents = monster.parents.filter(|_| above > 0).into_iter().flatten();
        Self {
            id: id.tag(),
            name: monster.name.clone(),
            species: SpeciesView::held_by(&monster.species, Some(monster), rules),
            generation: monster.generation,
            level: monster.level(),
            is_released: herd.get(id).is_none(),
            was_wild: monster.parents.is_none() && id != MonsterId::STARTER,
            is_starter: id == MonsterId::STARTER,
            traits: PassiveView::traits_of(monster, rules),
            parents: parents.map(|parent| Self::new(herd, parent, above - 1, rules)).collect(),
        }
    }
}
