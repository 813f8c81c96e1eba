//! The Rust API of every release, used as a program would use it. If this stops compiling, a
//! promise is broken. Lines are added, never changed; `.ci/api` checks that none is lacking.
#![allow(clippy::type_complexity, reason = "each signature is spelt out")]

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};

use grimling::haunt::{BossGhost, Ghost, Haunting, RegularGhost};
use grimling::lab::{LabError, Odds, Plan, Policy, Tally, simulate, solve};
use grimling::ranch::{
    Damage, Element, Herd, Kind, Monster, MonsterId, RanchError, RanchRules, Ratio, Tree,
};
use grimling::{Chance, Dice, Game, Outcome, Rules, RulesError, SeededDice};

/// The type has these traits, and all the automatic ones.
macro_rules! implements {
    ($type:ty: $($bound:path),+) => {
        const _: fn() = {
            fn has<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static $(+ $bound)+>() {}
            has::<$type>
        };
    };
}

implements!(Outcome: Clone, Debug, Hash, PartialEq, Copy, Eq);
implements!(BossGhost: Clone, Debug, Haunting, PartialEq, Eq);
implements!(Ghost: Clone, Debug, Default, Haunting, PartialEq, Eq);
implements!(RegularGhost: Clone, Debug, Default, Haunting, PartialEq, Eq);
implements!(LabError: Clone, Debug, Display, Error, PartialEq, Eq);
implements!(Policy<u8>: Clone, Debug, PartialEq, Copy, Eq);
implements!(Odds<u8>: Clone, Debug, PartialEq);
implements!(Plan: Clone, Debug, PartialEq, Copy, Eq);
implements!(Tally: Clone, Debug, Default, PartialEq, Eq);
implements!(Element: Clone, Debug, Display, Hash, PartialEq, Copy, Eq);
implements!(Kind: Clone, Debug, Hash, PartialEq, Copy, Eq);
implements!(RanchError: Clone, Debug, Display, Error, PartialEq, Eq);
implements!(Tree: Clone, Debug, Display, Hash, PartialEq, Copy, Eq);
implements!(Damage: Clone, Debug, PartialEq, Copy, Eq);
implements!(Herd: Clone, Debug, Default, PartialEq);
implements!(Monster: Clone, Debug, PartialEq);
implements!(MonsterId: Clone, Debug, Hash, Ord, PartialEq, PartialOrd, Copy, Eq);
implements!(RanchRules: Debug);
implements!(Ratio: Clone, Debug, Default, Display, PartialEq, Copy, Eq);
implements!(Chance: Clone, Debug, Display, Hash, Ord, PartialEq, PartialOrd, Copy, Eq);
implements!(Rules: Clone, Debug);
implements!(RulesError: Clone, Debug, Display, Error, PartialEq, Eq);
implements!(SeededDice: Clone, Debug, Dice, PartialEq, Eq);

const _: fn(u32, u32) -> BossGhost = BossGhost::new;
const _: fn(&BossGhost) -> u32 = BossGhost::health;
const _: fn(&mut BossGhost, u32) = BossGhost::set_health;
const _: fn(&BossGhost) -> u32 = BossGhost::damage_taken;
const _: fn(&mut BossGhost, u32) = BossGhost::take_damage;

const _: fn(Chance, u32) -> RegularGhost = RegularGhost::new;
const _: fn(Chance, u32, u32) -> RegularGhost = RegularGhost::restoring;
const _: fn(&RegularGhost) -> Chance = RegularGhost::escape;
const _: fn(&RegularGhost) -> u32 = RegularGhost::restores;

const _: fn(u64) -> Plan = Plan::new;
const _: fn(Plan, u64) -> Plan = Plan::seed;
const _: fn(Plan, usize) -> Plan = Plan::threads;

const _: fn(&Tally) -> u64 = Tally::games;
const _: fn(&Tally) -> u64 = Tally::wins;
const _: fn(&Tally) -> f64 = Tally::win;
const _: fn(&Tally) -> [f64; 2] = Tally::interval;
const _: fn(&Tally) -> f64 = Tally::mean_turns;

