//! The menus of a battle, and of the bag.

use serde::{Deserialize, Serialize};

use super::forecast::Outlook;
use super::narration::{boosts, rider};
use super::preview::{AttackPreview, PassivePreview, RoundPreview};
use super::{Action, Attack, Battle, Encounter, Keeper, Obstacle, SavedBattle, Side};
use crate::engine::chance::Chance;
use crate::engine::figures::Figures;
use crate::engine::menu::{Menu, unless};
use crate::engine::prompt::Role;
use crate::engine::prompt::{BACK, Choice};
use crate::engine::section::{Id, id_at};
use crate::engine::text::count;
use crate::engine::wordless::worded;
use crate::games::ranch::rules::Effect;
use crate::games::ranch::{Kind, Monster, MonsterId, RanchRules, words};

/// Which of them is open.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum BattleMenu {
    #[default]
    Fight,
    Switch,
    Bag,
    /// Who gets this item.
    Target(Id),
}

#[derive(Clone, Debug, PartialEq)]
pub enum BattleCommand {
    Open(BattleMenu),
    Act(Action),
    /// Finishes a battle that is no contest.
    Finish,
}

type Entry = (Choice, BattleCommand);

/// For a choice that leads nowhere.
const STAY: BattleCommand = BattleCommand::Open(BattleMenu::Fight);

impl BattleCommand {
    /// Whether it is this action, or opens a menu on the way to it.
    pub fn leads_to(&self, action: Action, rules: &RanchRules) -> bool {
        match (self, action) {
            (Self::Open(BattleMenu::Switch), Action::Switch(_)) => true,
            (Self::Open(BattleMenu::Bag), Action::Give { .. } | Action::Throw(_)) => true,
            (Self::Open(BattleMenu::Target(id)), Action::Give { item, .. }) => {
                id == id_at(&rules.items, item)
            }
            (Self::Act(own), _) => own.comes_to(action),
            _ => false,
        }
    }
}

/// One of the team as a row, with what it has left.
pub fn member(id: MonsterId, monster: &Monster, rules: &RanchRules) -> Choice {
    Choice::new(id.tag(), &monster.name).detail(fitness(monster, rules).in_words())
}

/// A move as a row, outside a fight.
pub fn move_choice(id: &Id, rules: &RanchRules) -> Choice {
    let written = &rules.moves[id];
    Choice::new(id.as_str(), &written.name).detail(words::learned(written, rules))
}

fn fitness(monster: &Monster, rules: &RanchRules) -> Figures {
    let (health, mp) = (monster.vitals.health, monster.mp);
    let phrases = vec![
        format!("level {} {}", monster.level(), monster.species_in(rules).element),
        format!("{}/{} health", health.left(), health.full()),
        format!("{}/{} MP", mp.left(), mp.full()),
    ];
    Figures { phrases, ..Figures::default() }
}

fn back(to: BattleMenu) -> Entry {
    (Choice::new(BACK, "Back"), BattleCommand::Open(to))
}

struct Menus<'a> {
    saved: &'a SavedBattle,
    keeper: &'a dyn Keeper,
    team: Vec<(MonsterId, &'a Monster)>,
    battle: Battle<'a>,
    /// Catching and running are left out where the whole fight allows none.
    is_trimmed: bool,
}

impl SavedBattle {
    fn menus<'a>(&'a self, keeper: &'a dyn Keeper, rules: &'a RanchRules) -> Menus<'a> {
        let (team, battle) = (keeper.team(), self.battle(keeper, rules));
        Menus { saved: self, keeper, team, battle, is_trimmed: false }
    }

    pub fn menu(
        &self,
        open: &BattleMenu,
        keeper: &dyn Keeper,
        rules: &RanchRules,
    ) -> Menu<BattleCommand> {
        self.menus(keeper, rules).open(open)
    }

    /// The same, without catching or running where the whole fight allows none.
    pub fn trimmed_menu(
        &self,
        open: &BattleMenu,
        keeper: &dyn Keeper,
        rules: &RanchRules,
    ) -> Menu<BattleCommand> {
        Menus { is_trimmed: true, ..self.menus(keeper, rules) }.open(open)
    }

    /// The choice that opens the bag.
    pub fn bag_choice(&self, keeper: &dyn Keeper, rules: &RanchRules) -> Entry {
        self.menus(keeper, rules).bag()
    }
}

