//! The children that a pairing would give, and the bloodline at the end of a run.

use serde::Serialize;

use super::super::{Brood, Climb, ClimbCommand, Egg};
use crate::engine::menu::Menu;
use crate::engine::prompt::BACK;
use crate::games::ranch::RanchRules;
use crate::games::ranch::battle::Ending;
use crate::games::ranch::monster::view::{KinView, MonsterView, SpeciesView};
use crate::games::ranch::monster::{Origin, PassiveView};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct BreedingView {
    /// How many children there will be.
    pub litter: usize,
    pub children: Vec<MonsterView>,
    /// The next, once its parents are chosen.
    pub egg: Option<ChildView>,
    /// By option, the child that it would lead to.
    #[serde(skip)]
    pub prospects: Vec<(String, ChildView)>,
}

/// A child as far as it is decided. Each option that decides more of one has this as its preview.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct ChildView {
    /// The slots in `team` of its mother and its father.
    pub parents: [usize; 2],
    /// What hatches.
    pub young: SpeciesView,
    /// As it would set out. Until they are chosen, it has the first traits on offer and its
    /// mother's tree.
    pub child: MonsterView,
    pub has_traits: bool,
    pub has_tree: bool,
    /// Its parents' traits, and the blends of those.
    pub pool: Vec<PassiveView>,
    pub blends: Vec<PassiveView>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct EndView {
    pub outcome: Ending,
    pub points: Vec<Points>,
    pub is_coached: bool,
    /// The lines to paste.
    pub share: String,
    /// The team of each stretch, each with its parents.
    pub bloodline: Vec<Vec<KinView>>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Points {
    pub reason: String,
    pub points: u32,
}

impl BreedingView {
    pub(super) fn new(climb: &Climb, brood: &Brood, rules: &RanchRules) -> Self {
        let children = brood
            .children
            .iter()
            .map(|&id| MonsterView::new(id.tag(), climb.herd.monster(id), rules));
        let egg = brood.egg.map(|egg| ChildView::new(climb, egg, rules));
        let Menu { prompt, commands } = climb.menu(rules);
        let prospects = prompt.choices().iter().zip(commands).filter_map(|(choice, command)| {
            let ClimbCommand::Plan(Some(egg)) = command else { return None };
            (choice.id != BACK).then(|| (choice.id.clone(), ChildView::new(climb, egg, rules)))
        });
        Self {
            litter: climb.litter_size(),
            children: children.collect(),
            egg,
            prospects: prospects.collect(),
        }
    }
}

impl ChildView {
    pub(in super::super) fn new(climb: &Climb, egg: Egg, rules: &RanchRules) -> Self {
        let child = climb.on_arrival(climb.child(egg, rules), rules);
        let mut traits: Vec<PassiveView> = Vec::new();
        for held in climb.heritages(egg.parents, rules).iter().flatten() {
            if traits.iter().all(|known| known.id != held.id) {
                traits.push(PassiveView::of_trait(held, Some(&child), rules));
            }
        }
        let (blends, pool) = traits.into_iter().partition(|it| it.origin == Some(Origin::Blend));
        Self {
            parents: egg.parents,
            young: SpeciesView::new(rules.line_of(&child.species), rules),
            child: MonsterView::new("egg".into(), &child, rules),
            has_traits: egg.traits.is_some(),
            has_tree: egg.tree.is_some(),
            pool,
            blends,
        }
    }
}

impl EndView {
    pub(super) fn new(climb: &Climb, is_won: bool, rules: &RanchRules) -> Self {
        let teams = climb.legs.iter().map(|leg| {
            leg.team.iter().map(|&id| KinView::new(&climb.herd, id, 1, rules)).collect()
        });
        Self {
            outcome: if is_won { Ending::Won } else { Ending::Lost },
            points: climb
                .points(rules)
                .into_iter()
                .map(|(reason, points)| Points { reason, points })
                .collect(),
            is_coached: climb.marks.coached,
            share: climb.lines_to_share(rules),
            bloodline: teams.collect(),
        }
    }
}
