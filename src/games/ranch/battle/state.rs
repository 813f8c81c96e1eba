//! All that changes in a battle, small enough to copy and to hash at every position.

use std::hash::{Hash, Hasher};

use super::{Fighter, Intent, Side, TEAM_SIZE, Who};
use crate::engine::cache::{Digest, digest};
use crate::games::ranch::rules::{Condition, MOST_CONDITIONS, MOST_TURNS};
use crate::games::ranch::{Decimal, RanchRules};

/// Conditions together never multiply anything by more.
const GREATEST_FACTOR: Decimal = Decimal(10_000);
/// The kinds of item that are counted apart. Any more share the last count.
pub const COUNTED_ITEMS: usize = 14;
const _: () = assert!(MOST_CONDITIONS <= 16 && MOST_TURNS < 16, "they fit a `Conditions`");

/// The turns left of each condition, in four bits for each place in the table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Conditions(u64);

impl Conditions {
    pub fn turns(self, place: usize) -> u8 {
        (self.0 >> (4 * place) & 15) as u8
    }

    pub fn set(&mut self, place: usize, turns: u8) {
        self.0 = self.0 & !(15 << (4 * place)) | u64::from(turns) << (4 * place);
    }

    /// Those in force, each with its place in the table.
    #[inline]
    pub fn each(mut self, rules: &RanchRules) -> impl Iterator<Item = (usize, &Condition)> {
        std::iter::from_fn(move || {
            let place = (self.0 != 0).then(|| self.0.trailing_zeros() as usize / 4)?;
            self.set(place, 0);
            Some((place, &rules.conditions[place]))
        })
    }

    #[inline]
    pub fn any(self, rules: &RanchRules, test: impl Fn(&Condition) -> bool) -> bool {
        self.each(rules).any(|(_, condition)| test(condition))
    }

    /// The product of one multiplier over them all.
    #[inline]
    pub fn factor(self, rules: &RanchRules, of: impl Fn(&Condition) -> Decimal) -> Decimal {
        self.each(rules).fold(Decimal::ONE, |product, (_, condition)| {
            product.times(of(condition)).min(GREATEST_FACTOR)
        })
    }
}

/// One side, by slot. A slot with no monster has no health.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Team {
    pub health: [u32; TEAM_SIZE],
    pub mp: [u32; TEAM_SIZE],
    /// Only the monster in front has any.
    pub conditions: Conditions,
    /// A bit for each condition that comes only once, and has come.
    pub has_had: [u16; TEAM_SIZE],
    pub front: u8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct State {
    pub teams: [Team; 2],
    pub intent: Intent,
    /// How far the foe in front is into its habit.
    pub beat: u8,
    /// How many of each of the bag's items have been used.
    pub spent: [u8; COUNTED_ITEMS],
}

/// All of a state that an exchange between the two in front depends on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fronts([[u64; 2]; 2]);

impl Digest for Fronts {
    #[inline]
    fn digest(&self) -> u64 {
        digest(self.0.into_iter().flatten())
    }
}

/// Of the parts that tell most positions apart.
impl Digest for State {
    #[inline]
    fn digest(&self) -> u64 {
        let pack =
            |[a, b, c]: [u32; TEAM_SIZE]| u64::from(a) ^ u64::from(b) << 20 ^ u64::from(c) << 40;
        let [ours, theirs] = self.teams.each_ref().map(|team| {
            digest([
                pack(team.health) ^ u64::from(team.front) << 60,
                pack(team.mp),
                team.conditions.0,
            ])
        });
        digest([
            ours,
            theirs,
            u64::from_le_bytes(std::array::from_fn(|place| self.spent[place]))
                ^ u64::from(self.beat) << 60,
        ])
    }
}

impl Hash for State {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u64(self.digest());
    }
}

impl State {
    pub fn fronts(&self) -> Fronts {
        // Taken apart whole, so that a new field has to be thought of here.
        let Self { teams, intent: _, beat: _, spent: _ } = self;
        Fronts(Side::BOTH.map(|side| {
            let Team { health, mp, conditions, has_had, front } = teams[side as usize];
            let slot = usize::from(front);
            // Health and MP are at most a million, which is under 2^22.
            let pools = u64::from(health[slot]) << 22 | u64::from(mp[slot]);
            let place = u64::from(front) << 1 | u64::from(self.reserves(side).next().is_some());
            [(pools << 16 | u64::from(has_had[slot])) << 3 | place, conditions.0]
        }))
    }

    pub(super) fn fresh(fighters: &[Vec<Fighter>; 2]) -> Self {
        let mut state = Self::default();
        for (team, fighters) in state.teams.iter_mut().zip(fighters) {
            for (slot, fighter) in fighters.iter().enumerate() {
                (team.health[slot], team.mp[slot]) = (fighter.build.max_health, fighter.max_mp);
            }
        }
        state
    }

    pub fn front(&self, side: Side) -> Who {
        Who { side, slot: self[side].front.into() }
    }

    pub fn health(&self, who: Who) -> u32 {
        self[who.side].health[who.slot]
    }

    pub fn mp(&self, who: Who) -> u32 {
        self[who.side].mp[who.slot]
    }

    pub fn is_standing(&self, who: Who) -> bool {
        self.health(who) > 0
    }

    /// Whether both of the monsters in front are still standing.
    pub fn is_joined(&self) -> bool {
        Side::BOTH.iter().all(|&side| self.is_standing(self.front(side)))
    }

    /// The slots of those that could be sent in.
    pub fn reserves(&self, side: Side) -> impl Iterator<Item = usize> + use<> {
        let Team { health, front, .. } = self[side];
        (0..TEAM_SIZE).filter(move |&slot| slot != usize::from(front) && health[slot] > 0)
    }

    /// There are no draws: nothing fells a monster once its last opponent is down.
    pub fn winner(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|side| self[side.other()].health == [0; TEAM_SIZE])
    }

    /// Whether giving a side's monster this condition for so long would change anything.
    pub(super) fn would_take(&self, side: Side, condition: usize, turns: u8) -> bool {
        let team = &self[side];
        team.conditions.turns(condition) < turns
            && team.has_had[usize::from(team.front)] >> condition & 1 == 0
    }

    pub fn afflict(&mut self, side: Side, condition: usize, turns: u8, rules: &RanchRules) {
        let team = &mut self[side];
        team.conditions.set(condition, turns);
        team.has_had[usize::from(team.front)] |=
            u16::from(rules.conditions[condition].once) << condition;
    }
}

impl std::ops::Index<Side> for State {
    type Output = Team;

    fn index(&self, side: Side) -> &Team {
        &self.teams[side as usize]
    }
}

impl std::ops::IndexMut<Side> for State {
    fn index_mut(&mut self, side: Side) -> &mut Team {
        &mut self.teams[side as usize]
    }
}
