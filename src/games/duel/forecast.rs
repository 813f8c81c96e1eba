//! What a whole turn may bring, found by playing it with every roll.

use std::cmp::Reverse;

use serde::Serialize;

use super::attack::AttackIndex;
use super::fight::{Duel, DuelEvent, Side, State};
use super::fighter::Fighter;
use super::matchup::Matchup;
use crate::engine::figures::{FoeReply, Forecast, Loss, Standing};
use crate::engine::game::Outcome;
use crate::engine::rolls::Rolls;
use crate::engine::term::{Term, TermKind};

/// With more pairs of powers than this to roll, a menu would be slow to come, and has no forecast.
const MOST_PAIRS: u64 = 100_000;

/// Its fields in the JSON protocol.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Stakes {
    /// The damage that the Player takes, from anything, if the Monster is still standing.
    pub taken: Option<[u32; 2]>,
    /// The chance that the fight is won this turn.
    pub fells: f64,
    /// The chance that it is lost.
    pub fatal: f64,
}

/// A turn on one sequence of rolls.
struct Course {
    after: State,
    has_missed: bool,
    /// The Monster's attack, and its damage.
    reply: Option<(AttackIndex, u32)>,
    losses: Vec<Loss>,
    outcome: Option<Outcome>,
    likelihood: f64,
}

impl Course {
    fn all(duel: &Duel, state: &State, chosen: AttackIndex) -> Vec<Self> {
        let (mut courses, mut rolls, mut events) = (Vec::new(), Rolls::default(), Vec::new());
        while rolls.advance() {
            let mut after = *state;
            let outcome = duel.told_step(&mut after, chosen, &mut rolls, &mut events);
            let (mut has_missed, mut reply, mut losses) = (false, None, Vec::new());
            for event in events.drain(..) {
                match event {
                    DuelEvent::Missed { by: Side::Player, .. } => has_missed = true,
                    DuelEvent::Used { by: Side::Monster, attack } => reply = Some((attack, 0)),
                    DuelEvent::Hit { by: Side::Monster, attack, damage, .. } => {
                        reply = Some((attack, damage));
                    }
                    DuelEvent::Harmed { who: Side::Player, cause, damage, .. } => {
                        Loss::add(&mut losses, cause.as_ref(), damage);
                    }
                    _ => {}
                }
            }
            let likelihood = rolls.likelihood();
            courses.push(Self { after, has_missed, reply, losses, outcome, likelihood });
        }
        courses
    }

    fn health(&self, side: Side) -> u32 {
        self.after.of(side).health
    }

    fn reply_damage(&self) -> u32 {
        self.reply.map_or(0, |(_, damage)| damage)
    }

    fn taken(&self) -> u32 {
        self.losses.iter().fold(self.reply_damage(), |sum, loss| sum.saturating_add(loss.health))
    }
}

impl Stakes {
    fn of(courses: &[Course]) -> Self {
        let chance = |outcome: Option<Outcome>| {
            let alike = courses.iter().filter(|course| course.outcome == outcome);
            alike.fold(0.0, |sum, course| sum + course.likelihood)
        };
        let [fells, fatal, goes_on] = [Some(Outcome::Won), Some(Outcome::Lost), None].map(chance);
        // By their own sum, so that what is certain is exactly 1.
        let all = fells + fatal + goes_on;
        let taken = courses.iter().filter(|it| it.outcome != Some(Outcome::Won)).map(Course::taken);
        let taken = taken.clone().min().zip(taken.max()).map(<[u32; 2]>::from);
        Self { taken, fells: fells / all, fatal: fatal / all }
    }
}

fn standing(fighter: &Fighter) -> Standing {
    let borne = [("poison", fighter.poison.into()), ("stun", u32::from(fighter.stunned))];
    let borne = borne.into_iter().filter(|&(_, turns)| turns > 0 && fighter.health > 0);
    let term = |id: &str| Term { kind: TermKind::Condition, id: id.into(), name: id.into() };
    let conditions = borne.map(|(id, turns)| (term(id), turns)).collect();
    Standing { slot: 0, health: fighter.health, mp: None, conditions }
}

/// It rolls none of the game's dice, so a move that is not shown is only the worst that it may be.
pub fn foresee(
    matchup: &Matchup<'_>,
    state: &State,
    chosen: AttackIndex,
) -> Option<(Forecast, Stakes)> {
    let builds = Side::BOTH.map(|side| matchup.duel.build(side));
    let [own, foes] = builds.map(|build| u64::from(build.attack_max - build.attack_min) + 1);
    if own * foes > MOST_PAIRS {
        return None;
    }
    let mut courses = Course::all(&matchup.duel, state, chosen);
    let stakes = Stakes::of(&courses);
    if courses.iter().any(|course| !course.has_missed) {
        courses.retain(|course| !course.has_missed);
    }
    let worst = courses.iter().min_by_key(|it| {
        let (player, foe) = (it.after.of(Side::Player), it.health(Side::Monster));
        (player.health, Reverse((it.taken(), player.stunned, player.poison, foe)))
    })?;
    let reply = worst.reply.map(|(attack, damage)| FoeReply {
        id: matchup.id(Side::Monster, attack).to_string(),
        name: matchup.attack_name(Side::Monster, attack).into(),
        damage,
        least: courses.iter().map(Course::reply_damage).min().unwrap_or(0),
        changed: false,
    });
    let forecast = Forecast {
        player: standing(worst.after.of(Side::Player)),
        foe: standing(worst.after.of(Side::Monster)),
        sets_off: Vec::new(),
        provokes: Vec::new(),
        reply,
        losses: worst.losses.clone(),
        fells: courses.iter().all(|course| course.health(Side::Monster) == 0),
        fall_chance: stakes.fatal,
    };
    Some((forecast, stakes))
}
