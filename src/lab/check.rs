//! The result of checking one claim about the rules.

use serde::Serialize;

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
}
