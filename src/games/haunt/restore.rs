//! Checking a saved hunt, and carrying it over to other rules.

use rustc_hash::FxHashSet;

use super::hunt::Haunt;
use super::rules::{HauntRules, MOST_DOORS};
use super::saved::{Boss, Room, SavedHaunt, place_of};
use super::state::{Move, State};
use crate::engine::dialogue::ensure;
use crate::engine::game::Game;
use crate::engine::section::{Id, id_at};

impl SavedHaunt {
    fn most_health(&self, rules: &HauntRules) -> u32 {
        let ghosts = Haunt::new(rules, self.difficulty).ghosts;
        let caught =
            self.rooms.iter().filter(|room| room.clear).filter_map(|room| room.kind(rules));
        rules.health + caught.map(|kind| ghosts[usize::from(kind)].restores()).sum::<u32>()
    }

    pub(super) fn check(&self, rules: &HauntRules) -> Result<(), String> {
        let haunt = Haunt::new(rules, self.difficulty);
        let needed = usize::from(rules.ghosts_to_catch);
        let distinct: FxHashSet<&Id> = self.rooms.iter().map(|room| &room.id).collect();
        ensure(
            (needed..=MOST_DOORS as usize).contains(&self.rooms.len()),
            "the house has too few or too many rooms",
        )?;
        ensure(distinct.len() == self.rooms.len(), "the house has a room twice")?;
        let is_written = |room: &Room| {
            let ghost_fits =
                room.ghost.as_ref().map_or(!room.clear, |ghost| rules.ghosts.contains_key(ghost));
            rules.rooms.contains_key(&room.id)
                && rules.doors(self.difficulty).any(|clue| *clue == room.clue)
                && ghost_fits
        };
        ensure(self.rooms.iter().all(is_written), "a room, clue or ghost is not in the rules")?;
        let is_haunted = |room: usize| {
            self.rooms.get(room).is_some_and(|room| room.ghost.is_some() && !room.clear)
        };
        ensure(self.inside.is_none_or(is_haunted), "the hunter is in a room without a ghost")?;
        ensure(self.hour <= rules.night.hours, "the night is too late")?;
        ensure(self.health <= self.most_health(rules), "the hunter has too much health")?;
        let waits_fits = |boss: &Id| rules.bosses.contains_key(boss) && self.boss.is_none();
        ensure(self.waiting.as_ref().is_none_or(waits_fits), "the boss is not in the rules")?;
        let was_usable = |(id, used): (&Id, &u8)| {
            rules.keepsakes.get(id).is_some_and(|it| it.tool.is_some() && *used <= it.uses())
        };
        ensure(
            self.used.iter().all(was_usable) && (self.used.is_empty() || self.boss.is_some()),
            "a keepsake has been used that could not be",
        )?;
        let progress_fits = match &self.boss {
            None => {
                usize::from(self.caught()) < needed && (self.health > 0 || self.inside.is_some())
            }
            Some(boss) => {
                rules.bosses.contains_key(&boss.id)
                    && rules.stances.contains_key(&boss.stance)
                    && boss.health <= haunt.lair.boss_at(self.known_boss(rules), self.hour).health()
                    && (boss.health > 0 || self.health > 0)
                    && (1..=needed).contains(&self.caught().into())
                    && self.inside.is_none()
            }
        };
        ensure(progress_fits, "the boss does not fit the hunt")?;
        let was_legal = |(state, chosen): &(State, Move)| {
            haunt.allows(state) && haunt.actions(state).any(|legal| legal == *chosen)
        };
        ensure(
            self.choices.len() <= self.turns as usize && self.choices.iter().all(was_legal),
            "an earlier turn is impossible",
        )
    }

    /// Carries the hunt over to new rules. Writing that is gone gives way to some that is there.
    pub(super) fn refit(&mut self, rules: &HauntRules) {
        self.rooms.truncate(MOST_DOORS as usize);
        let taken: Vec<Id> = self.rooms.iter().map(|room| room.id.clone()).collect();
        let mut spare = rules.rooms.keys().filter(|id| !taken.contains(*id));
        let mut may_stay_clear = rules.ghosts_to_catch - u8::from(self.boss.is_none());
        let replace = |id: &mut Id, is_known: bool, with: Option<&Id>| {
            if let (false, Some(with)) = (is_known, with) {
                id.clone_from(with);
            }
        };
        for room in &mut self.rooms {
            if !rules.rooms.contains_key(&room.id) {
                replace(&mut room.id, false, spare.next());
            }
            let knows_clue = rules.doors(self.difficulty).any(|clue| *clue == room.clue);
            replace(&mut room.clue, knows_clue, rules.doors(self.difficulty).next());
            if let Some(ghost) = &mut room.ghost {
                replace(ghost, rules.ghosts.contains_key(&*ghost), rules.ghosts.keys().next());
            }
            room.clear &= may_stay_clear > 0;
            may_stay_clear -= u8::from(room.clear);
        }
        self.hour = self.hour.min(rules.night.hours);
        self.health = self.health.min(self.most_health(rules));
        if let Some(Boss { id, stance, health }) = &mut self.boss {
            replace(id, rules.bosses.contains_key(&*id), rules.bosses.keys().next());
            replace(stance, rules.stances.contains_key(&*stance), rules.stances.keys().next());
            let (lair, boss) =
                (Haunt::new(rules, self.difficulty).lair, place_of(&rules.bosses, id));
            *health = lair.boss_at(Some(boss), self.hour).health().min(*health);
        }
        self.waiting.take_if(|boss| !rules.bosses.contains_key(&*boss));
        if rules.boss_is_known && self.known_boss(rules).is_none() {
            // There are no dice here, but the rooms were drawn at random.
            let drawn = self.rooms.iter().filter_map(|room| rules.rooms.get_index_of(&room.id));
            let boss = drawn.sum::<usize>() % rules.bosses.len();
            self.waiting = Some(id_at(&rules.bosses, boss).clone());
        }
        self.used.retain(|id, used| {
            let tool = rules.keepsakes.get(id).and_then(|keepsake| keepsake.tool.as_ref());
            tool.inspect(|tool| *used = tool.uses.min(*used)).is_some()
        });
        self.choices.clear();
    }
}
