use super::*;
use crate::engine::section::Id;
use crate::games::ranch::battle::{Action, Attack, Battle, Fighter, Intent, Policy, Side};
use crate::games::ranch::{Element, Monster, Ratio};
use crate::lab::Plan;
use crate::lab::bot::Bot;
use crate::lab::ranch::pace::Share;
use crate::lab::ranch::search::{Budget, Search};
use crate::lab::ranch::tactics::{greedy, should_run, turtle};
use crate::rulebook::Rules;

/// One short stretch, which is quick to climb and is won about one time in three.
pub fn hill(changes: &str) -> Rules {
    let hill = "
        [ranch]
        climb.stretches.flank = false
        climb.stretches.peak = false
        climb.stretches.foot.levels = [7, 8, 9, 10, 10]
        climb.stretches.foot.stops = { fight = 1, hard = 0, rest = 0, pedlar = 0, event = 9 }
        climb.stretches.foot.gentle_floors = 1
        climb.stretches.foot.warden.leads = [4, 4, 4]";
    Rules::changed(&format!("{hill}\n{changes}"))
}

fn measure(rules: &Rules, policy: Bot, tier: u32, is_random: bool, plan: Plan) -> Pace {
    let expedition = Expedition::new(policy, tier, is_random, &[], rules.ranch()).unwrap();
    let pace = expedition.measure(rules.ranch(), plan, &|_| {});
    assert_eq!(pace.dead_ends, 0);
    pace
}

#[test]
fn every_run_ends_and_the_figures_do_not_depend_on_the_threads() {
    let rules = Rules::built_in();
    for (policy, is_random) in [(Bot::Flail, false), (Bot::Best, true)] {
        let [one, three] = [1, 3]
            .map(|threads| measure(&rules, policy, 0, is_random, Plan::new(3).threads(threads)));
        assert_eq!(one.wins + one.deaths.iter().sum::<u64>(), 3);
        assert_eq!(one, three);
    }
}

#[test]
fn the_bot_judges_a_mods_relics_by_what_they_do() {
    let relic = |id: &str, does: &str| {
        format!(
            "relics.{id} = {{ name = 'Odd', weight = 1000, passives = [{{ on = 'start', effects = [{{ does = '{does}', condition = 'weak', turns = 4 }}] }}] }}\n"
        )
    };
    let rules = Rules::from_toml(&format!(
        "[ranch]\n{}{}",
        relic("boon", "inflict"),
        relic("bane", "gain")
    ));
    let pace = measure(&rules.unwrap(), Bot::Best, 0, false, Plan::new(8));
    let held = |id: &str| pace.relics.get(id).map_or(0, |share| share.of);
    // An event can still press one on it unseen.
    assert!(held("boon") >= 6 && held("bane") < held("boon"), "{:?}", pace.relics);
}

#[test]
fn a_build_is_three_or_more_of_a_family() {
    let rules = Rules::built_in();
    let build = |ids: &str| {
        pace::build(&Vec::from_iter(ids.split(' ').map(Id::from)), rules.ranch()).to_owned()
    };
    assert_eq!(build("horseshoe whetstone pot_lid millstone"), "mixed");
    assert_eq!(build("pot_lid horseshoe whetstone churn_dash millstone"), "brawl");
    assert_eq!(build("pot_lid horseshoe whetstone churn_dash millstone rowan_cross"), "bulwark");
}

#[test]
fn a_tier_or_a_relic_that_the_rules_lack_is_refused() {
    let rules = Rules::built_in();
    let fault = |tier, relics: &[&str]| {
        let relics = Vec::from_iter(relics.iter().map(|id| id.to_string()));
        Expedition::new(Bot::Best, tier, false, &relics, rules.ranch()).unwrap_err()
    };
    assert!(fault(11, &[]).contains("there is no tier 11"));
    assert!(fault(0, &["horsehoe"]).contains("did you mean \"horseshoe\"?"));
    assert!(fault(0, &["horseshoe", "Horseshoe"]).contains("each only once"));
}

