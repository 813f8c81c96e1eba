//! Gathers puzzles into a pack that is varied, and even in its grades.

use serde::Serialize;
use strum::VariantArray;

use super::draft::Aim;
use super::solution::Solution;
use crate::engine::dice::{Dice, weighted};
use crate::engine::section::{Id, id_at};
use crate::engine::sorting::Sorting;
use crate::games::ranch::RanchRules;
use crate::games::ranch::battle::{Action, Attack, Goal, Position};
use crate::games::ranch::puzzle::pack::{GRADES, Idea, Puzzle};
use crate::lab::coach::ranch::wording;

/// No idea has more than one part in so many. It is held to less while that costs little search.
const IDEA_PARTS: usize = 5;
const CHOOSY_IDEA_PARTS: usize = 8;
/// Within one grade, so that an idea is not used up on the easy ones.
const GRADE_IDEA_PARTS: usize = 6;
/// The same for one learned move or one monster as the key, and for the biggest number as the key.
const KEY_PARTS: usize = 25;
const PLAIN_KEY_PARTS: usize = 8;

/// A puzzle, with what was learnt in proving it.
#[derive(Clone, Debug, Serialize)]
pub struct Found {
    #[serde(flatten)]
    pub puzzle: Puzzle,
    pub goal: &'static str,
    /// A quickest win, in words.
    pub line: Vec<String>,
    /// What its grade goes by.
    pub effort: usize,
    /// All that can be reached from it.
    pub positions: usize,
    /// Those of the things asked for that its answer cannot do without.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub needs: Vec<Id>,
    #[serde(skip)]
    pub likeness: Likeness,
}

/// What two puzzles are compared by.
#[derive(Clone, Debug)]
pub struct Likeness {
    /// The types of the two in front.
    fronts: [String; 2],
    /// The ids of the line's choices, with both basic attacks as one and no id twice running.
    gist: Vec<String>,
    /// The learned move that the key is, or the type that it sends in.
    feature: Option<Id>,
    is_key_biggest: bool,
}

impl Likeness {
    pub fn of(position: &Position, solution: &Solution, rules: &RanchRules) -> Self {
        let ids = solution.line.iter().map(|step| match step.action {
            Action::Attack(Attack::Basic(_)) => String::new(),
            action => wording::action(action, &position.party, rules).0,
        });
        let mut gist: Vec<String> = ids.collect();
        gist.dedup();
        let fronts = [&position.party.team[position.battle.fronts[0]], position.battle.foe()];
        let key = solution.key();
        Self {
            fronts: fronts.map(|monster| monster.species.to_string()),
            gist,
            feature: match key.action {
                Action::Attack(Attack::Move(place)) => Some(id_at(&rules.moves, place).clone()),
                Action::Switch(slot) => Some(position.party.team[slot].species.clone()),
                _ => None,
            },
            is_key_biggest: solution.crux().is_none_or(|crux| crux.state != key.state),
        }
    }

    /// Near copies are won by the same moves in the same order, or by the same key between the same
    /// two types.
    pub fn is_near(&self, other: &Self) -> bool {
        self.gist == other.gist || self.fronts == other.fronts && self.gist[0] == other.gist[0]
    }
}

pub struct Shelf {
    count: usize,
    held: Vec<Found>,
    /// Whether it holds out for even grades and more variety than a pack must have.
    pub is_choosy: bool,
    /// What is asked for may leave no choice of ideas, or of keys.
    pub varies_ideas: bool,
    pub varies_keys: bool,
}

impl Shelf {
    pub fn new(count: usize, kept: Vec<Found>) -> Self {
        Self { count, held: kept, is_choosy: true, varies_ideas: true, varies_keys: true }
    }

    pub fn lacks(&self) -> usize {
        self.count.saturating_sub(self.held.len())
    }

    fn room(&self, parts: usize, takes_room: impl Fn(&Found) -> bool) -> usize {
        let taken = self.held.iter().filter(|one| takes_room(one)).count();
        (self.count / parts).max(1).saturating_sub(taken)
    }

