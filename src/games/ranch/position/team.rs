//! A keeper's team as a code, for a friend to fight.
//!
//! Each monster is written as a position's is, and then its generation and its traits.

use super::CodeError;
use super::bits::{Reader, Writer};
use super::code::{read_monster, read_traits, write_monster, write_traits};
use super::envelope::{Subject, open, seal};
use crate::engine::dialogue::ensure;
use crate::engine::text::{check_name, count, is_name};
use crate::games::ranch::monster::Provenance;
use crate::games::ranch::{Monster, RanchRules, words};

#[derive(Clone, Debug, PartialEq)]
pub struct Team {
    pub keeper: String,
    /// The leader comes first.
    pub monsters: Vec<Monster>,
}

impl Team {
    /// Everyone is rested, whatever they were in the middle of.
    pub fn new(keeper: String, mut monsters: Vec<Monster>) -> Self {
        monsters.iter_mut().for_each(Monster::refresh);
        Self { keeper, monsters }
    }

    pub fn to_code(&self, rules: &RanchRules) -> String {
        let mut out = Writer::default();
        out.text(&self.keeper);
        out.count(self.monsters.len());
        for monster in &self.monsters {
            write_monster(monster, rules, &mut out);
            out.number(monster.generation, 1);
            write_traits(monster, &mut out);
        }
        seal(Subject::Team, &out.digits())
    }

    /// A team that a keeper could have raised under these rules.
    pub fn from_code(code: &str, rules: &RanchRules) -> Result<Self, CodeError> {
        let (_, digits) = open(code, Subject::Team)?;
        let team = Self::read(Reader::new(&digits), rules).map_err(|error| match error {
            CodeError::Impossible(cause) => CodeError::Unraised(cause),
            other => other,
        })?;
        team.check(rules).map_err(CodeError::Unraised)?;
        Ok(team)
    }

    fn read(mut from: Reader, rules: &RanchRules) -> Result<Self, CodeError> {
        let keeper = from.text()?;
        let monsters = from.several(|from| {
            let monster = read_monster(rules, from)?;
            Ok(Monster {
                generation: from.number(1)?,
                traits: read_traits(rules, from)?,
                ..monster
            })
        })?;
        from.finish()?;
        Ok(Self::new(keeper, monsters))
    }

    /// A cause never quotes a name, which could be anything.
    fn check(&self, rules: &RanchRules) -> Result<(), String> {
        check_given_name(&self.keeper, "its keeper's name")?;
        let (size, places) = (self.monsters.len(), rules.campaign.team_places.len());
        let fault =
            format!("it has {}, and a team has 1 to {places}", count(size as u64, "monster"));
        ensure((1..=places).contains(&size), &fault)?;
        let provenance = Provenance::new(rules);
        (1..).zip(&self.monsters).try_for_each(|(place, monster)| {
            let checked = check_given_name(&monster.name, "its name");
            checked.and_then(|()| provenance.check(monster)).map_err(|cause| {
                format!("monster {place} is a {}, but {cause}", words::monster(monster, rules))
            })
        })
    }
}

fn check_given_name(name: &str, whose: &str) -> Result<(), String> {
    check_name(name).map_err(|fault| format!("{whose} is unfit. {fault}"))?;
    ensure(is_name(name), &format!("{whose} is empty, or has spaces round it"))
}
