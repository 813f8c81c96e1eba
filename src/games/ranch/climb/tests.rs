//! The climb, played through its menus.

mod choices;
mod variety;

use super::ClimbFact;
use super::*;
use crate::engine::dialogue::{Dialogue, Luck};
use crate::engine::dice::Dice;
use crate::engine::event::{Event, to_json};
use crate::engine::ledger::Context;
use crate::engine::prompt::{BACK, Choice};
use crate::engine::records::Records;
use crate::games::ranch::Tree;
use crate::games::ranch::battle::{Keeper, TEAM_SIZE};
use crate::games::ranch::monster::{Origin, Trait};
use crate::games::ranch::rules::MOST_RELICS;
use crate::games::ranch::tests::RIDDLES;
use crate::rulebook::Rules;
use crate::session::View;
use crate::stage::{panel_of, status_of};

/// Foes that fall to a touch, so that any play reaches the top.
fn feeble() -> String {
    let stretches = ["foot", "flank", "peak"].into_iter();
    let bouts = stretches.flat_map(|id| ["wild", "hard", "warden"].map(|bout| (id, bout)));
    let line = |(id, bout)| {
        format!(
            "ranch.climb.stretches.{id}.{bout} = {{ leads = [-10, -10], health = 0.1, mp = 0 }}\n"
        )
    };
    String::from_iter(bouts.map(line)) + "ranch.climb.breather = { health = 1, mp = 1 }\n"
}

#[derive(Clone)]
struct Table {
    climb: Climb,
    rules: Rules,
    luck: Luck,
    records: Records,
    context: Context,
}

impl Table {
    fn new(changes: &str, flags: ClimbFlags) -> Self {
        let rules = Rules::changed(changes);
        let (mut luck, mut records) = (Luck::new(1), Records::default());
        let climb = Climb::start(&flags, &mut Turn::new(rules.ranch(), &mut luck, &mut records));
        Self { climb, rules, luck, records, context: Context::default() }
    }

    fn on(mountain: u32, changes: &str) -> Self {
        Self::new(changes, ClimbFlags { mountain: Some(mountain), ..ClimbFlags::default() })
    }

    fn ids(&self) -> Vec<String> {
        self.climb.prompt(self.rules.ranch()).options().map(|(_, it)| it.id.clone()).collect()
    }

    #[track_caller]
    fn say(&mut self, words: &str) -> Vec<Event<ClimbFact>> {
        let mut turn = Turn::new(self.rules.ranch(), &mut self.luck, &mut self.records);
        turn.context = self.context.clone();
        for word in words.split(' ') {
            self.climb.answer(&self.climb.prompt(turn.rules).read(word).unwrap(), &mut turn);
            self.climb.check(turn.rules).unwrap();
        }
        self.context = turn.context;
        turn.events
    }

    /// Gives each menu's first answer.
    fn until(&mut self, is_there: impl Fn(&Climb) -> bool) -> Vec<Event<ClimbFact>> {
        let mut events = Vec::new();
        while !is_there(&self.climb) {
            assert_eq!(self.climb.outcome(), None, "the run is over");
            events.extend(self.say(&self.ids()[0]));
        }
        events
    }

    fn at_random(&mut self, dice: &mut SeededDice) {
        let ids = self.ids();
        self.say(&ids[dice.below(ids.len() as u32) as usize]);
    }

    fn choice(&self, id: &str) -> Choice {
        let prompt = self.climb.prompt(self.rules.ranch());
        prompt.choices().iter().find(|choice| choice.id == id).expect(id).clone()
    }

    fn at_an_event(event: &str, changes: &str) -> Self {
        let mut table = Self::on(1, &(feeble() + changes));
        table.until(|climb| climb.phase == ClimbPhase::Reward);
        table.say("1");
        table.climb.phase = ClimbPhase::Event(event.into());
        table
    }
}

fn is_winter(climb: &Climb) -> bool {
    matches!(climb.phase, ClimbPhase::Breeding(_))
}

