use super::*;
use crate::lab::estimate::Sample;

fn assert_in_order(page: &str, parts: &[&str]) {
    parts
        .iter()
        .fold(page, |rest, part| rest.split_once(part).unwrap_or_else(|| panic!("no {part}")).1);
}

#[test]
fn the_page_opens_with_the_mod_and_then_its_findings_worst_first() {
    let rules = Rules::from_toml(
        "duel = { max_level = 1, flee_chance = 0 }\nranch.regions.furlong.warden.name = '<i>Ida'",
    );
    let check = |name, ok, severity| Check {
        name,
        ok,
        severity,
        claim: String::new(),
        cases: 1,
        counterexample: None,
        failure: None,
    };
    let checks =
        [check("slight", false, 0.2), check("sound", true, 1.0), check("grave", false, 0.9)];
    let page = report(&rules.unwrap(), &checks, Plan::new(1), &|_| {});
    assert_in_order(
        &page,
        &[
            "What the mod changed",
            "duel.flee_chance</code></td><td><code>0.5</code></td><td><code>0<",
            "level 1, player first, all attack</td><td>96.34%",
            "Every figure came out the same",
            "fights lost to &lt;i&gt;Ida",
            "leaves the haunt alone",
            "2 of 3 checks failed",
            "grave",
            "slight",
            "<h2>The duel",
        ],
    );
    assert!(!page.contains("<i>") && !page.contains("NaN"));
}

#[test]
fn a_game_that_the_mod_leaves_alone_is_worked_out_once() {
    let rules = Rules::from_toml("duel.max_level = 1").unwrap();
    let top = |rules: &Rules| rules.duel.get().max_level;
    assert_eq!(Compared::new(&rules, &rules.duel, top).built_in, Some(10));
    assert_eq!(Compared::new(&rules, &rules.haunt, top).built_in, None);
}

#[test]
fn a_change_is_called_one_only_beyond_the_noise() {
    let finishing = |wins: u64| {
        let mut pace = Pace { games: 40, ..Pace::default() };
        (0..40).for_each(|game| pace.samples.finished += Sample::of_game((game < wins).into(), 1));
        pace
    };
    for (wins, verdict) in [(24, "within noise"), (32, "higher"), (8, "lower")] {
        let game = Compared { in_force: finishing(wins), built_in: Some(finishing(20)) };
        assert!(comparison::simulated(&game).unwrap().into_string().contains(verdict), "{wins}");
    }
}
