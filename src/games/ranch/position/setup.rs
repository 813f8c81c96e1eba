//! A position as a designer writes it, in which whatever is left out has a default.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::engine::dice::SeededDice;
use crate::engine::section::{Faults, Id, Table};
use crate::engine::text::{check_name, excerpt, fold, list, nearest};
use crate::games::ranch::battle::{
    Encounter, MOST_OF_AN_ITEM, Party, Position, SavedBattle, SavedFighter, SavedIntent, Silent,
    TEAM_SIZE,
};
use crate::games::ranch::monster::{MOVE_SLOTS, Pool, TOP_LEVEL, TRAIT_SLOTS, Trait};
use crate::games::ranch::rules::{MOST_COUNT, MOST_RELICS, MOST_TURNS, Species};
use crate::games::ranch::{Decimal, Element, Kind, Monster, RanchRules, Ratio};

const SIDES: [&str; 2] = ["team", "foes"];
/// By side. Neither has the upper hand.
const DEFAULT_ELEMENTS: [Element; 2] = [Element::Fire, Element::Earth];
const DEFAULT_LEVEL: u32 = 7;
/// Enough to hold any ratio of three decimals exactly.
const PAST_ATTACKS: u32 = 1000;
const WARDEN: &str = "warden";

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Setup {
    #[schemars(length(min = 1, max = TEAM_SIZE))]
    team: Option<Vec<MonsterSetup>>,
    #[schemars(length(min = 1, max = TEAM_SIZE))]
    foes: Option<Vec<MonsterSetup>>,
    bag: Table<Stock>,
    #[schemars(length(max = MOST_RELICS))]
    relics: Vec<String>,
    #[schemars(length(max = MOST_RELICS))]
    foe_relics: Vec<String>,
    /// `warden`, or the habit of each foe that names none.
    policy: Option<String>,
    /// The id of a warden's tactic.
    tactic: Option<String>,
    /// The step of its habit that the foe in front is showing, from 1.
    #[schemars(range(min = 1))]
    step: Option<u32>,
    shows: Option<String>,
    turns: u32,
    may_run: Option<bool>,
    may_catch: Option<bool>,
}

