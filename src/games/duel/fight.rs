//! The rules of one fight.

use std::hash::{Hash, Hasher};
use std::hint::select_unpredictable;
use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use super::action::any_of;
use super::attack::{AttackIndex, Stance};
use super::fighter::{Build, Fighter};
use super::pattern::{Intent, Pattern};
use crate::engine::chance::Chance;
use crate::engine::dice::Dice;
use crate::engine::game::{Cell, Game, Outcome};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "program", derive(clap::ValueEnum))]
#[serde(rename_all = "snake_case")]
pub enum Side {
    Player,
    Monster,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Player, Self::Monster];

    #[inline(always)]
    pub fn other(self) -> Self {
        match self {
            Self::Player => Self::Monster,
            Self::Monster => Self::Player,
        }
    }

    pub fn id(self) -> &'static str {
        ["player", "monster"][self as usize]
    }

    pub fn name(self) -> &'static str {
        ["Player", "Monster"][self as usize]
    }

    #[inline(always)]
    fn victory(self) -> Outcome {
        if self == Self::Player { Outcome::Won } else { Outcome::Lost }
    }
}

/// A position, between two turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct State {
    /// By [`Side`].
    pub fighters: [Fighter; 2],
    /// Stops growing once the Monster may run, since more changes nothing.
    pub streak: u8,
    /// Unused unless the Monster has a pattern.
    pub intent: Intent,
}

impl State {
    #[inline(always)]
    pub fn of(&self, side: Side) -> &Fighter {
        &self.fighters[side as usize]
    }

    /// In three words, and not fifteen fields: the solver looks a position up for every roll.
    #[inline(always)]
    fn packed(&self) -> [u64; 3] {
        let Self { fighters: [player, monster], streak, intent: Intent { step, attack } } = self;
        let ((player, player_marks), (monster, monster_marks)) =
            (player.packed(), monster.packed());
        let turn = u16::from_le_bytes([*streak, step << 3 | attack]);
        let marks = u64::from(player_marks) | u64::from(monster_marks) << 24;
        [player, monster, marks | u64::from(turn) << 48]
    }
}

impl Hash for State {
    #[inline(always)]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.packed().into_iter().for_each(|word| hasher.write_u64(word));
    }
}

/// What hurts a fighter, other than an attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::AsRefStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Harm {
    Poison,
    #[strum(to_string = "the counter")]
    Counter,
    Spikes,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DuelEvent {
    Used { by: Side, attack: AttackIndex },
    Missed { by: Side, attack: AttackIndex },
    Critical { by: Side },
    Hit { by: Side, attack: AttackIndex, damage: u32, health_left: u32 },
    Healed { by: Side, amount: u32, health_left: u32 },
    Cured { who: Side },
    Stunned { who: Side },
    Poisoned { who: Side, poison: u8 },
    Stole { by: Side, attack: AttackIndex },
    KeptOff { by: Side },
    Harmed { who: Side, cause: Harm, damage: u32, health_left: u32 },
    LostAction { by: Side },
    Fled,
}

/// A fight between two builds, in a fixed order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Duel {
    /// By [`Side`].
    builds: [Build; 2],
    pub pattern: Option<Pattern>,
    /// An attack of the Player's that is never spent.
    pub normal: AttackIndex,
    pub first: Side,
    pub flee_chance: Chance,
    /// With 0, no streak is counted.
    pub flee_streak: u8,
    has_extras: bool,
}

impl Duel {
    /// A fight to the end, from which the Monster does not run.
    pub fn between(builds: [Build; 2], pattern: Option<Pattern>, first: Side) -> Self {
        let unlimited = builds[0].known().find(|(_, attack)| !attack.is_limited);
        Self {
            builds,
            pattern,
            normal: unlimited.map_or(0, |(index, _)| index),
            first,
            flee_chance: Chance::NEVER,
            flee_streak: 0,
            has_extras: pattern.is_some() || !builds.iter().all(Build::is_plain),
        }
    }

    /// The same fight for another Player.
    #[must_use]
    pub fn fought_by(&self, player: Build) -> Self {
        let duel = Self::between([player, self.builds[1]], self.pattern, self.first);
        Self { flee_chance: self.flee_chance, flee_streak: self.flee_streak, ..duel }
    }