#[test]
fn among_lanes_every_way_up_forks_often_and_ends_in_a_rest_and_the_warden() {
    let lanes = "ranch.climb = { layout = 'lanes', crossing = 0.6 }";
    let mut table = Table::on(0, lanes);
    for mountain in 0..200 {
        table.climb.mountain = mountain;
        let map = table.climb.map(table.rules.ranch());
        let [first, .., rests, top] = &map[..] else { panic!() };
        assert!(first.iter().all(|node| node.stop == Stop::Fight));
        assert!(rests.iter().all(|node| node.stop == Stop::Rest && node.next == [0]));
        assert!(top.iter().map(|node| node.stop).eq([Stop::Warden]));
        for pair in map[..map.len() - 2].windows(2) {
            let is_open = |row: &Vec<mountain::Node>, gap: usize| {
                [row[gap].next.contains(&(gap + 1)), row[gap + 1].next.contains(&gap)]
            };
            for gap in 0..first.len() - 1 {
                assert_ne!(is_open(&pair[0], gap), [true; 2], "links cross");
                assert!(pair.iter().any(|row| is_open(row, gap) != [false; 2]), "a gap stays shut");
            }
        }
    }
}

#[test]
fn any_play_stays_sound_and_no_choice_changes_the_mountain() {
    let mut prompts = std::collections::BTreeSet::new();
    for mountain in 0..4 {
        let seen = [1, 2].map(|seed| {
            let (mut table, mut dice) = (Table::on(mountain, &feeble()), SeededDice::new(seed));
            let mut maps = Vec::new();
            while table.climb.outcome().is_none() {
                let (climb, rules) = (&table.climb, table.rules.ranch());
                prompts.insert(climb.prompt(rules).id);
                let view = View::Climb(climb.view(rules).into());
                assert!(
                    !status_of(&view).is_empty()
                        && !panel_of(&view, &climb.prompt(rules)).is_empty()
                );
                if maps.len() < climb.legs.len() {
                    let view = climb.view(rules);
                    let nodes = view.stretch.map.into_iter().flatten();
                    // What a way says of itself goes by the team, too.
                    let map = Vec::from_iter(nodes.map(|it| view::NodeView { way: None, ..it }));
                    maps.push((map, view.warden.name, view.warden.plan));
                }
                table.at_random(&mut dice);
            }
            assert_eq!(table.climb.outcome(), Some(true));
            maps
        });
        assert_eq!((seen[0].len(), &seen[0]), (3, &seen[1]));
    }
    let all = "founder way fight reward room rest pedlar sell event pairing heritage upbringing heirloom lead spare swap";
    assert!(all.split(' ').all(|id| prompts.contains(id)), "{prompts:?}");
}

#[test]
fn a_floor_has_its_own_dice_whatever_came_before() {
    let floors = ["strike", "spark"].map(|attack| {
        let mut table = Table::on(5, &feeble());
        table.say("1 a");
        table.luck.dice = SeededDice::new(attack.len() as u64);
        while table.climb.battle.is_some() {
            table.say(attack);
        }
        let recruits = Vec::from_iter(table.climb.wares.iter().map(|it| it.offer.clone()));
        table.say("1 a");
        (recruits, table.climb.battle.map(|battle| battle.foes), table.luck.dice)
    });
    assert_eq!((floors[0].0.len(), &floors[0]), (3, &floors[1]));
}

#[test]
fn wounds_carry_over_and_the_fainted_stay_down_until_they_sleep() {
    let changes = feeble().replace("health = 1, mp = 1", "health = 0, mp = 0");
    let mut table = Table::on(1, &(changes + "ranch.climb.sleep.health = 0.5"));
    table.until(|climb| climb.team_size() == 2);
    table.climb.member_mut(1).vitals.health.set(0);
    table.climb.member_mut(0).vitals.health.lose(crate::games::ranch::Decimal(100), 1);
    table.until(|climb| climb.phase == ClimbPhase::Path && climb.leg().steps.len() == 2);
    let [hurt, down] = [0, 1].map(|slot| table.climb.member(slot).vitals.health);
    assert!(hurt.left() < hurt.full() && down.left() == 0);
    table.climb.phase = ClimbPhase::Rest;
    table.say("sleep");
    assert!(table.climb.member(1).vitals.health.left() >= down.full() / 2);
}

