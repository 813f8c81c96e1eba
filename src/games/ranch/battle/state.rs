//! All that changes in a battle, small enough to copy and to hash at every position.

use std::hash::{Hash, Hasher};

use serde::{Deserialize, Serialize};

use super::{Fighter, Intent, Side, TEAM_SIZE, Who};
use crate::engine::cache::{Digest, digest};
use crate::games::ranch::monster::{MOVE_SLOTS, TRAIT_SLOTS};
use crate::games::ranch::rules::{
    Condition, MOST_CONDITIONS, MOST_COUNT, MOST_COUNTERS, MOST_ORDERS, MOST_PASSIVES, MOST_RELICS,
    MOST_TIMES, MOST_TURNS,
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

/// A side's count of each counter, in three bits for each place in the table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts([u8; 3]);

const _: () = assert!(MOST_COUNTERS <= 8 && MOST_COUNT < 8, "they fit a `Counts`");

impl Counts {
    #[inline]
    fn bits(self) -> u64 {
        u32::from_le_bytes([self.0[0], self.0[1], self.0[2], 0]).into()
    }

    #[inline]
    pub fn get(self, place: usize) -> u8 {
        (self.bits() >> (3 * place) & 7) as u8
    }

    pub fn set(&mut self, place: usize, count: u8) {
        let bits = self.bits() & !(7 << (3 * place)) | u64::from(count) << (3 * place);
        self.0 = std::array::from_fn(|byte| bits.to_le_bytes()[byte]);
    }

    /// Each place that is above 0, and its count.
    #[inline]
    pub fn each(mut self) -> impl Iterator<Item = (usize, u8)> {
        std::iter::from_fn(move || {
            let place = (self.bits() != 0).then(|| self.bits().trailing_zeros() as usize / 3)?;
            let count = self.get(place);
            self.set(place, 0);
            Some((place, count))
        })
    }
}

/// The turns for which each of a monster's moves is still closed, in four bits for each slot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cooling(u16);

const _: () = assert!(MOVE_SLOTS <= 4 && MOST_TURNS < 16, "they fit a `Cooling`");

impl Cooling {
    #[inline]
    pub fn turns(self, slot: usize) -> u8 {
        (self.0 >> (4 * slot) & 15) as u8
    }

    pub fn set(&mut self, slot: usize, turns: u8) {
        self.0 = self.0 & !(15 << (4 * slot)) | u16::from(turns) << (4 * slot);
    }

    /// Takes a turn from each that has one.
    #[inline]
    pub fn count_down(&mut self) {
        if self.0 != 0 {
            (0..MOVE_SLOTS).for_each(|slot| self.set(slot, self.turns(slot).saturating_sub(1)));
        }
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
    /// Those of the monster in front. If it has fainted, only the shared ones are left.
    pub counts: Counts,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct State {
    pub teams: [Team; 2],
    pub intent: Intent,
    /// How far the foe in front is into its habit.
    pub beat: u8,
    /// The orders of a warden's tactic. Its last places count a tactic's passive, or each habit's.
    pub orders: Tally,
    /// By side, for the monster in front.
    pub cooling: [Cooling; 2],
    /// The relics that act only so many times.
    pub relics: RelicTally,
    /// How many of each of the bag's items have been used.
    pub spent: Spent,
    /// Those that are still to be survived, where that is the goal.
    pub turns_left: u8,
}

const _: () = assert!(size_of::<State>() <= 128, "the search copies and keeps a great many");

/// A count for each place in the bag.
pub type Spent = [u8; COUNTED_ITEMS];

/// All of a state that an exchange between the two in front depends on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fronts([[u64; 2]; 2], u64, RelicTally, u64);

impl Digest for Fronts {
    #[inline]
    fn digest(&self) -> u64 {
        let rest = self.1 ^ self.2.0.rotate_left(38) ^ self.3.rotate_left(13);
        digest(self.0.into_iter().flatten().chain([rest]))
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
                team.conditions.0 ^ team.counts.bits() << 40,
            ])
        });
        digest([
            ours ^ self.relics.0,
            theirs ^ u64::from(self.cooling[0].0) ^ u64::from(self.cooling[1].0) << 16,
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
        let Self { teams, intent: _, beat: _, orders, cooling, relics, spent: _, turns_left: _ } =
            self;
        let [ours, theirs] = cooling.map(|it| u64::from(it.0));
        let of_passives = u64::from(orders.0 >> (2 * (MOST_ORDERS - TEAM_SIZE)));
        let (mut rest, mut counted): (u64, u64) = (of_passives << 16 | ours, theirs);
        let sides = teams.each_ref().map(|team| {
            let Team { health, mp, conditions, has_had, fired, front, counts } = *team;
            counted = counted << 24 | counts.bits();
            let slot = usize::from(front);
            let standing = health.iter().fold(0, |bits, &left| bits << 1 | u64::from(left > 0));
            rest = (rest << 16 | u64::from(fired[slot].0)) << TEAM_SIZE | standing;
            // Health and MP are at most a million, which is under 2^22.
            let pools = u64::from(health[slot]) << 22 | u64::from(mp[slot]);
            [(pools << 16 | u64::from(has_had[slot])) << 2 | u64::from(front), conditions.0]
        });
        Fronts(sides, rest, *relics, counted)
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

    /// Ends the cooldowns of a side's monster, and the counts that it does not share, as it goes.
    #[inline]
    pub(super) fn shed(&mut self, side: Side, rules: &RanchRules) {
        self.cooling[side as usize] = Cooling::default();
        for (place, _) in self[side].counts.each() {
            if !rules.counters[place].shared {
                self[side].counts.set(place, 0);
            }
        }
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
