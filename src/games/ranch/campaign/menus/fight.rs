//! The menus of a fight, and of the bag.

use super::{Entry, Menu, back, unless};
use crate::engine::prompt::Choice;
use crate::engine::section::Id;
use crate::games::ranch::campaign::{Campaign, Command, Encounter, Play, Scene};
use crate::games::ranch::fight::{Action, Attack, Fight, Obstacle, Side, Who};
use crate::games::ranch::rules::Item;
use crate::games::ranch::{MonsterId, RanchRules, Stats, words};

pub fn turn(campaign: &Campaign, rules: &RanchRules) -> Menu {
    let fight = campaign.fight(rules);
    if !fight.is_joined() {
        return Menu::of(
            "replace",
            "Who steps up?",
            reserves(campaign, &fight, rules, Play::SendIn),
        );
    }
    let fighter = fight.active(Side::Player);
    let mut entries: Vec<Entry> = fighter.attacks().map(|one| attack(&fight, one, rules)).collect();
    let has_reserves = fight.team(Side::Player).reserves().next().is_some();
    let switch = Choice::new("switch", "Switch").detail("takes the turn, and sheds conditions");
    entries.push((
        switch.unavailable(unless(has_reserves, "for a team with another standing")),
        Command::Open(Scene::Switch),
    ));
    entries.push(open_bag(campaign, rules));
    if campaign.bout.as_ref().is_some_and(|bout| bout.encounter != Encounter::Warden) {
        entries.extend([catch(campaign, &fight, rules), run(campaign, rules)]);
    }
    // Last, so that the others keep their numbers.
    if fight.usable(Side::Player, rules).next().is_none() {
        entries.push((
            Choice::new("wait", "Wait").detail("sit out the stun"),
            Command::Play(Play::Act(Action::Wait)),
        ));
    } else if campaign.is_no_contest(rules) {
        let auto = Choice::new("auto", "Finish it")
            .detail("no contest: basic attacks that keep the ratio");
        entries.push((auto, Command::Play(Play::Auto)));
    }
    let monster = campaign.herd.stats(campaign.team[fight.team(Side::Player).active]);
    Menu::of("fight", format!("What does {} do?", monster.name), entries)
}

fn attack(fight: &Fight, attack: Attack, rules: &RanchRules) -> Entry {
    let (id, name) = words::attack(attack, rules);
    let (kind, cost) = (attack.kind(rules), attack.cost(rules));
    let obstacle = fight.obstacle(Side::Player, attack, rules);
    let forecast =
        obstacle.is_none().then(|| fight.forecast(Side::Player, attack, rules)).flatten();
    let before = fight.active(Side::Player).ratio();
    let ratio = before.after(kind);
    let association = rules.growth.association(ratio);
    let mut parts: Vec<String> = vec![kind.id().into()];
    parts.extend((cost > 0).then(|| format!("{cost} MP")));
    parts.extend(words::in_fight(attack, forecast, rules));
    // A move's row is full, but its kind's basic attack shows the same ratio.
    if cost == 0 {
        let is_tipped = association != rules.growth.association(before);
        parts.push(format!(
            "ratio {ratio}{}",
            if is_tipped { format!(" {association}!") } else { String::new() }
        ));
    }
    let reason = obstacle.map(|obstacle| match obstacle {
        Obstacle::Stunned => "out of reach while stunned".to_owned(),
        Obstacle::Silenced => "out of reach while silenced".to_owned(),
        Obstacle::ShortOfMp(cost) => format!("too dear: it takes {cost} MP"),
        Obstacle::WouldDoNothing => "no use just now".to_owned(),
    });
    let choice = Choice::new(id, name)
        .detail(parts.join(", "))
        .with("kind", kind)
        .with("mp", cost)
        .with("damage", forecast.map_or(0, |forecast| forecast.damage))
        .with("element_multiplier", forecast.map(|forecast| forecast.element_multiplier))
        .with("accuracy", attack.accuracy(rules))
        .with("ratio", ratio.as_f64())
        .with("association", association)
        .unavailable(reason);
    (choice, Command::Play(Play::Act(Action::Attack(attack))))
}

/// Throws the weakest snare in the bag. Better ones are chosen from the bag.
fn catch(campaign: &Campaign, fight: &Fight, rules: &RanchRules) -> Entry {
    let snares =
        rules.items.iter().filter(|(id, item)| item.snare().is_some() && campaign.stock(id) > 0);
    let Some((id, item)) = snares.min_by_key(|(_, item)| item.snare()) else {
        let obstacle = campaign.catch_obstacle(rules).or(Some("impossible without a snare".into()));
        return (Choice::new("catch", "Catch").unavailable(obstacle), Command::Decline);
    };
    let (mut choice, command) = snare(campaign, fight, id, item, rules);
    choice.detail += &format!(", {} {} left", campaign.stock(id), item.name);
    (Choice { id: "catch".into(), label: "Catch".into(), ..choice }, command)
}

