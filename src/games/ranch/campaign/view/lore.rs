//! What the bestiary holds on traits.

use serde::Serialize;

use crate::engine::section::Id;
use crate::engine::sorting::Sorting;
use crate::games::ranch::campaign::listing::Page;
use crate::games::ranch::campaign::{Acquaintance, Campaign};
use crate::games::ranch::{RanchRules, explain};

/// A trait that has been seen, or a blend that is only suspected.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct LoreView {
    /// `unseen_` and a number, for one that has not been seen.
    pub id: String,
    pub name: String,
    pub known: Option<Acquaintance>,
    /// What it does, once it has been seen.
    pub text: Option<String>,
    /// A blend's halves, once one has been kept.
    pub blend_of: Option<[Id; 2]>,
    /// Where it comes from, as far as the keeper knows.
    pub source: String,
}

impl LoreView {
    /// The seen ones, and then the suspected.
    pub(crate) fn page(campaign: &Campaign, page: usize, rules: &RanchRules) -> Page<Self> {
        let all = (0..rules.traits.len()).filter_map(|place| Self::new(campaign, place, rules));
        let mut all: Vec<Self> = all.collect();
        all.order_by(|one| one.known.is_none());
        campaign.page_of(all, page)
    }

    fn new(campaign: &Campaign, place: usize, rules: &RanchRules) -> Option<Self> {
        let (id, written) = rules.traits.get_index(place)?;
        let (known, name) = (campaign.traits.get(id).copied(), |id: &Id| &rules.traits[id].name);
        let halves = written.blend_of.iter().flatten();
        let clues: Vec<&Id> = halves.filter(|half| campaign.traits.contains_key(*half)).collect();
        let blend_of = written.blend_of.clone().filter(|_| known == Some(Acquaintance::Kept));
        let source = match (&blend_of, &clues[..]) {
            (Some([one, other]), _) => format!("Bred from {} and {}.", name(one), name(other)),
            (_, [one]) => format!("Bred from {}, and a trait that you have yet to see.", name(one)),
            (_, [one, _]) => format!("Bred from {}, and a trait that you have seen.", name(one)),
            _ if known.is_none() => return None,
            _ if written.blend_of.is_some() => {
                "Bred from two traits that you have yet to see.".into()
            }
            _ if written.wild > 0 => "Found in the wild.".into(),
            _ if written.surprise > 0 => "Found in eggs, now and then.".into(),
            _ if rules.is_gift(id) => "Come by on the way, now and then.".into(),
            _ => "Not found on common monsters.".into(),
        };
        Some(Self {
            id: known.map_or(format!("unseen_{}", place + 1), |_| id.to_string()),
            name: known.map_or("???", |_| &written.name).to_owned(),
            known,
            text: known.map(|_| explain::passives(&written.passives, None, rules)),
            blend_of,
            source,
        })
    }

    pub fn does(&self) -> &str {
        self.text.as_deref().unwrap_or("Nobody has told you what it does.")
    }

    pub fn standing(&self) -> &'static str {
        match self.known {
            Some(Acquaintance::Kept) => "kept",
            Some(Acquaintance::Seen) => "seen",
            None => "a rumour",
        }
    }
}
