//! A fourth game, on the public library alone: get to the sweets before the Monster wakes.
//!
//! Run it with `cargo run --example fourth_game`.

use grimling::lab::{LabError, Plan, Policy, simulate, solve};
use grimling::{Chance, Dice, Game, Outcome};

struct Tiptoe {
    paces: u32,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Landing {
    paces_left: u32,
    /// The Monster wakes at the third.
    creaks: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Gait {
    Creep,
    Dash,
}

impl Game for Tiptoe {
    type State = Landing;
    type Action = Gait;
    type Event = &'static str;

    fn start(&self) -> Landing {
        Landing { paces_left: self.paces, creaks: 0 }
    }

    fn actions(&self, _: &Landing) -> impl Iterator<Item = Gait> {
        [Gait::Creep, Gait::Dash].into_iter()
    }

    fn step(
        &self,
        landing: &mut Landing,
        gait: Gait,
        dice: &mut impl Dice,
        events: &mut impl FnMut(&'static str),
    ) -> Option<Outcome> {
        let (paces, creak): (u32, Chance) = match gait {
            Gait::Creep => (dice.below(3), Chance::percent(15)),
            Gait::Dash => (1 + dice.below(6), Chance::percent(50)),
        };
        landing.paces_left = landing.paces_left.saturating_sub(paces);
        if dice.chance(creak) {
            landing.creaks += 1;
            events("A floorboard creaks.");
        }
        match landing {
            Landing { creaks: 3, .. } => Some(Outcome::Lost),
            Landing { paces_left: 0, .. } => Some(Outcome::Won),
            _ => None,
        }
    }
}

fn main() -> Result<(), LabError> {
    let game = Tiptoe { paces: 15 };
    for policy in [Policy::Best, Policy::Prefer(Gait::Creep), Policy::Random] {
        let exact = solve(&game, policy)?.win;
        let [low, high] = simulate(&game, policy, Plan::new(200_000).seed(1))?.interval();
        println!("{policy:?}: exactly {exact:.4}, and by simulation {low:.4} to {high:.4}");
    }
    Ok(())
}
