//! What is shown of one element in the bestiary.

use serde::Serialize;

use super::SpeciesView;
use crate::games::ranch::campaign::{Acquaintance, Campaign};
use crate::games::ranch::{Element, RanchRules};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct ShelfView {
    pub element: Element,
    /// Those kept count as seen too.
    pub seen: usize,
    pub kept: usize,
    pub types: usize,
    /// A type of the highest stage that has been seen.
    #[serde(skip)]
    pub greatest: Option<SpeciesView>,
}

impl ShelfView {
    pub(crate) fn new(campaign: &Campaign, element: Element, rules: &RanchRules) -> Self {
        let all = || rules.species.iter().filter(|(_, species)| species.element == element);
        let known = |least: Acquaintance| {
            all().filter(move |(id, _)| campaign.bestiary.get(*id) >= Some(&least))
        };
        let greatest = known(Acquaintance::Seen).max_by_key(|(_, species)| species.stage);
        Self {
            element,
            seen: known(Acquaintance::Seen).count(),
            kept: known(Acquaintance::Kept).count(),
            types: all().count(),
            greatest: greatest.map(|(id, _)| SpeciesView::new(id, rules)),
        }
    }
}