#[test]
fn a_child_is_what_its_preview_showed_and_the_children_replace_the_team() {
    let mut table = Table::on(
        2,
        &(feeble() + "ranch.climb.surprise = 0\nranch.climb.stretches.flank.levels = [10, 15, 20]"),
    );
    table.until(is_winter);
    table.climb.relics = vec!["lardy_cake".into()];
    for (slot, id) in ["thirsty", "bully", "wary"].into_iter().enumerate() {
        table.climb.member_mut(slot).traits = vec![Trait::wild(&id.into())];
    }
    let (parents, rules) = (table.climb.leg().team.clone(), table.rules.clone());
    let pairings = table.climb.prompt(rules.ranch());
    assert!(pairings.choices().len() == 6 && pairings.choices()[0].detail.contains("Vampiric"));
    table.say(&format!("1 {BACK} 1 vampiric magical"));
    let shown = table.climb.view(rules.ranch()).breeding.unwrap().egg.unwrap().child;
    let heirloom = table.ids()[0].clone();
    table.say(&heirloom);
    assert_eq!(table.ids().len(), 4, "a mother has one child");
    table.until(|climb| climb.legs.len() == 2);
    let (child, father) = (table.climb.member(0), table.climb.herd.monster(parents[1]));
    assert_eq!((&child.species, child.vitals.health.left()), (&shown.species.id, shown.max_health));
    assert_eq!(child.species_in(rules.ranch()).tree, Tree::Magical);
    assert_eq!(child.secondary, Some(father.species_in(rules.ranch()).element));
    assert_eq!(child.traits, [Trait { id: "vampiric".into(), origin: Origin::Blend }]);
    assert!(child.moves.contains(&heirloom.as_str().into()));
    assert_eq!(
        (child.generation, child.level(), child.parents),
        (2, 10, Some([parents[0], parents[1]]))
    );
    let team = &table.climb.leg().team;
    assert!(team.len() == TEAM_SIZE && team.iter().all(|id| !parents.contains(id)));
}

#[test]
fn a_team_of_one_is_found_a_mate() {
    let mut table = Table::on(3, &feeble());
    while !is_winter(&table.climb) {
        let can_pass =
            table.ids().contains(&"pass".into()) && table.climb.phase != ClimbPhase::Rest;
        table.say(&if can_pass { "pass".into() } else { table.ids()[0].clone() });
    }
    assert_eq!(table.ids().len(), 2);
    table.until(|climb| climb.legs.len() == 2);
    assert_eq!(table.climb.team_size(), 2);
}

#[test]
fn an_event_takes_what_it_says_and_is_closed_to_those_who_lack_it() {
    let event = r#"[ranch.climb.events.test]
        name = "Test"
        text = "Test."
        choices.buy = { label = "Buy", text = "Done.", outcomes = [{ does = "pay", coins = 500 }, { does = "lose_trait" }, { does = "relic" }] }
        choices.swap = { label = "Swap", text = "Done.", outcomes = [{ does = "lose_relic" }, { does = "choice", of = "relic" }] }"#;
    let mut table = Table::at_an_event("test", event);
    assert_eq!(table.ids(), ["pass"]);
    table.climb.coins = 501;
    table.say("buy");
    let climb = &mut table.climb;
    assert_eq!((climb.coins, climb.relics.len(), climb.member(0).traits.len()), (1, 1, 0));
    climb.phase = ClimbPhase::Event("test".into());
    table.say("swap");
    let kinds =
        Vec::from_iter(table.climb.wares.iter().map(|ware| view::OfferKind::from(&ware.offer)));
    assert_eq!((kinds, table.climb.relics.len()), (vec![offers::OfferKind::Relic; 3], 0));
}

