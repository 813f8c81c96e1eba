use std::collections::BTreeSet;

use super::fit::{Row, fingerprint, regress};
use super::model::{FITTED, logistic};
use super::*;
use crate::engine::dialogue::Dialogue;
use crate::engine::dice::{Dice, SeededDice};
use crate::games::ranch::battle::Keeper;
use crate::games::ranch::climb::{ClimbFlags, Offer, Ware};
use crate::lab::Plan;
use crate::lab::bot::Bot;
use crate::lab::climb::Expedition;
use crate::rulebook::{Layer, Rules, load};

/// Two short stretches. Many of its mountains look alike, and differ in all that is hidden.
const HILL: &str = "
    [ranch.regions.furlong.wilds]
    drifter = { element = 'earth', ratio = 0.25, habit = 'savage', weight = 4 }
    puddler = false
    stray_coal = false
    early_riser = false
    lurker = false
    [ranch.climb]
    lanes = 2
    purse = 200
    stretches.flank = false
    [ranch.climb.stretches.foot]
    levels = [6, 7, 8, 9, 10, 10]
    stops = { fight = 1, hard = 0, rest = 0, pedlar = 9, event = 9 }
    gentle_floors = 1
    pair = 0
    wilds = ['furlong']
    wild = { leads = [-1], traits = [] }
    warden = { leads = [-4] }
    [ranch.climb.stretches.peak]
    levels = [10, 11, 12, 12]
    stops = { fight = 1, hard = 0, rest = 0, pedlar = 0, event = 9 }
    pair = 0
    wilds = ['furlong']
    wild = { leads = [0], traits = [] }
    warden = { leads = [1, 1], traits = [] }";

/// With one warden, two events, and one kind of reward for the map to promise.
fn hill() -> Rules {
    let built_in = Rules::built_in();
    let events = built_in
        .ranch()
        .climb()
        .events
        .keys()
        .filter(|id| !["echo", "wake"].contains(&id.as_str()));
    let lineups = ["fen", "lychwood"].into_iter().flat_map(|region| {
        let others = built_in.ranch().regions[region].warden.lineups.keys().skip(1);
        others.map(move |id| format!("regions.{region}.warden.lineups.{id}"))
    });
    let wardens =
        ["foot.wardens.moor", "peak.wardens.summit"].map(|it| format!("climb.stretches.{it}"));
    let gone = events.map(|id| format!("climb.events.{id}")).chain(lineups).chain(wardens);
    let gone = String::from_iter(gone.map(|key| format!("ranch.{key} = false\n")));
    let texts = [gone + "ranch.climb.rewards.wild = ['trait', 'trait', 'trait']", HILL.into()];
    load(&texts.map(|text| Layer::file("hill.toml", format!("release = 3\n{text}").as_bytes())))
        .unwrap()
}

/// The choices that the planning bot meets outside fights. A loner passes every reward.
fn choices(seed: u64, is_loner: bool, rules: &RanchRules) -> Vec<Climb> {
    let (mut luck, mut records) = (Luck::new(seed), Records::default());
    let mut turn = Turn::new(rules, &mut luck, &mut records);
    let (mut climb, mut met) = (Climb::start(&ClimbFlags::default(), &mut turn), Vec::new());
    while climb.outcome().is_none() {
        met.extend(climb.battle.is_none().then(|| climb.clone()));
        let menu = climb.menu(rules);
        let command = Steward { climb: &climb, rules }.choose(Bot::Best, &menu).unwrap().1.clone();
        let passes = is_loner && climb.phase == ClimbPhase::Reward;
        climb.obey(if passes { ClimbCommand::Pass } else { command }, &mut turn);
    }
    met
}

fn chances(climb: &Climb, rules: &RanchRules) -> Vec<f64> {
    run_chances(climb, &climb.menu(rules), rules)
}

#[test]
fn the_weights_were_fitted_to_these_rules_and_bots() {
    assert_eq!(
        FITTED["fingerprint"],
        fingerprint(Rules::built_in().ranch()),
        "run `grimling lab fit --out src/lab/climb/chance/weights.json`, as CONTRIBUTING.md says"
    );
    let retuned = Rules::changed("ranch.climb.stretches.peak.warden.leads = [15, 16, 18]");
    assert_ne!(FITTED["fingerprint"], fingerprint(retuned.ranch()));
}

#[test]
fn mountains_that_look_alike_get_the_same_forecasts() {
    let rules = hill();
    let rules = rules.ranch();
    let seen = |climb: &Climb| {
        let mut view = climb.view(rules);
        view.mountain = None;
        (view, format!("{:?}", climb.prompt(rules)))
    };
    let foreseen =
        |climb: &Climb| format!("{:?}", Seer::new(rules).forecasts(climb, &climb.menu(rules)));
    let mut compared = BTreeSet::new();
    let mut all =
        [choices(1, false, rules), choices(2, false, rules), choices(3, true, rules)].concat();
    all[0].phase = ClimbPhase::Tier;
    for climb in all.iter().filter(|it| it.phase != ClimbPhase::Founder) {
        let (map, shown, forecasts) = (climb.map(rules), seen(climb), foreseen(climb));
        let mut other = climb.clone();
        let twins = (0..100_000).filter_map(|mountain| {
            other.mountain = mountain;
            (other.map(rules) == map && seen(&other) == shown).then(|| other.clone())
        });
        for twin in twins.take(2) {
            assert_eq!(foreseen(&twin), forecasts, "{}", shown.1);
            compared.insert(climb.prompt(rules).id.to_string());
        }
    }
    for prompt in "tier way reward rest pedlar event pairing upbringing heirloom".split(' ') {
        assert!(compared.contains(prompt), "no twin at {prompt}: {compared:?}");
    }
}