#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
struct Stock(#[schemars(range(max = MOST_OF_AN_ITEM))] u32);

#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
struct Turns(#[schemars(range(min = 1, max = MOST_TURNS))] u8);

#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
struct Count(#[schemars(range(max = MOST_COUNT))] u8);

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
struct MonsterSetup {
    name: Option<String>,
    #[serde(rename = "type")]
    species: Option<String>,
    element: Option<Element>,
    secondary: Option<Element>,
    #[schemars(range(min = 1, max = TOP_LEVEL))]
    level: Option<u32>,
    #[schemars(range(max = 1))]
    ratio: Option<Decimal>,
    #[schemars(length(max = MOVE_SLOTS))]
    moves: Option<Vec<String>>,
    #[schemars(length(max = TRAIT_SLOTS))]
    traits: Vec<String>,
    health: Option<u32>,
    #[schemars(range(min = 1, max = Pool::MOST_FULL))]
    max_health: Option<u32>,
    mp: Option<u32>,
    #[schemars(range(max = Pool::MOST_FULL))]
    max_mp: Option<u32>,
    conditions: Table<Turns>,
    counters: Table<Count>,
    /// The turns for which each of its moves is still closed.
    cooling: Table<Turns>,
    /// The conditions that come only once, and have come and gone.
    had: Vec<String>,
    front: bool,
    habit: Option<String>,
}

impl Setup {
    /// The position, or all that is wrong. Each value is already within its own range.
    pub fn build(&self, rules: &RanchRules) -> Result<Position, Faults> {
        let mut builder = Builder { rules, faults: Faults::default() };
        let alone = [MonsterSetup::default()];
        let written = [&self.team, &self.foes].map(|side| side.as_deref().unwrap_or(&alone));
        let [(team, our_fighters, our_front), (foes, their_fighters, their_front)] =
            [0, 1].map(|side| builder.side(side, written[side]));
        let habits = builder.habits(self.policy.as_deref(), written);
        let encounter = if habits.is_empty() { Encounter::Warden } else { Encounter::Wild };
        let mut party = builder.party(self, team, encounter);
        let mut battle = SavedBattle::new(encounter, foes, habits, &party);
        battle.fronts = [our_front, their_front];
        battle.fighters = [our_fighters, their_fighters];
        battle.turns = self.turns;
        let twice = "a side holds a relic only once";
        battle.relics = [("relics", &self.relics), ("foe_relics", &self.foe_relics)]
            .map(|(key, written)| builder.distinct(key, written, "relic", &rules.relics, twice));
        battle.tactic = self.tactic.as_deref().and_then(|id| builder.tactic(id, encounter));
        battle.beat = self.step.map_or(0, |step| builder.beat(step, &battle));
        let shown = self.shows.as_deref().and_then(|shown| builder.intent(shown, &battle));
        if !builder.faults.0.is_empty() {
            return Err(builder.faults);
        }

        // On dice of its own, so that a file is the same position whatever the seed.
        let game = battle.battle(&party, rules);
        let mut state = game.start;
        if self.turns == 0 {
            game.open(&mut state, &mut Silent);
        }
        game.settle_intent(&mut state, &mut SeededDice::new(0));
        battle.keep(&state, &mut party, rules);
        battle.intent = shown.filter(|_| state.is_joined()).unwrap_or(battle.intent);
        Ok(Position { party, battle })
    }
}

struct Builder<'r> {
    rules: &'r RanchRules,
    faults: Faults,
}

impl<'r> Builder<'r> {
    /// The entry that was written by its id, or by a name that is spelt as its id is.
    fn find<T>(
        &mut self,
        key: &str,
        written: &str,
        noun: &str,
        table: &'r Table<T>,
    ) -> Option<(&'r Id, &'r T)> {
        let meant = fold(written.trim());
        let found = table.get_key_value(written);
        let found = found.or_else(|| table.iter().find(|(id, _)| fold(id) == meant));
        if found.is_none() {
            let help = match nearest(&meant, table.keys().map(Id::as_str)) {
                Some(guess) => format!("did you mean \"{guess}\"?"),
                None => "`grimling rules show` lists them".into(),
            };
            self.faults.at(key, format!("there is no {noun} \"{}\"; {help}", excerpt(written)));
        }
        found
    }

    /// The ids of a list in which none may come `twice`.
    fn distinct<T>(
        &mut self,
        key: &str,
        written: &[String],
        noun: &str,
        table: &'r Table<T>,
        twice: &str,
    ) -> Vec<Id> {
        let mut ids: Vec<Id> = Vec::new();
        for (place, name) in written.iter().enumerate() {
            let key = format!("{key}.{place}");
            match self.find(&key, name, noun, table) {
                Some((id, _)) if ids.contains(id) => self.faults.at(key, twice),
                found => ids.extend(found.map(|(id, _)| id.clone())),
            }
        }
        ids
    }

    fn side(
        &mut self,
        side: usize,
        written: &[MonsterSetup],
    ) -> (Vec<Monster>, Vec<SavedFighter>, usize) {
        let key = |slot: usize| format!("{}.{slot}", SIDES[side]);
        let slots = || written.iter().enumerate();
        let monsters: Vec<Monster> =
            slots().map(|(slot, one)| self.monster(&key(slot), one, side)).collect();
        let standing = monsters.iter().position(Monster::is_standing);
        let mut marked = slots().filter(|(_, one)| one.front).map(|(slot, _)| slot);
        let front = marked.next().or(standing).unwrap_or(0);
        for slot in marked {
            self.faults.at(key(slot) + ".front", "only one monster of a side is in front");
        }
        if standing.is_none() {
            self.faults.at(key(front) + ".health", "a side needs one monster that is standing");
        } else if SIDES[side] == "foes" && !monsters[front].is_standing() {
            self.faults.at(key(front) + ".front", "the foe in front must be standing");
        }
        let fighters = slots().zip(&monsters).map(|((slot, one), monster)| {
            self.fighter(&key(slot), one, monster, slot == front && monster.is_standing())
        });
        let fighters: Vec<SavedFighter> = fighters.collect();
        (monsters, fighters, front)
    }

    fn monster(&mut self, key: &str, written: &MonsterSetup, side: usize) -> Monster {
        let at = |field: &str| format!("{key}.{field}");
        let mut monster = self.raised(key, written, side);
        match written.name.as_deref().map(check_name) {
            Some(Ok(Some(name))) => monster.name = name.into(),
            Some(Err(fault)) => self.faults.at(at("name"), fault.to_string()),
            Some(Ok(None)) | None => {}
        }
        if let Some(moves) = &written.moves {
            let twice = "a monster knows a move only once";
            monster.moves = self.distinct(&at("moves"), moves, "move", &self.rules.moves, twice);
        }
        let twice = "a monster has a trait only once";
        let traits =
            self.distinct(&at("traits"), &written.traits, "trait", &self.rules.traits, twice);
        monster.traits.extend(traits.iter().map(Trait::wild));
        for (field, pool, left, full) in [
            ("health", &mut monster.vitals.health, written.health, written.max_health),
            ("mp", &mut monster.mp, written.mp, written.max_mp),
        ] {
            let full = full.unwrap_or(pool.full());
            match Pool::holding(left.unwrap_or(full), full) {
                Some(held) => *pool = held,
                None => self.faults.at(
                    at(field),
                    format!("is more than its full {full}; lower it, or set max_{field}"),
                ),
            }
        }
        monster
    }

    /// As it would be had it grown up at its ratio, and into its type if that is given.
    fn raised(&mut self, key: &str, written: &MonsterSetup, side: usize) -> Monster {
        let (rules, top) = (self.rules, self.rules.growth.top_level());
        let named = written.species.as_deref();
        let named =
            named.and_then(|id| self.find(&format!("{key}.type"), id, "type", &rules.species));
        let species: Option<&Species> = named.map(|(_, species)| species);
        let element = species.map(|species| species.element).or(written.element);
        let element = element.unwrap_or(DEFAULT_ELEMENTS[side]);
        if written.element.is_some_and(|written| written != element) {
            let message = format!("its type is of {element}; leave out one or the other");
            self.faults.at(format!("{key}.element"), message);
        }
        if written.level.is_some_and(|level| level > top) {
            self.faults
                .at(format!("{key}.level"), format!("no level is above {top} in these rules"));
        }
        let first_level = species.map(|species| rules.growth.first_level(species.stage));
        let level = written.level.or(first_level).unwrap_or(DEFAULT_LEVEL).min(top);
        let ratio = written.ratio.or(species.map(Species::usual_ratio)).unwrap_or(Decimal(500));
        let ratio = Ratio::over(PAST_ATTACKS, ratio);
        let mut monster = match named {
            Some((id, _)) => Monster::raised_as(rules, id, written.secondary, level, ratio),
            None => Monster::raised_in(rules, element, written.secondary, level, ratio),
        };
        monster.spare.clear();
        monster
    }

    fn fighter(
        &mut self,
        key: &str,
        written: &MonsterSetup,
        monster: &Monster,
        is_fighting: bool,
    ) -> SavedFighter {
        let conditions = &self.rules.conditions;
        let mut fighter = SavedFighter::fresh(monster.ratio);
        for (field, size) in [
            ("conditions", written.conditions.len()),
            ("counters", written.counters.len()),
            ("cooling", written.cooling.len()),
        ] {
            if !is_fighting && size > 0 {
                let message = format!("only a monster that is standing in front has {field}");
                self.faults.at(format!("{key}.{field}"), message);
            }
        }
        for (name, &Count(count)) in &written.counters {
            let key = format!("{key}.counters.{name}");
            match self.find(&key, name, "counter", &self.rules.counters) {
                Some((_, counter)) if count > counter.most => {
                    self.faults.at(key, format!("is more than its most, {}", counter.most));
                }
                found => fighter
                    .counts
                    .extend(found.filter(|_| count > 0).map(|(id, _)| (id.clone(), count))),
            }
        }
        for (name, &Turns(turns)) in &written.cooling {
            let key = format!("{key}.cooling.{name}");
            match self.find(&key, name, "move", &self.rules.moves) {
                Some((id, _)) if !monster.moves.contains(id) => {
                    self.faults.at(key, "is not one of this monster's moves");
                }
                Some((_, known)) if turns > known.cooldown => {
                    self.faults.at(key, format!("is more than its cooldown, {}", known.cooldown));
                }
                found => fighter.cooling.extend(found.map(|(id, _)| (id.clone(), turns))),
            }
        }
        for (name, Turns(turns)) in &written.conditions {
            let key = format!("{key}.conditions.{name}");
            if let Some((id, condition)) = self.find(&key, name, "condition", conditions) {
                fighter.turns.insert(id.clone(), *turns);
                fighter.has_had.extend(condition.once.then(|| id.clone()));
            }
        }
        for (place, name) in written.had.iter().enumerate() {
            let key = format!("{key}.had.{place}");
            match self.find(&key, name, "condition", conditions) {
                Some((_, condition)) if !condition.once => {
                    self.faults.at(key, "this can come again; list only those that come once");
                }
                found => fighter.has_had.extend(found.map(|(id, _)| id.clone())),
            }
        }
        fighter
    }

    /// One for each foe, or none for a warden's.
    fn habits(&mut self, policy: Option<&str>, [team, foes]: [&[MonsterSetup]; 2]) -> Vec<Id> {
        let is_warden = policy.is_some_and(|policy| fold(policy.trim()) == WARDEN);
        let mut own: Vec<Option<&Id>> = Vec::new();
        for (slot, _) in team.iter().enumerate().filter(|(_, one)| one.habit.is_some()) {
            self.faults.at(format!("team.{slot}.habit"), "only a foe has a habit");
        }
        for (slot, foe) in foes.iter().enumerate() {
            let (key, habit) = (format!("foes.{slot}.habit"), foe.habit.as_deref());
            if is_warden && habit.is_some() {
                self.faults.at(&key, "a warden's monster has no habit; leave out this or policy");
            }
            own.push(
                habit.and_then(|id| Some(self.find(&key, id, "habit", &self.rules.habits)?.0)),
            );
        }
        let habits = &self.rules.habits;
        let shared = policy.filter(|_| !is_warden).and_then(|policy| {
            let found = habits.keys().find(|id| fold(id) == fold(policy.trim()));
            if found.is_none() {
                let known = [WARDEN].into_iter().chain(habits.keys().map(Id::as_str).take(20));
                self.faults.at("policy", format!("must be {}", list(known, "or")));
            }
            found
        });
        let shared = shared.or_else(|| own.iter().find_map(|habit| *habit));
        own.iter().filter_map(|habit| habit.or(shared).cloned()).collect()
    }

    fn party(&mut self, setup: &Setup, team: Vec<Monster>, encounter: Encounter) -> Party {
        let stocks = setup.bag.iter().filter_map(|(name, Stock(count))| {
            let (id, _) = self.find(&format!("bag.{name}"), name, "item", &self.rules.items)?;
            (*count > 0).then(|| (id.clone(), *count))
        });
        let bag = stocks.collect();
        let is_wild = encounter != Encounter::Warden;
        let [may_run, has_room] =
            [("may_run", setup.may_run), ("may_catch", setup.may_catch)].map(|(key, written)| {
                if !is_wild && written == Some(true) {
                    self.faults.at(key, "a warden never allows this; give the foes a habit");
                }
                written.unwrap_or(is_wild)
            });
        Party { team, bag, has_room, may_run }
    }

    fn tactic(&mut self, written: &str, encounter: Encounter) -> Option<Id> {
        if encounter != Encounter::Warden {
            self.faults.at("tactic", "only a warden has a tactic; leave out this or the habits");
        }
        Some(self.find("tactic", written, "tactic", &self.rules.tactics)?.0.clone())
    }

    fn beat(&mut self, step: u32, battle: &SavedBattle) -> u32 {
        match battle.habits.get(battle.fronts[1]).map(|id| self.rules.habits[id].pattern.len()) {
            None => self.faults.at("step", "only a foe with a habit has steps"),
            Some(steps) if step as usize > steps => {
                self.faults
                    .at("step", format!("must be from 1 to {steps}, the steps of its habit"));
            }
            Some(_) => {}
        }
        step - 1
    }

    fn intent(&mut self, shown: &str, battle: &SavedBattle) -> Option<SavedIntent> {
        let known =
            battle.foe().moves.iter().map(|id| (id.as_str(), SavedIntent::Move(id.clone())));
        // The battle picks the kind of a basic attack, and both hit alike.
        let plain = [("basic", SavedIntent::Basic(Kind::Physical)), ("idle", SavedIntent::Idle)];
        let flee = (battle.encounter != Encounter::Warden).then_some(("flee", SavedIntent::Flee));
        let possible: Vec<(&str, SavedIntent)> = known.chain(plain).chain(flee).collect();
        let found = possible.iter().find(|(id, _)| fold(id) == fold(shown.trim()));
        if found.is_none() {
            let ids = list(possible.iter().map(|(id, _)| id), "or");
            self.faults.at("shows", format!("the foe in front can show only {ids}"));
        }
        found.map(|(_, intent)| intent.clone())
    }
}
