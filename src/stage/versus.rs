//! Two ways up the same floors, side by side.

use serde::Serialize;

use super::parts::Picture;
use super::scene::StopKind;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Rival {
    pub name: &'static str,
    /// "990 points, coached".
    pub result: String,
    pub is_ahead: bool,
    /// Each with its name.
    pub team: Vec<(String, Picture)>,
    /// One for each floor that it reached, from the first.
    pub strides: Vec<Stride>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Stride {
    pub stop: StopKind,
    /// What it left with, in percent. With none, it fell there.
    pub health: u32,
    /// What it took there, if anything.
    pub took: String,
    /// All of that: "fight, 84% health, Bobbincob".
    pub words: String,
}

impl Stride {
    pub fn new(stop: StopKind, health: u32, took: &[String]) -> Self {
        let left = if health == 0 { "fell".into() } else { format!("{health}% health") };
        let words = [&[stop.name().into(), left], took].concat().join(", ");
        Self { stop, health, took: took.join(", "), words }
    }
}

/// The floors that either has reached.
pub fn floors([left, right]: &[Rival; 2]) -> usize {
    left.strides.len().max(right.strides.len())
}

/// As sentences: one for each of them, and one for each floor.
pub(super) fn in_words(rivals: &[Rival; 2]) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for Rival { name, result, team, .. } in rivals {
        let team = String::from_iter(team.iter().map(|(name, _)| format!(", {name}")));
        lines.push(format!("{name}: {result}{}.", team.replacen(", ", ", with ", 1)));
    }
    lines.extend((0..floors(rivals)).map(|floor| {
        let each = rivals
            .iter()
            .filter_map(|it| Some(format!(" {}: {}.", it.name, it.strides.get(floor)?.words)));
        format!("  Floor {}.{}", floor + 1, String::from_iter(each))
    }));
    lines
}
