//! What the player sees. A fight has the fields that it has in the campaign.

mod dossier;
mod foe_plan;

use serde::Serialize;

pub use self::dossier::{Dossier, Sheet};
use super::choosing::group_of;
use super::pack::{GRADES, Idea, Lesson};
use super::posed::{Origin, Posed};
use super::{Attempt, AttemptPhase, Mark, PuzzlePhase, Sitting};
use crate::engine::day::Day;
use crate::engine::dialogue::ToPaste;
use crate::engine::text::capitalised;
use crate::games::ranch::RanchRules;
use crate::games::ranch::battle::Position;
use crate::games::ranch::battle::briefing::{self, ItemView};
use crate::games::ranch::battle::view::FightView;
use crate::games::ranch::monster::view::MonsterView;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct PuzzleView {
    pub scene: SceneView,
    /// The one in hand, or just solved.
    pub puzzle: Option<PosedView>,
    pub team: Vec<MonsterView>,
    pub bag: Vec<ItemView>,
    pub fight: Option<FightView>,
    pub dossier: Option<Dossier>,
    pub solved: Option<SolvedView>,
    /// The lessons, and then each grade.
    pub progress: Vec<GroupView>,
    pub streak: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum SceneView {
    Fight,
    Slip,
    Board,
    /// A menu under the board.
    Choosing,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct PosedView {
    pub id: String,
    pub number: usize,
    pub of: usize,
    pub grade: Option<u8>,
    pub turns: u16,
    pub day: Option<Day>,
    pub title: String,
    pub goal: String,
    pub lesson: Option<Lesson>,
    /// Only in a lesson, or once it is solved.
    pub idea: Option<Idea>,
    /// Turns played since it began.
    pub played: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct SolvedView {
    pub mark: Mark,
    /// The lines to paste.
    pub share: String,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct GroupView {
    pub id: String,
    pub name: String,
    /// None for the lessons.
    pub grade: Option<u8>,
    pub total: usize,
    pub clean: usize,
    pub helped: usize,
    pub seen: usize,
}

impl PuzzleView {
    pub(super) fn new(sitting: &Sitting, rules: &RanchRules) -> Self {
        let standing = &sitting.standing;
        let mut view = Self {
            scene: match (sitting.in_hand().map(|it| &it.stage), sitting.phase) {
                (Some(AttemptPhase::Solving(_)), _) => SceneView::Fight,
                (Some(_), _) => SceneView::Slip,
                (None, PuzzlePhase::Next) => SceneView::Board,
                (None, _) => SceneView::Choosing,
            },
            puzzle: sitting.shown().map(|attempt| PosedView::new(attempt, rules)),
            team: Vec::new(),
            bag: Vec::new(),
            fight: None,
            dossier: None,
            solved: sitting.shown().and_then(|attempt| sitting.solved_view(attempt)),
            progress: sitting.groups(),
            streak: standing.today.map_or(0, |today| standing.progress.days.standing_on(today)),
        };
        if let Some(attempt) = sitting.in_hand() {
            let now @ Position { party, battle } = &attempt.position(rules);
            let (team, fight) = battle.view(Some("A warden"), party, rules);
            view.dossier = Some(Dossier::new(now, [&team, &fight.foes], rules));
            (view.team, view.fight, view.bag) = (team, Some(fight), briefing::bag(party, rules));
        }
        view
    }
}

impl PosedView {
    fn new(attempt: &Attempt, rules: &RanchRules) -> Self {
        let posed = &attempt.posed;
        Self {
            id: posed.id(),
            number: posed.number,
            of: posed.of,
            grade: posed.grade(),
            turns: posed.turns(),
            day: posed.day,
            title: posed.title(),
            goal: posed.goal(rules),
            lesson: posed.lesson().cloned(),
            idea: posed.idea().filter(|_| attempt.is_solved() || posed.lesson().is_some()),
            played: attempt.position(rules).battle.turns.saturating_sub(attempt.first_turn),
        }
    }
}

impl GroupView {
    pub fn solved(&self) -> usize {
        self.clean + self.helped
    }
}

impl Sitting {
    pub(super) fn groups(&self) -> Vec<GroupView> {
        let groups = [None].into_iter().chain(GRADES.map(Some)).map(|grade| {
            let members = self.pack().iter().filter(|puzzle| group_of(puzzle) == grade);
            let marks = Vec::from_iter(members.map(|puzzle| self.mark(&puzzle.id)));
            let [clean, helped, seen] = [Mark::Clean, Mark::Helped, Mark::Seen]
                .map(|mark| marks.iter().filter(|it| **it == Some(mark)).count());
            let (id, name) = match grade {
                Some(grade) => (format!("grade_{grade}"), format!("Grade {grade}")),
                None => ("lessons".into(), "Lessons".into()),
            };
            GroupView { id, name, grade, total: marks.len(), clean, helped, seen }
        });
        groups.collect()
    }

    fn name_and_command(&self, posed: &Posed) -> (String, String) {
        match (&posed.origin, posed.day) {
            (Origin::Own(_), _) => ("a fight of my own".into(), format!("battle {}", posed.code())),
            (Origin::Pack(puzzle), _) if self.file.is_some() => (
                "a home-made puzzle".into(),
                format!("puzzle {}", puzzle.to_code().unwrap_or_default()),
            ),
            (_, Some(day)) => (format!("daily puzzle {day}"), format!("puzzle --day {day}")),
            (_, None) => (format!("puzzle {}", posed.number), format!("puzzle {}", posed.number)),
        }
    }

    pub(super) fn to_paste(&self) -> Option<ToPaste> {
        let attempt = self.shown()?;
        let (name, command) = self.name_and_command(&attempt.posed);
        let first = self.standing.first_result.clone().filter(|_| !attempt.is_half_done());
        let own = match attempt.stage {
            AttemptPhase::Solved { effort, .. } => {
                self.solved_view(attempt).map(|it| (it.share, effort))
            }
            _ => None,
        };
        Some(match own.or(first) {
            Some((lines, effort)) => ToPaste::result(lines.clone(), effort.with_emoji(&lines)),
            None => ToPaste::invitation(&name, &format!("grimling {command}")),
        })
    }

    /// The lines name neither a move nor the idea.
    fn solved_view(&self, Attempt { posed, stage, .. }: &Attempt) -> Option<SolvedView> {
        let &AttemptPhase::Solved { effort, is_repeat } = stage else { return None };
        let streak = posed.day.and_then(|day| self.standing.progress.days.up_to(day));
        let streak = streak.map(|days| format!(", streak {days}")).unwrap_or_default();
        let repeat = if is_repeat { ", not a first try" } else { "" };
        let (name, command) = self.name_and_command(posed);
        let grade = posed.grade().map(|grade| format!(", grade {grade}")).unwrap_or_default();
        let share = format!(
            "Grimling, {name}{grade}\n{}{repeat}{streak}\nYour turn: grimling {command}",
            capitalised(&effort.words()),
        );
        Some(SolvedView { mark: effort.mark(), share })
    }
}
