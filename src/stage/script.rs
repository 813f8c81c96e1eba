//! Writes the beats for one answer.

use std::sync::Arc;

use super::beat::{Acting, Beat, Cue, Words};
use super::director::{Performance, ToKeep};
use super::parts::{Fighter, Theme};
use super::scene::{Arena, Scene, SceneKind, Verdict};
use crate::engine::event::Tone;
use crate::engine::side::Side;
use crate::engine::term::Term;

pub struct Script {
    beats: Vec<Beat>,
    /// What the next beat is told in front of.
    scene: Arc<Scene>,
    /// What the answer leads to.
    pub last: Arc<Scene>,
    /// Whether the player is to be waited for before `scene` gives way.
    is_big: bool,
    pub to_keep: Vec<ToKeep>,
    /// Another game, run or puzzle begins.
    pub is_fresh: bool,
}

/// A change of health.
pub enum Change {
    Hit(u32, Theme),
    /// With the id of the chip that it comes of.
    Hurt(u32, Option<String>),
    Heal(u32, Option<String>),
}

impl Script {
    /// A fight that was under way is played out in its own arena, and all else before the last scene.
    pub fn new(before: Option<Scene>, last: Scene) -> Self {
        let fight = before.filter(|it| matches!(it.kind, SceneKind::Arena(_)) && !it.is_over);
        let last = Arc::new(last);
        let scene = fight.map_or_else(|| Arc::clone(&last), Arc::new);
        Self { beats: Vec::new(), scene, last, is_big: false, to_keep: Vec::new(), is_fresh: false }
    }

    pub fn beat(&mut self, mut words: Option<Words>, cue: Option<Cue>) {
        let earlier = self.beats.iter().rev().find_map(|beat| beat.words.as_ref());
        let can_join =
            earlier.is_some_and(|earlier| earlier.is_passing && earlier.tone != Tone::Note);
        words.iter_mut().for_each(|words| words.joins &= can_join);
        self.beats.push(Beat {
            scene: Arc::clone(&self.scene),
            words,
            cue,
            chip: None,
            waits: false,
        });
    }

    pub fn say(&mut self, words: Words) {
        self.beat(Some(words), None);
    }

    pub fn cue(&mut self, words: Words, cue: Cue) {
        self.beat(Some(words), Some(cue));
    }

    /// Says of the latest beat that a passive acts in it.
    pub fn credit(&mut self, passive: &Term, likelier: Side) {
        let Some(beat) = self.beats.last_mut() else { return };
        let SceneKind::Arena(arena) = &beat.scene.kind else { return };
        let holds = |side: &Side| {
            let team = &arena.teams[*side as usize];
            team.leader().chips.iter().chain(&team.relics).any(|chip| chip.id == *passive.id)
        };
        beat.chip = [likelier, likelier.other()]
            .into_iter()
            .find(holds)
            .map(|side| Acting { side, id: passive.id.to_string() });
    }

    /// Whether anything has been acted out yet.
    pub fn has_cues(&self) -> bool {
        self.beats.iter().any(|beat| beat.cue.is_some())
    }

    /// The arena on show, to be changed for the next beat.
    pub fn arena(&mut self) -> Option<&mut Arena> {
        match self.scene.kind {
            SceneKind::Arena(_) => match &mut Arc::make_mut(&mut self.scene).kind {
                SceneKind::Arena(arena) => Some(arena),
                _ => None,
            },
            _ => None,
        }
    }

    /// The one in a slot, or else in front.
    pub fn fighter(&mut self, side: Side, slot: Option<usize>) -> Option<&mut Fighter> {
        let team = &mut self.arena()?.teams[side as usize];
        team.fighters.get_mut(slot.unwrap_or(team.front))
    }

    /// Leaves a fighter with so much health, and gives the cue if it is in front.
    pub fn change(&mut self, at: (Side, Option<usize>), change: Change, left: u32) -> Option<Cue> {
        let (side, front) = (at.0, self.arena()?.teams[at.0 as usize].front);
        let health = self.fighter(side, at.1)?.health.as_mut()?;
        // What opens a fight is played out on the arena that it leaves.
        let health_before = match (std::mem::replace(&mut health.value, left), &change) {
            (shown, _) if shown != left => shown,
            (_, Change::Hit(damage, _) | Change::Hurt(damage, _)) => left.saturating_add(*damage),
            (_, Change::Heal(amount, _)) => left.saturating_sub(*amount),
        };
        at.1.is_none_or(|slot| slot == front).then_some(match change {
            Change::Hit(damage, element) => Cue::Hit { side, element, damage, health_before },
            Change::Hurt(damage, chip) => Cue::Hurt { side, damage, health_before, chip },
            Change::Heal(amount, chip) => Cue::Heal { side, amount, health_before, chip },
        })
    }

    /// Tells of a change in the health of the one in front.
    pub fn blow(&mut self, words: Words, side: Side, change: Change, left: u32) {
        let cue = self.change((side, None), change, left);
        self.beat(Some(words), cue);
    }

    /// Gives the fight its verdict. Only a big one waits for the player. The scene is not marked as over,
    /// since more may follow it.
    pub fn end_fight(&mut self, words: Words, verdict: Verdict, is_big: bool) {
        if let Some(arena) = self.arena() {
            (arena.verdict, arena.intent) = (Some(verdict), None);
        }
        self.cue(words, Cue::Verdict { verdict });
        self.is_big = is_big;
        if !is_big {
            self.move_on();
        }
    }

    pub fn cut_to(&mut self, scene: Arc<Scene>) {
        if let Some(beat) = self.beats.last_mut() {
            beat.waits |= std::mem::take(&mut self.is_big);
        }
        self.scene = scene;
    }

    /// Cuts to the last scene.
    pub fn move_on(&mut self) {
        self.cut_to(Arc::clone(&self.last));
    }

    /// Cuts to a big moment.
    pub fn feature(&mut self, scene: Scene, words: Words, cue: Cue) {
        self.cut_to(Arc::new(scene));
        self.cue(words, cue);
        self.is_big = true;
    }

    /// All but what is then on show, and the scene of that.
    pub fn finish(mut self) -> (Performance, Scene) {
        self.move_on();
        let Self { beats, to_keep, is_fresh, last, .. } = self;
        (
            Performance { beats, to_keep, is_fresh, ..Performance::default() },
            Arc::unwrap_or_clone(last),
        )
    }
}
