//! The puzzles: the arena while one is in hand, and otherwise the board of progress.

use super::{Staged, battle, monsters, props};
use crate::engine::event::Tone;
use crate::games::ranch::battle::narration::Bookend;
use crate::games::ranch::puzzle::view::{GroupView, SceneView, Sheet};
use crate::games::ranch::puzzle::{Mark, PuzzleFact, PuzzleView};
use crate::stage::beat::{Cue, Words};
use crate::stage::director::ToKeep;
use crate::stage::parts::{Chip, ChipKind, Completion, Entry, Heading, Row, Section, Stat, Theme};
use crate::stage::scene::{Backdrop, Moment, Scene, SceneKind, Setting};
use crate::stage::script::Script;

const PROMISE: &str =
    "Each puzzle has a win that no roll of the dice can stop, and one first move that leads to it.";

fn tally(group: &GroupView) -> Entry {
    let parts = [("clean", group.clean), ("helped", group.helped), ("answer seen", group.seen)];
    let tally = Completion {
        option: Some(group.id.clone()),
        label: group.name.clone(),
        theme: Theme::Earth,
        parts: parts.map(|(name, count)| (name, count as u32)).into(),
        of: group.total as u32,
    };
    Entry::Tally { tally }
}

/// One monster, with what each of its attacks deals to each of the other side.
fn facts(sheet: &Sheet) -> Vec<Entry> {
    let rows = sheet.attacks.iter().map(|attack| {
        let cost = if attack.mp > 0 { attack.mp.to_string() } else { String::new() };
        let damage = (0..sheet.against.len()).map(|at| attack.damage.get(at).map(u32::to_string));
        let cells =
            [attack.name.clone(), cost].into_iter().chain(damage.map(Option::unwrap_or_default));
        Row { theme: Theme::Plain, cells: cells.chain([attack.effects.clone()]).collect() }
    });
    let targets = sheet.against.iter().map(|name| format!("to {name}"));
    let headings = ["", "MP"].map(String::from).into_iter().chain(targets).collect();
    let passives =
        sheet.talents.iter().map(|[name, does]| Chip::new(ChipKind::Ability, "", name, does));
    let name = Entry::toned(Tone::Heading, format!("{}, {}.", sheet.name, sheet.state));
    [vec![name, Entry::Table { headings, rows: rows.collect() }], monsters::terms(passives)]
        .concat()
}

impl PuzzleView {
    fn tallies(&self) -> Vec<Entry> {
        self.progress.iter().filter(|group| group.total > 0).map(tally).collect()
    }

    fn board(&self) -> Scene {
        let (word, theme) = match self.solved.as_ref().map(|solved| solved.mark) {
            Some(Mark::Clean) => ("Solved", Theme::Earth),
            Some(Mark::Helped) => ("Solved", Theme::Light),
            Some(Mark::Seen) => ("Seen", Theme::Kin),
            None => ("Solve", Theme::Air),
        };
        let paste = self.solved.as_ref().map(|solved| Entry::Paste { text: solved.share.clone() });
        let entries = vec![paste.unwrap_or_else(|| Entry::text(PROMISE))];
        let moment = Moment {
            sections: Section::all([("Progress", self.tallies())]),
            ..Moment::new(word, props::emblem("puzzle").themed(theme), entries)
        };
        let backdrop = Backdrop::new("abbey", Setting::Yard, theme);
        Scene { is_over: self.solved.is_some(), ..Scene::new(backdrop, SceneKind::Moment(moment)) }
    }
}

impl Staged for PuzzleView {
    fn heading(&self) -> Heading {
        let stats = match self.puzzle.as_ref().filter(|_| self.fight.is_some()) {
            Some(puzzle) => {
                vec![
                    Stat::label(&puzzle.title),
                    Stat::Label { text: puzzle.goal.clone(), theme: Theme::Air },
                ]
            }
            None => {
                let streak = (self.streak > 0).then(|| format!("daily streak {}", self.streak));
                let streak = streak.map(|text| Stat::Label { text, theme: Theme::Light });
                let [solved, total] = [GroupView::solved, |it: &GroupView| it.total]
                    .map(|count| self.progress.iter().map(count).sum());
                streak.into_iter().chain([Stat::steps("solved", solved, total)]).collect()
            }
        };
        Heading { game: "Puzzles", theme: Theme::Air, stats }
    }

    fn scene(&self) -> Scene {
        let Some((fight, puzzle)) = self.fight.as_ref().zip(self.puzzle.as_ref()) else {
            return self.board();
        };
        let mut arena = battle::arena(&self.team, fight);
        // The arena counts from the puzzle's first turn, as the goal does.
        (arena.turn, arena.stats) = (Some(puzzle.played.saturating_add(1)), Vec::new());
        arena.has_slipped = self.scene == SceneView::Slip;
        let lesson =
            puzzle.lesson.iter().map(|it| Chip::new(ChipKind::Plan, "", &it.title, &it.teaching));
        let backdrop = monsters::wilds(fight.foes[0].species.element);
        Scene { notes: monsters::terms(lesson), ..Scene::arena(backdrop, arena) }
    }

    fn details(&self) -> Vec<Section> {
        let Some(all) = &self.dossier else { return Section::all([("Progress", self.tallies())]) };
        let prose = |paragraphs: &[String]| paragraphs.iter().map(Entry::text).collect();
        Section::all([
            ("Your team, and the damage that it deals", all.team.iter().flat_map(facts).collect()),
            ("The foes, in the order that they come", all.foes.iter().flat_map(facts).collect()),
            ("How the foe chooses", prose(&all.foe_plan)),
            ("Conditions", prose(&all.conditions)),
            ("Items and relics", prose(&all.carried)),
            ("The order of play", all.order_of_play.iter().map(|&it| Entry::text(it)).collect()),
        ])
    }
}

pub fn direct(script: &mut Script, fact: &PuzzleFact, words: Words, after: &PuzzleView) {
    match fact {
        PuzzleFact::Battle(report) => battle::direct(script, report, words),
        PuzzleFact::Puzzle { .. } => {
            script.is_fresh = true;
            script.move_on();
            script.say(words.passing());
        }
        PuzzleFact::Kept { proved: true } => script.cue(words.passing(), Cue::Kept),
        PuzzleFact::Bookend(Bookend::Fight { .. }) | PuzzleFact::Kept { .. } => {
            script.say(words.passing())
        }
        PuzzleFact::Bookend(Bookend::Result { outcome, .. }) => {
            script.end_fight(words.passing(), battle::verdict(*outcome), false);
        }
        PuzzleFact::Mistake { .. } => script.cue(words, Cue::Slip),
        PuzzleFact::Solved { .. } => {
            let share = after.solved.iter().map(|solved| solved.share.clone());
            script.to_keep.extend(share.map(|text| ToKeep { topic: "puzzle".into(), text }));
            script.cue(words, Cue::Triumph);
        }
        PuzzleFact::TakenBack => {
            script.move_on();
            script.say(words);
        }
        PuzzleFact::Nudge | PuzzleFact::Punishment | PuzzleFact::Solution | PuzzleFact::Note => {
            script.say(words);
        }
    }
}