impl Menus<'_> {
    fn open(&self, open: &BattleMenu) -> Menu<BattleCommand> {
        let rules = self.battle.rules;
        let (id, text, entries, parent): (_, String, Vec<Entry>, Option<BattleMenu>) = match open {
            BattleMenu::Fight if !self.battle.start.is_joined() => {
                ("replace", "Who steps up?".into(), self.reserves(Action::Replace), None)
            }
            BattleMenu::Fight => {
                let name = &self.team[self.saved.fronts[0]].1.name;
                ("fight", format!("What does {name} do?"), self.turn(), None)
            }
            BattleMenu::Switch => {
                let text = "Who takes over? It will face the foe's next move.".into();
                ("switch", text, self.reserves(Action::Switch), Some(BattleMenu::Fight))
            }
            BattleMenu::Bag => {
                let is_listed =
                    |item: &usize| rules.items[*item].snare().is_none() || self.lists_catching();
                let items = (0..rules.items.len()).filter(is_listed).map(|item| self.item(item));
                ("item", "Use what?".into(), items.collect(), Some(BattleMenu::Fight))
            }
            BattleMenu::Target(id) => {
                let text = format!("Who gets the {}?", rules.items[id].name);
                let takers = self.takers(rules.items.get_index_of(id).unwrap_or_default());
                ("target", text, takers, Some(BattleMenu::Bag))
            }
        };
        Menu::of(id, text, entries.into_iter().chain(parent.map(back)))
    }

    fn lists_catching(&self) -> bool {
        !self.is_trimmed || self.keeper.has_room(self.battle.rules)
    }

    /// There is none for a choice that is unavailable, or between battles.
    fn outlook(&self, choice: &Choice, action: Action) -> Option<Outlook> {
        let is_played = choice.is_available() && !self.saved.foes.is_empty();
        is_played.then(|| self.battle.outlook(&self.battle.start, action))
    }

    /// A choice that plays an action, with all that will come of it added to its figures.
    fn act(&self, choice: Choice, figures: Figures, action: Action) -> Entry {
        let outlook = self.outlook(&choice, action);
        foretold(choice, figures, action, outlook)
    }

    fn turn(&self) -> Vec<Entry> {
        let (battle, state) = (&self.battle, &self.battle.start);
        let attacks = battle.front(state, Side::Player).attacks();
        let mut entries: Vec<Entry> = attacks.map(|attack| self.attack(attack)).collect();
        if let Some(kind) = self.only_basic_attack() {
            let (twin, _) = entries.remove(1 - kind as usize);
            entries[0].0.stands_for = Some(twin.id);
        }
        let has_reserves = state.reserves(Side::Player).next().is_some();
        let switch = Choice::new("switch", "Switch")
            .role(Role::Switch)
            .figures(Figures::saying("takes the turn, and sheds conditions"))
            .unavailable(unless(has_reserves, "for a team with another standing").or(unless(
                !battle.is_held(state, Side::Player),
                "impossible while it is held fast",
            )));
        entries.extend([(switch, BattleCommand::Open(BattleMenu::Switch)), self.bag()]);
        if self.saved.encounter != Encounter::Warden {
            entries.extend(self.lists_catching().then(|| self.catch()));
            entries.extend(self.run());
        }
        // Last, so that the others keep their numbers.
        if battle.usable(state, Side::Player).next().is_none() {
            let figures = Figures::saying("sit out the stun");
            entries.push(self.act(
                Choice::new("wait", "Wait").role(Role::Finish),
                figures,
                Action::Wait,
            ));
        } else if let Some(cost) = self.saved.cost_of_finishing(battle) {
            let mut figures = Figures::saying("no contest: plays it out with basic attacks");
            figures.phrases.extend((cost > 0).then(|| format!("about -{cost} health")));
            entries.push((
                Choice::new("auto", "Finish it").role(Role::Finish).figures(figures),
                BattleCommand::Finish,
            ));
        }
        entries.extend(self.best_snare());
        entries
    }

    fn only_basic_attack(&self) -> Option<Kind> {
        self.keeper.only_basic_attack(self.saved.fronts[0], self.battle.rules)
    }

    fn attack(&self, attack: Attack) -> Entry {
        let (battle, state, rules) = (&self.battle, &self.battle.start, self.battle.rules);
        let ((id, name), kind, mp) = (attack.names(rules), attack.kind(rules), attack.cost(rules));
        let reason = battle.obstacle(state, Side::Player, attack).map(|obstacle| match obstacle {
            Obstacle::Stunned => "out of reach while stunned".to_owned(),
            Obstacle::Silenced => "out of reach while silenced".to_owned(),
            Obstacle::ShortOfMp(cost) => format!("too dear: it takes {cost} MP"),
            Obstacle::Cooling(turns) => format!("cooling down for {}", count(turns, "more turn")),
            Obstacle::Untimely => {
                let only = attack.learned(rules).and_then(|it| words::only_if(it, rules));
                format!("for use {}", only.unwrap_or_default())
            }
            Obstacle::WouldDoNothing => "no use just now".to_owned(),
        });
        let own = self.team[self.saved.fronts[0]].1.species_in(rules).element;
        let choice = Choice::new(id, name)
            .role(Role::Move)
            .art(format!("elements/{}", attack.element(rules).unwrap_or(own)));
        let (choice, action) = (choice.unavailable(reason), Action::Attack(attack));
        let outlook = self.outlook(&choice, action);
        let mut phrases = worded(|| self.riders(attack, outlook.as_ref()));
        let before = battle.front(state, Side::Player).ratio;
        let (ratio, accuracy) = (before.after(kind), attack.accuracy(rules));
        let association = rules.growth.association(ratio);
        // A move's row is full, but its kind's basic attack says the same.
        let species = self.team[self.saved.fronts[0]].1.species_in(rules);
        let is_growing = self.keeper.is_raising()
            && self.only_basic_attack().is_none()
            && species.next(association).is_some();
        phrases.extend((mp == 0 && is_growing).then(|| {
            match association == rules.growth.association(before) {
                true => format!("grows more {}", kind.id()),
                false => format!("turns {association}!"),
            }
        }));
        let strike = outlook.as_ref().and_then(|outlook| outlook.deed.strike);
        let preview = AttackPreview {
            kind,
            mp,
            damage: strike.map_or(0, |strike| strike.hit.damage),
            element_multiplier: strike.map(|strike| strike.hit.element_multiplier),
            element_effect: strike.map(|strike| strike.hit.element_effect),
            accuracy,
            ratio: ratio.as_f64(),
            association,
        };
        let chance = Some(accuracy).filter(|&accuracy| accuracy != Chance::ALWAYS);
        let figures = Figures { kind: Some(kind.id()), mp, chance, phrases, ..Figures::default() };
        foretold(choice.with_fields(preview), figures, action, outlook)
    }

    /// What an attack does that its figures do not say.
    fn riders(&self, attack: Attack, outlook: Option<&Outlook>) -> Vec<String> {
        let (battle, state) = (&self.battle, &self.battle.start);
        let front = outlook.map(|outlook| outlook.forecast.player.slot);
        let riders =
            attack.effects(battle.rules).iter().filter_map(|effect| match (effect, front) {
                _ if effect.nature().is_blow => None,
                // These are among the forecast's losses.
                (Effect::Recoil { .. } | Effect::Toll { .. }, Some(_)) => None,
                (Effect::Relay {}, Some(slot)) => (slot != self.saved.fronts[0])
                    .then(|| format!("{} comes in", self.team[slot].1.name)),
                _ => Some(rider(battle, state, Side::Player, effect)),
            });
        let boosts = boosts(battle, state, Side::Player, attack, ["it", "foe"]);
        riders.chain(boosts).chain(attack.learned(battle.rules).and_then(words::cooldown)).collect()
    }

    fn run(&self) -> Option<Entry> {
        let choice = Choice::new("run", "Run").role(Role::Flee);
        match self.keeper.escape(self.battle.rules) {
            Ok(figures) => Some(self.act(
                choice.with("keeper_health", figures.keeper_health),
                figures,
                Action::Run,
            )),
            Err(_) if self.is_trimmed => None,
            Err(reason) => {
                Some((choice.unavailable(Some(reason.into())), BattleCommand::Act(Action::Run)))
            }
        }
    }

    /// Why the foe in front cannot be caught, whatever the snare.
    fn catch_obstacle(&self) -> Option<String> {
        let battle = &self.battle;
        if self.saved.foes.is_empty() {
            Some("for fights".into())
        } else if self.saved.encounter == Encounter::Warden {
            Some("no use on a warden's monster".into())
        } else if !battle.is_young_enough_to_catch(&battle.start) {
            Some(format!("no use above level {}", battle.rules.growth.level_cap(1)))
        } else {
            unless(battle.may_catch, self.keeper.why_no_room())
        }
    }

    /// Offers the strongest snare beside Catch, where it gives a better chance.
    fn best_snare(&self) -> Option<Entry> {
        const ID: &str = "best_snare";
        let (battle, items) = (&self.battle, &self.battle.rules.items);
        let snares = battle.bag.iter().filter(|(item, _)| items[*item].snare().is_some());
        let chances = snares.map(|&(item, _)| (battle.catch_chance(&battle.start, item), item));
        let ((least, _), (most, item)) = (chances.clone().min()?, chances.max()?);
        let is_free = self.catch_obstacle().is_none() && !battle.rules.moves.contains_key(ID);
        (is_free && most > least).then(|| self.shortcut(item, ID, &items[item].name))
    }

    /// Throws the weakest snare in the bag.
    fn catch(&self) -> Entry {
        let items = &self.battle.rules.items;
        let snares = self.battle.bag.iter().filter(|(item, _)| items[*item].snare().is_some());
        let Some(&(item, _)) = snares.min_by_key(|(item, _)| items[*item].snare()) else {
            let obstacle = self.catch_obstacle().or(Some("impossible without a snare".into()));
            return (Choice::new("catch", "Catch").role(Role::Catch).unavailable(obstacle), STAY);
        };
        self.shortcut(item, "catch", "Catch")
    }

    /// Throws a snare without opening the bag.
    fn shortcut(&self, item: usize, id: &str, label: &str) -> Entry {
        let items = &self.battle.rules.items;
        let stock = self.keeper.stock(id_at(items, item));
        let figures = Figures::saying(format!("{stock} left"));
        let choice =
            Choice::new(id, label).role(Role::Catch).art(format!("items/{}", id_at(items, item)));
        self.throw(choice.with("count", stock), figures, item)
    }

    fn throw(&self, choice: Choice, figures: Figures, item: usize) -> Entry {
        let choice = choice.unavailable(self.catch_obstacle());
        if self.saved.foes.is_empty() {
            return (choice, STAY);
        }
        let chance = self.battle.catch_chance(&self.battle.start, item);
        let figures = Figures { chance: Some(chance), ..figures };
        self.act(choice.with("chance", chance), figures, Action::Throw(item))
    }

    fn members(&self, row: impl Fn(usize, &Monster) -> (Option<String>, Action)) -> Vec<Entry> {
        let entries = self.team.iter().enumerate().map(|(slot, &(id, monster))| {
            let (obstacle, action) = row(slot, monster);
            let choice = Choice::new(id.tag(), &monster.name).unavailable(obstacle);
            self.act(choice, fitness(monster, self.battle.rules), action)
        });
        entries.collect()
    }

    fn reserves(&self, send: fn(usize) -> Action) -> Vec<Entry> {
        self.members(|slot, monster| {
            let is_free = slot != self.saved.fronts[0];
            (
                unless(monster.is_standing(), "out cold").or(unless(is_free, "fighting already")),
                send(slot),
            )
        })
    }

    fn takers(&self, item: usize) -> Vec<Entry> {
        self.members(|slot, _| {
            let helps = self.battle.takers(&self.battle.start, item).any(|taker| taker == slot);
            (unless(helps, "not one that it would help"), Action::Give { item, slot })
        })
    }

    fn item(&self, item: usize) -> Entry {
        let (battle, rules) = (&self.battle, self.battle.rules);
        let (id, written) = (id_at(&rules.items, item), &rules.items[item]);
        let stock = self.keeper.stock(id);
        let choice = Choice::new(id.as_str(), format!("{} x{stock}", written.name))
            .art(format!("items/{id}"))
            .with("count", stock);
        // Listed all the same, so that the others keep their numbers.
        if stock == 0 {
            return (choice.unavailable(Some("not in the bag".into())), STAY);
        }
        if written.snare().is_some() {
            return self.throw(choice, Figures::default(), item);
        }
        let effects = words::effects(&written.effects, rules);
        match Vec::from_iter(battle.takers(&battle.start, item))[..] {
            [] => (choice.unavailable(Some(format!("no use just now: {effects}"))), STAY),
            [slot] => {
                let figures = Figures::saying(format!("for {}: {effects}", self.team[slot].1.name));
                self.act(choice, figures, Action::Give { item, slot })
            }
            _ => {
                let target = BattleCommand::Open(BattleMenu::Target(id.clone()));
                (choice.figures(Figures::saying(effects)), target)
            }
        }
    }

    fn bag(&self) -> Entry {
        let battle = &self.battle;
        let is_useful = |&(item, _): &(usize, u32)| match battle.rules.items[item].snare() {
            Some(_) => self.catch_obstacle().is_none(),
            None => battle.takers(&battle.start, item).next().is_some(),
        };
        let phrase =
            if self.saved.foes.is_empty() { "patch up before going on" } else { "takes the turn" };
        let choice = Choice::new("item", "Item")
            .role(Role::Bag)
            .figures(Figures::saying(phrase))
            .unavailable(unless(battle.bag.iter().any(is_useful), "no use just now"));
        (choice, BattleCommand::Open(BattleMenu::Bag))
    }
}

fn foretold(
    mut choice: Choice,
    mut figures: Figures,
    action: Action,
    outlook: Option<Outlook>,
) -> Entry {
    if let Some(Outlook { deed, damage, forecast }) = outlook {
        let passives = forecast.sets_off.iter().map(|term| term.id.clone()).collect();
        choice = choice.with_fields(PassivePreview { passives });
        if !matches!(action, Action::Run | Action::Replace(_)) {
            choice = choice.with_fields(RoundPreview {
                fells: deed.fells,
                reply: forecast.reply.clone(),
                health_left: forecast.player.health,
                falls: forecast.fall_chance > 0.0,
                fall_chance: forecast.fall_chance,
            });
        }
        let effect = deed.strike.map_or(0.0, |strike| strike.hit.element_effect.as_f64());
        figures.element_percent = (effect * 100.0).round() as i32;
        (figures.damage, figures.forecast) = (damage, Some(forecast));
    }
    (choice.figures(figures), BattleCommand::Act(action))
}
