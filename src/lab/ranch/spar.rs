//! A real fight of basic attacks between two monsters described on the command line.

use std::fmt;

use serde_json::json;

use super::reach;
use crate::engine::dice::SeededDice;
use crate::engine::event::{Event, Tone};
use crate::engine::section::Id;
use crate::engine::text::{count, excerpt, fold, list, suggestion};
use crate::games::ranch::battle::{Battle, BattleEvent, Fighter, Listener, Policy, Side};
use crate::games::ranch::rules::Urge;
use crate::games::ranch::{Damage, Element, Monster, RanchRules, Ratio};

/// What decides a monster's type.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kin<'r> {
    /// It grew up in this element's first line.
    Element(Element),
    /// It grew up from this young type.
    Line(&'r Id),
    /// It is of just this type.
    Type(&'r Id),
}

impl<'r> Kin<'r> {
    /// The plainest way to name a line.
    pub fn of_line(young: &'r Id, rules: &RanchRules) -> Self {
        let element = rules.species[young].element;
        if rules.young(element) == young { Self::Element(element) } else { Self::Line(young) }
    }

    fn element(self, rules: &RanchRules) -> Element {
        match self {
            Self::Element(element) => element,
            Self::Line(id) | Self::Type(id) => rules.species[id].element,
        }
    }
}

/// A monster as `lab spar` is told of it: `level=7,element=fire,secondary=none,ratio=0.5`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Recipe<'r> {
    pub level: u32,
    pub kin: Kin<'r>,
    pub secondary: Option<Element>,
    pub ratio: Ratio,
}

impl<'r> Recipe<'r> {
    const KEYS: [&'static str; 6] = ["level", "element", "line", "type", "secondary", "ratio"];

    /// Keys that are left out are level 1, fire, no secondary and a ratio of 0.5, or else the
    /// level and the ratio that suit its type.
    pub fn parse(text: &str, rules: &'r RanchRules) -> Result<Self, String> {
        let kin = Kin::Element(Element::Fire);
        let mut recipe = Self { level: 1, kin, secondary: None, ratio: Ratio::default() };
        let mut seen: Vec<String> = Vec::new();
        for field in text.split(',') {
            let (key, value) = field.split_once('=').ok_or_else(|| {
                format!(
                    "\"{}\" is not KEY=VALUE; a monster is written like {recipe}",
                    excerpt(field)
                )
            })?;
            let key = key.trim().to_lowercase();
            if seen.contains(&key) {
                return Err(format!("{key} is given twice"));
            }
            let earlier = recipe.kin;
            recipe.set(&key, value.trim(), rules)?;
            let names_kin = |key: &&String| Self::KEYS[1..4].contains(&key.as_str());
            if let Some(other) = seen.iter().find(names_kin).filter(|_| names_kin(&&key)) {
                let agree = earlier.element(rules) == recipe.kin.element(rules);
                recipe.kin = match (earlier, recipe.kin) {
                    (Kin::Element(_), named) | (named, Kin::Element(_)) if agree => named,
                    _ => return Err(format!("{other} and {key} do not go together; give one")),
                };
            }
            seen.push(key);
        }
        if let Kin::Type(id) = recipe.kin {
            let (species, lacks) =
                (&rules.species[id], |key: &str| seen.iter().all(|it| it != key));
            if lacks("level") {
                recipe.level =
                    rules.growth.first_level(species.stage).min(rules.growth.top_level());
            }
            if lacks("ratio") {
                recipe.ratio = Ratio::over(1000, species.usual_ratio());
            }
        }
        Ok(recipe)
    }

    fn set(&mut self, key: &str, value: &str, rules: &'r RanchRules) -> Result<(), String> {
        let refuse =
            |allowed: String| format!("{key} must be {allowed}, not \"{}\"", excerpt(value));
        let elements = || Element::ALL.into_iter().map(Element::id);
        let no_element = |allowed: String| format!("{} ({})", refuse(allowed), Element::FIXED);
        let meant = fold(value);
        let find = |noun: &str, ids: Vec<&'r Id>| {
            let found = ids.iter().find(|id| id.as_str() == value);
            found.or(ids.iter().find(|id| fold(id) == meant)).copied().ok_or_else(|| {
                let guess = suggestion(&meant, ids.iter().map(|id| id.as_str()));
                refuse(format!("the id of a {noun}")) + &guess
            })
        };
        match key {
            "type" => self.kin = Kin::Type(find("type", rules.species.keys().collect())?),
            "line" => self.kin = Kin::Line(find("young type", rules.lines())?),
            "level" => {
                let top = rules.growth.top_level();
                let level = value.parse().ok().filter(|level| (1..=top).contains(level));
                self.level =
                    level.ok_or_else(|| refuse(format!("a whole number from 1 to {top}")))?;
            }
            "element" => {
                let allowed = || no_element(list(elements(), "or"));
                self.kin = Kin::Element(Element::from_id(value).ok_or_else(allowed)?);
            }
            "secondary" if value.eq_ignore_ascii_case("none") => self.secondary = None,
            "secondary" => {
                let allowed = || no_element(list(elements().chain(["none"]), "or"));
                self.secondary = Some(Element::from_id(value).ok_or_else(allowed)?);
            }
            "ratio" => {
                let ratio = value.parse().ok().and_then(Ratio::from_f64);
                self.ratio = ratio.ok_or_else(|| refuse("a number from 0 to 1".into()))?;
            }
            _ => {
                let keys = list(Self::KEYS, "and");
                return Err(format!("\"{}\" is not a key; the keys are {keys}", excerpt(key)));
            }
        }
        Ok(())
    }

