//! What a bot sets out to do, beyond finishing the campaign.

use serde::Serialize;

use crate::engine::text::{count, excerpt, suggestion};
use crate::games::ranch::{Element, Monster, RanchRules, Tree};

/// The types of one element and one tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Line {
    pub element: Element,
    pub tree: Tree,
}

impl Line {
    pub fn of(monster: &Monster, rules: &RanchRules) -> Self {
        let species = monster.species_in(rules);
        Self { element: species.element, tree: species.tree }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Ambition {
    /// The lines to raise. With none, it raises what comes.
    pub team: Vec<Line>,
    /// It plays on after the credits.
    pub rematches: bool,
}

impl Ambition {
    pub const NONE: &'static Self = &Self { team: Vec::new(), rematches: false };

    /// `types` are none, or an id for each place in the team.
    pub fn new(types: &[String], rematches: bool, rules: &RanchRules) -> Result<Self, String> {
        let line = |typed: &String| {
            let id = typed.trim().to_lowercase();
            let species = rules.species.get(id.as_str()).ok_or_else(|| {
                let guess = suggestion(&id, rules.species.keys().map(|id| id.as_str()));
                format!("--team: \"{}\" is no type of monster{guess}", excerpt(typed))
            })?;
            Ok(Line { element: species.element, tree: species.tree })
        };
        let team: Vec<Line> = types.iter().map(line).collect::<Result<_, String>>()?;
        let places = rules.campaign.team_places.len();
        if !team.is_empty() && team.len() != places {
            let (places, given) = (count(places as u64, "type"), team.len());
            return Err(format!("--team: a team is {places}, with commas between, not {given}"));
        }
        Ok(Self { team, rematches })
    }

    /// Whether these monsters are just the team that was asked for, in any order.
    pub fn is_met_by(&self, team: &[Line]) -> bool {
        let times = |line: &Line, among: &[Line]| among.iter().filter(|one| *one == line).count();
        team.len() == self.team.len()
            && team.iter().all(|line| times(line, team) == times(line, &self.team))
    }
}
