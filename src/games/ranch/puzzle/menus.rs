//! Each menu, with the command that each of its choices stands for.

use super::view::GroupView;
use super::{Attempt, AttemptPhase, Mark, PuzzlePhase, Sitting, Wanted};
use crate::engine::menu::{Menu, unless};
use crate::engine::prompt::{BACK, Choice, Prompt, Role};
use crate::engine::text::count;
use crate::games::ranch::RanchRules;
use crate::games::ranch::battle::narration::action_names;
use crate::games::ranch::battle::{BattleCommand, BattleMenu, Position};

#[derive(Clone, Debug, PartialEq)]
pub enum PuzzleCommand {
    Battle(BattleCommand),
    TakeBack,
    ShowPunishment,
    Nudge,
    ShowAnswer,
    Go(PuzzlePhase),
    Open(Wanted),
    Leave,
}

type Entry = (Choice, PuzzleCommand);

fn back(to: PuzzlePhase) -> Entry {
    (Choice::new(BACK, "Back"), PuzzleCommand::Go(to))
}

/// What is on offer both before a slip and after one.
fn ways_out(attempt: &Attempt) -> [Entry; 3] {
    let choice = |id: &str, label: &str, role, detail: &str| {
        Choice::new(id, label).role(role).detail(detail)
    };
    let spoils = match attempt.posed.day {
        Some(_) => "With its answer shown, this daily puzzle is no solve, and keeps up no streak.",
        None => "With its answer shown, this puzzle is no solve.",
    };
    let nudge =
        choice("nudge", "Nudge", Role::Help, "the idea first, then more; it counts as help");
    let answer = choice("answer", "Answer", Role::Help, "gives up, and shows the winning line");
    [
        (
            nudge.warning(Some("A nudge counts as help, and your result will say so.")),
            PuzzleCommand::Nudge,
        ),
        (answer.warning(Some(spoils)), PuzzleCommand::ShowAnswer),
        (
            choice("puzzles", "Puzzles", Role::Leave, "your progress, and other puzzles"),
            PuzzleCommand::Go(PuzzlePhase::Next),
        ),
    ]
}

fn fight(attempt: &Attempt, open: &BattleMenu, rules: &RanchRules) -> Menu<PuzzleCommand> {
    let Position { party, battle } = &attempt.position(rules);
    let Menu { prompt, commands } =
        battle.trimmed_menu(open, party, rules).map(PuzzleCommand::Battle);
    // A mod's move keeps its id.
    let is_free = |(choice, _): &Entry| prompt.choices().iter().all(|it| it.id != choice.id);
    let more =
        ways_out(attempt).into_iter().filter(|entry| *open == BattleMenu::Fight && is_free(entry));
    Menu::of(prompt.id, &prompt.text, prompt.choices().iter().cloned().zip(commands).chain(more))
}

fn after_a_slip(attempt: &Attempt, rules: &RanchRules) -> Menu<PuzzleCommand> {
    let text = match &attempt.stage {
        AttemptPhase::Slipped { from, chosen } if *from == attempt.now => {
            let name = action_names(*chosen, &attempt.position(rules).party, rules).1;
            format!("From here, {name} is no certain win. What now?")
        }
        _ => "The certain win is gone. What now?".into(),
    };
    let undo = Choice::new("undo", "Take it back").detail("and try another move");
    let punishment = Choice::new("why", "See why").detail("how the foe punishes it");
    let entries = [(undo, PuzzleCommand::TakeBack), (punishment, PuzzleCommand::ShowPunishment)];
    Menu::of("slip", text, entries.into_iter().chain(ways_out(attempt)))
}

impl Sitting {
    pub fn menu(&self, rules: &RanchRules) -> Menu<PuzzleCommand> {
        match (self.in_hand(), self.phase) {
            (Some(attempt @ Attempt { stage: AttemptPhase::Solving(open), .. }), _) => {
                fight(attempt, open, rules)
            }
            (Some(attempt), _) => after_a_slip(attempt, rules),
            (None, PuzzlePhase::Grade) => self.grades(),
            (None, PuzzlePhase::Number) => {
                Prompt::number("number", "Which puzzle? 0 goes back.", 0, self.pack().len() as u32)
                    .into()
            }
            (None, PuzzlePhase::Mistakes) => self.own_mistakes(),
            (None, PuzzlePhase::Next | PuzzlePhase::Puzzle) => self.what_next(),
        }
    }

