//! Two runs of one daily side by side, and the friend's played back an answer at a time.

use serde::Serialize;

use super::proof::{Replay, RunView};
use super::route::Walk;
use super::{ClimbCommand, ClimbFact, ClimbView};
use crate::engine::day::Day;
use crate::engine::event::Event;
use crate::engine::menu::unless;
use crate::engine::prompt::{BACK, Choice, Prompt};
use crate::engine::text::count;
use crate::games::ranch::RanchRules;
use crate::games::ranch::battle::BattleCommand;

const WATCH: &str = "watch";
const NEXT: &str = "next";
const SKIP: &str = "skip";

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct ComparisonView {
    scene: &'static str,
    pub day: Day,
    /// The one on show, from 1. A climb's `stretch` is an object.
    #[serde(rename = "shown_stretch")]
    pub stretch: usize,
    /// It has no stretches if its answers were not kept, or were given under other rules.
    pub you: RunView,
    pub friend: RunView,
}

impl ComparisonView {
    pub fn stretches(&self) -> usize {
        self.you.stretches.len().max(self.friend.stretches.len())
    }

    pub fn verdict(&self) -> String {
        let (yours, theirs) = (self.you.score, self.friend.score);
        let lead = count(yours.abs_diff(theirs), "point");
        match yours.cmp(&theirs) {
            std::cmp::Ordering::Greater => format!("You beat your friend by {lead}."),
            std::cmp::Ordering::Less => format!("Your friend beats you by {lead}."),
            std::cmp::Ordering::Equal => "You and your friend are level.".into(),
        }
    }
}

#[derive(Clone)]
pub struct Comparison {
    pub view: ComparisonView,
    route: Vec<usize>,
    watched: Option<Watched>,
}

#[derive(Clone)]
struct Watched {
    walk: Walk,
    /// The answers that are still to come, the next one last.
    to_come: Vec<usize>,
}

impl Comparison {
    pub fn new(you: RunView, Replay { code, view: friend, route }: Replay) -> Self {
        let view = ComparisonView { scene: "comparison", day: code.day, stretch: 1, you, friend };
        Self { view, route, watched: None }
    }

    pub fn prompt(&self, rules: &RanchRules) -> Prompt {
        let (view, mut choices) = (&self.view, Vec::<Choice>::new());
        let (id, text) = match self.watched.as_ref().map(|it| it.next_choice(rules)) {
            Some(Some((question, choice))) => {
                choices.push(Choice::new(NEXT, choice.label).detail("their answer"));
                choices.push(Choice::new(SKIP, "Skip").detail("to the next fork"));
                (WATCH, format!("Your friend's turn. {question}"))
            }
            Some(None) => (WATCH, "That was your friend's run.".into()),
            None => {
                let is_there = view.stretch <= view.friend.stretches.len();
                let watch = Choice::new(WATCH, "Watch their run");
                choices.push(watch.unavailable(unless(is_there, "over by this stretch")));
                let next = format!("Stretch {}", view.stretch % view.stretches() + 1);
                choices.extend((view.stretches() > 1).then(|| Choice::new(NEXT, next)));
                ("compare", view.verdict())
            }
        };
        choices.push(Choice::new(BACK, "Back"));
        Prompt::menu(id, text, choices)
    }

    /// The friend's run, while it is being watched.
    pub fn watched(&self, rules: &RanchRules) -> Option<ClimbView> {
        let watched = self.watched.as_ref()?;
        let answer = watched.next_choice(rules).map(|(_, choice)| choice.id).unwrap_or_default();
        Some(ClimbView {
            friends_answer: Some(answer),
            ..ClimbView::new(&watched.walk.climb, rules)
        })
    }

    /// Takes an option's id, and gives what happens, or nothing if that leaves the comparison.
    pub fn answer(&mut self, id: &str, rules: &RanchRules) -> Option<Vec<Event<ClimbFact>>> {
        let mut events: Vec<Event<ClimbFact>> = Vec::new();
        match (id, &mut self.watched) {
            (NEXT, Some(watched)) => events = watched.step(rules),
            (SKIP, Some(watched)) => {
                watched.step(rules);
                watched.skip(rules, &|_, next| !matches!(next, ClimbCommand::Go(_)));
            }
            (_, Some(_)) => self.watched = None,
            (NEXT, None) => self.view.stretch = self.view.stretch % self.view.stretches() + 1,
            (WATCH, None) => {
                let to_come = self.route.iter().rev().copied().collect();
                let mut watched = Watched { walk: Walk::daily(self.view.day, rules), to_come };
                watched.skip(rules, &|walk, _| walk.climb.legs.len() < self.view.stretch);
                self.watched = Some(watched);
            }
            (_, None) => return None,
        }
        // Opening a menu shows nothing that the choice in it does not.
        if let Some(watched) = &mut self.watched {
            watched.skip(rules, &|_, next| {
                matches!(next, ClimbCommand::Open(_) | ClimbCommand::Battle(BattleCommand::Open(_)))
            });
        }
        // A script takes `run_end` for the end of its own run.
        events.retain(|it| !matches!(it.fact, ClimbFact::RunEnd { .. } | ClimbFact::Bloodline));
        Some(events)
    }
}

impl Watched {
    /// The open question, and what the friend made of it.
    fn next_choice(&self, rules: &RanchRules) -> Option<(String, Choice)> {
        let (chosen, prompt) = (*self.to_come.last()?, self.walk.climb.menu(rules).prompt);
        let choice = prompt.choices()[chosen].clone();
        Some((prompt.text, choice))
    }

    fn next_command(&self, rules: &RanchRules) -> Option<ClimbCommand> {
        let chosen = *self.to_come.last()?;
        Some(self.walk.climb.bare_menu(rules).commands.swap_remove(chosen))
    }

    fn step(&mut self, rules: &RanchRules) -> Vec<Event<ClimbFact>> {
        let command = self.next_command(rules);
        self.to_come.pop();
        command.map(|command| self.walk.obey(command, rules)).unwrap_or_default()
    }

    fn skip(&mut self, rules: &RanchRules, goes_on: &dyn Fn(&Walk, &ClimbCommand) -> bool) {
        while let Some(command) = self.next_command(rules).filter(|next| goes_on(&self.walk, next))
        {
            self.to_come.pop();
            self.walk.obey(command, rules);
        }
    }
}
