//! Relics: passives that are counted for a side.

use super::passive_tests::{Bench, MOVES, STRIKE};
use super::*;
use crate::games::ranch::explain;
use crate::rulebook::{Rules, read_position};

fn with_relic(keys: &str) -> Result<Rules, String> {
    let toml = format!("[ranch]\n{MOVES}\nrelics.odd = {{ name = 'Odd', {keys} }}");
    Rules::from_toml(&toml).map_err(|error| error.to_string())
}

fn bench(passive: &str, relics: &str) -> Bench {
    let rules = with_relic(&format!("passives = [{passive}]")).unwrap();
    let teams = "team = [{ moves = ['tap'] }, { moves = [] }]\nfoes = [{ moves = [] }]";
    let position = read_position("p", format!("{teams}\n{relics}").as_bytes(), rules.ranch());
    Bench { position: position.unwrap(), rules }
}

const TWICE: &str = "{ on = 'basic', times = 2, effects = [{ does = 'damage', power = 0.4 }] }";

#[test]
fn the_whole_team_shares_a_relics_count_through_codes_and_saves() {
    let mut bench = bench(TWICE, "relics = ['odd']");
    for (action, left) in [(STRIKE, 428), (Action::Switch(1), 428), (STRIKE, 323), (STRIKE, 248)] {
        assert_eq!(bench.detail("strike").contains("105 damage, +Odd"), left > 248);
        assert_eq!(bench.play(action).contains("Odd: "), action == STRIKE && left > 248);
        assert_eq!(bench.health()[1][0], left);
        let code = bench.position.to_code(bench.rules.ranch());
        let saved =
            serde_json::to_string(&Position::from_code(&code, bench.rules.ranch()).unwrap());
        bench.position = serde_json::from_str(&saved.unwrap()).unwrap();
    }
}

#[test]
fn each_side_has_a_count_of_its_own_and_the_search_can_tell() {
    let mut bench = bench(TWICE, "relics = ['odd']\nfoe_relics = ['odd']");
    let before = bench.state();
    bench.play(bench.uses("tap"));
    let fired = bench.state().relics;
    assert_eq!(Side::BOTH.map(|side| fired.get(side, 0)), [0, 1]);
    assert_eq!(bench.health()[0][0], 533 - 105);
    assert_ne!(State { relics: fired, ..before }.fronts(), before.fronts());
}

#[test]
fn a_relic_that_reaches_the_bench_hides_the_bench_from_planners() {
    let tends = "{ on = 'move', effects = [{ does = 'tend', share = 0.1 }] }";
    for (relics, health) in [("", 533), ("relics = ['odd']", 267)] {
        let bench = bench(tends, relics);
        let battle = bench.position.battle(bench.rules.ranch());
        assert_eq!(battle.with_plain_bench(&battle.start)[Side::Player].health[1], health);
    }
}

#[test]
fn several_relics_are_counted_beside_a_choice() {
    let bench = bench(TWICE, "relics = ['odd', 'horseshoe']");
    assert!(bench.detail("strike").contains(", +2 relics;"), "{}", bench.detail("strike"));
}

#[test]
fn a_relic_that_cannot_work_is_refused() {
    for (keys, fault) in [
        ("weight = 1".to_owned(), "does nothing"),
        (format!("passives = [{TWICE}, {TWICE}]"), "only one passive"),
        (
            "passives = [{ on = 'hit', effects = [{ does = 'heal', share = 0.1 }] }]".into(),
            "keep a fight from ending",
        ),
    ] {
        assert!(with_relic(&keys).unwrap_err().contains(fault), "{keys}");
    }
    let rules = with_relic("perks = { coins = -0.25, choices = 1 }").unwrap();
    let (rules, twice) = (rules.ranch(), b"relics = ['odd', 'Odd']");
    assert_eq!(
        explain::relic(&rules.relics["odd"], None, rules),
        "Fights pay 25% fewer coins. There is 1 more reward to choose from."
    );
    assert!(read_position("p", twice, rules).unwrap_err().to_string().contains("only once"));
}

#[test]
fn a_foe_that_is_relayed_in_can_end_the_fight() {
    let keys = "passives = [{ on = 'enter', effects = [{ does = 'damage', power = 10 }] }] }
        moves.skip = { name = 'Skip', kind = 'physical', mp = 1, effects = [{ does = 'relay' }]";
    let rules = with_relic(keys).unwrap();
    let setup = b"foes = [{ moves = ['skip'] }, { moves = [] }]
        foe_relics = ['odd']
        shows = 'skip'";
    let mut bench = Bench { position: read_position("p", setup, rules.ranch()).unwrap(), rules };
    bench.play(STRIKE);
    assert_eq!(bench.state().winner(), Some(Side::Foe));
}