#[test]
fn an_event_gives_a_named_relic_asks_for_it_and_takes_it_back() {
    // Without the two keys that cannot follow the feeble foes in one file.
    let riddles =
        RIDDLES.replace("release = ", "# ").replace("[ranch.climb.stretches.foot]\n", "# ");
    let mut table = Table::at_an_event("bookseller", &riddles);
    let say = |table: &mut Table, id: &str| {
        table.say(id);
        table.climb.phase = ClimbPhase::Event("bookseller".into());
    };
    (table.climb.coins, table.climb.relics) = (60, Vec::new());
    assert_eq!(table.ids(), ["buy", "pass"]);
    assert_eq!(table.choice("study").unavailable.unwrap(), "for those with the Answer Book");
    assert_eq!(table.choice("buy").detail, "-30 coins, the Answer Book");
    say(&mut table, "buy");
    assert_eq!(table.choice("buy").unavailable.unwrap(), "no use: you have that relic already");
    say(&mut table, "study");
    assert!(table.climb.members().any(|it| it.trait_ids().contains(&"quizzical".into())));
    table.climb.relics.push("whetstone".into());
    say(&mut table, "sell");
    assert_eq!((table.climb.coins, &table.climb.relics[..]), (90, &["whetstone".into()][..]));
}

#[test]
fn the_first_of_a_wild_pair_brings_its_partner() {
    let table = Table::on(1, &RIDDLES.replace("release = ", "# "));
    let place = Place { stretch: 0, floor: 5, lane: 0 };
    let climbs = (0..200).map(|mountain| Climb { mountain, ..table.climb.clone() });
    let habits = climbs.map(|climb| climb.lineup(Bout::Wild, place, table.rules.ranch()).habits);
    let pairs = Vec::from_iter(habits.filter(|it| it.len() == 2 && it[0].as_str() == "thrifty"));
    assert!(pairs.len() > 1 && pairs.iter().all(|it| it[1].as_str() == "scheming"), "{pairs:?}");
}

#[test]
fn an_event_takes_no_price_for_what_would_go_to_waste() {
    let event = r#"[ranch.climb.events.test]
        name = "Test"
        text = "Test."
        choices.relic = { label = "A", text = "Done.", outcomes = [{ does = "pay", coins = 1 }, { does = "relic" }] }
        choices.swap = { label = "B", text = "Done.", outcomes = [{ does = "lose_relic" }, { does = "relic" }] }
        choices.salves = { label = "C", text = "Done.", outcomes = [{ does = "hurt", share = 0.1 }, { does = "find", item = "salve", count = 2 }] }
        choices.heal = { label = "D", text = "Done.", costs = "salve", outcomes = [{ does = "heal", share = 0.5 }] }"#;
    let laden = |changes: &str| {
        let mut table = Table::at_an_event("test", &format!("{changes}\n{event}"));
        let rules = table.rules.ranch();
        table.climb.relics = rules.relics.keys().take(MOST_RELICS).cloned().collect();
        table.climb.bag.insert("salve".into(), rules.items["salve"].carry);
        table.climb.each_member(Monster::refresh);
        table
    };
    assert_eq!(laden("ranch.climb.closes_useless_choices = false").ids().len(), 5);
    let mut table = laden("");
    assert_eq!(table.ids(), ["swap", "pass"]);
    assert_eq!(table.choice("relic").unavailable.unwrap(), "no use: no room for another relic");
    table.climb.spend(&"salve".into(), 1);
    assert_eq!(table.choice("salves").detail, "team -10% health, +1 Salve");
    table.say("swap");
    assert_eq!(table.climb.relics.len(), MOST_RELICS);

    (table.climb.phase, table.climb.bag) =
        (ClimbPhase::Event("test".into()), [("salve".into(), 1)].into());
    table.climb.member_mut(1).vitals.health.set(0);
    assert_eq!(table.choice("heal").detail, "-1 Salve, team +50% health (wakes the fainted)");
    assert!(table.say("heal").iter().any(|event| event.text.contains("wakes the fainted")));
    assert!(table.climb.member(1).is_standing() && table.climb.bag.is_empty());
}

