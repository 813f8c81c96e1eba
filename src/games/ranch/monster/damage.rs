//! The one damage formula.

use super::Monster;
use crate::games::ranch::rules::{Effect, Move};
use crate::games::ranch::{Decimal, Element, Kind, RanchRules, Ratio, Tree};

const THOUSAND: u128 = Decimal::SCALE as u128;
const MILLION: u128 = THOUSAND * THOUSAND;

/// All of a monster that damage goes by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Build {
    pub level: u32,
    pub element: Element,
    pub secondary: Option<Element>,
    pub stage: u8,
    pub tree: Tree,
    /// Its attacks before this battle, so that damage holds still while the battle lasts.
    pub raised: Ratio,
    pub max_health: u32,
}

impl Build {
    pub fn new(monster: &Monster, raised: Ratio, rules: &RanchRules) -> Self {
        let species = monster.species_in(rules);
        Self {
            level: monster.level(),
            element: species.element,
            secondary: monster.secondary,
            stage: species.stage,
            tree: species.tree,
            raised,
            max_health: monster.vitals.health.full(),
        }
    }
}

/// A blow that has landed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Hit {
    pub damage: u32,
    /// Of the elemental part.
    pub element_multiplier: Decimal,
    /// The share that this adds to the whole hit, or takes from it.
    pub element_effect: Decimal,
}

/// A blow between two builds, before their conditions and before rounding.
#[derive(Clone, Copy, Debug)]
pub struct Weighed {
    numerator: u128,
    denominator: u128,
    /// Near enough to their quotient to settle nearly every rounding, and far quicker.
    estimate: f64,
    bare: Hit,
}

impl Weighed {
    pub fn new(rules: &RanchRules, attacker: &Build, defender: &Build, blow: Blow) -> Self {
        let Damage { hit, parts, denominator } = Damage::new(rules, attacker, defender, blow);
        let numerator: u128 = parts.iter().sum();
        Self {
            numerator,
            denominator,
            estimate: numerator as f64 / (denominator * THOUSAND) as f64,
            bare: hit,
        }
    }

    /// The hit, with conditions that multiply it by `factor`.
    #[inline]
    pub fn under(&self, factor: Decimal) -> Hit {
        if factor == Decimal::ONE {
            return self.bare;
        }
        let estimate = self.estimate * f64::from(factor.0) + 0.5;
        let [under, over] = [-0.001, 0.001].map(|error| (estimate + error) as u32);
        let exact =
            || rounded(self.numerator * u128::from(factor.parts()), self.denominator * THOUSAND);
        Hit { damage: if under == over { under.max(1) } else { exact() }, ..self.bare }
    }
}

fn rounded(numerator: u128, denominator: u128) -> u32 {
    u32::try_from((numerator + denominator / 2) / denominator).unwrap_or(u32::MAX).max(1)
}

/// What is thrown at the defender.
#[derive(Clone, Copy, Debug)]
pub struct Blow {
    pub element: Element,
    /// A multiple of the attacker's base damage.
    pub power: Decimal,
    /// The kind of a learned move. A basic attack owes nothing to practice or to the tree.
    pub learned: Option<Kind>,
}

impl Blow {
    /// Of a learned move, or with none of a basic attack.
    pub fn new(user: &Build, learned: Option<&Move>, power: Decimal) -> Self {
        let element = learned.and_then(|learned| learned.element).unwrap_or(user.element);
        Self { element, power, learned: learned.map(|learned| learned.kind) }
    }
}

impl Build {
    /// What the blows of a move, or of a basic attack, do before conditions, boosts and passives.
    pub(crate) fn plain_hit(
        &self,
        target: &Self,
        learned: Option<&Move>,
        rules: &RanchRules,
    ) -> Option<Hit> {
        let effects = learned.into_iter().flat_map(|written| &written.effects);
        let powers = effects.filter_map(|effect| match *effect {
            Effect::Damage { power, .. } => Some(power),
            _ => None,
        });
        let hits = (powers.chain(learned.is_none().then_some(Decimal::ONE)))
            .map(|power| Damage::new(rules, self, target, Blow::new(self, learned, power)).hit);
        hits.reduce(|all, hit| Hit { damage: all.damage.saturating_add(hit.damage), ..all })
    }
}

impl Monster {
    /// What one blow of a move, or with none of a basic attack, would do to its like, before
    /// elements and conditions.
    pub(crate) fn plain_blow(
        &self,
        learned: Option<&Move>,
        power: Decimal,
        rules: &RanchRules,
    ) -> u32 {
        let build = Build::new(self, self.ratio, rules);
        let blow = Blow::new(&build, learned, power);
        Damage::with_multiplier(rules, &build, &build, blow, Decimal::ONE).total()
    }