/// The keeper's monster has these moves, and its foe shows its one move, which has this power.
fn with_fight<T>(moves: &[&str], power: f64, look: impl Fn(&Battle<'_>) -> T) -> T {
    let a_move = |id: &str, mp: u32, effect: &str| {
        format!(
            "moves.{id} = {{ name = '{id}', kind = 'physical', mp = {mp}, effects = [{{ {effect} }}] }}\n"
        )
    };
    let written = [
        a_move("blow", 1, &format!("does = 'damage', power = {power}")),
        a_move("cover", 1, "does = 'gain', condition = 'shield', turns = 1"),
        a_move("jab", 1, "does = 'damage', power = 1.5"),
        a_move("rash", 1, "does = 'damage', power = 1.6 }, { does = 'toll', share = 0.2"),
    ];
    let rules = Rules::from_toml(&format!("[ranch]\n{}", written.concat())).unwrap();
    let fighter = |moves: &[&str]| {
        let mut monster =
            Monster::raised_in(rules.ranch(), Element::Fire, None, 10, Ratio::new(1, 1));
        monster.moves = moves.iter().map(|&id| id.into()).collect();
        vec![Fighter::new(&monster, rules.ranch())]
    };
    let mut battle = Battle::new(rules.ranch(), [fighter(moves), fighter(&["blow"])], Policy::Plan);
    battle.start.intent = Intent::Move(0);
    look(&battle)
}

#[test]
fn the_turtle_shields_only_a_big_blow_that_will_come() {
    let choice = |moves: &[&str], power: f64, foe_health: Option<u32>| {
        with_fight(moves, power, |battle| {
            let mut state = battle.start;
            state[Side::Foe].health[0] = foe_health.unwrap_or(state[Side::Foe].health[0]);
            let Action::Attack(attack) = turtle(battle, &state) else { panic!("no attack") };
            attack.names(battle.rules).0.to_owned()
        })
    };
    assert_eq!(choice(&["jab", "cover"], 3.0, None), "cover");
    assert_eq!(choice(&["jab", "cover"], 0.8, None), "jab");
    assert_eq!(choice(&["jab", "cover"], 3.0, Some(1)), "jab");
    assert_eq!(choice(&["jab"], 3.0, None), "jab");
}

#[test]
fn the_biggest_number_is_outdone_only_if_it_keeps_clearly_less() {
    let is_outdone = |moves: &[&str]| {
        with_fight(moves, 0.5, |battle| {
            let biggest = greedy(battle, &battle.start);
            assert!(matches!(biggest, Action::Attack(Attack::Move(_))));
            notes::keeps_clearly_less(
                biggest,
                &Search::new(battle, battle.start, Budget::default()),
            )
        })
    };
    assert!(is_outdone(&["jab", "rash"]) && !is_outdone(&["jab"]));
}

#[test]
fn a_dull_climb_is_measured_as_dull() {
    let moves = String::from_iter(
        Rules::built_in().ranch().written_moves().map(|(id, _)| format!("moves.{id}.mp = 9000\n")),
    );
    let stretch = |id: &str| {
        format!(
            "[ranch.climb.stretches.{id}]
            levels = [10, 10, 10, 10]
            stops = {{ fight = 1, hard = 0, rest = 0, pedlar = 0, event = 0 }}
            wild = {{ leads = [0], health = 0.1, traits = [] }}
            warden = {{ leads = [0], health = 0.1, traits = [] }}\n"
        )
    };
    let useless = "climb.layout = 'lanes'\nclimb.rewards = { wild = ['relic'], training = ['relic'] }\nclimb.pass = 10000";
    let text = format!(
        "[ranch]\n{moves}{useless}\nclimb.stretches.peak = false\n{}{}",
        stretch("foot"),
        stretch("flank")
    );
    let pace = measure(&Rules::changed(&text), Bot::Greedy, 0, false, Plan::new(3));
    let is_all = |share: Share| share.of > 0 && share.count == share.of;
    assert_eq!((pace.wins, pace.most_used_move.at(5)), (3, Some(100)));
    assert_eq!((pace.turns_at_wardens.count(), pace.met_a_plan_twice.count), (6, 0));
    assert!(is_all(pace.forks_of_one_kind) && is_all(pace.rewards_passed), "{pace:?}");
    // Two fights and a rest, in the second stretch alone.
    assert!((6..=9).contains(&pace.rewards_passed.of), "{pace:?}");
}

#[test]
fn a_lively_climb_is_not() {
    let pace = measure(&Rules::built_in(), Bot::Best, 0, false, Plan::new(6));
    let is_some = |share: Share| (1..share.of).contains(&share.count);
    assert!(pace.most_used_move.at(100).is_some_and(|share| (5..100).contains(&share)));
    assert!(
        is_some(pace.rewards_passed) && pace.forks_of_one_kind.count < pace.forks_of_one_kind.of
    );
    let solved = measure(
        &hill("climb.stretches.foot.warden.health = 0.1"),
        Bot::Solver,
        0,
        false,
        Plan::new(3),
    );
    assert!(is_some(solved.biggest_number_outdone) && pace.biggest_number_outdone.of == 0);

    let mut notes = Expedition::plain(0).climb(0, hill("").ranch()).notes;
    assert!(notes.plans.len() == 1 && !notes.met_a_plan_twice());
    notes.plans.extend(["other".into(), notes.plans[0].clone()]);
    assert!(notes.met_a_plan_twice());
}

#[test]
fn a_team_runs_only_when_its_last_monster_would_fall() {
    let runs = |power: f64, may_run: bool| {
        with_fight(&["jab"], power, |battle| {
            let mut battle = battle.clone();
            battle.may_run = may_run;
            should_run(&battle)
        })
    };
    assert_eq!([runs(9.0, true), runs(9.0, false), runs(0.1, true)], [true, false, false]);
}

#[test]
fn the_shirker_fights_less_than_the_planning_bot() {
    let rules = hill("climb.stretches.foot.warden.health = 0.1");
    let [shirker, best] = [Bot::Shirker, Bot::Best].map(|bot| {
        let pace = measure(&rules, bot, 0, false, Plan::new(6));
        pace.fights_to_finish.at(50).unwrap()
    });
    assert!(best > shirker, "{shirker}, {best}");
}