    fn raise(&self, rules: &RanchRules) -> Monster {
        let Self { level, kin, secondary, ratio } = *self;
        match kin {
            Kin::Element(element) => Monster::raised_in(rules, element, secondary, level, ratio),
            Kin::Line(young) => Monster::raised_from(rules, young, secondary, level, ratio),
            Kin::Type(id) => Monster::raised_as(rules, id, secondary, level, ratio),
        }
    }
}

impl fmt::Display for Recipe<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (key, kin) = match self.kin {
            Kin::Element(element) => ("element", element.id()),
            Kin::Line(id) => ("line", id.as_str()),
            Kin::Type(id) => ("type", id.as_str()),
        };
        let (secondary, ratio) = (self.secondary.map_or("none", Element::id), self.ratio.as_f64());
        write!(out, "level={},{key}={kin},secondary={secondary},ratio={ratio}", self.level)
    }
}

#[derive(Debug, serde::Serialize, strum::IntoStaticStr)]
#[serde(untagged)]
#[strum(serialize_all = "snake_case")]
pub enum SparFact {
    Fighter(serde_json::Value),
    Unreachable { side: &'static str, species: String },
    Hit(serde_json::Value),
    Result { winner: &'static str, hits: u32 },
}

/// Who won, and with how many hits. The first fighter is [`Side::Player`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub winner: Side,
    pub hits: u32,
}

/// Trades basic attacks until one falls.
pub fn trade_blows(
    [first, second]: [Fighter; 2],
    rules: &RanchRules,
    events: &mut impl Listener,
) -> Verdict {
    let battle = Battle::new(rules, [vec![first], vec![second]], Policy::Always(Urge::Basic));
    let (mut state, mut dice, mut hits) = (battle.start, SeededDice::new(0), 0);
    loop {
        hits += 1;
        battle.round(&mut state, battle.steady_action(&battle.start), &mut dice, events);
        if let Some(winner) = state.winner() {
            return Verdict { winner, hits };
        }
    }
}

/// The whole spar, told, for recipes that were parsed under these rules.
pub fn spar(recipes: [Recipe<'_>; 2], rules: &RanchRules) -> Vec<Event<SparFact>> {
    let monsters = recipes.map(|recipe| recipe.raise(rules));
    let id = |side: Side| ["a", "b"][side as usize];
    let name = |side: Side| format!("{} ({})", monsters[side as usize].name(), id(side));
    let introduce = |side: Side| {
        let monster = &monsters[side as usize];
        let species = monster.species_in(rules);
        let text = format!(
            "{}: level {} {} {} {}, ratio {}, {} health, {} MP",
            name(side),
            monster.level(),
            species.element.with(monster.secondary()),
            species.tree,
            species.stage_name(),
            monster.ratio(),
            monster.health(),
            monster.mp(),
        );
        let fact = SparFact::Fighter(json!({
            "side": id(side),
            "species": monster.species(),
            "stage": species.stage,
            "tree": species.tree,
            "health": monster.health(),
            "mp": monster.mp(),
            "level": monster.level(),
            "generation": monster.generation(),
            "element": species.element,
            "secondary": monster.secondary(),
            "ratio": monster.ratio().as_f64(),
        }));
        Event::of(fact, Tone::Plain, text)
    };
    let mut told: Vec<Event<SparFact>> = Side::BOTH.map(introduce).into();
    for side in Side::BOTH {
        let Kin::Type(species) = recipes[side as usize].kin else { continue };
        told.extend(reach::obstacle(species, rules).map(|cause| {
            let text = format!("No keeper can have {}: {cause}.", name(side));
            let fact = SparFact::Unreachable { side: id(side), species: species.to_string() };
            Event::of(fact, Tone::Bad, text)
        }));
    }
    let fighters = monsters.each_ref().map(|monster| Fighter::new(monster, rules));
    let mut events: Vec<BattleEvent> = Vec::new();
    let Verdict { winner, hits } = trade_blows(fighters, rules, &mut events);
    for event in events {
        let BattleEvent::Hit { by, target, hit, health_left, .. } = event else { continue };
        let [attacker, defender] = [by, target].map(|who| &monsters[who.side as usize]);
        let damage = Damage::of_basic_attack(rules, attacker, defender);
        let (elemental, ratio, tree) =
            (damage.elemental_part(), damage.ratio_part(), damage.tree_part());
        let text = format!(
            "{} hits for {} = {elemental:.1} elemental (x{:.2}) + {ratio:.1} ratio + {tree:.1} tree; {health_left} left",
            id(by.side),
            hit.damage,
            damage.element_multiplier(),
        );
        let fact = SparFact::Hit(json!({
            "by": id(by.side),
            "damage": hit.damage,
            "element_multiplier": damage.element_multiplier(),
            "parts": { "elemental": elemental, "ratio": ratio, "tree": tree },
            "health_left": health_left,
        }));
        told.push(Event::of(fact, Tone::Plain, text));
    }
    let text = format!("{} wins in {}.", name(winner), count(hits, "hit"));
    told.push(Event::of(SparFact::Result { winner: id(winner), hits }, Tone::Triumph, text));
    told
}
