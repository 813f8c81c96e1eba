use std::collections::{HashMap, HashSet};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::engine::dice::{Dice, SeededDice};
use crate::engine::game::Game;
use crate::games::ranch::battle::{Attack, Fighter, Policy, Side, Silent};
use crate::games::ranch::monster::Trait;
use crate::games::ranch::{Element, Monster, RanchRules, Ratio};
use crate::lab::{self, solve};
use crate::rulebook::{Layer, Rules, load};

/// Rules with every kind of effect, under which a battle is short.
fn any_rules() -> impl Strategy<Value = String> {
    let share = || (1..=9_u32).prop_map(|tenths| f64::from(tenths) / 10.0);
    let condition = || {
        prop::sample::select(vec![
            "burn", "stun", "hush", "weak", "exposed", "shield", "fury", "mend", "thorns", "poise",
            "rooted", "doom",
        ])
    };
    let rider = prop_oneof![
        (condition(), 1..4, share()).prop_map(|(id, turns, chance)| format!(
            "does = 'inflict', condition = '{id}', turns = {turns}, chance = {chance}"
        )),
        (condition(), 1..4)
            .prop_map(|(id, turns)| format!("does = 'gain', condition = '{id}', turns = {turns}")),
        (prop::sample::select(vec!["drain", "recoil", "heal", "sap", "tend", "toll"]), share())
            .prop_map(|(does, share)| format!("does = '{does}', share = {share}")),
        prop::sample::select(vec!["cure", "dispel", "shift", "steal", "relay"])
            .prop_map(|does| format!("does = '{does}'")),
        Just("does = 'pass' }, { does = 'relay'".to_owned()),
        Just("does = 'damage', power = 0.3, when = 'foe_afflicted', boost = 3".to_owned()),
    ];
    let written = (share(), prop::sample::select(vec![0.5, 0.8, 1.0]), 7..15, rider).prop_map(|(power, accuracy, mp, rider)| {
        format!("{{ mp = {mp}, accuracy = {accuracy}, effects = [{{ does = 'damage', power = {} }}, {{ {rider} }}] }}", power * 2.0)
    });
    (prop::collection::vec(written, 3), 15..28).prop_map(|(moves, hits)| {
        let moves =
            MOVES.iter().zip(moves).map(|(id, written)| format!("moves.{id} = {written}\n"));
        format!(
            "[ranch]\ndamage.early.hits = {}\n{}",
            f64::from(hits) / 10.0,
            moves.collect::<String>()
        )
    })
}

/// Those, with counters, cooldowns and joined tests, and an `odd` habit, tactic and relic.
fn counting_rules() -> impl Strategy<Value = [String; 2]> {
    let gate = prop_oneof![
        Just(String::new()),
        (1..4).prop_map(|turns| format!("cooldown = {turns}")),
        any_test().prop_map(|test| format!("if = '{test}'")),
    ];
    let moves = prop::collection::vec((gate, prop::option::of(any_counting())), 3);
    let parts = (any_rules(), moves, prop::array::uniform3(any_passive()));
    parts.prop_map(|(plain, moves, [first, second, third])| {
        let moves = MOVES.iter().zip(moves).map(|(id, (gate, counting))| {
            let effects = counting.map(|it| format!("effects = [{{ {it} }}, {{ does = 'damage', power = 1 }}]"));
            format!("[ranch.moves.{id}]\n{gate}\n{}\n", effects.unwrap_or_default())
        });
        let counting = format!(
            "[ranch]
            counters.steam = {{ name = 'steam', most = 2, good = true, shared = true }}
            counters.rust = {{ name = 'rust', most = 2 }}
            habits.odd = {{ name = 'odd', description = 'odd', pattern = ['trick', 'idle', 'strongest'], passives = [{first}] }}
            tactics.odd = {{ name = 'Odd', idea = 'Odd.', passives = [{second}] }}
            relics.odd = {{ name = 'Odd', passives = [{third}] }}\n{}",
            String::from_iter(moves)
        );
        [plain, counting]
    })
}

fn any_test() -> impl Strategy<Value = String> {
    let clause = || {
        prop::sample::select(vec![
            "user_has steam",
            "not user_has 2 steam",
            "foe_has rust",
            "not user_has rust",
            "foe_blessed",
            "not foe_alone",
            "user_below_half",
        ])
    };
    (clause(), prop::sample::select(vec!["and", "or", "or not"]), clause())
        .prop_map(|(first, joint, second)| format!("{first} {joint} {second}"))
}

