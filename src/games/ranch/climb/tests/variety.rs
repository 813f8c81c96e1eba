//! What a mountain holds: its forks, its problems and its plans.

use std::collections::BTreeSet;

use super::*;
use crate::engine::day::Day;
use crate::games::ranch::rules::{Effect, EventOutcome, Passive, Test, Trigger};

/// Each stretch of so many mountains, and of as many days, at its foot.
fn stretches(count: u32, look: impl Fn(&[Climb], &RanchRules)) {
    let daily = ClimbFlags { day: "2027-03-14".parse().ok(), ..ClimbFlags::default() };
    for mut table in [Table::on(0, ""), Table::new("", daily)] {
        let rules = table.rules.ranch();
        for number in 0..count {
            table.climb.mountain = number;
            table.climb.day = table.climb.day.and(Day::at(u64::from(20_000 + number) * 86_400));
            let reach =
                |legs: usize| Climb { legs: vec![Leg::default(); legs], ..table.climb.clone() };
            look(&Vec::from_iter((1..=table.climb.stretches(rules).len()).map(reach)), rules);
        }
    }
}

/// The foes of each stop of one kind.
fn lineups<'r>(climb: &Climb, stop: Stop, rules: &'r RanchRules) -> Vec<foes::Lineup<'r>> {
    let places = climb.map(rules).into_iter().enumerate().filter_map(|(floor, row)| {
        let lane = row.iter().position(|node| node.stop == stop)?;
        Some(Place { stretch: climb.legs.len() - 1, floor, lane })
    });
    places.map(|place| climb.lineup(stop.bout().unwrap(), place, rules)).collect()
}

fn are_distinct<T: Ord>(all: impl IntoIterator<Item = T>) -> bool {
    let all = Vec::from_iter(all);
    BTreeSet::from_iter(&all).len() == all.len()
}

#[test]
fn every_stop_forks_into_different_kinds_and_the_last_fork_has_a_rest() {
    stretches(100, |run, rules| {
        for map in run.iter().map(|climb| climb.map(rules)) {
            let [.., last, top] = &map[..] else { panic!() };
            assert!(last.iter().any(|node| node.stop == Stop::Rest) && top[0].stop == Stop::Warden);
            assert!(map.iter().all(|row| are_distinct(row.iter().map(|it| it.stop as u8))));
            let forks = map[..map.len() - 2].iter().flatten();
            assert!(forks.into_iter().all(|node| node.next.len() > 1), "{map:?}");
        }
    });
}

#[test]
fn no_plan_comes_twice_on_a_mountain_and_there_are_twenty() {
    let met = std::cell::RefCell::new(BTreeSet::new());
    stretches(100, |run, rules| {
        let keepers = run.iter().flat_map(|climb| {
            [Stop::Hard, Stop::Warden].into_iter().flat_map(|stop| lineups(climb, stop, rules))
        });
        let plans = Vec::from_iter(keepers.map(|lineup| lineup.tactic.unwrap().clone()));
        assert!(are_distinct(&plans), "{plans:?}");
        met.borrow_mut().extend(plans);
    });
    assert!(met.borrow().len() >= 20);
}

#[test]
fn every_wild_fight_sets_a_problem_that_its_stretch_has_not_set() {
    stretches(100, |run, rules| {
        for climb in run {
            let wilds = lineups(climb, Stop::Fight, rules);
            let habits = Vec::from_iter(wilds.iter().map(|lineup| &lineup.habits[0]));
            assert!(habits.iter().all(|id| !rules.habits[*id].passives.is_empty()));
            assert!(are_distinct(&habits), "{habits:?}");
        }
        assert_ne!(lineups(&run[0], Stop::Fight, rules)[0].habits[0].as_str(), "stalking");
    });
}

#[test]
fn a_wild_fight_opens_by_saying_what_its_problem_is() {
    let mut table = Table::on(1, "");
    let told = table.say("1");
    let habit = &table.rules.ranch().habits[&table.climb.battle.as_ref().unwrap().habits[0]];
    assert!(told.iter().any(|event| event.text.contains(&habit.description[1..])));
}

