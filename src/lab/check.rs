//! The result of checking one claim about the rules.

use serde::Serialize;

use super::evidence::Change;
use crate::engine::text::list;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Check {
    /// A stable id, such as `principle_1`.
    pub name: &'static str,
    /// The claim in plain words, with the figures found where that helps.
    pub claim: String,
    pub ok: bool,
    /// How much a failure matters, from 0 to 1, which is a broken principle. The report sorts by it.
    #[serde(skip)]
    pub severity: f64,
    pub cases: u64,
    /// A command that shows the smallest failing case.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub counterexample: Option<String>,
    /// What goes wrong in that case.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub failure: Option<String>,
    /// The cases that their trials neither passed nor failed. They do not fail the check.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub unknown: Vec<Doubt>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Doubt {
    pub case: String,
    /// The fights or the climbs that it had.
    pub runs: usize,
}

impl Check {
    /// One that passes, until it is told otherwise.
    pub fn new(name: &'static str, severity: f64, cases: usize, claim: impl Into<String>) -> Self {
        let (claim, cases) = (claim.into(), cases as u64);
        let (counterexample, failure, unknown) = Default::default();
        Self { name, claim, ok: true, severity, cases, counterexample, failure, unknown }
    }

    /// The cases that are unknown, each with its runs, if there are any.
    pub fn doubts(&self) -> Option<String> {
        let cases = self.unknown.iter().map(|Doubt { case, runs }| format!("{case} ({runs})"));
        (!self.unknown.is_empty()).then(|| format!("{}: {}", Change::Unknown, list(cases, "and")))
    }

    /// `failing` is a command that shows what is wrong, and what is.
    #[must_use]
    pub fn unless(self, failing: Option<(String, String)>) -> Self {
        let (counterexample, failure) = failing.unzip();
        Self { ok: failure.is_none(), counterexample, failure, ..self }
    }

    /// Fails if there are faults, which no one position shows.
    #[must_use]
    pub fn unless_any(self, faults: Vec<String>) -> Self {
        let command = "grimling lab check --balance".into();
        self.unless((!faults.is_empty()).then(|| (command, list(faults, "and"))))
    }
}