fn any_counting() -> impl Strategy<Value = String> {
    let counter = prop::sample::select(vec!["'steam'", "'rust'", "'steam', whose = 'foe'"]);
    (0..4, counter).prop_map(|(kind, counter)| match kind {
        0 => format!("does = 'remove', counter = {counter}"),
        1 => format!("does = 'damage', power = 0.1, per = {{ power = 0.4, counter = {counter} }}"),
        _ => format!("does = 'add', counter = {counter}"),
    })
}

fn any_passive() -> impl Strategy<Value = String> {
    let on = prop::sample::select(vec![
        "'turn_end'",
        "'basic'",
        "'hit', harder_than = 0.3",
        "'condition_ends'",
        "'foe_condition_ends'",
        "'foe_switch'",
        "'foe_waits'",
        "'turn_end', times = 1",
    ]);
    (on, prop::option::of(any_test()), any_counting(), any_counting()).prop_map(
        |(on, test, first, second)| {
            let test = test.map(|test| format!("if = '{test}',")).unwrap_or_default();
            format!("{{ on = {on}, {test} effects = [{{ {first} }}, {{ {second} }}] }}")
        },
    )
}

const MOVES: [&str; 3] = ["gulp", "fetch", "halo"];

/// One or two a side, hurt or not, with traits and relics, wild or a warden's, with something in the bag.
fn small_battle(rules: &RanchRules, seed: u64) -> Battle<'_> {
    let mut dice = SeededDice::new(seed);
    let mut roll = |sides: usize| dice.below(sides as u32) as usize;
    let teams = [(); 2].map(|()| {
        Vec::from_iter((0..=roll(2)).map(|_| {
            let monster = Monster::raised_in(
                rules,
                Element::ALL[roll(6)],
                None,
                1 + roll(2) as u32,
                Ratio::default(),
            );
            let moves =
                MOVES.iter().cycle().skip(roll(3)).take(1 + roll(2)).map(|&id| id.into()).collect();
            let traits = rules.traits.keys().skip(roll(rules.traits.len())).take(roll(3));
            Fighter::new(
                &Monster { moves, traits: traits.map(Trait::wild).collect(), ..monster },
                rules,
            )
        }))
    });
    let habits = teams[1].iter().map(|_| &rules.habits[roll(rules.habits.len())]);
    let habits = Vec::from_iter(habits.map(|drawn| rules.habits.get("odd").unwrap_or(drawn)));
    let is_wild = roll(2) == 0;
    let mut battle =
        Battle::new(rules, teams, if is_wild { Policy::Habits(habits) } else { Policy::Plan });
    (battle.shows_intent, battle.may_catch, battle.may_run) = (true, is_wild, is_wild);
    let tactic = (!is_wild).then(|| &rules.tactics[roll(rules.tactics.len())]);
    battle.follow(tactic.map(|drawn| rules.tactics.get("odd").unwrap_or(drawn)));
    battle.bag = vec![(roll(rules.items.len()), 1)];
    let mut state = battle.start;
    state[Side::Player]
        .health
        .iter_mut()
        .for_each(|health| *health = health.div_ceil(1 + roll(3) as u32));
    // Any more of them make some battles too large to solve.
    let mut luck = SeededDice::stream(seed, 1);
    let mut roll = |sides: usize| luck.below(sides as u32) as usize;
    let relics = rules.relics.keys().skip(roll(rules.relics.len())).take(roll(3));
    let relics =
        rules.relics.get_key_value("odd").map_or(Vec::from_iter(relics), |(id, _)| vec![id]);
    battle.carry(Side::BOTH[roll(2)], &Vec::from_iter(relics.into_iter().cloned()));
    battle.settle_intent(&mut state, &mut dice);
    battle.start = state;
    battle
}

/// Whether all its positions are few enough to try. Counts multiply them.
fn is_small(battle: &Battle<'_>) -> bool {
    let (mut seen, mut waiting) = (HashSet::new(), vec![battle.start]);
    while let Some(from) = waiting.pop().filter(|_| seen.len() < 3000) {
        for action in battle.actions(&from) {
            let mut rolls = Rolls::default();
            while rolls.advance() {
                let mut state = from;
                let goes_on = battle.round(&mut state, action, &mut rolls, &mut Silent).is_none();
                waiting.extend((goes_on && seen.insert(state)).then_some(state));
            }
        }
    }
    seen.len() < 3000
}

fn searched<'b>(battle: &'b Battle<'b>, positions: usize) -> Search<'b> {
    let mut search = Search::new(battle, battle.start, Budget::of(positions));
    search.refine_fully();
    search
}

