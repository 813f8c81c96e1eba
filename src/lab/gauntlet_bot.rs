//! A bot that fights in microseconds, by trying each attack for one turn of the real rules.

use crate::engine::chance::Chance;
use crate::engine::dice::Dice;
use crate::engine::game::{Game, Outcome};
use crate::games::duel::{Attack, AttackIndex, Duel, Fighter, MOST_ATTACKS, Side, State};

/// What a share of the foe's health is worth, against the same share of the Player's.
const BOLDNESS: f64 = 1.5;
/// An attack with uses waits for a turn that gains this share of the most that it can.
const PATIENCE: f64 = 0.7;
/// What a win adds and a loss takes, in the Player's full healths.
const WIN: f64 = 0.5;
const LOSS: f64 = 4.0;
/// How many of the foe's first moves an attack is priced against.
const PRICED_TURNS: usize = 4;

/// Dice whose every roll is so many sixths of the way from its least to its most.
struct Sixths(u32);

impl Dice for Sixths {
    #[inline(always)]
    fn below(&mut self, sides: u32) -> u32 {
        sides * self.0 / 6
    }

    #[inline(always)]
    fn chance(&mut self, chance: Chance) -> bool {
        chance.parts() > Chance::WHOLE / 6 * (6 - self.0)
    }
}

/// It reckons in points of the Player's health.
pub struct QuickBot<'d> {
    duel: &'d Duel,
    /// What a point of the foe's health is worth.
    rate: f64,
    /// What each attack deals on average.
    blows: [f64; MOST_ATTACKS],
    /// What a use of each is worth keeping.
    prices: [f64; MOST_ATTACKS],
    /// How many more turns it may try.
    budget: &'d mut u64,
}

fn full_health(duel: &Duel, side: Side) -> f64 {
    duel.build(side).fresh.health.into()
}

/// Once all its poison has bitten.
fn lasting_health(fighter: &Fighter) -> f64 {
    let poison = u32::from(fighter.poison);
    f64::from(fighter.health) - f64::from(poison * (poison + 1) / 2)
}

impl<'d> QuickBot<'d> {
    /// Plays a fight. It gives the share of health that the winner has left, below 0 for the foe's,
    /// or `None` if the budget of turns to try runs out.
    pub fn fight(duel: &'d Duel, dice: &mut dyn Dice, budget: &'d mut u64) -> Option<f64> {
        let (mut bot, mut state, mut events) = (Self::new(duel, budget), duel.start(), Vec::new());
        while *bot.budget > 0 {
            let tried = duel.actions(&state).map(|attack| (attack, bot.promise(&state, attack)));
            let (attack, _) = tried.reduce(|best, it| if it.1 > best.1 { it } else { best })?;
            events.clear();
            if duel.told_step(&mut state, attack, dice, &mut events).is_some() {
                let left = |side| f64::from(state.of(side).health) / full_health(duel, side);
                return Some(left(Side::Player) - left(Side::Monster));
            }
        }
        None
    }

    fn new(duel: &'d Duel, budget: &'d mut u64) -> Self {
        let build = duel.build(Side::Player);
        let power = f64::from(build.attack_min + build.attack_max) / 2.0;
        let blow = |&Attack { damage, extras, .. }: &Attack| {
            power * damage.as_f64() * f64::from(extras.blows) * extras.hit_chance.as_f64()
        };
        let rate = BOLDNESS * full_health(duel, Side::Player) / full_health(duel, Side::Monster);
        let (blows, prices) = (build.attacks.each_ref().map(blow), [0.0; MOST_ATTACKS]);
        let mut bot = Self { duel, rate, blows, prices, budget };
        bot.prices = bot.priced();
        bot
    }

    /// By the most that each attack gains over those that are never spent.
    fn priced(&mut self) -> [f64; MOST_ATTACKS] {
        let (build, start) = (self.duel.build(Side::Player), self.duel.start());
        let (mut state, mut prices) = (start, [0.0_f64; MOST_ATTACKS]);
        for _ in 0..PRICED_TURNS {
            let (mut worths, mut free) = ([0.0; MOST_ATTACKS], f64::MIN);
            for (index, attack) in build.known() {
                worths[index] = self.on_average(&state, index, |_| 0.0);
                free = if attack.is_limited { free } else { free.max(worths[index]) };
            }
            for (index, _) in build.known() {
                prices[index] = prices[index].max(PATIENCE * (worths[index] - free));
            }
            self.turn(&mut state, self.duel.normal, 3);
            state.fighters[0] = build.fresh;
            state.fighters[1].health = start.fighters[1].health;
        }
        prices
    }

    fn promise(&mut self, state: &State, attack: AttackIndex) -> f64 {
        let full = full_health(self.duel, Side::Player);
        self.on_average(state, attack, |end| full * if end == Outcome::Won { WIN } else { -LOSS })
    }

    /// The worth of what an attack leads to, over low, middling and high rolls.
    fn on_average(
        &mut self,
        state: &State,
        attack: AttackIndex,
        ending: impl Fn(Outcome) -> f64,
    ) -> f64 {
        let mut sum: f64 = 0.0;
        for sixths in [1, 3, 5] {
            let mut after = *state;
            let mut outcome = self.turn(&mut after, attack, sixths);
            // It looks as far as its own next action, to see what a stun costs or a guard saves.
            if outcome.is_none() && after.of(Side::Player).stunned {
                outcome = self.turn(&mut after, attack, sixths);
            }
            if outcome.is_none() && self.duel.first == Side::Monster {
                let (dice, events) = (&mut Sixths(sixths), &mut |_| {});
                let opening =
                    self.duel.half_turn::<true>(Side::Monster, &mut after, 0, dice, events);
                outcome = opening.break_value();
            }
            sum += self.worth(&after) + outcome.map_or(0.0, &ending);
        }
        sum / 3.0
    }

    #[inline(never)]
    fn turn(&mut self, state: &mut State, attack: AttackIndex, sixths: u32) -> Option<Outcome> {
        *self.budget = self.budget.saturating_sub(1);
        self.duel.step(state, attack, &mut Sixths(sixths), &mut |_| {})
    }

    fn worth(&self, State { fighters: [player, foe], .. }: &State) -> f64 {
        let (mut best_blow, mut kept): (f64, f64) = (0.0, 0.0);
        for attack in player.ready().iter().map(|&attack| usize::from(attack)) {
            best_blow = best_blow.max(self.blows[attack]);
            kept += self.prices[attack] * f64::from(player.uses_left(attack));
        }
        let boost = self.duel.build(Side::Player).stance(player).boost.as_f64() - 1.0;
        let to_deal = (lasting_health(foe) - boost * best_blow).max(0.0);
        lasting_health(player) + kept - self.rate * to_deal
    }
}