const _: fn(Element, Element) -> bool = Element::dominates;

const _: fn(&RanchRules, &Monster, &Monster) -> Damage = Damage::of_basic_attack;
const _: fn(&Damage) -> u32 = Damage::total;
const _: fn(&Damage) -> f64 = Damage::element_multiplier;
const _: fn(&Damage) -> f64 = Damage::elemental_part;
const _: fn(&Damage) -> f64 = Damage::ratio_part;
const _: fn(&Damage) -> f64 = Damage::tree_part;

const _: fn(&mut Herd, Monster) -> Result<MonsterId, RanchError> = Herd::adopt;
const _: fn(
    &mut Herd,
    &RanchRules,
    MonsterId,
    MonsterId,
    Option<&str>,
) -> Result<MonsterId, RanchError> = Herd::breed;
const _: fn(&mut Herd, MonsterId) -> Result<(), RanchError> = Herd::release;
const _: fn(&Herd, MonsterId) -> Option<&Monster> = Herd::get;
const _: fn(&Herd, MonsterId) -> Option<&Monster> = Herd::ancestor;

const _: fn(&RanchRules, Element, Option<Element>, u32, Ratio) -> Result<Monster, RanchError> =
    Monster::raised;
const _: fn(&Monster) -> &str = Monster::name;
const _: fn(&mut Monster, &str) -> Result<(), RanchError> = Monster::rename;
const _: fn(&Monster) -> u32 = Monster::generation;
const _: fn(&Monster) -> Option<MonsterId> = Monster::mother;
const _: fn(&Monster) -> Option<MonsterId> = Monster::father;
const _: fn(&Monster) -> &str = Monster::species;
const _: fn(&Monster, &RanchRules) -> Element = Monster::element;
const _: fn(&Monster) -> Option<Element> = Monster::secondary;
const _: fn(&Monster, &RanchRules) -> u8 = Monster::stage;
const _: fn(&Monster, &RanchRules) -> Tree = Monster::tree;
const _: fn(&Monster) -> Ratio = Monster::ratio;
const _: fn(&Monster, &RanchRules) -> Tree = Monster::association;
const _: fn(&Monster) -> u32 = Monster::level;
const _: fn(&Monster) -> u32 = Monster::experience;
const _: fn(&Monster) -> u32 = Monster::health;
const _: fn(&Monster) -> u32 = Monster::mp;
const _: fn(&mut Monster, Kind) = Monster::record_attack;
const _: fn(&mut Monster, &RanchRules, u32) = Monster::gain_experience;

const _: fn(u32, u32) -> Ratio = Ratio::new;
const _: fn(Ratio, Kind) -> u32 = Ratio::count;
const _: fn(Ratio) -> f64 = Ratio::as_f64;

const _: fn(u32) -> Chance = Chance::percent;
const _: fn(u32) -> Chance = Chance::per_million;
const _: fn(Chance) -> Chance = Chance::complement;
const _: fn(Chance) -> f64 = Chance::as_f64;

const _: fn() -> Rules = Rules::built_in;
const _: fn(&Rules) -> &RanchRules = Rules::ranch;
const _: fn(&str) -> Result<Rules, RulesError> = Rules::from_toml;

const _: fn(u64) -> SeededDice = SeededDice::new;

const _: Ratio = Ratio::new(1, 2);
const _: [Chance; 2] = [Chance::percent(1).complement(), Chance::per_million(1)];

const _: fn(&Tally) -> Vec<(u64, u64)> = |tally| Tally::lengths(tally).collect();
const _: fn(&Monster) -> Vec<&str> = |monster| Monster::moves(monster).collect();
const _: fn(&Herd) -> Vec<(MonsterId, &Monster)> = |herd| Herd::iter(herd).collect();
const _: fn(&mut Herd, MonsterId, Box<dyn FnOnce(&mut Monster)>) -> Result<(), RanchError> =
    Herd::train;

