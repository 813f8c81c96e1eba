//! What a line ends with, in a player's terms and as a share of an untouched team.

use indexmap::IndexMap;
use serde::Serialize;

use crate::engine::section::{Id, id_at};
use crate::engine::text::{count, list};
use crate::games::ranch::RanchRules;
use crate::games::ranch::battle::{Battle, Position, State};
use crate::lab::ranch::search::{Line, Scale};

/// What the team has when a fight is won.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Kept {
    pub health: u32,
    pub mp: u32,
    /// What is left of each item that the bag holds now.
    pub items: IndexMap<Id, u32>,
    /// Whether the dice change it. Health and MP are then means, and the items those of a likely win.
    pub varies: bool,
}

impl Kept {
    /// There is none for a line that never wins.
    pub fn by(line: &Line, battle: &Battle<'_>) -> Option<Self> {
        (line.value.chance > 0.0).then_some(())?;
        let mean = |sum: f64| (sum / line.value.chance).round() as u32;
        let end = State { spent: line.spent, ..battle.start };
        let id = |item: usize| id_at(&battle.rules.items, item).clone();
        let mut items = IndexMap::from_iter(battle.bag.iter().map(|&(item, _)| (id(item), 0)));
        items.extend(battle.stock(&end).map(|(item, left)| (id(item), left)));
        Some(Self { health: mean(line.health), mp: mean(line.mp), items, varies: line.varies })
    }

    fn left(&self, item: &Id) -> u32 {
        self.items.get(item).copied().unwrap_or(0)
    }

    /// "win: 412". More health than the best option's comes at a price, which it names: "450 -MP".
    pub fn label(&self, best: Option<&Self>) -> String {
        let health = self.health;
        match best.filter(|best| health > best.health) {
            Some(best) if best.items.iter().any(|(id, &left)| self.left(id) < left) => {
                format!("{health} -bag")
            }
            Some(best) if self.mp < best.mp => format!("{health} -MP"),
            _ => format!("win: {health}"),
        }
    }

    /// "412 health, 30 MP and the Salve". It names the items of which any rival keeps another number.
    pub fn words(&self, rivals: &[Option<Self>], rules: &RanchRules) -> String {
        let differs = |id: &Id| rivals.iter().flatten().any(|it| it.left(id) != self.left(id));
        let items = self.items.iter().filter(|(id, left)| **left > 0 && differs(id));
        let items = items.map(|(id, &left)| match &rules.items[id].name {
            name if left == 1 => format!("the {name}"),
            name if name.ends_with('s') => format!("{left} {name}"),
            name => count(left, name),
        });
        let about = if self.varies { "about " } else { "" };
        let pools = [format!("{about}{} health", self.health), format!("{} MP", self.mp)];
        list(pools.into_iter().chain(items), "and")
    }
}

/// The worth that counts as 1 all through a fight: the team at its fullest, and the bag that it
/// began with.
pub fn untouched(start: &Position, rules: &RanchRules) -> f64 {
    let battle = start.battle(rules);
    Scale::new(&battle, &battle.start).untouched(&battle.start)
}

/// Rounding cannot take it past 1.
pub fn share(worth: f64, untouched: f64) -> f64 {
    (worth / untouched).min(1.0)
}
