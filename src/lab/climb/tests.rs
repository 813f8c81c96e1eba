use super::pace::Pace;
use super::*;
use crate::engine::section::Id;
use crate::lab::Plan;
use crate::lab::bot::Bot;
use crate::rulebook::Rules;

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