// A match without a last arm for the rest fails if a variant is added, as a user's would.
const _: fn(Outcome) = |(Outcome::Won | Outcome::Lost)| ();
const _: fn(Kind) = |(Kind::Physical | Kind::Magical)| ();
const _: fn(Tree) = |(Tree::Physical | Tree::Balanced | Tree::Magical)| ();
const _: [Element; 6] =
    [Element::Fire, Element::Air, Element::Earth, Element::Water, Element::Light, Element::Dark];
const _: [Policy<u8>; 3] = [Policy::Best, Policy::Random, Policy::Prefer(1)];
const _: [RanchError; 7] = [
    RanchError::LevelIsOutOfRange(1_u32),
    RanchError::NoSuchMonster,
    RanchError::ParentsAreTheSame,
    RanchError::ParentIsTooYoung(1_u32),
    RanchError::MoveIsNotTheParents,
    RanchError::NameIsUnfit,
    RanchError::HerdIsFull,
];
const _: fn(LabError) -> (String, u64) = |error| match error {
    LabError::TooLarge { size: text, .. } | LabError::Unfit { cause: text, .. } => (text, 0),
    LabError::Endless { turns, .. } => (String::new(), turns),
    _ => Default::default(),
};
const _: fn(Odds<u8>) -> (f64, Vec<(u8, f64)>, u64) =
    |Odds { win, options, positions, .. }| (win, options, positions);

/// A user's types, which have no more than each trait asked for.
struct Coin(std::marker::PhantomData<std::sync::MutexGuard<'static, ()>>);
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Spinning;
#[derive(Clone, Copy, PartialEq, Eq)]
struct Toss;
struct Loaded;
struct Spook(Ghost);

impl Game for Coin {
    type State = Spinning;
    type Action = Toss;
    type Event = *const ();

    fn start(&self) -> Spinning {
        Spinning
    }

    fn actions(&self, _: &Spinning) -> impl Iterator<Item = Toss> {
        [Toss].into_iter()
    }

    fn step(
        &self,
        _: &mut Spinning,
        _: Toss,
        dice: &mut impl Dice,
        _: &mut impl FnMut(*const ()),
    ) -> Option<Outcome> {
        Some(if dice.chance(Chance::percent(25)) { Outcome::Won } else { Outcome::Lost })
    }
}

impl Dice for Loaded {
    fn below(&mut self, _: u32) -> u32 {
        0
    }

    fn chance(&mut self, _: Chance) -> bool {
        true
    }
}

impl Haunting for Spook {
    fn ghost(&self) -> &Ghost {
        &self.0
    }

    fn ghost_mut(&mut self) -> &mut Ghost {
        &mut self.0
    }
}

const _: Option<&dyn Dice> = None;
const _: fn(&Coin, &Spinning, &mut Loaded) -> Toss = Game::random_action;
const _: fn(&Spook) -> &str = Haunting::name;
const _: fn(&Spook) -> u32 = Haunting::damage;
const _: fn(&Spook, u32) -> u32 = Haunting::strike;
const _: fn(Spook, String) -> Spook = Haunting::named;
const _: fn(Spook, &'static str) -> Spook = Haunting::named;
const _: fn(&Coin, Policy<Toss>) -> Result<Odds<Toss>, LabError> = solve::<Coin>;
const _: fn(&Coin, Policy<Toss>, Plan) -> Result<Tally, LabError> = simulate::<Coin>;

#[test]
fn a_users_types_work_with_the_library() {
    let coin = Coin(Default::default());
    assert_eq!(solve(&coin, Policy::Best).unwrap().win, 0.25);
    assert_eq!(coin.step(&mut Spinning, Toss, &mut Loaded, &mut |_| ()), Some(Outcome::Won));
    assert_eq!(Spook(Ghost::default()).named("Moth").name(), "Moth");
}