    fn room_for_idea(&self, idea: Idea) -> usize {
        let parts = if self.is_choosy { CHOOSY_IDEA_PARTS } else { IDEA_PARTS };
        self.room(parts, |one| self.varies_ideas && one.puzzle.idea == idea)
    }

    /// Lessons belong to no grade's share.
    fn room_for_grade(&self, grade: u8) -> usize {
        let graded = || self.held.iter().filter(|one| one.puzzle.lesson.is_none());
        let share = (graded().count() + self.lacks()).div_ceil(GRADES.len());
        share.saturating_sub(graded().filter(|one| one.puzzle.grade == grade).count())
    }

    pub fn meeting(&self, need: &Id) -> usize {
        self.held.iter().filter(|one| one.needs.contains(need)).count()
    }

    pub fn has_room(&self, Aim { idea, grade }: Aim, new: &Likeness) -> bool {
        let has_key = |one: &Found| {
            self.varies_keys && new.feature.is_some() && one.likeness.feature == new.feature
        };
        let is_plain = |one: &Found| new.is_key_biggest && one.likeness.is_key_biggest;
        let is_alike = |one: &Found| {
            one.puzzle.lesson.is_none()
                && self.varies_ideas
                && (one.puzzle.idea, one.puzzle.grade) == (idea, grade)
        };
        let is_varied = || {
            self.room_for_grade(grade) > 0
                && self.room(GRADES.len() * GRADE_IDEA_PARTS, is_alike) > 0
                && self.room(KEY_PARTS, has_key) > 0
                && self.room(PLAIN_KEY_PARTS, is_plain) > 0
        };
        self.lacks() > 0
            && self.room_for_idea(idea) > 0
            && (!self.is_choosy || is_varied())
            && !self.held.iter().any(|one| one.likeness.is_near(new))
    }

    pub fn offer(&mut self, found: Found) {
        let Puzzle { idea, grade, .. } = found.puzzle;
        let is_new = self.held.iter().all(|one| one.puzzle.id != found.puzzle.id);
        if is_new && self.has_room(Aim { idea, grade }, &found.likeness) {
            self.held.push(found);
        }
    }

    /// Picks what to draft next, by what is most lacking.
    pub fn aims<D: Dice>(&self, goal: Goal) -> impl Fn(&mut D) -> Aim + Sync + use<D> {
        let weight = |room: usize| 1 + 10 * room as u32;
        let suits = |idea: Idea| u32::from(idea.fits(goal));
        let ideas = Idea::VARIANTS.iter().map(|&it| suits(it) * weight(self.room_for_idea(it)));
        let ideas: Vec<u32> = ideas.collect();
        let grades: Vec<u32> = GRADES.map(|grade| weight(self.room_for_grade(grade))).collect();
        move |dice| Aim {
            idea: Idea::VARIANTS[weighted(dice, ideas.iter().copied())],
            grade: GRADES.start() + weighted(dice, grades.iter().copied()) as u8,
        }
    }

    /// The lessons as they came, and then each grade with every idea spread evenly through it. Those
    /// with another goal than winning follow the rest.
    pub fn into_pack(self) -> Vec<Found> {
        let section = |one: &Found| (one.goal != Goal::Win.id(), one.puzzle.grade);
        let kind = |one: &Found| (section(one), one.puzzle.idea);
        let (mut pack, mut rest): (Vec<Found>, Vec<Found>) =
            self.held.into_iter().partition(|one| one.puzzle.lesson.is_some());
        rest.order_by(|one| (kind(one), one.effort, one.puzzle.id.clone()));
        let mut placed: Vec<(f64, &Found)> = Vec::new();
        for alike in rest.chunk_by(|a, b| kind(a) == kind(b)) {
            let way_through = |place: usize| (place as f64 + 0.5) / alike.len() as f64;
            placed.extend(alike.iter().enumerate().map(|(place, one)| (way_through(place), one)));
        }
        placed.order_with(|a, b| section(a.1).cmp(&section(b.1)).then(a.0.total_cmp(&b.0)));
        pack.extend(placed.into_iter().map(|(_, one)| one.clone()));
        pack
    }
}
