//! What a team is worth at the end of a battle: its health, its MP and its bag, on one scale.

use crate::games::ranch::battle::{Battle, Side, State};
use crate::games::ranch::rules::Effect;

/// The full health of the team's average monster. Every worth is in these units.
pub const FULL_HEALTH: f64 = 1000.0;
const FULL_MP: f64 = 300.0;
const STANDING: f64 = 100.0;
/// An item is worth this much more than all that it could give back, so none is used for gain.
const KEEPING: f64 = 50.0;
const LEAST_ITEM: f64 = 300.0;

pub struct Scale<'b> {
    battle: &'b Battle<'b>,
    /// Of one point of each.
    health: f64,
    mp: f64,
    /// By its place in the table.
    items: Vec<f64>,
    regains: Regains,
}

/// What the team may get back without paying as much for it.
#[derive(Clone, Copy, Default)]
struct Regains {
    health: bool,
    mp: bool,
    fallen: bool,
}

impl<'b> Scale<'b> {
    pub fn new(battle: &'b Battle<'b>, root: &State) -> Self {
        let team = battle.team(Side::Player);
        // The worth of a point, and of the largest monster's whole.
        let rate = |full: f64, wholes: Vec<u32>| {
            let point = full * team.len() as f64 / f64::from(wholes.iter().sum::<u32>().max(1));
            (point, point * f64::from(wholes.into_iter().max().unwrap_or(0)))
        };
        let (health, most_health) =
            rate(FULL_HEALTH, team.iter().map(|one| one.build.max_health).collect());
        let (mp, most_mp) = rate(FULL_MP, team.iter().map(|one| one.max_mp).collect());
        // An amount is rounded by less than a point.
        let gives = |effect: &Effect| match effect {
            Effect::Heal { share } => share.as_f64() * most_health + health,
            Effect::Revive { share } => share.as_f64() * most_health + health + STANDING,
            Effect::Restore { share } => share.as_f64() * most_mp + mp,
            _ => 0.0,
        };
        let items = battle.rules.items.values().map(|item| {
            (item.effects.iter().map(gives).sum::<f64>() + KEEPING).max(LEAST_ITEM).round()
        });
        Self { battle, health, mp, items: items.collect(), regains: Regains::of(battle, root) }
    }

    pub fn item(&self, item: usize) -> f64 {
        self.items[item]
    }

    fn monster(&self, health: u32, mp: u32) -> f64 {
        match health {
            0 => 0.0,
            _ => STANDING + self.health * f64::from(health) + self.mp * f64::from(mp),
        }
    }

    fn bag(&self, state: &State) -> f64 {
        self.battle.stock(state).map(|(item, count)| self.items[item] * f64::from(count)).sum()
    }

    /// What a win keeps, if it ends here.
    pub fn kept(&self, state: &State) -> f64 {
        self.with_regained(state, Regains::default())
    }

    /// No play from here keeps more.
    pub fn ceiling(&self, state: &State) -> f64 {
        self.with_regained(state, self.regains)
    }

    /// The team at its fullest, with the bag as it is.
    pub fn untouched(&self, state: &State) -> f64 {
        self.full_team() + self.bag(state)
    }

    /// The same without the bag.
    pub fn full_team(&self) -> f64 {
        let team = self.battle.team(Side::Player).iter();
        team.map(|one| self.monster(one.build.max_health, one.max_mp)).sum()
    }

    fn with_regained(&self, state: &State, regains: Regains) -> f64 {
        let team = self.battle.team(Side::Player).iter().enumerate().map(|(slot, fighter)| {
            let (health, mp) = (state[Side::Player].health[slot], state[Side::Player].mp[slot]);
            match health {
                0 if regains.fallen => self.monster(fighter.build.max_health, fighter.max_mp),
                0 => 0.0,
                _ => self.monster(
                    if regains.health { fighter.build.max_health } else { health },
                    if regains.mp { fighter.max_mp } else { mp },
                ),
            }
        });
        team.sum::<f64>() + self.bag(state)
    }
}

impl Regains {
    fn of(battle: &Battle<'_>, root: &State) -> Self {
        let rules = battle.rules;
        let mut regains = Self::default();
        let own = || battle.effects_of(Side::Player);
        let of_items = || battle.stock(root).flat_map(|(item, _)| &rules.items[item].effects);
        let is_paid_for =
            |effect: &Effect| matches!(effect, Effect::Heal { .. } | Effect::Restore { .. });
        for effect in own().chain(of_items().filter(|effect| !is_paid_for(effect))) {
            let nature = effect.nature();
            regains.health |= nature.heals || nature.wakes;
            regains.mp |=
                nature.wakes || matches!(effect, Effect::Restore { .. } | Effect::Sap { .. });
            regains.fallen |= nature.wakes;
        }
        // Whoever a condition begins with, it may change hands.
        let given = own().chain(of_items()).chain(battle.effects_of(Side::Foe));
        let given = given.filter_map(|effect| Some(&rules.conditions[effect.nature().condition?]));
        let borne = root.teams.iter().flat_map(|team| team.conditions.each(rules));
        regains.health |=
            given.chain(borne.map(|(_, it)| it)).any(|it| it.heals > Default::default());
        regains
    }
}