#[test]
fn the_luck_penny_discounts_the_stall_that_sold_it_until_it_is_sold_back() {
    for (changes, discounted) in [("", 20), ("ranch.climb.pedlar.reprices = false", 25)] {
        let mut table = Table::at_an_event("echo", changes);
        let wares = [(Offer::Relic("luck_penny".into()), 95), (Offer::Item("salve".into()), 25)];
        table.climb.wares =
            wares.map(|(offer, price)| Ware { offer, price, is_sold: false }).into();
        (table.climb.phase, table.climb.coins) = (ClimbPhase::Pedlar, 200);
        table.say("luck_penny");
        assert_eq!(table.climb.wares[1].price, discounted);
        table.say("sell 1");
        assert_eq!(table.climb.wares[1].price, 25);
    }
}

#[test]
fn no_ready_move_is_put_aside_unasked() {
    let lost_moves = |changes: &str| {
        let (mut table, mut lost) = (Table::on(8, &(feeble() + changes)), 0);
        while table.climb.outcome().is_none() {
            let (before, is_asked) = (table.climb.herd.clone(), table.climb.aside.is_some());
            table.say(&table.ids()[0]);
            for (id, monster) in before.iter().filter(|_| !is_asked) {
                let (rules, ready) = (table.rules.ranch(), &table.climb.herd.monster(id).moves);
                let is_kept = |id| ready.iter().any(|it| it == id || rules.unimproved(it) == id);
                lost += monster.moves.iter().filter(|&id| !is_kept(id)).count();
            }
        }
        lost
    };
    assert_eq!(lost_moves(""), 0);
    assert!(lost_moves("ranch.climb.keeps_ready_moves = false") > 0);
}

#[test]
fn an_heirloom_names_the_move_that_it_replaces() {
    let mut table = Table::on(8, &feeble());
    table.until(|climb| climb.legs.len() == 2);
    table.until(|climb| matches!(&climb.phase, ClimbPhase::Breeding(Brood { egg: Some(egg), .. }) if egg.tree.is_some()));
    let shown = table.climb.view(table.rules.ranch()).breeding.unwrap().egg.unwrap().child.moves;
    let heirloom = table.choice(&table.ids()[0]);
    table.say(&heirloom.id);
    let (_, child) = table.climb.herd.iter().last().unwrap();
    let gone = shown.iter().find(|it| !child.moves.contains(&it.id)).unwrap();
    assert!(heirloom.detail.contains(&format!("Replaces {}.", gone.name)), "{}", heirloom.detail);
}

#[test]
fn a_recruits_card_gives_the_health_that_it_joins_with() {
    let mut table = Table::on(1, &feeble());
    table.until(|climb| climb.phase == ClimbPhase::Reward);
    table.climb.relics = vec!["lardy_cake".into()];
    let card = table.climb.view(table.rules.ranch()).cards.remove(0);
    table.say("1");
    assert_eq!(table.climb.member(1).vitals.health.full(), card.monster.unwrap().max_health);
}

#[test]
fn every_written_choice_can_be_played() {
    let table = Table::at_an_event("echo", "");
    let rules = table.rules.ranch();
    assert!(rules.climb().events.len() >= 12);
    for (id, event) in &rules.climb().events {
        for (name, choice) in &event.choices {
            let mut table = table.clone();
            (table.climb.phase, table.climb.coins) = (ClimbPhase::Event(id.clone()), 100);
            let relic = choice.needs_relic.as_ref().or(rules.relics.keys().next());
            table.climb.relics = Vec::from_iter(relic.cloned());
            table.climb.bag = rules.items.keys().map(|id| (id.clone(), 1)).collect();
            let leader = table.climb.member_mut(0);
            leader.secondary = choice.needs;
            leader.traits.extend(choice.needs_trait.iter().map(Trait::wild));
            leader.vitals.health.set(1);
            leader.mp.set(0);
            assert_eq!(table.say(name)[0].kind(), "outcome", "{id}, {name}");
            assert_ne!(table.climb.phase, ClimbPhase::Event(id.clone()), "{name}");
        }
    }
}

