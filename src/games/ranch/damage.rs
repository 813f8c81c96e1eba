//! The one damage formula.

use super::decimal::Decimal;
use super::element::Element;
use super::fight::Fighter;
use super::monster::Monster;
use super::ratio::Kind;
use super::rules::RanchRules;

const THOUSAND: u128 = Decimal::SCALE as u128;
const MILLION: u128 = THOUSAND * THOUSAND;

/// What is thrown at the defender.
#[derive(Clone, Copy, Debug)]
pub(super) struct Blow {
    pub element: Element,
    /// A multiple of the attacker's base damage.
    pub power: Decimal,
    /// The kind of a learned move. A basic attack owes nothing to practice or to the tree.
    pub learned: Option<Kind>,
}

/// The damage of one blow, and the three parts that it is the rounded sum of.
///
/// ```
/// use grimling::Rules;
/// use grimling::ranch::{Damage, Element, Monster, Ratio};
///
/// let rules = Rules::built_in();
/// let raise = |element| Monster::raised(rules.ranch(), element, None, 7, Ratio::default());
/// let hit = Damage::of_basic_attack(rules.ranch(), &raise(Element::Fire)?, &raise(Element::Air)?);
/// assert_eq!((hit.total(), hit.element_multiplier()), (80, 1.2));
/// assert!((hit.elemental_part() / hit.tree_part() - 1.2).abs() < 1e-9);
/// # Ok::<(), grimling::ranch::RanchError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Damage {
    total: u32,
    multiplier: Decimal,
    /// The elemental, ratio and tree parts, each over `denominator`.
    parts: [u128; 3],
    denominator: u128,
}

impl Damage {
    /// What either basic attack of one monster does to another.
    pub fn of_basic_attack(rules: &RanchRules, attacker: &Monster, defender: &Monster) -> Self {
        let [attacker, defender] = [attacker, defender].map(|one| Fighter::new(&one.0, rules));
        let blow = Blow { element: attacker.element, power: Decimal::ONE, learned: None };
        Self::new(rules, &attacker, &defender, blow)
    }

    pub(super) fn new(
        rules: &RanchRules,
        attacker: &Fighter,
        defender: &Fighter,
        blow: Blow,
    ) -> Self {
        let (numbers, exact) = (&rules.damage, |number: Decimal| u128::from(number.parts()));
        let era = |level: u32| match level <= rules.growth.early_levels {
            true => &numbers.early,
            false => &numbers.late,
        };
        let upper_hand = match attacker.level > defender.level {
            true => era(defender.level).higher_level,
            false => Decimal::ONE,
        };
        let conditions = attacker
            .factor(rules, |condition| condition.dealt)
            .times(defender.factor(rules, |condition| condition.taken));
        let base = u128::from(attacker.max_health)
            * exact(upper_hand)
            * exact(blow.power)
            * exact(conditions);

        let multiplier =
            rules.elements.multiplier(blow.element, defender.element, defender.secondary);
        let (practice, fit) = blow.learned.map_or((THOUSAND, THOUSAND), |kind| {
            let (used, all) = attacker.raised.share(kind);
            let practice = (numbers.unpractised.parts() * (all - used)
                + numbers.practised.parts() * used)
                / all;
            (practice.into(), exact(numbers.fit.of(attacker.tree).of(kind, attacker.stage)))
        });
        // Each weight is in millionths of millionths.
        let weights = [
            exact(numbers.elemental_share) * exact(multiplier) * MILLION,
            exact(numbers.ratio_share) * practice * build(rules, attacker, defender),
            exact(numbers.tree_share) * fit * MILLION,
        ];
        let parts = weights.map(|weight| base * weight);
        let denominator = exact(era(attacker.level).hits) * MILLION * MILLION * MILLION;
        let rounded = (parts.iter().sum::<u128>() + denominator / 2) / denominator;
        let total = u32::try_from(rounded).unwrap_or(u32::MAX).max(1);
        Self { total, multiplier, parts, denominator }
    }

    /// How many times harder than a basic attack a fighter's moves of one kind hit, for their power.
    pub(super) fn aptitude(rules: &RanchRules, fighter: &Fighter, kind: Kind) -> f64 {
        let [learned, basic] = [Some(kind), None].map(|learned| {
            let blow = Blow { element: fighter.element, power: Decimal::ONE, learned };
            Self::new(rules, fighter, fighter, blow).parts.iter().sum::<u128>() as f64
        });
        (learned / basic * 100.0).round() / 100.0
    }

    /// The health that it takes: the sum of the parts, rounded once, and at least 1.
    pub fn total(&self) -> u32 {
        self.total
    }

    /// What the elements multiply the elemental part by.
    pub fn element_multiplier(&self) -> f64 {
        self.multiplier.as_f64()
    }

    /// The part that the elements act on.
    pub fn elemental_part(&self) -> f64 {
        self.part(0)
    }

    /// The part that depends on how the attacker was raised.
    pub fn ratio_part(&self) -> f64 {
        self.part(1)
    }

    /// The part that depends on the attacker's place in the tree.
    pub fn tree_part(&self) -> f64 {
        self.part(2)
    }

    fn part(&self, which: usize) -> f64 {
        self.parts[which] as f64 / self.denominator as f64
    }
}

/// The ratio part's multiplier for the defender's build, in millionths. It is exactly 1 if the
/// defender is as sturdy as the attacker's way of growing would have made it.
fn build(rules: &RanchRules, attacker: &Fighter, defender: &Fighter) -> u128 {
    let usual = |level: u32| u64::from(rules.growth.usual_health(attacker.band, level));
    let sturdiness = 1_000_000 * u64::from(defender.max_health) * usual(attacker.level)
        / (u64::from(attacker.max_health) * usual(defender.level));
    let numbers = &rules.damage;
    // Beyond this, any slope above zero is already at the highest limit.
    let excess = sturdiness.min(10_000_000_000) as i64 - 1_000_000;
    let factor = 1_000_000 + excess * i64::from(numbers.build_slope.0) / 1000;
    let [min, max] = [numbers.build_min, numbers.build_max].map(|limit| i64::from(limit.0) * 1000);
    factor.clamp(min, max) as u128
}
