//! The menus of a battle, and of the bag.

use serde::{Deserialize, Serialize};

use super::narration::{blow, boosts, riders, talents};
use super::preview::{AttackPreview, CatchPreview, FoeReply, PassivePreview, RoundPreview};
use super::{Action, Attack, Battle, Encounter, Fixed, Keeper, Obstacle, SavedBattle, Side};
use crate::engine::menu::{Menu, unless};
use crate::engine::prompt::{BACK, Choice};
use crate::engine::section::{Id, id_at};
use crate::engine::text::whole_percent;
use crate::games::ranch::rules::Effect;
use crate::games::ranch::{MonsterId, RanchRules, Stats, words};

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
            _ => *self == Self::Act(action),
        }
    }
}

/// One of the team as a row, with what it has left.
pub fn member(id: MonsterId, monster: &Stats, rules: &RanchRules) -> Choice {
    let (health, mp) = (monster.vitals.health, monster.mp);
    Choice::new(id.tag(), &monster.name).detail(format!(
        "level {} {}, {}/{} health, {}/{} MP",
        monster.level(),
        monster.species(rules).element,
        health.left(),
        health.full(),
        mp.left(),
        mp.full()
    ))
}

fn back(to: BattleMenu) -> Entry {
    (Choice::new(BACK, "Back"), BattleCommand::Open(to))
}

struct Menus<'a> {
    saved: &'a SavedBattle,
    keeper: &'a dyn Keeper,
    team: Vec<(MonsterId, &'a Stats)>,
    battle: Battle<'a>,
}

impl SavedBattle {
    fn menus<'a>(&'a self, keeper: &'a dyn Keeper, rules: &'a RanchRules) -> Menus<'a> {
        Menus { saved: self, keeper, team: keeper.team(), battle: self.battle(keeper, rules) }
    }

    pub fn menu(
        &self,
        open: &BattleMenu,
        keeper: &dyn Keeper,
        rules: &RanchRules,
    ) -> Menu<BattleCommand> {
        let menus = self.menus(keeper, rules);
        let (id, text, entries, parent): (_, String, Vec<Entry>, Option<BattleMenu>) = match open {
            BattleMenu::Fight if !menus.battle.start.is_joined() => {
                ("replace", "Who steps up?".into(), menus.reserves(Action::Replace), None)
            }
            BattleMenu::Fight => {
                let name = &menus.team[self.fronts[0]].1.name;
                ("fight", format!("What does {name} do?"), menus.turn(), None)
            }
            BattleMenu::Switch => {
                let text = "Who takes over? It will face the foe's next move.".into();
                ("switch", text, menus.reserves(Action::Switch), Some(BattleMenu::Fight))
            }
            BattleMenu::Bag => {
                let items = (0..rules.items.len()).map(|item| menus.item(item));
                ("item", "Use what?".into(), items.collect(), Some(BattleMenu::Fight))
            }
            BattleMenu::Target(id) => {
                let text = format!("Who gets the {}?", rules.items[id].name);
                let takers = menus.takers(rules.items.get_index_of(id).unwrap_or_default());
                ("target", text, takers, Some(BattleMenu::Bag))
            }
        };
        let entries = entries.into_iter().map(|entry| menus.with_forecast(entry));
        Menu::of(id, text, entries.chain(parent.map(back)))
    }

    /// The same, without catching or running where the whole fight allows none.
    pub fn trimmed_menu(
        &self,
        open: &BattleMenu,
        keeper: &dyn Keeper,
        rules: &RanchRules,
    ) -> Menu<BattleCommand> {
        let Menu { prompt, commands } = self.menu(open, keeper, rules);
        let is_idle = |choice: &Choice| {
            let is_snare = rules.items.get(&*choice.id).is_some_and(|item| item.snare().is_some());
            let is_for_catching = choice.id == "catch" || is_snare;
            !choice.is_available()
                && (choice.id == "run" || is_for_catching && !keeper.has_room(rules))
        };
        let entries = prompt.choices().iter().cloned().zip(commands).filter(|(it, _)| !is_idle(it));
        Menu::of(prompt.id, &prompt.text, entries)
    }

    /// The choice that opens the bag.
    pub fn bag_choice(&self, keeper: &dyn Keeper, rules: &RanchRules) -> Entry {
        self.menus(keeper, rules).bag()
    }
}

