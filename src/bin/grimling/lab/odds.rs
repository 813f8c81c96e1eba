//! `lab odds`.

use grimling::internal::lab::{NamedOdds, Subject};
use grimling::internal::text::percent_to;
use serde::Serialize;

use super::bar;
use super::question::Question;
use crate::args::Options;
use crate::failure::Failure;
use crate::{output, rules};

#[derive(Serialize)]
#[serde(tag = "type", rename = "odds")]
struct Answer<'a> {
    #[serde(flatten)]
    subject: Subject,
    #[serde(flatten)]
    odds: &'a NamedOdds,
}

pub fn run(question: &Question, options: &Options) -> Result<(), Failure> {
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
        text +=
            format!("  {id:width$}  {:>9}  {}", percent_to(chance, 4), bar(chance, 40)).trim_end();
        text += "\n";
    }
    output::either(options, &Answer { subject, odds: &odds }, &text)
}
