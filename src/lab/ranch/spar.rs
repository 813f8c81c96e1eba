//! A real fight of basic attacks between two monsters described on the command line.

use std::fmt;

use serde_json::json;

use crate::engine::dice::SeededDice;
use crate::engine::event::{Event, Tone};
use crate::engine::text::{count, excerpt, list};
use crate::games::ranch::battle::{Battle, BattleEvent, Fighter, Policy, Side};
use crate::games::ranch::rules::Urge;
use crate::games::ranch::{Damage, Element, Monster, RanchError, RanchRules, Ratio};

/// A monster as `lab spar` is told of it: `level=7,element=fire,secondary=none,ratio=0.5`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Recipe {
    pub level: u32,
    pub element: Element,
    pub secondary: Option<Element>,
    pub ratio: Ratio,
}

impl Recipe {
    const KEYS: [&str; 4] = ["level", "element", "secondary", "ratio"];

    /// Keys that are left out are level 1, fire, no secondary and a ratio of 0.5.
    pub fn parse(text: &str, rules: &RanchRules) -> Result<Self, String> {
        let mut recipe =
            Self { level: 1, element: Element::Fire, secondary: None, ratio: Ratio::default() };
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
            recipe.set(&key, value.trim(), rules)?;
            seen.push(key);
        }
        Ok(recipe)
    }

    fn set(&mut self, key: &str, value: &str, rules: &RanchRules) -> Result<(), String> {
        let refuse =
            |allowed: String| format!("{key} must be {allowed}, not \"{}\"", excerpt(value));
        let elements = || Element::ALL.into_iter().map(Element::id);
        match key {
            "level" => {
                let top = rules.growth.top_level();
                let level = value.parse().ok().filter(|level| (1..=top).contains(level));
                self.level =
                    level.ok_or_else(|| refuse(format!("a whole number from 1 to {top}")))?;
            }
            "element" => {
                self.element =
                    Element::from_id(value).ok_or_else(|| refuse(list(elements(), "or")))?;
            }
            "secondary" if value.eq_ignore_ascii_case("none") => self.secondary = None,
            "secondary" => {
                let allowed = || refuse(list(elements().chain(["none"]), "or"));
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

    pub fn raise(&self, rules: &RanchRules) -> Result<Monster, RanchError> {
        Monster::raised(rules, self.element, self.secondary, self.level, self.ratio)
    }
}

impl fmt::Display for Recipe {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { level, element, .. } = self;
        let (secondary, ratio) = (self.secondary.map_or("none", Element::id), self.ratio.as_f64());
        write!(out, "level={level},element={element},secondary={secondary},ratio={ratio}")
    }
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
    events: &mut impl FnMut(BattleEvent),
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

/// The whole spar, told.
pub fn spar(recipes: [Recipe; 2], rules: &RanchRules) -> Result<Vec<Event>, RanchError> {
    let monsters = [recipes[0].raise(rules)?, recipes[1].raise(rules)?];
    let id = |side: Side| ["a", "b"][side as usize];
    let name = |side: Side| format!("{} ({})", monsters[side as usize].name(), id(side));
    let introduce = |side: Side| {
        let monster = &monsters[side as usize];
        let species = monster.0.species(rules);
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
        Event::new("fighter", Tone::Plain, text).about(json!({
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
        }))
    };
    let mut told: Vec<Event> = Side::BOTH.map(introduce).into();
    let fighters = monsters.each_ref().map(|monster| Fighter::new(&monster.0, rules));
    let Verdict { winner, hits } = trade_blows(fighters, rules, &mut |event| {
        let BattleEvent::Hit { by, target, hit, health_left, .. } = event else { return };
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
        told.push(Event::new("hit", Tone::Plain, text).about(json!({
            "by": id(by.side),
            "damage": hit.damage,
            "element_multiplier": damage.element_multiplier(),
            "parts": { "elemental": elemental, "ratio": ratio, "tree": tree },
            "health_left": health_left,
        })));
    });
    let text = format!("{} wins in {}.", name(winner), count(hits, "hit"));
    let result = json!({ "winner": id(winner), "hits": hits });
    told.push(Event::new("result", Tone::Triumph, text).about(result));
    Ok(told)
}
