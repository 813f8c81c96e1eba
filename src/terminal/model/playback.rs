//! What an answer led to, played out a beat at a time.

use std::collections::VecDeque;
use std::time::Duration;

use super::log::Log;
use crate::stage::{Beat, Cue, SceneKind};

#[derive(Clone, Debug, Default)]
pub struct Playback {
    ahead: VecDeque<Beat>,
    /// The one on show, until all is told.
    beat: Option<Beat>,
    length: Duration,
    left: Duration,
}

fn length_of(beat: &Beat) -> Duration {
    Duration::from_millis(match (&beat.scene.kind, &beat.cue) {
        (SceneKind::Moment(_), Some(_)) => 1100,
        (SceneKind::Arena(_), Some(Cue::Verdict { .. })) if !beat.scene.is_over => 700,
        (
            SceneKind::Arena(_),
            Some(Cue::Hit { .. } | Cue::Hurt { .. } | Cue::Heal { .. } | Cue::Miss { .. }),
        ) => 380,
        (SceneKind::Arena(_), _) if beat.words.is_some() => 70,
        _ => 0,
    })
}

impl Playback {
    pub fn new(beats: Vec<Beat>) -> Self {
        Self { ahead: beats.into(), ..Self::default() }
    }

    pub fn beat(&self) -> Option<&Beat> {
        self.beat.as_ref()
    }

    pub fn is_animating(&self) -> bool {
        !self.left.is_zero()
    }

    /// Whether it has stopped at a big moment, until the player goes on.
    pub fn is_waiting(&self) -> bool {
        !self.is_animating() && self.beat.as_ref().is_some_and(|beat| beat.waits)
    }

    /// What is being acted out, and how far that has got, from 0 to 1.
    pub fn motion(&self) -> Option<(&Cue, f64)> {
        let cue = self.beat.as_ref()?.cue.as_ref().filter(|_| self.is_animating())?;
        Some((cue, 1.0 - self.left.div_duration_f64(self.length)))
    }

    /// Plays on for a time, as far as the next beat that waits.
    pub fn play(&mut self, mut time: Duration, log: &mut Log) {
        while time >= self.left {
            time -= std::mem::take(&mut self.left);
            if self.is_waiting() {
                return;
            }
            self.beat = self.ahead.pop_front();
            let Some(beat) = &self.beat else { return };
            beat.words.iter().for_each(|words| log.add(words));
            self.length = length_of(beat);
            self.left = self.length;
        }
        self.left -= time;
    }

    pub fn skip(&mut self, log: &mut Log) {
        self.play(Duration::MAX, log);
    }

    /// Gets past the beat that it waits at, if any.
    pub fn release(&mut self) {
        self.beat.iter_mut().for_each(|beat| beat.waits = false);
    }

    /// Puts all that is left in the log.
    pub fn finish(&mut self, log: &mut Log) {
        self.beat.iter_mut().chain(&mut self.ahead).for_each(|beat| beat.waits = false);
        self.skip(log);
    }
}
