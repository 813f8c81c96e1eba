//! The stable as a list: filtered, sorted and paged.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::Campaign;
use crate::engine::sorting::Sorting;
use crate::games::ranch::{Element, Monster, MonsterId, RanchRules};

/// The rows of a page.
pub const PAGE: usize = 6;
/// The search that every name fits.
pub(super) const ANY_NAME: &str = "any";

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Purpose {
    #[default]
    Browse,
    Mother,
    /// With the mother.
    Father(MonsterId),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Order {
    /// The team, and then the newest.
    #[default]
    Team,
    Level,
    Generation,
    Name,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Listing {
    pub purpose: Purpose,
    pub order: Order,
    pub element: Option<Element>,
    /// A part of a monster's name or of its type's.
    pub search: Option<String>,
    pub page: usize,
}

pub struct Page<T> {
    pub rows: Vec<T>,
    /// From 0.
    pub number: usize,
    pub pages: usize,
    pub total: usize,
}

impl Listing {
    pub fn to(purpose: Purpose) -> Self {
        Self { purpose, ..Self::default() }
    }
}

impl Campaign {
    /// A page past the end is the last one.
    pub(crate) fn page_of<T>(&self, all: Vec<T>, wanted: usize) -> Page<T> {
        let (total, length) = (all.len(), if self.is_unpaged { usize::MAX } else { PAGE });
        let pages = total.div_ceil(length).max(1);
        let number = wanted.min(pages - 1);
        let rows = all.into_iter().skip(number * length).take(length).collect();
        Page { rows, number, pages, total }
    }

    pub(crate) fn page(&self, rules: &RanchRules) -> Page<(MonsterId, &Monster)> {
        let Listing { purpose, order, element, search, page } = &self.listing;
        let search = search.as_deref().map(str::to_lowercase);
        let fits = |(id, monster): &(MonsterId, &Monster)| {
            let names = || [&monster.name, &monster.species_in(rules).name].into_iter();
            *purpose != Purpose::Father(*id)
                && element.is_none_or(|element| monster.species_in(rules).element == element)
                && search
                    .as_ref()
                    .is_none_or(|part| names().any(|name| name.to_lowercase().contains(part)))
        };
        let mut all: Vec<(MonsterId, &Monster)> = match purpose {
            Purpose::Browse => self.stable().filter(fits).collect(),
            Purpose::Mother | Purpose::Father(_) => self.breeders(rules).filter(fits).collect(),
        };
        all.reverse();
        let slot = |id: &MonsterId| self.team.iter().position(|member| member == id);
        match order {
            Order::Team => all.order_by(|(id, _)| slot(id).unwrap_or(usize::MAX)),
            Order::Level => all.order_by(|(_, monster)| Reverse(monster.level())),
            Order::Generation => all.order_by(|(_, one)| Reverse((one.generation, one.level()))),
            Order::Name => all.order_by(|(_, monster)| monster.name.to_lowercase()),
        }
        self.page_of(all, *page)
    }
}
