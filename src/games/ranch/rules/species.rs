//! The types of monster.

use schemars::JsonSchema;
use serde::Deserialize;

use super::numbers::ByTree;
use crate::engine::section::{Id, Portrait};
use crate::games::ranch::element::Element;
use crate::games::ranch::ratio::Tree;

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Species {
    /// The type's name.
    #[schemars(length(min = 1, max = 16))]
    pub name: String,
    /// Its primary element.
    pub element: Element,
    /// 1 young, 2 adolescent, 3 adult, 4 elder.
    #[schemars(range(min = 1, max = 4))]
    pub stage: u8,
    /// The tree that it belongs to.
    pub tree: Tree,
    /// Its entry in the bestiary.
    #[schemars(length(max = 160))]
    pub description: String,
    /// The types of the next stage that it can become.
    #[serde(default)]
    pub evolves: ByTree<Option<Id>>,
    /// Its picture.
    #[serde(default)]
    pub portrait: Portrait,
}

impl Species {
    /// The branch that fits this association, or else the nearest. A tie goes to its own tree.
    pub fn next(&self, association: Tree) -> Option<&Id> {
        let nearness = |tree: &Tree| (tree.steps_to(association), tree.steps_to(self.tree));
        self.branches().min_by_key(|(tree, _)| nearness(tree)).map(|(_, id)| id)
    }

    pub fn branches(&self) -> impl Iterator<Item = (Tree, &Id)> {
        Tree::ALL.into_iter().filter_map(|tree| Some((tree, self.evolves.of(tree).as_ref()?)))
    }

    pub fn stage_name(&self) -> &'static str {
        ["young", "adolescent", "adult", "elder"][usize::from(self.stage - 1)]
    }
}