    #[inline(always)]
    pub fn build(&self, side: Side) -> &Build {
        &self.builds[side as usize]
    }

    /// Whether there is more to it than damage, healing, stuns and the streak.
    pub fn has_extras(&self) -> bool {
        self.has_extras
    }

    /// [`Game::step`] for all that is not in a hurry, so that it is compiled only once for them.
    pub fn told_step(
        &self,
        state: &mut State,
        chosen: AttackIndex,
        mut dice: &mut dyn Dice,
        events: &mut Vec<DuelEvent>,
    ) -> Option<Outcome> {
        self.step(state, chosen, &mut dice, &mut |event| events.push(event))
    }

    /// One side's action: the damage that it dealt, or the end of the fight.
    #[inline(always)]
    pub fn half_turn<const EXTRAS: bool>(
        &self,
        by: Side,
        state: &mut State,
        chosen: AttackIndex,
        dice: &mut impl Dice,
        events: &mut impl FnMut(DuelEvent),
    ) -> ControlFlow<Outcome, u32> {
        let dealt = self.act::<EXTRAS>(by, state, chosen, dice, events);
        if state.of(by.other()).health == 0 {
            ControlFlow::Break(by.victory())
        } else if EXTRAS && state.of(by).health == 0 {
            ControlFlow::Break(by.other().victory())
        } else {
            ControlFlow::Continue(dealt)
        }
    }

    /// What extras leave to do after both sides have acted.
    #[inline(always)]
    pub fn end_turn(&self, first: Side, state: &mut State, dice: &mut impl Dice) {
        // The first to act will not be hit again before it does, so its guard is over.
        let fighter = &mut state.fighters[first as usize];
        if self.build(first).stance(fighter).boost == Stance::NONE.boost {
            fighter.set_stance(None);
        }
        let Some(pattern) = &self.pattern else { return };
        let foe = state.of(Side::Monster);
        let step = pattern.after(state.intent.step, foe, self.build(Side::Monster).is_hurt(foe));
        let attack = match pattern.options(step, foe) {
            &[only] => only,
            several => any_of(several, dice),
        };
        state.intent = Intent { step, attack };
    }

    #[inline(always)]
    fn turn<const EXTRAS: bool>(
        &self,
        first: Side,
        state: &mut State,
        chosen: AttackIndex,
        dice: &mut impl Dice,
        events: &mut impl FnMut(DuelEvent),
    ) -> ControlFlow<Outcome> {
        let opening = self.half_turn::<EXTRAS>(first, state, chosen, dice, events)?;
        self.rest_of_turn::<EXTRAS>((first, opening), state, chosen, dice, events)
    }

    /// Once the first side has acted, and dealt so much.
    #[inline(always)]
    fn rest_of_turn<const EXTRAS: bool>(
        &self,
        (first, opening): (Side, u32),
        state: &mut State,
        chosen: AttackIndex,
        dice: &mut impl Dice,
        events: &mut impl FnMut(DuelEvent),
    ) -> ControlFlow<Outcome> {
        let (second, mut dealt) = (first.other(), [opening; 2]);
        dealt[second as usize] = self.half_turn::<EXTRAS>(second, state, chosen, dice, events)?;
        let out_hit = dealt[Side::Player as usize] > dealt[Side::Monster as usize];
        state.streak = select_unpredictable(out_hit, (state.streak + 1).min(self.flee_streak), 0);
        if state.streak == self.flee_streak && self.flee_streak > 0 && dice.chance(self.flee_chance)
        {
            events(DuelEvent::Fled);
            return ControlFlow::Break(Outcome::Won);
        }
        if EXTRAS {
            self.end_turn(first, state, dice);
        }
        ControlFlow::Continue(())
    }
}

