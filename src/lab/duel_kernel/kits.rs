//! What one side has left to use, and what each use may do.

use crate::games::duel::{Attack, AttackIndex, Build, Duel, Fighter, Side};

/// One action of one side, with all its rolls.
pub struct Action {
    pub attack: AttackIndex,
    /// The side's kit after it.
    pub kit: usize,
    pub stuns: bool,
    /// The damage and healing of each roll, from the one least in the Player's favour.
    pub rolls: Vec<(usize, usize)>,
}

/// One side's kits: the ways in which its attacks can be spent, numbered in mixed radix.
pub struct Kits {
    pub build: Build,
    /// Each limited attack, what spending it adds to the number, and its uses.
    limited: Vec<(AttackIndex, usize, usize)>,
    pub count: usize,
}

impl Kits {
    pub fn new(duel: &Duel, side: Side) -> Self {
        let (build, mut count) = (*duel.build(side), 1);
        let attacks = build.fresh.ready().iter().map(|&attack| usize::from(attack));
        let limited = attacks.filter(|&attack| build.attacks[attack].is_limited).map(|attack| {
            let (stride, uses) = (count, build.fresh.uses_left(attack) as usize);
            count *= uses + 1;
            (attack, stride, uses)
        });
        Self { build, limited: limited.collect(), count }
    }

    pub fn of(&self, fighter: &Fighter) -> usize {
        self.limited
            .iter()
            .map(|&(attack, stride, uses)| (uses - fighter.uses_left(attack) as usize) * stride)
            .sum()
    }

    /// Each limited attack, with its uses spent in a kit.
    pub fn spent(&self, kit: usize) -> impl Iterator<Item = (AttackIndex, usize)> {
        self.limited.iter().map(move |&(attack, stride, uses)| (attack, kit / stride % (uses + 1)))
    }

    pub fn actions(&self, kit: usize, side: Side) -> Vec<Action> {
        let attacks = self.build.fresh.ready().iter().map(|&attack| usize::from(attack));
        let actions = attacks.filter_map(|attack| {
            let after = match self.limited.iter().find(|limited| limited.0 == attack) {
                Some(&(_, stride, uses)) if kit / stride % (uses + 1) == uses => return None,
                Some(&(_, stride, _)) => kit + stride,
                None => kit,
            };
            let effect: Attack = self.build.attacks[attack];
            let powers = self.build.attack_min..=self.build.attack_max;
            let mut rolls: Vec<(usize, usize)> = powers
                .map(|power| (effect.damage(power) as usize, effect.heal(power) as usize))
                .collect();
            if side == Side::Monster {
                rolls.reverse();
            }
            Some(Action { attack, kit: after, stuns: effect.stuns, rolls })
        });
        actions.collect()
    }

    pub fn lost_action(kit: usize, duel: &Duel) -> Action {
        Action { attack: duel.normal, kit, stuns: false, rolls: vec![(0, 0)] }
    }
}