impl Menus<'_> {
    fn turn(&self) -> Vec<Entry> {
        let (battle, state) = (&self.battle, &self.battle.start);
        let attacks = battle.front(state, Side::Player).attacks();
        let mut entries: Vec<Entry> = attacks.map(|attack| self.attack(attack)).collect();
        let has_reserves = state.reserves(Side::Player).next().is_some();
        let switch = Choice::new("switch", "Switch")
            .detail("takes the turn, and sheds conditions")
            .unavailable(unless(has_reserves, "for a team with another standing").or(unless(
                !battle.is_held(state, Side::Player),
                "impossible while it is held fast",
            )));
        entries.extend([(switch, BattleCommand::Open(BattleMenu::Switch)), self.bag()]);
        if self.saved.encounter != Encounter::Warden {
            entries.push(self.catch());
            entries.push((self.keeper.escape(battle.rules), BattleCommand::Act(Action::Run)));
        }
        // Last, so that the others keep their numbers.
        if battle.usable(state, Side::Player).next().is_none() {
            let wait = Choice::new("wait", "Wait").detail("sit out the stun");
            entries.push((wait, BattleCommand::Act(Action::Wait)));
        } else if self.saved.may_finish(battle) {
            let auto = Choice::new("auto", "Finish it")
                .detail("no contest: basic attacks that keep the ratio");
            entries.push((auto, BattleCommand::Finish));
        }
        entries.extend(self.best_snare());
        entries
    }

    fn attack(&self, attack: Attack) -> Entry {
        let (battle, state, rules) = (&self.battle, &self.battle.start, self.battle.rules);
        let ((id, name), kind, cost) =
            (attack.names(rules), attack.kind(rules), attack.cost(rules));
        let obstacle = battle.obstacle(state, Side::Player, attack);
        let strike =
            obstacle.is_none().then(|| battle.strike(state, Side::Player, attack)).flatten();
        let before = battle.front(state, Side::Player).ratio;
        let ratio = before.after(kind);
        let association = rules.growth.association(ratio);
        let (accuracy, mut riders) = (attack.accuracy(rules), riders(attack, rules));
        if obstacle.is_none() {
            let set_off = battle.sets_off(state, Side::Player, Action::Attack(attack));
            riders.splice(..0, talents(rules, &set_off));
            riders.splice(..0, self.successor(attack).map(|name| format!("{name} comes in")));
            riders.extend(boosts(battle, state, Side::Player, attack, ["it", "foe"]));
        }
        // A move's row is full, but its kind's basic attack shows the same ratio.
        let training = (cost == 0).then(|| {
            let is_tipped = association != rules.growth.association(before);
            let warning = if is_tipped { format!(" {association}!") } else { String::new() };
            format!("ratio {ratio}{warning}")
        });
        let mut parts: Vec<String> = vec![kind.id().into()];
        parts.extend((cost > 0).then(|| format!("{cost} MP")).into_iter().chain(strike.map(blow)));
        parts.extend(
            riders.iter().cloned().chain(words::accuracy(accuracy)).chain(training.clone()),
        );
        let reason = obstacle.map(|obstacle| match obstacle {
            Obstacle::Stunned => "out of reach while stunned".to_owned(),
            Obstacle::Silenced => "out of reach while silenced".to_owned(),
            Obstacle::ShortOfMp(cost) => format!("too dear: it takes {cost} MP"),
            Obstacle::WouldDoNothing => "no use just now".to_owned(),
        });
        let preview = AttackPreview {
            kind,
            mp: cost,
            damage: strike.map_or(0, |strike| strike.hit.damage),
            element_multiplier: strike.map(|strike| strike.hit.element_multiplier),
            element_effect: strike.map(|strike| strike.hit.element_effect),
            accuracy,
            ratio: ratio.as_f64(),
            association,
            fells: strike.is_some_and(|strike| strike.fells),
            other_words: Vec::from_iter(riders.into_iter().chain(training)).join(", "),
        };
        let choice =
            Choice::new(id, name).detail(parts.join(", ")).showing(preview).unavailable(reason);
        (choice, BattleCommand::Act(Action::Attack(attack)))
    }

    /// Who an attack that swaps its user out would leave in front.
    fn successor(&self, attack: Attack) -> Option<&str> {
        let (battle, mut after) = (&self.battle, self.battle.start);
        attack.effects(battle.rules).iter().find(|it| matches!(it, Effect::Relay {}))?;
        battle.take_turn(
            &mut after,
            Side::Player,
            Action::Attack(attack),
            &mut Fixed(true),
            &mut |_| {},
        );
        let slot = after.front(Side::Player).slot;
        (slot != self.saved.fronts[0]).then(|| self.team[slot].1.name.as_str())
    }

    /// Adds what the rest of the round will do, in words too where the shown move does not say it.
    fn with_forecast(&self, (choice, command): Entry) -> Entry {
        let (battle, state, rules) = (&self.battle, &self.battle.start, self.battle.rules);
        let BattleCommand::Act(action) = command else { return (choice, command) };
        if !choice.is_available() || action == Action::Run {
            return (choice, command);
        }
        let set_off = battle.sets_off(state, Side::Player, action);
        let own = talents(rules, &set_off).filter(|_| !matches!(action, Action::Attack(_)));
        let mut clauses: Vec<String> =
            vec![own.into_iter().fold(choice.detail.clone(), |all, own| format!("{own}, {all}"))];
        let passives = set_off.iter().map(|(_, source)| source.names(rules).0.clone()).collect();
        let choice = choice.showing(PassivePreview { passives });
        if !state.is_joined() {
            return (choice.detail(clauses.join("; ")), command);
        }
        let (forecast, shown) =
            (battle.forecast(state, action), battle.forecast(state, Action::Wait));

        let reply = forecast.reply.map(|(attack, damage)| {
            let ((id, name), changed) =
                (attack.names(rules), Action::Attack(attack) != battle.shown_action(state));
            if changed {
                clauses.push(format!("foe turns to {name} for {damage}"));
            } else if forecast.reply != shown.reply
                || matches!(action, Action::Switch(_)) && damage > 0
            {
                clauses.push(format!("takes {damage}"));
            }
            FoeReply { id: id.into(), name: name.into(), damage, changed }
        });
        let (health_left, fall_chance) = (forecast.health_left, forecast.fall_chance);
        match fall_chance {
            0.0 => {}
            1.0 => clauses.push("yours faints".into()),
            chance => clauses.push(format!("yours faints {}", whole_percent(chance))),
        }
        let fells = choice.preview.get::<AttackPreview>().map(|it| it.fells).unwrap_or_else(|| {
            let mut after = *state;
            battle.take_turn(&mut after, Side::Player, action, &mut Fixed(true), &mut |_| {});
            !after.is_standing(state.front(Side::Foe))
        });
        let (choice, falls) = (choice.detail(clauses.join("; ")), fall_chance > 0.0);
        let round = RoundPreview { fells, reply, health_left, falls, fall_chance, clauses };
        (choice.showing(round), command)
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
            unless(battle.may_catch, "no use while the stable is full")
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
        (is_free && most > least).then(|| self.throw(item, ID, &items[item].name))
    }

    fn throw(&self, item: usize, id: &str, label: &str) -> Entry {
        let (id_of_item, snare) =
            (id_at(&self.battle.rules.items, item), &self.battle.rules.items[item]);
        let (mut choice, command) = self.item(item);
        choice.detail += &format!(", {} {} left", self.keeper.stock(id_of_item), snare.name);
        (Choice { id: id.into(), label: label.into(), ..choice }, command)
    }

    /// Throws the weakest snare in the bag.
    fn catch(&self) -> Entry {
        let items = &self.battle.rules.items;
        let snares = self.battle.bag.iter().filter(|(item, _)| items[*item].snare().is_some());
        let Some(&(item, _)) = snares.min_by_key(|(item, _)| items[*item].snare()) else {
            let obstacle = self.catch_obstacle().or(Some("impossible without a snare".into()));
            return (Choice::new("catch", "Catch").unavailable(obstacle), STAY);
        };
        self.throw(item, "catch", "Catch")
    }

    fn members(&self, row: impl Fn(usize, &Stats) -> (Option<String>, Action)) -> Vec<Entry> {
        let entries = self.team.iter().enumerate().map(|(slot, &(id, monster))| {
            let (obstacle, action) = row(slot, monster);
            (
                member(id, monster, self.battle.rules).unavailable(obstacle),
                BattleCommand::Act(action),
            )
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
        let choice =
            Choice::new(id.as_str(), format!("{} x{stock}", written.name)).with("count", stock);
        // Listed all the same, so that the others keep their numbers.
        if stock == 0 {
            return (choice.unavailable(Some("not in the bag".into())), STAY);
        }
        if written.snare().is_some() {
            if self.saved.foes.is_empty() {
                return (choice.unavailable(self.catch_obstacle()), STAY);
            }
            let chance = battle.catch_chance(&battle.start, item);
            let choice = choice.detail(format!("{chance} chance")).showing(CatchPreview { chance });
            return (
                choice.unavailable(self.catch_obstacle()),
                BattleCommand::Act(Action::Throw(item)),
            );
        }
        let effects = words::effects(&written.effects, rules);
        match Vec::from_iter(battle.takers(&battle.start, item))[..] {
            [] => (choice.unavailable(Some(format!("no use just now: {effects}"))), STAY),
            [slot] => {
                let detail = format!("for {}: {effects}", self.team[slot].1.name);
                (choice.detail(detail), BattleCommand::Act(Action::Give { item, slot }))
            }
            _ => (choice.detail(effects), BattleCommand::Open(BattleMenu::Target(id.clone()))),
        }
    }

    fn bag(&self) -> Entry {
        let is_useful = self.battle.bag.iter().any(|(item, _)| self.item(*item).0.is_available());
        let detail =
            if self.saved.foes.is_empty() { "patch up before going on" } else { "takes the turn" };
        let choice = Choice::new("item", "Item")
            .detail(detail)
            .unavailable(unless(is_useful, "no use just now"));
        (choice, BattleCommand::Open(BattleMenu::Bag))
    }
}