#[test]
fn the_built_in_rules_use_all_that_was_added_for_designers() {
    let rules = Rules::built_in();
    let rules = rules.ranch();
    let habits = rules.habits.values().flat_map(|it| &it.passives);
    let passives: Vec<&Passive> =
        habits.chain(rules.tactics.values().flat_map(|it| &it.passives)).collect();
    let moves = || rules.written_moves().map(|(_, it)| it);
    let effects = moves().flat_map(|it| &it.effects);
    let effects = Vec::from_iter(effects.chain(passives.iter().flat_map(|it| &it.effects)));
    let events = || rules.climb().events.values();
    let choices = || events().flat_map(|event| event.choices.values());
    let outcomes = || events().flat_map(|event| event.outcomes());
    let tests = || passives.iter().flat_map(|it| &it.when);
    let uses = [
        effects.iter().any(|it| matches!(it, Effect::Add { .. })),
        effects.iter().any(|it| matches!(it, Effect::Remove { .. })),
        effects.iter().any(|it| matches!(it, Effect::Damage { per: Some(_), .. })),
        moves().any(|it| it.cooldown > 0),
        tests().any(|it| matches!(it, Test::Any(_))),
        tests().any(|it| matches!(it, Test::All(_))),
        passives.iter().any(|it| it.on == Trigger::ConditionEnds),
        choices().any(|it| it.needs_relic.is_some()),
        choices().any(|it| it.needs_trait.is_some()),
        outcomes().any(|it| matches!(it, EventOutcome::Relic { relic: Some(_) })),
        outcomes().any(|it| matches!(it, EventOutcome::Trait { .. })),
    ];
    assert_eq!(uses, [true; 11]);
}

#[test]
fn the_warden_gains_a_level_at_each_stop_that_is_no_fight_and_the_map_says_so() {
    let mut table = Table::on(3, &feeble().replace("[-10, -10]", "[0, 0]"));
    let level = |table: &Table| table.climb.view(table.rules.ranch()).warden.team[0].level;
    let (mut seen, at_first) = (BTreeSet::new(), level(&table));
    table.until(|climb| climb.phase == ClimbPhase::Path);
    for pick in [0, 1].into_iter().cycle().take(4) {
        let (before, way) = (level(&table), table.choice(&table.ids()[pick]));
        table.say(&way.id);
        let is_fight = table.climb.battle.is_some();
        assert_eq!(way.detail.ends_with("the warden gains 1 level"), !is_fight, "{}", way.detail);
        assert_eq!(level(&table), before + u32::from(!is_fight));
        seen.insert(is_fight);
        table.until(|climb| climb.phase == ClimbPhase::Path);
    }
    assert!(seen.len() == 2 && level(&table) > at_first);
}

#[test]
fn a_fight_offers_the_kind_of_reward_that_the_map_promised() {
    let mut kept = 0;
    for mountain in 0..4 {
        let mut table = Table::on(mountain, &feeble());
        while table.climb.outcome().is_none() {
            let place = table.climb.battle.as_ref().map(|_| table.climb.place());
            let map = table.climb.view(table.rules.ranch()).stretch.map;
            let promised = place.and_then(|it| map[it.floor][it.lane].prize);
            table.say(&table.ids()[0]);
            if let Some(prize) = promised.filter(|_| table.climb.phase == ClimbPhase::Reward) {
                let mut kinds = table.climb.wares.iter().map(|it| view::OfferKind::from(&it.offer));
                assert!(kinds.any(|kind| prize.name().ends_with(&kind.to_string())), "{prize:?}");
                kept += 1;
            }
        }
    }
    assert!(kept > 20);
}

#[test]
fn the_daily_has_two_wardens_and_a_breeding() {
    let feeble = feeble().replace("stretches.", "daily.").replace("daily.flank", "stretches.flank");
    let flags = ClimbFlags { day: "2027-03-14".parse().ok(), ..ClimbFlags::default() };
    let mut table = Table::new(&feeble, flags);
    let told = table.until(|climb| climb.outcome().is_some());
    let stops = table.climb.legs.iter().flat_map(|leg| &leg.steps);
    assert_eq!((table.climb.outcome(), stops.count()), (Some(true), 8));
    assert!(told.iter().any(|event| event.kind() == "hatch"));
}
