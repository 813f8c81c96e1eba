//! `lab odds`.

use grimling::internal::lab::{NamedOdds, Subject};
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
    let mut text = format!(
        "{}\nWins {:.4}%, exactly, over {} positions. By the first {heading}:\n",
        subject.describe(),
        odds.win * 100.0,
        odds.positions
    );
    for (id, chance) in openings {
        text += format!("  {id:width$}  {:8.4}%  {}", chance * 100.0, bar(*chance, 40)).trim_end();
        text += "\n";
    }
    output::either(options, &Answer { subject, odds: &odds }, &text)
}