#[test]
fn perks_change_prices_choices_and_full_health_for_as_long_as_they_are_held() {
    let relic =
        "ranch.relics.test = { name = 'Test', perks = { prices = 1, choices = 1, health = 0.5 } }";
    let mut table = Table::at_an_event("echo", relic);
    let rules = table.rules.clone();
    let figures = |table: &Table| {
        let mut rested = table.clone();
        (rested.climb.phase, rested.climb.wares) = (ClimbPhase::Rest, Vec::new());
        rested.say("train");
        let price = table.climb.stall(rules.ranch())[0].price;
        (price, rested.climb.wares.len(), table.climb.member(0).vitals.health.full())
    };
    let (price, choices, health) = figures(&table);
    let wares = ["test", "pot_lid"].map(|id| Offer::Relic(id.into()));
    let wares = wares.map(|offer| Ware { offer, price: 7, is_sold: false }).into();
    (table.climb.phase, table.climb.wares, table.climb.coins) = (ClimbPhase::Pedlar, wares, 6);
    assert_eq!(table.ids(), ["pass"]);
    table.climb.coins = 207;
    table.say("test");
    assert_eq!(figures(&table), (price * 2, choices + 1, (health * 3).div_ceil(2)));
    table.say("sell 1");
    assert_eq!(figures(&table), (price, choices, health));
    assert_eq!(table.climb.coins, 200 + rules.ranch().climb().pedlar.buys_relic.0);
}

#[test]
fn a_tier_has_the_hardships_below_it_in_the_fights_that_they_name() {
    let tiers = "[ranch.climb.tiers.test]\nname = 'Test'\nfights = ['warden']\nlead = 2\ntraits = 2\nrelic = 'test'\n\
        [ranch.relics.test]\nname = 'Test'\npassives = [{ on = 'start', effects = [{ does = 'cure' }] }]";
    let [below, above] = [10, 11].map(|tier| {
        let table = Table::new(tiers, ClimbFlags { tier: Some(tier), ..ClimbFlags::default() });
        let wild = table.climb.foe_relics(Bout::Wild, table.rules.ranch());
        (table.climb.view(table.rules.ranch()), wild)
    });
    let last = |view: &ClimbView| view.warden.team.last().unwrap().level;
    assert_eq!((last(&above.0), &above.1), (last(&below.0) + 2, &below.1));
    assert!(above.0.warden.team.iter().all(|foe| !foe.traits.is_empty()));
    assert_eq!(above.0.warden.relics.len(), below.0.warden.relics.len() + 1);
    assert_eq!((below.0.hardships.len(), above.0.hardships.len()), (10, 11));
}

#[test]
fn a_win_opens_the_next_tier_and_only_first_tries_are_entered_in_the_records() {
    let mut table = Table::on(4, &feeble());
    let events = table.until(|climb| climb.outcome().is_some());
    let end = events.iter().find(|event| event.kind() == "run_end").unwrap().fields();
    let figures = |table: &Table| {
        ["runs", "best_tier_won", "streak"]
            .map(|name| table.context.ledger.climbs.totals().figures.get(name).unwrap())
    };
    assert_eq!((&end["outcome"], figures(&table)), (&"won".into(), [1, 0, 1]));
    assert_eq!(end["score"], table.context.ledger.climbs.totals().past_runs[0].score);
    table.say("same");
    table.until(|climb| climb.outcome().is_some());
    assert_eq!((table.climb.mountain, figures(&table)), (4, [1, 0, 1]));
    table.say("yes");
    assert_eq!(table.ids(), ["t1", "t0"]);
    table.say("1");
    table.rules = Rules::changed("ranch.climb.stretches.foot.wild.leads = [10]");
    table.until(|climb| climb.outcome().is_some());
    assert_eq!((table.climb.tier, figures(&table)), (1, [2, 0, 0]));
}