    fn what_next(&self) -> Menu<PuzzleCommand> {
        let next = self.look_up(Wanted::Next).map(|it| match self.mark(&it.id()) {
            None => it.title(),
            Some(_) => format!("{}; none is left untried", it.title()),
        });
        let leave = match self.unfinished() {
            _ if self.file.is_some() => "nothing is saved of a file's puzzles",
            Some(_) => "this one waits where it stands",
            None => "",
        };
        let entries = [
            (
                Choice::new("yes", "Next puzzle").detail(next.unwrap_or_default()),
                PuzzleCommand::Open(Wanted::Next),
            ),
            (Choice::new("grade", "By grade"), PuzzleCommand::Go(PuzzlePhase::Grade)),
            (Choice::new("number", "By number"), PuzzleCommand::Go(PuzzlePhase::Number)),
            self.daily_entry(),
            self.mistakes_entry(),
            (Choice::new("no", "Leave").role(Role::Leave).detail(leave), PuzzleCommand::Leave),
        ];
        let resume = self.unfinished().map(|attempt| {
            let (choice, command) = back(PuzzlePhase::Puzzle);
            (choice.detail(attempt.posed.title()), command)
        });
        Menu::of("again", "What next?", entries.into_iter().chain(resume))
    }

    fn daily_entry(&self) -> Entry {
        let choice = Choice::new("daily", "Daily puzzle");
        let Some(today) = self.standing.today else {
            let reason = if self.file.is_some() { "not in a file" } else { "in need of a date" };
            return (choice.unavailable(Some(reason.into())), PuzzleCommand::Go(PuzzlePhase::Next));
        };
        let state = match self.standing.has_solved_daily {
            true => "solved; another comes at midnight UTC",
            false => "the same for everyone",
        };
        (choice.detail(format!("{today}, {state}")), PuzzleCommand::Open(Wanted::Daily(today)))
    }

    fn mistakes_entry(&self) -> Entry {
        let (found, fights) = (&self.mistakes.found, self.mistakes.unsearched.len());
        let open = found.iter().filter(|it| self.mark(&it.id()).is_none()).count();
        let detail = match (open, fights) {
            (0, 0) => "certain wins let go at the ranch or on the climb".into(),
            (_, 0) => format!("{open} to try again"),
            (0, _) => format!("{} to search", count(fights as u64, "new fight")),
            _ => {
                format!("{open} to try again, and {} to search", count(fights as u64, "new fight"))
            }
        };
        let choice = Choice::new("mistakes", "Your mistakes").detail(detail);
        (
            choice.unavailable(unless(self.file.is_none(), "not in a file")),
            PuzzleCommand::Go(PuzzlePhase::Mistakes),
        )
    }

    fn grades(&self) -> Menu<PuzzleCommand> {
        let mut groups: Vec<GroupView> = self.groups();
        // The lessons go last, so that a grade's number is its own.
        groups.rotate_left(1);
        let entries = groups.into_iter().map(|group| {
            let wanted = Wanted::Group(group.grade);
            let first = self.look_up(wanted).map(|it| format!("opens puzzle {}", it.number));
            let choice = Choice::new(&group.id, &group.name).detail(first.unwrap_or_default());
            (choice.unavailable(unless(group.total > 0, "empty")), PuzzleCommand::Open(wanted))
        });
        Menu::of("grade", "Which grade?", entries.chain([back(PuzzlePhase::Next)]))
    }

    fn own_mistakes(&self) -> Menu<PuzzleCommand> {
        let entries = self.mistakes.found.iter().enumerate().map(|(place, mistake)| {
            let mark = self.mark(&mistake.id());
            let (state, turns) =
                (mark.map_or("unsolved", Mark::words), count(mistake.turns, "turn"));
            let choice = Choice::new(format!("mistake_{}", place + 1), &mistake.foe)
                .detail(format!("{}, a win in {turns}; {state}", mistake.place()));
            (choice.with("mark", mark), PuzzleCommand::Open(Wanted::Mistake(place)))
        });
        let text = match self.mistakes.found.is_empty() {
            true => "None so far. Fights under a mod, or under older rules, are left out.",
            false => "Which certain win will you try again? The latest is first.",
        };
        Menu::of("mistakes", text, entries.chain([back(PuzzlePhase::Next)]))
    }

    /// Whether the puzzle that a command opens has no mark yet.
    pub fn opens_unsolved(&self, command: &PuzzleCommand) -> bool {
        let PuzzleCommand::Open(wanted) = command else { return false };
        self.look_up(*wanted).is_some_and(|posed| self.mark(&posed.id()).is_none())
    }

    pub fn next_number(&self) -> usize {
        self.look_up(Wanted::Next).map_or(1, |posed| posed.number)
    }
}