/// The value of an action with best play after it, by trying everything.
fn truth(
    search: &Search<'_>,
    state: State,
    action: Action,
    known: &mut HashMap<State, Value>,
) -> Value {
    let (battle, mut rolls, mut sum) = (search.battle, Rolls::default(), Value::default());
    while rolls.advance() {
        let mut state = state;
        let value = match battle.round(&mut state, action, &mut rolls, &mut Silent) {
            Some(ending) if ending.is_won() => Line::won(&state, search.scale()).value,
            Some(_) => Value::default(),
            None => known.get(&state).copied().unwrap_or_else(|| {
                let each = battle.actions(&state).map(|it| truth(search, state, it, known));
                let best = each.fold(Value::default(), Value::max);
                *known.entry(state).or_insert(best)
            }),
        };
        sum = sum.plus(rolls.likelihood(), value);
    }
    sum
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, rng_seed: RngSeed::Fixed(14), failure_persistence: None, ..Default::default() })]

    #[test]
    fn the_bounds_hold_at_every_budget_and_meet_with_no_limit(changes in any_rules(), seeds in any::<[u64; 3]>()) {
        let rules = Rules::from_toml(&changes).unwrap();
        for battle in seeds.map(|seed| small_battle(rules.ranch(), seed)) {
            let exact = solve(&battle, lab::Policy::Best).unwrap();
            for positions in [1, 2, 13, 40, 200, 1500, usize::MAX] {
                let search = searched(&battle, positions);
                prop_assert!(search.positions() <= positions);
                for &(action, chance) in &exact.options {
                    let Prospect { bounds, win, .. } = *search.of(action).unwrap();
                    prop_assert!(bounds.low <= chance + 1e-9 && chance <= bounds.high + 1e-9, "{action:?}: {chance} outside {bounds:?} at {positions}");
                    prop_assert!(positions < usize::MAX || bounds.high - bounds.low < 1e-9, "{bounds:?}");
                    prop_assert_eq!(win.is_some(), bounds.low == 1.0);
                }
                prop_assert!(positions < usize::MAX || search.best().bounds.low > exact.win - 1e-9);
            }
        }
    }

    #[test]
    fn no_line_keeps_more_than_best_play_and_no_play_more_than_is_proved(changes in any_rules(), seed: u64) {
        let rules = Rules::from_toml(&changes).unwrap();
        let (battle, mut known) = (small_battle(rules.ranch(), seed), HashMap::new());
        for positions in [1, 40, 1500, 20_000, usize::MAX] {
            let search = searched(&battle, positions);
            for one in search.prospects() {
                let truth = truth(&search, battle.start, one.action, &mut known);
                prop_assert!(!one.line.value.beats(truth) && !truth.beats(one.most), "{truth:?} outside {one:?}");
                prop_assert!(truth.worth <= search.scale().untouched(&battle.start) + 1e-6);
            }
            prop_assert!(positions < usize::MAX || search.is_proved_best());
        }
    }

    /// `truth` would never return from a battle that can come round to the same position.
    #[test]
    fn with_counters_and_cooldowns_every_battle_ends_and_the_search_is_exact(changes in counting_rules(), seed: u64) {
        let rules = load(&changes.map(|text| Layer::file("mod", text.as_bytes()))).unwrap();
        let battles = (0..).map(|more| small_battle(rules.ranch(), seed.wrapping_add(more)));
        for battle in battles.filter(is_small).take(4) {
            let mut known = HashMap::new();
            for positions in [1, 40, 1500, usize::MAX] {
                let search = searched(&battle, positions);
                for one in search.prospects() {
                    let (truth, bounds) = (truth(&search, battle.start, one.action, &mut known), one.bounds);
                    prop_assert!(!one.line.value.beats(truth) && !truth.beats(one.most), "{truth:?} outside {one:?}");
                    prop_assert!(bounds.low <= truth.chance + 1e-9 && truth.chance <= bounds.high + 1e-9, "{truth:?} outside {one:?}");
                    prop_assert!(positions < usize::MAX || bounds.high - bounds.low < 1e-9, "{bounds:?}");
                }
            }
        }
    }

    #[test]
    fn a_proved_win_stays_proved_at_the_same_budget_and_is_won(changes in any_rules(), seed: u64, positions in 12..600_usize) {
        let rules = Rules::from_toml(&changes).unwrap();
        for seed in (0..8).map(|more| seed.wrapping_add(more)) {
            let mut battle = small_battle(rules.ranch(), seed);
            battle.bag[0].1 = 3;
            let (mut state, mut dice, mut is_promised) = (battle.start, SeededDice::new(seed), false);
            let ending = loop {
                let best = *Search::new(&battle, state, Budget::of(positions)).best();
                prop_assert!(best.win.is_some() || !is_promised);
                is_promised = best.win.is_some();
                if let Some(ending) = battle.round(&mut state, best.action, &mut dice, &mut Silent) {
                    break ending;
                }
                // As in play, each turn's battle starts with what is left in the bag.
                battle.bag = battle.stock(&state).collect();
                state.spent = Default::default();
            };
            prop_assert!(ending.is_won() || !is_promised);
        }
    }

    #[test]
    fn a_certain_line_takes_the_turns_that_it_says_with_the_worst_luck(changes in any_rules(), seed: u64) {
        let rules = Rules::from_toml(&changes).unwrap();
        let battle = small_battle(rules.ranch(), seed);
        let search = Search::new(&battle, battle.start, Budget::of(usize::MAX));
        let turns = search.winning_line().into_iter().filter(|it| !matches!(it, Action::Replace(_)));
        prop_assert_eq!(turns.count(), search.best().win.map_or(0, |win| win.turns.into()));
    }
}

