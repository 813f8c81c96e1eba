//! What an answer led to, played out a beat at a time.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use super::log::Log;
use super::scene::{Blow, Scene};
use crate::engine::event::Event;

const BLOW: Duration = Duration::from_millis(380);
const MOMENT: Duration = Duration::from_millis(1100);
const LINE: Duration = Duration::from_millis(70);

#[derive(Clone, Debug)]
pub enum Step {
    /// Tells an event in front of a scene.
    Tell(Event, Arc<Scene>, Option<Blow>),
    /// Waits for the player, before the scene changes.
    Hold,
}

/// Writes the steps for one answer.
pub struct Script {
    steps: VecDeque<Step>,
    scene: Arc<Scene>,
}

impl Script {
    pub fn new(scene: Scene) -> Self {
        Self { steps: VecDeque::new(), scene: Arc::new(scene) }
    }

    /// Tells them all in front of one scene.
    pub fn plain(scene: Scene, events: Vec<Event>) -> Self {
        let mut script = Self::new(scene);
        events.into_iter().for_each(|event| script.tell(event, None));
        script
    }

    /// The scene that the next events are told in front of.
    pub fn scene(&mut self) -> &mut Scene {
        Arc::make_mut(&mut self.scene)
    }

    pub fn tell(&mut self, event: Event, blow: Option<Blow>) {
        self.steps.push_back(Step::Tell(event, Arc::clone(&self.scene), blow));
    }

    /// Lets what has been told be read, if anything has, before the scene changes.
    pub fn hold(&mut self) {
        if matches!(self.steps.back(), Some(Step::Tell(..))) {
            self.steps.push_back(Step::Hold);
        }
    }

    pub fn cut_to(&mut self, scene: Scene) {
        self.hold();
        self.scene = Arc::new(scene);
    }
}

#[derive(Clone, Debug, Default)]
pub struct Playback {
    steps: VecDeque<Step>,
    /// The scene of the latest beat, until all is told.
    scene: Option<Arc<Scene>>,
    blow: Option<Blow>,
    length: Duration,
    left: Duration,
}

impl Playback {
    pub fn new(script: Script) -> Self {
        Self { steps: script.steps, ..Self::default() }
    }

    pub fn scene(&self) -> Option<&Scene> {
        self.scene.as_deref()
    }

    pub fn is_animating(&self) -> bool {
        !self.left.is_zero()
    }

    pub fn will_hold(&self) -> bool {
        self.steps.iter().any(|step| matches!(step, Step::Hold))
    }

    pub fn blow(&self) -> Option<&Blow> {
        self.blow.as_ref().filter(|_| self.is_animating())
    }

    /// How far the beat has got, from 0 to 1.
    pub fn progress(&self) -> f64 {
        if self.is_animating() { 1.0 - self.left.div_duration_f64(self.length) } else { 1.0 }
    }

    /// How far a moment's entrance has got. The lines told after it do not play it again.
    pub fn moment_progress(&self) -> f64 {
        if self.length == MOMENT { self.progress() } else { 1.0 }
    }

    /// Plays on for a time, as far as the next hold.
    pub fn play(&mut self, mut time: Duration, log: &mut Log) {
        while time >= self.left {
            time -= std::mem::take(&mut self.left);
            let Some(Step::Tell(event, scene, blow)) =
                self.steps.pop_front_if(|step| matches!(step, Step::Tell(..)))
            else {
                self.scene.take_if(|_| self.steps.is_empty());
                return;
            };
            log.add(event.tone, &event.text);
            let was_moment = self.scene().is_some_and(Scene::is_moment) && !self.length.is_zero();
            self.length = match blow {
                Some(_) => BLOW,
                None if scene.is_moment() && !was_moment => MOMENT,
                // A board is laid out for its own menu, and not for the one just answered.
                None if matches!(*scene, Scene::Climb(_) | Scene::Puzzles(_)) => Duration::ZERO,
                None => LINE,
            };
            (self.scene, self.blow, self.left) = (Some(scene), blow, self.length);
        }
        self.left -= time;
    }

    pub fn skip(&mut self, log: &mut Log) {
        self.play(Duration::MAX, log);
    }

    /// Gets past the hold that it waits at, if any.
    pub fn release(&mut self) {
        self.steps.pop_front_if(|step| matches!(step, Step::Hold));
        self.length = Duration::ZERO;
    }

    /// Puts all that is left in the log.
    pub fn finish(&mut self, log: &mut Log) {
        self.steps.retain(|step| matches!(step, Step::Tell(..)));
        self.skip(log);
    }
}