fn snare(campaign: &Campaign, fight: &Fight, id: &Id, item: &Item, rules: &RanchRules) -> Entry {
    let chance = Campaign::catch_chance(fight, item.snare().unwrap_or_default(), rules);
    let choice = stocked(campaign, id, item)
        .detail(format!("{chance} chance"))
        .with("chance", chance)
        .unavailable(campaign.catch_obstacle(rules));
    (choice, Command::Play(Play::Snare(id.clone())))
}

fn run(campaign: &Campaign, rules: &RanchRules) -> Entry {
    let health = campaign.keeper.health;
    let cost = rules.campaign.run_cost.some_of(health.full());
    let pickings = if campaign.is_at_first_stop() { ", and the finds ahead" } else { "" };
    let choice = Choice::new("run", "Run")
        .detail(format!("costs {cost} of your own {} health{pickings}", health.left()))
        .with("keeper_health", cost)
        .unavailable(unless(health.left() > cost, "beyond you: you are too hurt"));
    (choice, Command::Play(Play::Run))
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

fn reserves(
    campaign: &Campaign,
    fight: &Fight,
    rules: &RanchRules,
    play: impl Fn(usize) -> Play,
) -> Vec<Entry> {
    let entries = campaign.members().enumerate().map(|(slot, (id, monster))| {
        let is_free = slot != fight.team(Side::Player).active;
        let obstacle =
            unless(monster.is_standing(), "out cold").or(unless(is_free, "fighting already"));
        (member(id, monster, rules).unavailable(obstacle), Command::Play(play(slot)))
    });
    entries.collect()
}

pub fn switch(campaign: &Campaign, rules: &RanchRules) -> Menu {
    let mut entries =
        reserves(campaign, &campaign.fight(rules), rules, |slot| Play::Act(Action::Switch(slot)));
    entries.push(back(Scene::Fight));
    Menu::of("switch", "Who takes over, and the foe's next move?", entries)
}

impl Campaign {
    /// The slots of the team that an item would do something for.
    pub(crate) fn takers(&self, fight: &Fight, item: &Item, rules: &RanchRules) -> Vec<usize> {
        let effects = self.effects_now(item);
        let helps = |&slot: &usize| {
            effects
                .iter()
                .any(|effect| fight.would_act(Who { side: Side::Player, slot }, effect, rules))
        };
        (0..self.team.len()).filter(helps).collect()
    }
}

fn stocked(campaign: &Campaign, id: &Id, item: &Item) -> Choice {
    let stock = campaign.stock(id);
    Choice::new(id.as_str(), format!("{} x{stock}", item.name)).with("count", stock)
}

fn items(campaign: &Campaign, rules: &RanchRules) -> Vec<Entry> {
    let fight = campaign.fight(rules);
    let entry = |(id, item): (&Id, &Item)| {
        // Listed all the same, so that the others keep their numbers.
        if campaign.stock(id) == 0 {
            return (
                stocked(campaign, id, item).unavailable(Some("not in the bag".into())),
                Command::Decline,
            );
        }
        if item.snare().is_some() {
            return snare(campaign, &fight, id, item, rules);
        }
        let (choice, effects) = (stocked(campaign, id, item), words::effects(&item.effects, rules));
        match campaign.takers(&fight, item, rules)[..] {
            [] => {
                (choice.unavailable(Some(format!("no use just now: {effects}"))), Command::Decline)
            }
            [slot] => {
                let name = &campaign.herd.stats(campaign.team[slot]).name;
                (choice.detail(format!("for {name}: {effects}")), Command::Give(id.clone(), slot))
            }
            _ => (choice.detail(effects), Command::Open(Scene::Target(id.clone()))),
        }
    };
    rules.items.iter().map(entry).collect()
}

pub fn open_bag(campaign: &Campaign, rules: &RanchRules) -> Entry {
    let is_useful = items(campaign, rules).iter().any(|(choice, _)| choice.is_available());
    let detail =
        if campaign.bout.is_some() { "takes the turn" } else { "patch up before going on" };
    let choice = Choice::new("item", "Item")
        .detail(detail)
        .unavailable(unless(is_useful, "no use just now"));
    (choice, Command::Open(Scene::Bag))
}

pub fn bag(campaign: &Campaign, rules: &RanchRules) -> Menu {
    let leave = back(if campaign.bout.is_some() { Scene::Fight } else { Scene::Fork });
    Menu::of("item", "Use what?", items(campaign, rules).into_iter().chain([leave]))
}

pub fn target(campaign: &Campaign, id: &Id, rules: &RanchRules) -> Menu {
    let item = &rules.items[id];
    let takers = campaign.takers(&campaign.fight(rules), item, rules);
    let entries = campaign.members().enumerate().map(|(slot, (monster_id, monster))| {
        let obstacle = unless(takers.contains(&slot), "not one that it would help");
        (member(monster_id, monster, rules).unavailable(obstacle), Command::Give(id.clone(), slot))
    });
    Menu::of("target", format!("Who gets the {}?", item.name), entries.chain([back(Scene::Bag)]))
}