#[test]
fn a_door_leads_to_the_chance_that_it_shows_and_memory_changes_nothing() {
    let rules = Rules::built_in();
    let (rules, mut doors) = (rules.ranch(), 0);
    let mut seer = Seer::new(rules);
    for climb in choices(1, false, rules).iter().step_by(3) {
        let (menu, chances) = (climb.menu(rules), chances(climb, rules));
        let remembered = seer.forecasts(climb, &menu);
        assert_eq!(Vec::from_iter(remembered.iter().map(|it| it.chance)), chances);
        for ((choice, command), chance) in menu.options().zip(chances) {
            assert!(0.0 < chance && chance < 1.0);
            // Otherwise the advice would be to go in and out for ever.
            if choice.id != BACK && matches!(command, ClimbCommand::Open(_) | ClimbCommand::Plan(_))
            {
                let behind = seer.behind(climb, command).chance;
                assert!((behind * PARTS).round() / PARTS >= chance, "{}", choice.id);
                doors += 1;
            }
        }
    }
    assert!(doors > 20);
}

#[test]
fn wounds_and_a_mods_relics_count_for_what_they_do() {
    let rules = Rules::changed(
        "[ranch.relics]
        boon = { name = 'Boon', passives = [{ on = 'turn_end', times = 3, effects = [{ does = 'heal', share = 0.3 }] }] }
        bane = { name = 'Bane', perks = { foe_health = 0.5 } }
        [ranch.climb.stretches.foot]
        warden.leads = [6, 6]",
    );
    let rules = rules.ranch();
    let is_midway = |it: &Climb| it.phase == ClimbPhase::Reward && it.place().floor > 3;
    let mut climb = choices(1, false, rules).into_iter().find(is_midway).unwrap();
    let ware = |id: &str| Ware { offer: Offer::Relic(id.into()), price: 0, is_sold: false };
    (climb.wares, climb.aside) = (vec![ware("boon"), ware("bane")], None);
    let [boon, bane, pass] = chances(&climb, rules)[..] else { panic!("three options") };
    assert!(boon > pass + 0.05 && pass > bane + 0.05, "{boon} {pass} {bane}");

    (0..climb.team_size()).for_each(|slot| climb.member_mut(slot).vitals.health.set(1));
    assert!(chances(&climb, rules)[2] < pass - 0.05);
}

#[test]
fn the_advised_bot_ends_its_runs_and_can_be_fitted_again() {
    let rules = hill();
    let (rules, plan) = (rules.ranch(), Plan::new(4));
    let expedition = Expedition::new(Bot::Advised, 0, false, &[], rules).unwrap();
    let pace = expedition.measure(rules, plan, &|_| {});
    assert!(pace.dead_ends == 0 && !pace.foretold.is_empty());

    let [one, three] = [1, 3].map(|it| Fit::new(rules, plan.threads(it), &|_| {}).unwrap().file);
    assert_eq!(one, three);
    assert!(one["stretch"]["margin"].is_f64() && one["stretch"] != FITTED["stretch"]);
}

#[test]
fn regression_finds_the_weights_that_made_its_rows_and_at_most_halves_an_asset() {
    let mut dice = SeededDice::new(1);
    let mut roll = || f64::from(dice.below(1000)) / 1000.0;
    let rows: Vec<Row> = Vec::from_iter((0..40_000).map(|_| {
        let figures = vec![1.0, 4.0 * roll() - 2.0, roll()];
        let is_cleared = roll() < logistic(&[-0.5, 1.5, -1.0], &figures);
        (figures, is_cleared)
    }));
    let found = regress(&rows, &[0.0; 3], 3);
    let mut errors = found.iter().zip([-0.5, 1.5, -1.0]).map(|(found, made)| (found - made).abs());
    assert!(errors.all(|error| error < 0.1), "{found:?}");
    assert_eq!(regress(&rows, &[0.0, 1.0, 0.4], 1)[2], 0.2);
}

#[test]
fn calibration_sets_each_fifths_mean_chance_beside_its_wins() {
    let run = |chances: &[f64]| {
        Vec::from_iter(chances.iter().map(|&chance| Forecast { chance, ..Forecast::default() }))
    };
    let mut calibration = Calibration::default();
    calibration.add(&run(&[0.1, 0.8, 0.9]), true);
    calibration.add(&run(&[0.05, 0.15, 0.1, 0.85]), false);
    let rows = Vec::from_iter(calibration.table());
    assert_eq!([&rows[0].0, &rows[1].0], ["foretold 0 to 20%", "foretold 80 to 100%"]);
    assert!(rows[0].1.starts_with("10.0% at 4 choices, won 25.0%"), "{rows:?}");
    assert!(rows[1].1.starts_with("85.0% at 3 choices, won 66.7%"), "{rows:?}");
}
