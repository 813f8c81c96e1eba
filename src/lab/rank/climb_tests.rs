use super::*;
use crate::lab::check::Check;
use crate::lab::climb::Expedition;
use crate::lab::climb::tests::hill;
use crate::lab::evidence::Change;
use crate::rulebook::Rules;

const CHEAT: &str =
    "relics.cheat = { name = 'Cheat', weight = 10, perks = { foe_health = -0.5, health = 1.0 } }";

fn an_event(outcomes: &str) -> String {
    let choice = format!("{{ label = 'Go', text = 'So.', outcomes = [{outcomes}] }}");
    format!("climb.events.planted = {{ name = 'Planted', text = 'Well?', choices.go = {choice} }}")
}

fn checked(changes: &str, id: &str) -> Vec<Check> {
    check(&hill(changes), &[id.into()]).unwrap()
}

/// The one check that fails.
fn caught(changes: &str, id: &str) -> Check {
    let mut failed = checked(changes, id);
    failed.retain(|check| !check.ok);
    assert_eq!(failed.len(), 1, "{changes}: {failed:?}");
    assert!(failed[0].failure.as_ref().unwrap().contains(&format!("({id})")), "{failed:?}");
    failed.remove(0)
}

fn measure(rules: &Rules, id: &str, runs: u64, threads: usize) -> Vec<Climbed> {
    let things = Thing::select(&[id.into()], rules.ranch()).unwrap();
    Mountains::new(rules.ranch(), Some(0), 0).unwrap().measure(&things, runs, threads, &|_| {})
}

#[test]
fn a_relic_of_perks_alone_is_named_if_it_wins_or_loses_the_climb() {
    let check = caught(CHEAT, "cheat");
    assert_eq!(check.name, "nothing_wins_the_climb");
    assert!(check.counterexample.unwrap().starts_with("grimling lab rank cheat --runs "));
    let curse = "relics.curse = { name = 'Curse', weight = 10, perks = { health = -0.5 } }";
    assert_eq!(caught(curse, "curse").name, "nothing_loses_the_climb");
}

#[test]
fn a_relic_that_harms_in_fights_is_worth_choosing_if_it_wins_climbs() {
    let relic = |perks: &str| {
        let toll = "{ on = 'start', effects = [{ does = 'toll', share = 0.2 }] }";
        format!(
            "relics.odd = {{ name = 'Odd', weight = 10, passives = [{toll}], perks = {{ {perks} }} }}"
        )
    };
    let is_worth_choosing = |perks: &str| {
        let checks = checked(&relic(perks), "odd");
        let check = checks.iter().find(|check| check.name == "all_worth_choosing").unwrap();
        assert_eq!(check.unknown, []);
        check.ok
    };
    assert!(is_worth_choosing("foe_health = -0.5, healing = 1"));
    assert!(!is_worth_choosing("foe_health = 0.5"));
}

#[test]
fn the_scolds_bridle_passes_under_a_mod() {
    assert!(checked("", "scolds_bridle").iter().all(|check| check.ok));
}

#[test]
fn an_event_that_wins_the_climb_and_a_tier_that_eases_it_are_named() {
    let ids = Vec::from_iter(Rules::built_in().ranch().relics.keys().cloned());
    let unfound = String::from_iter(
        ids.iter().map(|id| format!("relics.{id} = {{ weight = 0, last_weight = 0 }}\n")),
    );
    let gift = format!("{unfound}{CHEAT}\n{}", an_event("{ does = 'relic' }"));
    let plain = "\nclimb.rewards.wild = ['move']\nclimb.rewards.training = ['move']";
    assert_eq!(caught(&(gift + plain), "planted.go").name, "nothing_wins_the_climb");
    let easier = caught("climb.tiers.lean_year.perks = { foe_health = -0.5 }", "lean_year");
    assert!(easier.failure.unwrap().contains("makes the climb easier"));
}

#[test]
fn a_climb_that_anyone_wins_is_not_fair() {
    let check = climb_balance::fairness(hill("climb.stretches.foot.warden.health = 0.1").ranch());
    assert!(!check.ok && check.cases < 100, "{check:?}");
}

#[test]
fn a_relic_is_ranked_on_the_mountains_of_sim_against_runs_that_never_have_it() {
    let rules =
        hill(&format!("{}\nclimb.rewards.wild = ['relic']", CHEAT.replace("= 10", "= 1000")));
    let [cheat] = &measure(&rules, "cheat", 24, 1)[..] else { panic!("one relic") };
    assert_eq!(measure(&rules, "cheat", 24, 3)[0], *cheat);
    let wins = |relics: &[&str]| {
        let relics = relics.iter().map(|&id| id.into()).collect();
        let expedition = Expedition { relics, ..Expedition::plain(0) };
        expedition.measure(rules.ranch(), Plan::new(24), &|_| {}).wins as f64 / 24.0
    };
    assert_eq!((cheat.wins.with, cheat.verdict), (wins(&["cheat"]), Change::Higher));
    // Left to itself the bot finds this one nearly every time.
    assert!(cheat.wins.without + 0.3 < wins(&[]), "{cheat:?}");
}

#[test]
fn what_acts_between_fights_is_ranked_and_a_few_runs_give_no_verdict() {
    let rules = hill(&an_event("{ does = 'hurt', share = 1 }, { does = 'challenge' }"));
    for id in ["stockpot", "hot_spring.bottle", "hard_beds"] {
        let found = measure(&rules, id, 6, 0).remove(0);
        assert!(found.runs > 0 && found.verdict == Change::Unknown, "{id}: {found:?}");
    }
    let trap = measure(&rules, "planted", 200, 0).remove(0);
    assert_eq!(
        (trap.wins.with, trap.verdict, trap.chosen),
        (0.0, Change::Lower, Some(0.0)),
        "{trap:?}"
    );
    let unfound = Thing::select(&["home_ground".into()], rules.ranch()).unwrap_err();
    assert!(unfound.contains("is never found"));
}

#[test]
fn a_mods_changes_are_traced_to_its_things() {
    let changed = |changes: &str| {
        let rules = Rules::from_toml(&format!("[ranch]\n{changes}")).unwrap();
        let Changes { things, are_confined } = Changes::of(&rules);
        (Vec::from_iter(things.iter().map(|it| it.names(rules.ranch()).1)).join(" "), are_confined)
    };
    assert_eq!(changed(""), (String::new(), false));
    assert_eq!(
        changed(&format!("{CHEAT}\n{}", an_event("{ does = 'relic' }"))),
        ("cheat planted.go".into(), true)
    );
    assert_eq!(changed("relics.cornered.name = 'Trapped'"), ("cornered".into(), true));
    assert_eq!(
        changed("moves.gulp.mp = 1\nrelics.stockpot.perks.mp = 1"),
        ("gulp stockpot".into(), false)
    );
}
