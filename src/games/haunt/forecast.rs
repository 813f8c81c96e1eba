//! What a round may bring, found by playing it with every roll.

use super::hunt::{Haunt, HuntEvent};
use super::state::{Move, Place, State};
use crate::engine::figures::{FoeReply, Forecast, Loss, Standing};
use crate::engine::rolls::Rolls;

/// A round on one sequence of rolls.
#[derive(Default)]
struct Course {
    health: u32,
    /// An ordinary ghost has 1 until it is caught.
    foe_health: u32,
    /// The tool failed, or the ghost was caught.
    is_aside: bool,
    struck: Option<u32>,
    losses: Vec<Loss>,
    likelihood: f64,
}

impl Course {
    fn play(haunt: &Haunt, mut state: State, chosen: Move, rolls: &mut Rolls) -> Self {
        let mut events: Vec<HuntEvent> = Vec::new();
        haunt.told_step(&mut state, chosen, rolls, &mut events);
        let foe_health = match state.place {
            Place::Lair { boss_health, .. } => boss_health,
            _ => 1,
        };
        let mut course = Self {
            health: state.health,
            foe_health,
            likelihood: rolls.likelihood(),
            ..Self::default()
        };
        for event in events {
            match event {
                HuntEvent::ToolFailed { .. } => course.is_aside = true,
                HuntEvent::Captured { .. } => (course.is_aside, course.foe_health) = (true, 0),
                HuntEvent::Struck { damage, .. } | HuntEvent::BossStruck { damage, .. } => {
                    course.struck = Some(damage);
                }
                HuntEvent::Rebounded { damage, .. } => {
                    Loss::add(&mut course.losses, "the rebound", damage)
                }
                HuntEvent::TollPaid { damage: damage @ 1.., .. } => {
                    Loss::add(&mut course.losses, "the house", damage);
                }
                _ => {}
            }
        }
        course
    }
}

/// Of a choice against a ghost or the boss.
pub fn foresee(haunt: &Haunt, state: &State, chosen: Move) -> Option<Forecast> {
    let (mut courses, mut rolls): (Vec<Course>, Rolls) = Default::default();
    while rolls.advance() {
        courses.push(Course::play(haunt, *state, chosen, &mut rolls));
    }
    let [falls, stands] = [true, false].map(|falls| {
        let alike = courses.iter().filter(|course| (course.health == 0) == falls);
        alike.fold(0.0, |sum, course| sum + course.likelihood)
    });
    let worst = courses.iter().min_by_key(|it| (it.is_aside, it.health, it.struck.is_none()))?;
    let least = courses.iter().map(|course| course.struck).min()?.unwrap_or(0);
    let standing = |health: u32| Standing { slot: 0, health, mp: None, conditions: Vec::new() };
    let reply = |damage| FoeReply {
        id: "strike".into(),
        name: "Strike".into(),
        damage,
        least,
        changed: false,
    };
    Some(Forecast {
        player: standing(worst.health),
        foe: standing(worst.foe_health),
        sets_off: Vec::new(),
        provokes: Vec::new(),
        reply: worst.struck.map(reply),
        losses: worst.losses.clone(),
        fells: worst.foe_health == 0,
        // By their own sum, so that what is certain is exactly 1.
        fall_chance: falls / (falls + stands),
    })
}
