//! `lab odds`.

use std::ffi::OsString;

use clap::{Args, ValueHint, value_parser};
use grimling::internal::lab::ranch::{Budget, PositionOdds};
use grimling::internal::lab::{Bot, NamedOdds};
use grimling::internal::text::{count, percent_to};
use serde_json::json;

use super::question::{GameArg, Question};
use super::{bar, joined};
use crate::args::Options;
use crate::failure::Failure;
use crate::{output, position, rules};

#[derive(Args)]
pub struct OddsArgs {
    #[command(flatten)]
    question: Question,
    /// The ranch's fight: a code from `share`, of a fight or of a team to challenge, or a TOML file
    #[arg(value_hint = ValueHint::FilePath)]
    position: Vec<OsString>,
    /// The most positions that the ranch's search looks at [default: 80000, as for a hint]
    #[arg(long, value_name = "POSITIONS", value_parser = value_parser!(u32).range(1..=100_000_000))]
    budget: Option<u32>,
}

pub fn run(args: &OddsArgs, options: &Options) -> Result<(), Failure> {
    match (args.question.game == GameArg::Ranch, args.position.is_empty()) {
        (true, false) => of_position(args, options),
        (false, is_bare) if !is_bare || args.budget.is_some() => {
            Err(Failure::Refused("a position and --budget are the ranch's alone".into()))
        }
        _ => of_game(&args.question, options),
    }
}

fn of_position(args: &OddsArgs, options: &Options) -> Result<(), Failure> {
    if !matches!(args.question.bot()?, Bot::Best | Bot::Solver) {
        return Err(Failure::Refused("a position's odds are for best play only".into()));
    }
    let rules = rules::in_force(options)?;
    let (position, terms) =
        position::Source::of(&args.position)?.read(rules.ranch(), options)?.opened(rules.ranch());
    let budget = args.budget.map_or(Budget::USUAL, |budget| budget as usize);
    let odds = PositionOdds::of(&position, budget, rules.ranch());
    let mut text = format!(
        "{}{}\nProved over {}, by the first choice:\n",
        terms.as_ref().map(|terms| format!("{terms}\n")).unwrap_or_default(),
        odds.verdict,
        count(odds.positions as u64, "position")
    );
    let width = odds.choices.iter().map(|(choice, _)| choice.chars().count()).max().unwrap_or(0);
    text.extend(
        odds.choices.iter().map(|(choice, chance)| format!("  {choice:width$}  {chance}\n")),
    );
    text.extend(
        (!odds.line.is_empty()).then(|| format!("One way it goes: {}.\n", odds.line.join(", "))),
    );
    // For a team's code, who fights whom.
    let terms = json!(terms.map(|terms| json!({ "terms": terms })));
    let object = joined(&[json!({ "type": "odds", "game": "ranch" }), json!(odds), terms]);
    output::either(options, &object, &text)
}

fn of_game(question: &Question, options: &Options) -> Result<(), Failure> {
    let subject = question.subject()?;
    let odds = subject.odds(&rules::in_force(options)?, options.seed.unwrap_or(0))?;
    let (heading, openings) = if odds.clues.is_empty() {
        ("attack", &odds.options)
    } else {
        ("door's clue", &odds.clues)
    };
    let width = openings.keys().map(|id| id.len()).max().unwrap_or(0);
    let win = percent_to(odds.win, 4);
    let mut text = format!(
        "{}\nWins {win}, {}over {} positions. By the first {heading}:\n",
        subject.describe(),
        if win.starts_with(['<', '>']) { "" } else { "exactly, " },
        odds.positions
    );
    for (id, &chance) in openings {
        text += &format!("  {id:width$}  {:>9}{}\n", percent_to(chance, 4), bar(chance, 40));
    }
    if odds.bosses.len() > 1 {
        text += &by_boss(&odds);
    }
    output::either(
        options,
        &joined(&[json!({ "type": "odds" }), json!(subject), json!(odds)]),
        &text,
    )
}

/// A table with a row for each boss, and a column for each clue.
fn by_boss(odds: &NamedOdds) -> String {
    let bosses = &odds.bosses;
    let width = bosses.keys().map(|id| id.len()).max().unwrap_or(0);
    let row = |name: &str, win: &str, cell: &dyn Fn(&str) -> String| {
        let cells = odds.clues.keys().map(|id| format!("  {:>1$}", cell(id), id.len().max(7)));
        format!("  {name:width$}  {win:>7}{}\n", String::from_iter(cells))
    };
    let rows = bosses.iter().map(|(id, house)| {
        row(id, &percent_to(house.win, 2), &|clue| percent_to(house.clues[clue], 2))
    });
    let heading = "That is with each boss as likely. Against the one that the front door shows:";
    format!("{heading}\n{}{}", row("", "wins", &str::to_owned), String::from_iter(rows))
}
