//! A game as a conversation: each answer gives events and the next prompt.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::day::Day;
use super::dice::SeededDice;
use super::event::{Event, Fact};
use super::findings::Findings;
use super::holdings::Holdings;
use super::ledger::{Context, Ledger};
use super::prompt::{Answer, Prompt};
use super::records::Records;
use super::section::GameRules;

/// All that a player does in one game, from its first question to its last.
///
/// The value is the whole saved state. It names content by id, never by place in a table, so that
/// it outlives a change of rules.
pub trait Dialogue: Clone + Serialize + DeserializeOwned + 'static {
    type Rules: GameRules;
    /// Answers given ahead, on the command line.
    type Flags: Clone + Default + Serialize + DeserializeOwned;
    /// All that the screen shows, and nothing hidden: the `state` of a JSON prompt.
    type View: Serialize;
    /// All that can happen in it.
    type Fact: Fact;

    /// Whether it starts without asking about a saved game, which its flags are then briefed with.
    const PICKS_UP_UNASKED: bool = false;

    /// What `help` adds in a terminal: its marks, words and commands.
    const LEGEND: &[&str] = &[];

    /// Says why these flags cannot start a game, if they cannot.
    fn check_flags(flags: &Self::Flags, rules: &Self::Rules) -> Result<(), String>;

    /// Whether a game with these flags ignores every mod.
    fn wants_built_in_rules(_flags: &Self::Flags) -> bool {
        false
    }

    /// Whether this game may not be switched to other rules.
    fn keeps_its_rules(&self) -> bool {
        false
    }

    /// Whether it goes on under the built-in rules of the release that it began in, when a later
    /// release opens it.
    fn keeps_its_release(&self) -> bool {
        false
    }

    /// The run that these flags ask for, in a game of one life, if they ask for any in particular.
    fn asked_for(_flags: &Self::Flags) -> Option<RunLabel> {
        None
    }

    /// Which run this is, in a game of one life.
    fn label(&self) -> Option<RunLabel> {
        None
    }

    /// Its records, if they are worked out from the ledger and not tallied in [`Turn::records`].
    fn records(_ledger: &Ledger) -> Option<Records> {
        None
    }

    /// Looks up what it shows of the ledger and the date, whenever those may have changed. None of
    /// that is saved with the game.
    fn refresh(&mut self, _context: &Context) {}

    /// Starts a new game with flags that passed the check.
    fn start(flags: &Self::Flags, turn: &mut Turn<'_, Self::Rules, Self::Fact>) -> Self;

    /// The question that is open. At least one answer is always allowed.
    fn prompt(&self, rules: &Self::Rules) -> Prompt;

    /// Acts on an answer that the open prompt allowed.
    fn answer(&mut self, answer: &Answer, turn: &mut Turn<'_, Self::Rules, Self::Fact>);

    /// A warning, if asking the coach now would mark a result that is so far unmarked.
    fn coaching_marks(&self) -> Option<&'static str> {
        None
    }

    /// Notes that the coach was asked, when [`Self::coaching_marks`] warns of it.
    fn note_coaching(&mut self, _context: &mut Context) {}

    fn view(&self, rules: &Self::Rules) -> Self::View;

    /// How the game is played, in words that name no key or command.
    fn help(rules: &Self::Rules) -> String;

    /// The code that `share` gives, if there is anything to share now.
    fn share(&self, _rules: &Self::Rules) -> Option<String> {
        None
    }

    /// What to send a friend, if there is anything better than the code or the seed.
    fn to_paste(&self, _rules: &Self::Rules) -> Option<ToPaste> {
        None
    }

    /// Goes back to a turn of its review, in a game that has no codes. The result is never saved.
    fn return_to(&mut self, _turn: u32, _rules: &Self::Rules) -> Option<()> {
        None
    }

    /// The same, to a step of the review of a whole run that is over.
    fn return_to_step(&mut self, _step: usize, _rules: &Self::Rules) -> Option<()> {
        None
    }

    /// Its dice have been replaced by those of this seed, so whatever rested on the old ones goes.
    fn change_luck(&mut self, _seed: u64) {}

    /// Where the game stands, in one short line for the title menu.
    fn summary(&self, rules: &Self::Rules) -> String;

    /// Says why a loaded state is impossible under these rules, if it is. A state that passes can
    /// be played on without a panic.
    fn check(&self, rules: &Self::Rules) -> Result<(), String>;

    /// Carries a state saved under other rules over to these, keeping all that it can. It runs
    /// before [`Self::check`], so it takes nothing on trust.
    fn refit(&mut self, rules: &Self::Rules);

    /// All that [`Self::refit`] might take away, in a game that can be switched to other rules.
    fn list_holdings(&self, _held: &mut Holdings) {}
}

