//! All that changes in a battle, small enough to copy and to hash at every position.

use std::hash::{Hash, Hasher};

use serde::{Deserialize, Serialize};

use super::{Fighter, Intent, Side, TEAM_SIZE, Who};
use crate::engine::cache::{Digest, digest};
use crate::games::ranch::monster::TRAIT_SLOTS;
use crate::games::ranch::rules::{
    Condition, MOST_CONDITIONS, MOST_ORDERS, MOST_PASSIVES, MOST_RELICS, MOST_TIMES, MOST_TURNS,
};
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

    /// Gives a condition at least so many turns.
    pub fn raise(&mut self, place: usize, turns: u8) {
        self.set(place, self.turns(place).max(turns));
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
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

/// How often each of eight things has been done, up to three times.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally(pub u16);

const _: () = assert!(
    MOST_TIMES < 4 && MOST_ORDERS <= 8 && MOST_PASSIVES[0] + TRAIT_SLOTS * MOST_PASSIVES[1] <= 8,
    "they fit a `Tally`"
);

impl Tally {
    pub fn get(self, place: usize) -> u8 {
        (self.0 >> (2 * place) & 3) as u8
    }

    pub fn add(&mut self, place: usize) {
        self.0 += u16::from(self.get(place) < MOST_TIMES) << (2 * place);
    }

    pub fn is_empty(&self) -> bool {
        self.0 == 0
    }
}

/// The same for the relics of both sides, each by its place among its side's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RelicTally(pub u64);

const _: () = assert!(MOST_RELICS <= 16, "they fit a `RelicTally`");

impl RelicTally {
    fn shift(side: Side, place: usize) -> usize {
        2 * (MOST_RELICS * side as usize + place)
    }

    pub fn get(self, side: Side, place: usize) -> u8 {
        (self.0 >> Self::shift(side, place) & 3) as u8
    }

    pub fn add(&mut self, side: Side, place: usize) {
        self.0 += u64::from(self.get(side, place) < MOST_TIMES) << Self::shift(side, place);
    }

    pub fn is_empty(&self) -> bool {
        self.0 == 0
    }
}

/// One side, by slot. A slot with no monster has no health.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Team {
    pub health: [u32; TEAM_SIZE],
    pub mp: [u32; TEAM_SIZE],
    /// Only the monster in front has any. If it has fainted, they are what it leaves to the next.
    pub conditions: Conditions,
    /// A bit for each condition that comes only once, and has come.
    pub has_had: [u16; TEAM_SIZE],
    /// Each monster's passives that act only so many times.
    pub fired: [Tally; TEAM_SIZE],
    pub front: u8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct State {
    pub teams: [Team; 2],
    pub intent: Intent,
    /// How far the foe in front is into its habit.
    pub beat: u8,
    /// The orders of a warden's tactic.
    pub orders: Tally,
    /// The relics that act only so many times.
    pub relics: RelicTally,
    /// How many of each of the bag's items have been used.
    pub spent: Spent,
}

/// A count for each place in the bag.
pub type Spent = [u8; COUNTED_ITEMS];

/// All of a state that an exchange between the two in front depends on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fronts([[u64; 2]; 2], u64, RelicTally);

impl Digest for Fronts {
    #[inline]
    fn digest(&self) -> u64 {
        digest(self.0.into_iter().flatten().chain([self.1 ^ self.2.0.rotate_left(38)]))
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
                pack(team.mp) ^ pack(team.fired.map(|tally| tally.0.into())) << 8,
                team.conditions.0,
            ])
        });
        digest([
            ours ^ self.relics.0,
            theirs,
            u64::from_le_bytes(std::array::from_fn(|place| self.spent[place]))
                ^ u64::from(self.beat) << 60
                ^ u64::from(self.orders.0) << 44,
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
        let Self { teams, intent: _, beat: _, orders: _, relics, spent: _ } = self;
        let mut rest: u64 = 0;
        let sides = teams.each_ref().map(|team| {
            let Team { health, mp, conditions, has_had, fired, front } = *team;
            let slot = usize::from(front);
            let standing = health.iter().fold(0, |bits, &left| bits << 1 | u64::from(left > 0));
            rest = (rest << 16 | u64::from(fired[slot].0)) << TEAM_SIZE | standing;
            // Health and MP are at most a million, which is under 2^22.
            let pools = u64::from(health[slot]) << 22 | u64::from(mp[slot]);
            [(pools << 16 | u64::from(has_had[slot])) << 2 | u64::from(front), conditions.0]
        });
        Fronts(sides, rest, *relics)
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

    pub fn fired(&self, who: Who) -> Tally {
        self[who.side].fired[who.slot]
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
        self[side].conditions.turns(condition) < turns && !self.is_immune(side, condition)
    }

    /// Whether a condition comes only once, and a side's monster has had it.
    pub(super) fn is_immune(&self, side: Side, condition: usize) -> bool {
        self[side].has_had[usize::from(self[side].front)] >> condition & 1 == 1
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