#[test]
fn play_by_the_hints_wins_as_often_as_the_bounds_say() {
    let rules =
        Rules::from_toml("[ranch.moves]\ngulp.accuracy = 0.5\nfetch.accuracy = 0.7").unwrap();
    let battles = (0..).map(|seed| small_battle(rules.ranch(), seed));
    let is_a_gamble =
        |battle: &Battle<'_>| (0.1..0.9).contains(&searched(battle, 5000).bounds().low);
    let (mut expected, mut wins) = (0.0, 0.0);
    for (battle, number) in battles.filter(is_a_gamble).zip(0..20) {
        expected += searched(&battle, 5000).bounds().low * 15.0;
        for mut dice in (0..15).map(|stream| SeededDice::stream(number, stream)) {
            let mut state = battle.start;
            let ending = std::iter::repeat_with(|| {
                let action = Search::new(&battle, state, Budget::of(5000)).best().action;
                battle.round(&mut state, action, &mut dice, &mut Silent)
            });
            wins += f64::from(ending.flatten().next().unwrap().is_won());
        }
    }
    // Three standard deviations of 300 battles, at the most.
    assert!((wins - expected).abs() < 26.0, "{wins} wins, for {expected}");
}

#[test]
fn of_two_certain_wins_it_takes_the_one_that_leaves_more() {
    let rules = Rules::built_in();
    let fighter = vec![Fighter::new(
        &Monster::raised_in(rules.ranch(), Element::Fire, None, 7, Ratio::default()),
        rules.ranch(),
    )];
    let battle = Battle::new(rules.ranch(), [fighter.clone(), fighter], Policy::Plan);
    for (foes_health, is_basic) in [(10, true), (100, false)] {
        let mut state = battle.start;
        state[Side::Foe].health[0] = foes_health;
        let best = *Search::new(&battle, state, Budget::default()).best();
        assert_eq!(
            (matches!(best.action, Action::Attack(Attack::Basic(_))), best.win.unwrap().turns),
            (is_basic, 1)
        );
    }
}

#[test]
fn a_full_bag_does_not_draw_a_win_out() {
    let rules = Rules::built_in();
    let (rules, ratio) = (rules.ranch(), Ratio::default());
    let fighter =
        |element| vec![Fighter::new(&Monster::raised_in(rules, element, None, 20, ratio), rules)];
    let [bare, laden] = [0, 99].map(|pies| {
        let mut battle =
            Battle::new(rules, [Element::Water, Element::Fire].map(fighter), Policy::Plan);
        battle.bag = vec![(rules.items.get_index_of("pie").unwrap(), pies)];
        Search::new(&battle, battle.start, Budget::default()).best().win.unwrap().turns
    });
    assert!(laden <= bare, "{laden} turns with pies, and {bare} without");
}

#[test]
fn a_battle_of_a_million_turns_stops_the_search_and_not_the_program() {
    let rules = Rules::from_toml("ranch.growth.health = 1\nranch.growth.mp = 0").unwrap();
    let fighter = || {
        vec![Fighter::new(
            &Monster::raised_in(rules.ranch(), Element::Fire, None, 1, Ratio::default()),
            rules.ranch(),
        )]
    };
    let battle = Battle::new(rules.ranch(), [fighter(), fighter()], Policy::Plan);
    let mut state = battle.start;
    state.teams.iter_mut().for_each(|team| team.health[0] = 1_000_000);
    assert_eq!(Search::new(&battle, state, Budget::default()).bounds(), Bounds::UNKNOWN);
}