/// What tells one run from another, when there is a choice of which to play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RunLabel {
    /// "card 4821".
    pub name: String,
    /// That of a daily, which has a save of its own.
    pub day: Option<Day>,
    pub is_over: bool,
}

/// A game's two generators.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Luck {
    /// Every roll that matters.
    pub dice: SeededDice,
    /// Rolls that pick only words and scenery, so that new writing changes no outcome.
    pub flavour: SeededDice,
}

impl Luck {
    pub fn new(seed: u64) -> Self {
        Self { dice: SeededDice::new(seed), flavour: SeededDice::stream(seed, u64::MAX) }
    }
}

/// A link or a command that carries a run's answers has fewer characters than this.
pub const LINK_LIMIT: usize = 300;

/// Lines for a friend. The last ends in the command that plays the same.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ToPaste {
    pub lines: String,
    /// They tell how something ended.
    pub is_result: bool,
    /// A result's lines as they are sent from a page, with emoji in place of a terminal's marks.
    pub in_emoji: Option<String>,
}

impl ToPaste {
    pub fn result(lines: String, in_emoji: String) -> Self {
        Self { lines, is_result: true, in_emoji: Some(in_emoji) }
    }

    pub fn invitation(title: &str, command: &str) -> Self {
        Self { lines: format!("Grimling, {title}\n{command}"), is_result: false, in_emoji: None }
    }
}

/// What comes before the command that ends a line to paste, and the command's arguments.
pub fn command_in(line: &str) -> Option<(&str, &str)> {
    let (before, arguments) = line.rsplit_once("grimling ")?;
    (before.trim().is_empty() || before.ends_with(": ")).then_some((before, arguments))
}

/// Adds flags to each line that ends in a command.
pub fn add_to_commands(text: &mut String, flags: &str) {
    let lines = text.lines().map(|line| [line, command_in(line).map_or("", |_| flags)].concat());
    *text = Vec::from_iter(lines).join("\n");
}

/// Where the player goes after an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flow {
    /// On to the next prompt.
    Stay,
    /// Out of the game, which stays saved.
    Leave,
    /// Out of a game that is over, which leaves nothing to continue.
    Finish,
}

/// What a dialogue works with while it deals with one answer.
pub struct Turn<'a, Rules, F> {
    pub rules: &'a Rules,
    pub dice: &'a mut SeededDice,
    pub flavour: &'a mut SeededDice,
    pub records: &'a mut Records,
    pub events: Vec<Event<F>>,
    pub flow: Flow,
    pub findings: Findings,
    pub context: Context,
}

impl<'a, Rules, F> Turn<'a, Rules, F> {
    pub fn new(rules: &'a Rules, luck: &'a mut Luck, records: &'a mut Records) -> Self {
        let Luck { dice, flavour } = luck;
        let (events, findings, context) = Default::default();
        Self { rules, dice, flavour, records, events, flow: Flow::Stay, findings, context }
    }

    pub fn tell(&mut self, event: Event<F>) {
        self.events.push(event);
    }
}

/// For [`Dialogue::check`]: fails with `fault` unless `holds`.
pub fn ensure(holds: bool, fault: &str) -> Result<(), String> {
    if holds { Ok(()) } else { Err(fault.to_owned()) }
}
