//! An option does what it says, and says all that it costs.

use super::passive_tests::{Bench, MOVES, STRIKE};
use super::*;
use crate::games::ranch::rules::{Effect, Trigger};
use crate::rulebook::{Rules, read_position};

fn modded(more: &str, setup: &str) -> Bench {
    let rules = Rules::from_toml(&format!("[ranch]\n{MOVES}\n{more}")).unwrap();
    Bench { position: read_position("p", setup.as_bytes(), rules.ranch()).unwrap(), rules }
}

fn bench(setup: &str) -> Bench {
    modded("", setup)
}

#[test]
fn brace_leaves_the_fury_that_it_promises_unless_the_rules_are_the_old_ones() {
    let setup =
        "policy = 'dozy'\nteam = [{ level = 12, moves = ['brace'], conditions = { fury = 1 } }]";
    for (rule, left) in [("", 1), ("campaign.full_renewal = false", 0)] {
        let mut bench = modded(rule, setup);
        assert!(bench.detail("brace").contains("fury 1"));
        bench.play(bench.uses("brace"));
        assert_eq!(bench.turns(Side::Player, "fury"), left);
    }
}

#[test]
fn any_condition_that_a_move_or_a_passive_gives_again_has_all_its_turns() {
    let built_in = Rules::built_in();
    for (id, _) in built_in.ranch().conditions.iter().filter(|(_, it)| !it.stuns && !it.silences) {
        for (does, bearer) in [("gain", Side::Player), ("inflict", Side::Foe)] {
            let effect = format!("{{ does = '{does}', condition = '{id}', turns = 2 }}");
            let blow = "{ does = 'damage', power = 0.1 }";
            let more = format!(
                "moves.again = {{ name = 'Again', kind = 'physical', mp = 1, effects = [{blow}, {effect}] }}
                traits.odd = {{ name = 'Odd', passives = [{{ on = 'basic', times = 1, effects = [{effect}] }}] }}"
            );
            let bench = modded(&more, "team = [{ moves = ['again'], traits = ['odd'] }]");
            let battle = bench.position.battle(bench.rules.ranch());
            let place = battle.rules.condition(id);
            for (action, had) in
                [bench.uses("again"), STRIKE].into_iter().flat_map(|it| [(it, 1), (it, 2)])
            {
                let mut state = battle.start;
                state[bearer].conditions.set(place, had);
                battle.take_turn(&mut state, Side::Player, action, &mut Fixed(true), &mut Silent);
                assert_eq!(
                    state[bearer].conditions.turns(place),
                    2,
                    "{id} {had}, {does}, {action:?}"
                );
            }
        }
    }
}

#[test]
fn a_condition_that_is_renewed_still_acts_in_that_turn() {
    let mut bench = bench(
        "shows = 'idle'\nfoe_relics = ['nettle_shirt']\nfoes = [{ moves = [] }]\nteam = [{ moves = [] }]",
    );
    let bites = [(); 4].map(|()| bench.play(STRIKE).contains("from venom"));
    assert_eq!((bites, bench.turns(Side::Player, "venom")), ([false, true, true, true], 2));
}

#[test]
fn thorns_are_in_the_words_of_a_blow_that_fells() {
    let mut bench = bench(
        "team = [{ level = 12 }]
        foes = [{ level = 12, health = 60, conditions = { thorns = 2 } }, { level = 12 }]",
    );
    let (detail, before) = (bench.detail("strike"), bench.health()[0][0]);
    assert!(
        detail.contains("93 damage KO") && detail.ends_with("; loses 30 to thorns"),
        "{detail}"
    );
    bench.play(STRIKE);
    assert_eq!(before - bench.health()[0][0], 30);
}

#[test]
fn a_move_that_deals_no_damage_sets_off_no_relic_that_is_for_a_hit() {
    let mut bench =
        bench("relics = ['poachers_lamp']\nteam = [{ moves = ['guard', 'tap'] }]\nshows = 'idle'");
    assert!(bench.detail("tap").contains("+Poacher's Lamp"));
    assert!(!bench.play(bench.uses("guard")).contains("Lamp"));

    let rules = bench.rules.ranch();
    let mut relics = rules.relics.values().flat_map(|relic| &relic.passives);
    assert!(relics.all(|passive| passive.on != Trigger::Move));
    let abilities = rules.abilities.values().flat_map(|it| it.grades.iter().flatten());
    for passive in abilities.chain(rules.traits.values().flat_map(|it| &it.passives)) {
        let hits = passive.effects.iter().any(|effect| matches!(effect, Effect::Damage { .. }));
        assert!(passive.on != Trigger::Move || !hits, "{passive:?}");
    }
}

#[test]
fn a_fight_that_allows_no_catch_does_not_blame_the_stable() {
    let Bench { position: Position { party, battle }, rules } =
        bench("policy = 'dozy'\nmay_catch = false\nbag = { snare = 1 }");
    let menu = battle.menu(&BattleMenu::Fight, &party, rules.ranch());
    assert_eq!(
        menu.prompt.read("catch").unwrap_err().to_string(),
        "Catch is not allowed in this fight."
    );
}

#[test]
fn a_stun_is_not_promised_against_a_foe_that_has_had_one() {
    let mut bench = bench("team = [{ moves = ['dazzle'] }]\nfoes = [{ moves = [] }]");
    assert!(bench.detail("dazzle").contains("stun 1"));
    bench.play(bench.uses("dazzle"));
    assert!(bench.detail("dazzle").contains("no second stun"), "{}", bench.detail("dazzle"));
}

#[test]
fn a_long_battle_keeps_its_latest_choices_and_its_start() {
    let pattern = "'idle', ".repeat(7) + "'basic'";
    let idle = format!("habits.idle = {{ name = 'A', description = 'A.', pattern = [{pattern}] }}");
    let teams = "team = [{ level = 100 }, { level = 100 }]\nfoes = [{ level = 1, moves = [] }]";
    let mut bench = modded(&idle, &format!("policy = 'idle'\n{teams}"));
    (1..=430).for_each(|turn| _ = bench.play(Action::Switch(turn % 2)));
    bench.play(STRIKE);
    let history = bench.position.battle.history.take().unwrap();
    let replayed = history.replay(bench.rules.ranch()).unwrap();
    assert_eq!((history.start().battle.turns, replayed.choices.len()), (0, 131));
    assert_eq!(replayed.last, bench.position);
}
