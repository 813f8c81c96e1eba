//! What an option costs and does, in figures that mean the same in every game, and in words.

use serde::Serialize;

use super::chance::Chance;
use super::term::{Term, TermKind};
use super::text::whole_percent;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Figures {
    /// How an attack trains its user, in the games where it does.
    pub kind: Option<&'static str>,
    /// The least and the most that it deals if it works.
    pub damage: Option<[u32; 2]>,
    /// How much the elements have changed that damage.
    pub element_percent: i32,
    pub mp: u32,
    /// That it works, where it may not.
    #[cfg_attr(test, ts(type = "number | null"))]
    pub chance: Option<Chance>,
    /// What it takes from the keeper's own health.
    pub keeper_health: u32,
    /// A phrase for each other thing that it does. None repeats a figure of this or its forecast.
    pub phrases: Vec<String>,
    pub forecast: Option<Forecast>,
}

/// The whole round that follows an option, with the player's move landing and the worst of the
/// other rolls. A catch is taken to fail, unless it cannot.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Forecast {
    /// Whoever ends the round in front: a switch changes that.
    pub player: Standing,
    pub foe: Standing,
    /// The abilities, traits and relics that the option sets off: the player's, then the foe's.
    pub sets_off: Vec<Term>,
    /// The foe's among them.
    pub provokes: Vec<Term>,
    pub reply: Option<FoeReply>,
    /// Every loss of health on the player's side, other than to the reply.
    pub losses: Vec<Loss>,
    /// The foe in front does not last the round.
    pub fells: bool,
    /// That the player's fighter faints, over all the rolls.
    pub fall_chance: f64,
}

/// A fighter as the round leaves it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Standing {
    /// Its place in its team.
    pub slot: usize,
    pub health: u32,
    pub mp: Option<u32>,
    /// Each with the turns that it has left, and then each counter with its count.
    pub conditions: Vec<(Term, u32)>,
}

/// The foe's move, or the hardest that it may make.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FoeReply {
    pub id: String,
    pub name: String,
    pub damage: u32,
    /// What the kindest rolls would make of `damage`.
    pub least: u32,
    /// It is not the move that the foe has shown.
    pub changed: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Loss {
    /// What takes it, by name: a condition, a passive, recoil.
    pub cause: String,
    pub health: u32,
}

impl Figures {
    /// Of an option with no figure to give.
    pub fn saying(phrase: impl Into<String>) -> Self {
        Self { phrases: vec![phrase.into()], ..Self::default() }
    }

    /// "physical, 5 MP, 93 damage (+6%), +Ember, burn 2; takes 75; loses 30 to thorns".
    pub fn in_words(&self) -> String {
        let forecast = self.forecast.as_ref();
        let is_knockout =
            self.damage.is_some() && forecast.is_some_and(|it| it.fells && it.reply.is_none());
        let damage = self.damage.map(|damage| {
            let percent = self.element_percent;
            let elements = if percent == 0 { String::new() } else { format!(" ({percent:+}%)") };
            format!("{} damage{elements}{}", range(damage), if is_knockout { " KO" } else { "" })
        });
        let chance = self.chance.map(|chance| match self.kind.is_some() || self.damage.is_some() {
            true => format!("hits {chance}"),
            false => format!("{chance} chance"),
        });
        let toll = self.keeper_health;
        let figures = [
            self.kind.map(String::from),
            (self.mp > 0).then(|| format!("{} MP", self.mp)),
            damage,
            chance,
            (toll > 0).then(|| format!("costs {toll} of your own health")),
            forecast.and_then(|it| passives_in_words(it.own_passives(), &it.provokes)),
        ];
        let own = figures.into_iter().flatten().chain(self.phrases.iter().cloned());
        let mut clauses = Vec::from_iter(own.reduce(|all, part| all + ", " + &part));
        clauses.extend(forecast.into_iter().flat_map(|it| it.clauses(is_knockout)));
        clauses.join("; ")
    }
}

impl Forecast {
    /// The player's among [`Self::sets_off`].
    pub fn own_passives(&self) -> &[Term] {
        &self.sets_off[..self.sets_off.len() - self.provokes.len()]
    }

    fn clauses(&self, is_knockout: bool) -> impl Iterator<Item = String> {
        let reply = self.reply.as_ref().filter(|it| it.changed || it.damage > 0).map(|reply| {
            let damage = range([reply.least, reply.damage]);
            match reply.changed {
                true => format!("foe turns to {} for {damage}", reply.name),
                false => format!("takes {damage}"),
            }
        });
        let losses = self.losses.iter().map(|it| format!("loses {} to {}", it.health, it.cause));
        let fells = (self.fells && !is_knockout).then(|| "the foe falls".to_owned());
        let falls = match self.fall_chance {
            0.0 => None,
            1.0 => Some("will fall".to_owned()),
            chance => Some(format!("{} to fall", whole_percent(chance))),
        };
        reply.into_iter().chain(losses).chain(fells).chain(falls)
    }
}

impl Loss {
    /// Adds to a list in which each cause comes once.
    pub fn add(losses: &mut Vec<Self>, cause: &str, health: u32) {
        match losses.iter_mut().find(|loss| loss.cause == cause) {
            Some(loss) => loss.health = loss.health.saturating_add(health),
            None => losses.push(Self { cause: cause.to_owned(), health }),
        }
    }
}

/// "4-7", or "4".
pub fn range([low, high]: [u32; 2]) -> String {
    if low == high { low.to_string() } else { format!("{low}-{high}") }
}

/// "+Ember" for each of the player's, and "!Prickly" for each of the foe's. Several relics of one
/// side are only counted, so that an option keeps to its row.
pub fn passives_in_words(own: &[Term], foes: &[Term]) -> Option<String> {
    let names = [('+', own), ('!', foes)].into_iter().flat_map(|(mark, terms)| {
        let relics = terms.iter().filter(|term| term.kind == TermKind::Relic).count();
        let named = terms.iter().filter(move |term| relics == 1 || term.kind != TermKind::Relic);
        let counted = (relics > 1).then(|| format!("{mark}{relics} relics"));
        named.map(move |term| format!("{mark}{}", term.name)).chain(counted)
    });
    names.reduce(|all, name| all + " " + &name)
}
