use super::*;
use crate::lab::climb::tests::hill;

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
    let check = |name, ok, severity| Check { ok, ..Check::new(name, severity, 1, "") };
    let checks =
        [check("slight", false, 0.2), check("sound", true, 1.0), check("grave", false, 0.9)];
    let page = report(&rules.unwrap(), &checks, Plan::new(1), &|_| {});
    assert_in_order(
        &page,
        &[
            "What the mod changed",
            "duel.flee_chance</code></td><td><code>0.5</code></td><td><code>0<",
            "level 1, player first, all attack</td><td>96.34%",
            "These came out the same",
            "fights lost to &lt;i&gt;Ida",
            "<h3>The climb",
            "runs won at tier 10",
            "leaves the haunt alone",
            "2 of 3 checks failed",
            "grave",
            "slight",
            "<h2>The duel",
            "<h2>The climb",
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
        pace.samples.finished.0.extend((0..40).map(|game| (game, game < wins)));
        pace
    };
    for (wins, verdict) in [(26, "not known at this many runs"), (32, "higher"), (8, "lower")] {
        let game = Compared { in_force: finishing(wins), built_in: Some(finishing(20)) };
        assert!(comparison::campaigns(&game).unwrap().into_string().contains(verdict), "{wins}");
    }
}

#[test]
fn a_relic_that_only_has_perks_shows_in_the_climbs_figures() {
    let cheat = "relics.cheat = { name = '<i>Cheat', weight = 1000, perks = { foe_health = -0.5, health = 1.0 } }";
    let [plain, modded] =
        ["", cheat].map(|it| hill(&format!("climb.rewards.wild = ['relic']\n{it}")));
    let plan = Plan::new(30);
    let figures = |rules: &Rules| climb::figures(rules.ranch(), &[0], plan, &|_| {});
    let game = Compared { in_force: figures(&modded), built_in: Some(figures(&plain)) };
    let page = climb::effect(&game, &modded, plan, &|_| {}).unwrap().into_string();
    assert_in_order(
        &page,
        &["runs won at tier 0", "higher", "mean answers", "&lt;i&gt;Cheat", "higher"],
    );
    assert!(!page.contains("the same:"));
}
