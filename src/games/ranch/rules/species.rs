//! The types of monster.

use schemars::JsonSchema;
use serde::{Deserialize, Deserializer};

use super::numbers::ByTree;
use crate::engine::decimal::Decimal;
use crate::engine::section::{Drawing, Id, Portrait, Table, id_at};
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
    /// The id of its ability.
    pub ability: Option<Id>,
    /// The types of the next stage that it can become.
    #[serde(default)]
    pub evolves: ByTree<Option<Id>>,
    /// Its picture.
    #[serde(default)]
    pub portrait: Portrait,
    /// Its picture in the browser, as the text of an SVG file.
    #[serde(default)]
    pub drawing: Drawing,
    /// For a young type: it is not offered as a starter.
    #[serde(default)]
    pub wild_only: bool,
    /// Its own id, and then that of each type that can grow into it, as written.
    #[serde(skip)]
    pub lineage: Vec<Id>,
}

pub(super) fn with_lineages<'de, D: Deserializer<'de>>(
    from: D,
) -> Result<Table<Species>, D::Error> {
    let mut all = Table::<Species>::deserialize(from)?;
    all.iter_mut().for_each(|(id, species)| species.lineage.push(id.clone()));
    for forebear in 0..all.len() {
        let (id, mut open) = (id_at(&all, forebear).clone(), vec![forebear]);
        while let Some(place) = open.pop() {
            // These rules are yet to be checked, and a branch may lead nowhere, or back.
            let next = all[place].branches().filter_map(|(_, next)| all.get_index_of(next));
            let later: Vec<usize> = next.filter(|&at| all[at].stage > all[place].stage).collect();
            for at in later {
                if all[at].lineage.last() != Some(&id) {
                    all[at].lineage.push(id.clone());
                    open.push(at);
                }
            }
        }
    }
    Ok(all)
}

impl Species {
    /// The branch that fits this association, or else the nearest. A tie goes to its own tree.
    pub fn next(&self, association: Tree) -> Option<&Id> {
        self.next_among(association, |_| true)
    }

    pub fn next_among(&self, association: Tree, is_open: impl Fn(&Id) -> bool) -> Option<&Id> {
        let nearness = |tree: &Tree| (tree.steps_to(association), tree.steps_to(self.tree));
        let open = self.branches().filter(|(_, id)| is_open(id));
        open.min_by_key(|(tree, _)| nearness(tree)).map(|(_, id)| id)
    }

    pub fn branches(&self) -> impl Iterator<Item = (Tree, &Id)> {
        Tree::ALL.into_iter().filter_map(|tree| Some((tree, self.evolves.of(tree).as_ref()?)))
    }

    /// A ratio well inside its own tree.
    pub fn usual_ratio(&self) -> Decimal {
        Decimal([250, 500, 750][self.tree as usize])
    }

    pub fn stage_name(&self) -> &'static str {
        ["young", "adolescent", "adult", "elder"][usize::from(self.stage - 1)]
    }
}