/// Compiles the body for each kind of duel. With the order a constant, fighters stay in registers.
macro_rules! by_kind {
    ($duel:expr, |$first:ident, $extras:ident| $body:expr) => {
        match ($duel.first, $duel.has_extras) {
            (Side::Player, false) => by_kind!($first = Side::Player, $extras = false, $body),
            (Side::Player, true) => by_kind!($first = Side::Player, $extras = true, $body),
            (Side::Monster, false) => by_kind!($first = Side::Monster, $extras = false, $body),
            (Side::Monster, true) => by_kind!($first = Side::Monster, $extras = true, $body),
        }
    };
    ($first:ident = $side:expr, $extras:ident = $has:literal, $body:expr) => {{
        const $extras: bool = $has;
        let $first = $side;
        $body
    }};
}

impl Game for Duel {
    type State = State;
    type Action = AttackIndex;
    type Event = DuelEvent;

    #[inline(always)]
    fn start(&self) -> State {
        let fighters = [self.builds[0].fresh, self.builds[1].fresh];
        let intent = self.pattern.map(|pattern| pattern.opening(&fighters[1]));
        State { fighters, streak: 0, intent: intent.unwrap_or_default() }
    }

    /// A stunned Player has no choice to make, so only `normal` is listed, and it is lost.
    #[inline(always)]
    fn actions(&self, state: &State) -> impl Iterator<Item = AttackIndex> {
        let player = state.of(Side::Player);
        let among = if player.stunned { 1 << self.normal } else { u8::MAX };
        player.ready_among(among).iter().map(|&attack| AttackIndex::from(attack))
    }

    #[inline(always)]
    fn step(
        &self,
        state: &mut State,
        chosen: AttackIndex,
        dice: &mut impl Dice,
        events: &mut impl FnMut(DuelEvent),
    ) -> Option<Outcome> {
        by_kind!(self, |first, EXTRAS| self.turn::<EXTRAS>(first, state, chosen, dice, events))
            .break_value()
    }

    #[inline(always)]
    fn random_action(&self, state: &State, dice: &mut impl Dice) -> AttackIndex {
        let player = state.of(Side::Player);
        if player.stunned { self.normal } else { any_of(player.ready(), dice).into() }
    }

    #[inline(always)]
    fn play_out<D: Dice>(
        &self,
        mut state: State,
        dice: &mut D,
        mut choose: impl FnMut(&State, &mut D) -> Option<AttackIndex>,
    ) -> Option<Outcome> {
        by_kind!(self, |first, EXTRAS| loop {
            let chosen = choose(&state, dice)?;
            let flow = self.turn::<EXTRAS>(first, &mut state, chosen, dice, &mut |_| {});
            if let ControlFlow::Break(outcome) = flow {
                break Some(outcome);
            }
        })
    }

    /// It pauses between the two actions.
    #[inline(always)]
    fn step_to_pause(
        &self,
        state: &mut State,
        chosen: AttackIndex,
        dice: &mut impl Dice,
    ) -> ControlFlow<Option<Outcome>, u64> {
        let dealt = self.half_turn::<true>(self.first, state, chosen, dice, &mut |_| {});
        ControlFlow::Continue(u64::from(dealt.map_break(Some)?) << 8 | chosen as u64)
    }

    #[inline(always)]
    fn step_from_pause(
        &self,
        state: &mut State,
        note: u64,
        dice: &mut impl Dice,
    ) -> Option<Outcome> {
        let (dealt, chosen, events) = ((note >> 8) as u32, usize::from(note as u8), &mut |_| {});
        by_kind!(self, |first, EXTRAS| {
            self.rest_of_turn::<EXTRAS>((first, dealt), state, chosen, dice, events).break_value()
        })
    }

    /// A row runs along the streak and the health of the first to act, who is the last to be hit.
    #[inline(always)]
    fn cell(&self, state: &State) -> Option<Cell> {
        const STREAKS: u8 = 4;
        const HEALTHS: u32 = Cell::COLUMNS as u32 / STREAKS as u32;
        let (mut row, [player, monster]) = (state.packed(), &state.fighters);
        let streak = state.streak % STREAKS;
        let [players, monsters] = match self.first {
            Side::Player => [player.health % HEALTHS, 0],
            Side::Monster => [0, monster.health % HEALTHS],
        };
        row[0] -= u64::from(players);
        row[1] -= u64::from(monsters);
        row[2] -= u64::from(streak) << 48;
        Some(Cell { row, column: (u32::from(streak) * HEALTHS + players + monsters) as usize })
    }
}