#[test]
fn a_run_is_carried_over_to_another_mountain_from_any_prompt() {
    let changes = [
        "ranch.climb.lanes = 2\nranch.climb.stretches.foot.levels = [3, 5, 10]",
        "ranch.climb.stretches.peak = false\nranch.climb.stretches.flank = false",
        "ranch.climb.stretches.foot.levels = [3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3]",
        "",
    ];
    let others = changes.map(Rules::changed);
    let own = "ranch.relics.test = { name = 'Test', weight = 1000, perks.coins = 1 }\n\
        ranch.traits.test = { name = 'Test', wild = 1000, passives = [{ on = 'start', effects = [{ does = 'cure' }] }] }";
    let (mut table, mut dice) = (Table::on(6, &(feeble() + own)), SeededDice::new(6));
    while table.climb.outcome().is_none() {
        table.at_random(&mut dice);
        for rules in &others {
            let mut moved = Table { rules: rules.clone(), ..table.clone() };
            moved.climb.refit(rules.ranch());
            moved.climb.check(rules.ranch()).unwrap();
            let kept = |climb: &Climb| (climb.coins, climb.leg().team.clone(), climb.bag.clone());
            assert_eq!(kept(&moved.climb), kept(&table.climb));
            moved.at_random(&mut dice.clone());
        }
    }
}

#[test]
fn a_saved_run_reads_back_as_it_was() {
    let mut table = Table::on(7, &feeble());
    table.until(|climb| climb.legs.len() == 2 && climb.battle.is_some());
    assert_eq!(Climb::deserialize(to_json(&table.climb)).unwrap(), table.climb);
}

#[test]
fn a_run_that_was_saved_on_an_order_since_dropped_plays_on() {
    let mut table = Table::on(7, &feeble());
    table.until(|climb| {
        climb
            .battle
            .as_ref()
            .is_some_and(|it| it.tactic.is_some() && climb.bout(it) == Bout::Warden)
    });
    let mut saved = to_json(&table.climb);
    saved["bout"]["intent"] = serde_json::json!({ "order": 7 });
    table.climb = Climb::deserialize(saved).unwrap();
    table.climb.check(table.rules.ranch()).unwrap();
    table.until(is_winter);
}

#[test]
fn every_reward_is_a_choice_of_three_and_a_recruit_fights_as_it_was_shown() {
    let mut table = Table::on(8, &feeble());
    let (rules, mut recruits) = (table.rules.clone(), 0);
    while table.climb.outcome().is_none() {
        let is_reward = table.climb.phase == ClimbPhase::Reward && table.climb.aside.is_none();
        if is_reward && table.climb.perks(rules.ranch()).choices == 0 {
            assert_eq!(table.climb.wares.len(), 3, "{:?}", table.climb.place());
        }
        let first = table.climb.wares.first().map(|ware| ware.offer.clone());
        table.say(&table.ids()[0]);
        if let (Some(Offer::Recruit(shown)), ClimbPhase::Path) = (first, &table.climb.phase) {
            let joined = table.climb.members().find(|one| one.name == shown.name).unwrap();
            assert_eq!((&joined.species, joined.level()), (&shown.species, shown.level()));
            recruits += 1;
        }
    }
    assert!(recruits >= 2);
}