    /// All of a move's blows, with no boost.
    pub(crate) fn plain_damage(&self, written: &Move, rules: &RanchRules) -> u32 {
        let blows = written.effects.iter().filter_map(|effect| {
            let Effect::Damage { power, .. } = *effect else { return None };
            Some(self.plain_blow(Some(written), power, rules))
        });
        blows.fold(0, u32::saturating_add)
    }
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
    hit: Hit,
    /// The elemental, ratio and tree parts, each over `denominator`.
    parts: [u128; 3],
    denominator: u128,
}

impl Damage {
    /// What either basic attack of one monster does to another.
    pub fn of_basic_attack(rules: &RanchRules, attacker: &Monster, defender: &Monster) -> Self {
        let [attacker, defender] =
            [attacker, defender].map(|one| Build::new(one, one.ratio, rules));
        let blow = Blow { element: attacker.element, power: Decimal::ONE, learned: None };
        Self::new(rules, &attacker, &defender, blow)
    }

    fn new(rules: &RanchRules, attacker: &Build, defender: &Build, blow: Blow) -> Self {
        let multiplier =
            rules.elements.multiplier(blow.element, defender.element, defender.secondary);
        Self::with_multiplier(rules, attacker, defender, blow, multiplier)
    }

    fn with_multiplier(
        rules: &RanchRules,
        attacker: &Build,
        defender: &Build,
        blow: Blow,
        multiplier: Decimal,
    ) -> Self {
        let (numbers, exact) = (&rules.damage, |number: Decimal| u128::from(number.parts()));
        let era = |level: u32| match level <= rules.growth.early_levels {
            true => &numbers.early,
            false => &numbers.late,
        };
        let upper_hand =
            era(defender.level).upper_hand(attacker.level.saturating_sub(defender.level));
        let base = u128::from(attacker.max_health) * exact(upper_hand) * exact(blow.power);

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
            exact(numbers.ratio_share) * practice * sturdiness(rules, attacker, defender),
            exact(numbers.tree_share) * fit * MILLION,
        ];
        let parts = weights.map(|weight| base * weight);
        let denominator = exact(era(attacker.level).hits) * MILLION * MILLION * THOUSAND;
        let neutral =
            (exact(numbers.elemental_share) * THOUSAND * MILLION + weights[1] + weights[2]).max(1);
        let effect = (weights.iter().sum::<u128>() * THOUSAND + neutral / 2) / neutral;
        let hit = Hit {
            damage: rounded(parts.iter().sum(), denominator),
            element_multiplier: multiplier,
            element_effect: Decimal(effect as i32 - Decimal::ONE.0),
        };
        Self { hit, parts, denominator }
    }

    /// How many times harder than a basic attack a monster's moves of one kind hit, for their power.
    pub(crate) fn aptitude(rules: &RanchRules, build: &Build, kind: Kind) -> f64 {
        let [learned, basic] = [Some(kind), None].map(|learned| {
            let blow = Blow { element: build.element, power: Decimal::ONE, learned };
            Self::new(rules, build, build, blow).parts.iter().sum::<u128>() as f64
        });
        (learned / basic * 100.0).round() / 100.0
    }

    /// The health that it takes: the sum of the parts, rounded once, and at least 1.
    pub fn total(&self) -> u32 {
        self.hit.damage
    }

    /// What the elements multiply the elemental part by.
    pub fn element_multiplier(&self) -> f64 {
        self.hit.element_multiplier.as_f64()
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
fn sturdiness(rules: &RanchRules, attacker: &Build, defender: &Build) -> u128 {
    let band = rules.growth.band(attacker.raised);
    let usual = |level: u32| u64::from(rules.growth.usual_health(band, level));
    let sturdiness = 1_000_000 * u64::from(defender.max_health) * usual(attacker.level)
        / (u64::from(attacker.max_health) * usual(defender.level));
    let numbers = &rules.damage;
    // Beyond this, any slope above zero is already at the highest limit.
    let excess = sturdiness.min(10_000_000_000) as i64 - 1_000_000;
    let factor = 1_000_000 + excess * i64::from(numbers.build_slope.0) / 1000;
    let [min, max] = [numbers.build_min, numbers.build_max].map(|limit| i64::from(limit.0) * 1000);
    factor.clamp(min, max) as u128
}
