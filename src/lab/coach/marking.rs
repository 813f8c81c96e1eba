//! A fight's mark, as it is given unasked.

use super::ranch::par::{Par, par};
use crate::games::ranch::RanchRules;
use crate::games::ranch::battle::History;
use crate::games::ranch::climb::{Climb, Episode, MarkNote, Marking, Place};

pub struct Marked {
    pub latest: Par,
    /// What a run is to keep: of that fight, and of any before it that went unmarked.
    pub notes: Vec<MarkNote>,
}

impl Marked {
    pub fn of(history: &History, rules: &RanchRules) -> Option<Self> {
        Some(Self { latest: par(history, rules)?, notes: Vec::new() })
    }

    pub fn of_climb(climb: &Climb, rules: &RanchRules) -> Option<Self> {
        let last = climb.costly_fights.last()?;
        let latest = par(&last.history, rules)?;
        let note = |place: Place, par: &Par| climb.mark_note(place, marking(par));
        let missed = climb.episodes(rules).into_iter().flatten().filter_map(|episode| {
            let Episode::Fight(fight) = episode else { return None };
            let is_missed = fight.place != last.place && climb.marking_at(fight.place).is_none();
            note(fight.place, &is_missed.then(|| par(&fight.history, rules))??)
        });
        let notes = missed.chain(note(last.place, &latest)).collect();
        Some(Self { latest, notes })
    }
}

pub fn marking(par: &Par) -> Marking {
    let [choices, sound] = [par.choices, par.sound].map(|it| it.try_into().unwrap_or(u16::MAX));
    Marking { mark: par.mark, choices, sound }
}