#[test]
fn a_monster_with_no_room_is_offered_only_traits_that_are_worth_a_place() {
    use crate::games::ranch::rules::Prize;
    let mut table = Table::on(9, &feeble());
    let (rules, unfitted) = (table.rules.clone(), feeble() + "ranch.climb.fits_offers = false");
    let unfitted = Rules::changed(&unfitted);
    for (stretches, best) in [(2, "nimble"), (3, "ironclad")] {
        table.until(|climb| climb.legs.len() == stretches && climb.phase == ClimbPhase::Reward);
        let mut climb = table.climb.clone();
        let traits = ["vampiric", "wary"].map(|id| Trait::wild(&id.into()));
        climb.each_member(|monster| monster.traits = traits.to_vec());
        let offers = |rules: &Rules| {
            let climbs = (0..40).map(|mountain| Climb { mountain, ..climb.clone() });
            Vec::from_iter(climbs.flat_map(|it| it.draw(&[Prize::Trait], 1, rules.ranch())))
        };
        let fitted = offers(&rules);
        assert_eq!(Vec::from_iter(fitted.iter().map(|it| it.id().as_str())), [best; 40]);

        // Where offers are not fitted to the team, a rare trait is worth a place too.
        let is_rare =
            |id: &Id| rules.ranch().traits[id].wild == 0 && rules.ranch().traits[id].surprise > 0;
        let others = Vec::from_iter(offers(&unfitted).into_iter().filter(|it| !is_rare(it.id())));
        assert!((3..37).contains(&others.len()), "{others:?}");
        assert!(others.iter().all(|offer| offer.id().as_str() == best), "{others:?}");
    }
}

#[test]
fn a_new_move_takes_the_place_of_one_that_hits_before_one_that_a_build_may_rest_on() {
    let rules = Rules::built_in();
    let honkling =
        raising::brought_up(&"whiffet".into(), None, Tree::Physical, 1, 20, rules.ranch());
    assert!(honkling.moves.contains(&"brace".into()) && !honkling.spare.is_empty(), "{honkling:?}");
}

#[test]
fn the_winter_shows_the_warden_that_the_children_will_meet() {
    let mut table = Table::on(10, &feeble());
    let told = table.until(is_winter);
    let shown = table.climb.view(table.rules.ranch()).warden;
    assert!(told.last().unwrap().text.ends_with(&wording::warden(&shown)));
    table.until(|climb| climb.legs.len() == 2);
    assert_eq!(table.climb.view(table.rules.ranch()).warden, shown);
}

#[test]
fn a_hardship_can_spare_the_first_stretch() {
    let spared = feeble() + "ranch.climb.tiers.high_ground.spares = 1";
    let mut table = Table::new(&spared, ClimbFlags { tier: Some(2), ..ClimbFlags::default() });
    assert!(table.climb.foe_relics(Bout::Warden, table.rules.ranch()).is_empty());
    table.until(|climb| climb.legs.len() == 2);
    assert_eq!(table.climb.foe_relics(Bout::Warden, table.rules.ranch()), ["high_ground".into()]);
}

#[test]
fn a_moves_card_gives_the_damage_that_it_does_in_a_fight() {
    use crate::games::ranch::battle::{Attack, Side};
    let rules = Rules::built_in();
    let setup = b"team = [{ element = 'fire', moves = ['coal_kick'] }]
        foes = [{ element = 'light', moves = [] }]";
    let position = crate::rulebook::read_position("p", setup, rules.ranch()).unwrap();
    let (place, _, written) = rules.ranch().moves.get_full("coal_kick").unwrap();
    let battle = position.battle(rules.ranch());
    let dealt = battle.strike(&battle.start, Side::Player, Attack::Move(place)).unwrap().hit;
    let shown = position.party.team[0].plain_damage(written, rules.ranch());
    assert!(shown.abs_diff(dealt.damage) <= 1, "{shown}, {dealt:?}");
}

#[test]
fn all_of_an_events_terms_fit_in_a_row_of_80_columns() {
    let mut table = Table::at_an_event("echo", "");
    table.climb.relics = vec!["blackthorn_crown".into()];
    for id in table.rules.ranch().climb().events.keys() {
        table.climb.phase = ClimbPhase::Event(id.clone());
        let prompt = table.climb.prompt(table.rules.ranch());
        let widest = prompt.choices().iter().map(|it| it.label.len()).max().unwrap();
        for choice in prompt.choices() {
            assert!(widest + choice.detail.len() <= 72, "{id}: {}", choice.detail);
        }
    }
}
