//! Counters, cooldowns, joined tests and the triggers that watch the foe, in `riddles.toml`.

use super::passive_tests::{Bench, MOVES, STRIKE};
use super::*;
use crate::engine::term::TermKind;
use crate::games::ranch::tests::try_riddles;
use crate::games::ranch::{explain, words};
use crate::lab::ranch::search::{Budget, Search};
use crate::lab::ranch::tactics::greedy;
use crate::rulebook::{Rules, read_position};

const SMASH: &str = "moves.smash = { name = 'Smash', kind = 'physical', mp = 1, effects = [{ does = 'damage', power = 2 }] }";

fn try_rules(changes: &str) -> Result<Rules, String> {
    try_riddles(&format!("[ranch]\n{MOVES}\n{SMASH}\n{changes}")).map_err(|it| it.to_string())
}

fn odd(passives: &str) -> String {
    format!("traits.odd = {{ name = 'Odd', passives = [{passives}] }}")
}

impl Bench {
    fn of(changes: &str, setup: &str) -> Self {
        let rules = try_rules(changes).unwrap_or_else(|error| panic!("{error}"));
        let position = read_position("p", setup.as_bytes(), rules.ranch());
        Self { position: position.unwrap_or_else(|error| panic!("{error}")), rules }
    }

    /// Two of the keeper's against these foes.
    fn facing(foes: &str) -> Self {
        let team = "team = [{ moves = ['tap', 'guard', 'smash'] }, { moves = [] }]";
        Self::of("", &format!("bag = {{ mustard = 1 }}\n{team}\nfoes = [{foes}]"))
    }

    fn count(&self, side: Side, id: &str) -> u8 {
        self.state()[side].counts.get(self.rules.ranch().counter(&id.into()))
    }

    fn action(&self, id: &str) -> Action {
        match id {
            "strike" => STRIKE,
            "switch" => Action::Switch(1 - self.position.battle.fronts[0]),
            "mustard" => {
                Action::Give { item: self.rules.ranch().items.get_index_of(id).unwrap(), slot: 0 }
            }
            _ => self.uses(id),
        }
    }

    /// What the team loses in each round, which is also what the forecast said.
    fn losses(&mut self, ids: &str) -> Vec<u32> {
        let each = ids.split(' ').map(|id| {
            let (action, before) = (self.action(id), self.health()[0].iter().sum::<u32>());
            let battle = self.position.battle(self.rules.ranch());
            let foretold = battle.outlook(&battle.start, action).forecast;
            self.play(action);
            let (state, foe) = (self.state(), &foretold.foe);
            assert_eq!(foretold.player.health, self.health()[0][foretold.player.slot]);
            let counters = foe.conditions.iter().filter(|it| it.0.kind == TermKind::Counter);
            let counts = state[Side::Foe].counts.each().map(|it| u32::from(it.1));
            assert!(foretold.fells || counters.map(|it| it.1).eq(counts), "{foe:?}");
            before - self.health()[0].iter().sum::<u32>()
        });
        each.collect()
    }

    fn closed(&self, id: &str) -> Option<String> {
        let Position { party, battle } = &self.position;
        let menu = battle.menu(&BattleMenu::Fight, party, self.rules.ranch());
        menu.prompt.choices().iter().find(|it| it.id == id).unwrap().unavailable.clone()
    }
}

#[test]
fn a_prying_foe_punishes_a_shield() {
    let cracker = "{ moves = ['nutcracker'], habit = 'prying' }";
    let [open, hidden] = ["strike", "guard"].map(|id| Bench::facing(cracker).losses(id)[0]);
    assert!(hidden.abs_diff(2 * open) <= 1, "{open} {hidden}");
    let shown = Bench::facing(cracker).shown();
    assert!(shown.ends_with("5 times as hard if yours has shield or yours has thorns"), "{shown}");
}

#[test]
fn a_lurking_foe_punishes_a_switch_which_sheds_its_cobweb() {
    let mut bench = Bench::facing("{ moves = [], habit = 'lurking' }");
    assert_eq!(bench.losses("strike strike strike strike strike"), [75, 75, 75, 75, 150]);
    assert_eq!(bench.count(Side::Player, "cobweb"), 4);
    assert_eq!(bench.losses("switch"), [225]);
    assert_eq!(bench.count(Side::Player, "cobweb"), 1);
}

#[test]
fn a_peevish_foe_punishes_waiting_and_its_shown_move_leaves_that_out() {
    let grump = "{ moves = [], habit = 'peevish' }";
    assert_eq!(Bench::facing(grump).losses("strike tap"), [0, 75]);
    assert_eq!(Bench::facing(grump).losses("switch strike"), [0, 75]);
    let mut bench = Bench::facing(grump);
    bench.losses("strike");
    assert_eq!(bench.shown().split(',').nth(1), Some(" 75 damage"));
    let mut bench = Bench::facing(grump);
    assert_eq!(bench.losses("mustard strike strike strike"), [0, 75 + 94, 0, 75]);
}

#[test]
fn a_touchy_foe_beats_the_biggest_number_and_the_search_finds_the_way() {
    let setup = "team = [{ moves = ['smash'], health = 300 }]
        foes = [{ moves = [], habit = 'touchy' }]\nmay_catch = false";
    let bench = Bench::of("", setup);
    let battle = bench.position.battle(bench.rules.ranch());
    let mut state = battle.start;
    let ending = std::iter::repeat_with(|| {
        let action = greedy(&battle, &state);
        battle.round(&mut state, action, &mut Fixed(true), &mut Silent)
    });
    assert_eq!(ending.flatten().next(), Some(Ending::Lost));
    let search = Search::new(&battle, battle.start, Budget::default());
    assert!(search.best().win.is_some());
    assert_eq!(search.winning_line().last(), Some(&bench.uses("smash")));
}

#[test]
fn a_pair_hands_its_kindling_on_so_that_the_slower_way_costs_more() {
    let pair = "{ moves = [], habit = 'thrifty', health = 140 }, { moves = ['bonfire'], habit = 'scheming' }";
    let [quick, slow] = ["smash strike", "strike strike strike"].map(|ids| {
        let mut bench = Bench::facing(pair);
        let last = bench.losses(ids).pop().unwrap();
        assert_eq!(bench.count(Side::Foe, "kindling"), 0);
        (last, bench.state().cooling[1].turns(0))
    });
    assert!(quick == (75, 0) && slow.0 > 100 && slow.1 == 2, "{quick:?} {slow:?}");
    let mut bench = Bench::facing(pair);
    assert!(bench.play(STRIKE).ends_with("Thrifty: The Hoveldod gains 1 kindling, and has 1.\n"));
    assert!(bench.play(STRIKE).contains("The Hoveldod takes over 1 kindling."));
}

#[test]
fn a_clock_strikes_on_its_fourth_turn_unless_it_is_set_back_which_works_three_times() {
    let clock = "{ moves = [], habit = 'punctual' }";
    assert_eq!(Bench::facing(clock).losses("strike strike strike strike"), [0, 0, 75, 300]);
    let losses = Bench::facing(clock).losses("tap tap tap tap tap tap tap");
    assert_eq!(losses, [0, 0, 75, 0, 0, 75, 300]);
}

#[test]
fn a_wardens_plan_acts_as_its_shield_ends_and_waits_for_its_cooldown() {
    let setup = "tactic = 'peekaboo'\nteam = [{ moves = [] }]\nfoes = [{ moves = ['hunker'] }]";
    let mut bench = Bench::of("", setup);
    let told = [(); 5].map(|()| bench.play(STRIKE));
    let has = |text: &str| told.each_ref().map(|round| round.contains(text));
    assert_eq!(has("uses Hunker"), [true, false, false, false, true]);
    assert_eq!(has("Peekaboo: The Hoveldod has exposure"), [false, false, true, false, false]);
}

#[test]
fn a_cooling_move_is_closed_with_its_turns_until_its_user_switches() {
    let setup = "team = [{ moves = ['tap', 'hunker', 'bonfire'] }, {}]\nfoes = [{ moves = [] }]";
    let mut bench = Bench::of("", setup);
    assert_eq!(bench.closed("bonfire").unwrap(), "for use only if it has kindling");
    assert!(bench.detail("hunker").contains("shield 2, cooldown 3"), "{}", bench.detail("hunker"));
    let reasons = ["hunker", "tap", "strike", "strike"].map(|id| {
        bench.losses(id);
        bench.closed("hunker").unwrap_or_default().replace("cooling down for ", "")
    });
    assert_eq!(reasons, ["3 more turns", "2 more turns", "1 more turn", ""]);
    let mut bench = Bench::of("", setup);
    bench.losses("hunker switch switch");
    assert_eq!(bench.closed("hunker"), None);
}

#[test]
fn a_conditions_end_sets_passives_off_unless_its_bearer_left_or_a_passive_ended_it() {
    let sap = "effects = [{ does = 'sap', share = 0.1 }]";
    let cure =
        "moves.rinse = { name = 'Rinse', kind = 'magical', mp = 1, effects = [{ does = 'cure' }] }";
    let curing = ", { on = 'basic', effects = [{ does = 'cure' }] }";
    for (passive, more, [ours, theirs], action, acts) in [
        ("on = 'condition_ends'", "", ["burn = 1", ""], "strike", true),
        ("on = 'condition_ends'", "", ["burn = 2", ""], "strike", false),
        ("on = 'condition_ends'", "", ["burn = 2", ""], "rinse", true),
        ("on = 'condition_ends'", "", ["shield = 1", ""], "strike", true),
        ("on = 'condition_ends'", "", ["burn = 1", ""], "switch", false),
        ("on = 'condition_ends'", curing, ["burn = 2", "weak = 2"], "strike", false),
        ("on = 'condition_ends'", "", ["", "burn = 1"], "strike", false),
        ("on = 'foe_condition_ends'", "", ["", "burn = 1"], "strike", true),
        ("on = 'condition_ends', condition = 'venom'", "", ["burn = 1", ""], "strike", false),
        ("on = 'condition_ends', condition = 'burn'", "", ["burn = 1", ""], "strike", true),
    ] {
        let one = "traits = ['odd'], moves = ['rinse']";
        let setup = format!(
            "team = [{{ {one}, conditions = {{ {ours} }} }}, {{ {one} }}]
            foes = [{{ moves = [], conditions = {{ {theirs} }} }}]"
        );
        let changes = format!("{cure}\n{}", odd(&format!("{{ {passive}, {sap} }}{more}")));
        let mut bench = Bench::of(&changes, &setup);
        let told = bench.play(bench.action(action));
        assert_eq!(told.matches("loses 4 MP").count(), usize::from(acts), "{passive}\n{told}");
    }
}

#[test]
fn not_binds_tightest_and_or_loosest() {
    type Truth = fn([bool; 3]) -> bool;
    let tests: [(&str, Truth); 5] = [
        ("A or B and C", |[a, b, c]| a || b && c),
        ("(A or B) and C", |[a, b, c]| (a || b) && c),
        ("not A and B", |[a, b, _]| !a && b),
        ("NOT (A and not (B or C))", |[a, b, c]| !a || b || c),
        ("not not A or ((C))", |[a, _, c]| a || c),
    ];
    for (written, truth) in tests {
        let written = (written.replace('A', "user_has 2 spite"))
            .replace('B', "foe_has burn")
            .replace('C', "foe_unhurt");
        let bench =
            Bench::of(&format!("moves.gulp.if = '{written}'"), "team = [{ moves = ['gulp'] }]");
        let (rules, battle) = (bench.rules.ranch(), bench.position.battle(bench.rules.ranch()));
        for [a, b, c] in (0..8).map(|bits| [1, 2, 4].map(|bit| bits & bit > 0)) {
            let mut state = battle.start;
            state[Side::Player].counts.set(rules.counter(&"spite".into()), 1 + u8::from(a));
            state[Side::Foe].conditions.set(rules.condition(&"burn".into()), b.into());
            state[Side::Foe].health[0] -= u32::from(!c);
            let is_open = battle.usable(&state, Side::Player).count() == 3;
            assert_eq!(is_open, truth([a, b, c]), "{written}: {a} {b} {c}");
        }
    }
}

#[test]
fn each_mistake_is_refused_with_its_cause() {
    let test = |written: &str| format!("moves.gulp.if = '{written}'");
    let add = "effects = [{ does = 'add', counter = 'spite' }]";
    let ability = |test: &str| {
        format!(
            "abilities.odd = {{ name = 'Odd', grades = [[{{ on = 'hit', if = '{test}', effects = [{{ does = 'damage', power = 1 }}] }}]] }}"
        )
    };
    let counters = (0..5).map(|at| format!("counters.c{at} = {{ name = 'c', most = 1 }}\n"));
    for (changes, cause) in [
        (test("foe_unhrut"), "did you mean \"foe_unhurt\"?"),
        (test(""), "it stops where a test should come"),
        (test("foe_unhurt and"), "it stops where a test should come"),
        (test("foe_unhurt user_alone"), "must come before \"user_alone\""),
        (test("(foe_unhurt"), "never closed"),
        (test("foe_unhurt)"), "never opened"),
        (test(&"(".repeat(201)), "at most 200 characters"),
        (test("foe_has"), "must name something"),
        (test("foe_has 2"), "a counter must follow the number"),
        (test("foe_has spyte"), "did you mean \"spite\"?"),
        (test("foe_has 2 burn"), "only a counter takes a number"),
        (test("foe_has 999 spite"), "from 1 to its most, 6"),
        ("moves.gulp.if = ['foe_unhurt']".into(), "must be text"),
        ("counters.burn = { name = 'a', most = 1 }".into(), "both a counter and a condition"),
        ("counters.spite = false".into(), "not among the counters"),
        (String::from_iter(counters), "at most 8 counters"),
        (odd(&format!("{{ on = 'leave', {add} }}")), "shared = true"),
        (odd(&format!("{{ on = 'basic', harder_than = 0.5, {add} }}")), "only hit and hit_by_move"),
        (odd(&format!("{{ on = 'basic', condition = 'burn', {add} }}")), "takes this condition"),
        (
            odd("{ on = 'condition_ends', effects = [{ does = 'heal', share = 0.1 }] }"),
            "from ending",
        ),
        (odd("{ on = 'foe_waits', effects = [{ does = 'restore', share = 0.1 }] }"), "from ending"),
        ("habits.punctual.passives.0.times = 1".into(), "only one passive of a habit"),
        ("regions.riddlewood.wilds.gleaner.partner = 'nobody'".into(), "names \"nobody\""),
        ("events.sphinx.choices.retort.needs_relic = 'whetstone'".into(), "only the climb"),
        ("traits.quizzical = false".into(), "not among the traits"),
        (ability("user_has spite"), "battle principles"),
        (ability("not foe_has burn"), "battle principles"),
        (ability("foe_has burn or user_alone"), "battle principles"),
    ] {
        let fault = try_rules(&changes).err().unwrap_or_else(|| panic!("{changes} is let pass"));
        assert!(fault.contains(cause), "{changes}\n{fault}");
    }
    try_rules(&ability("foe_has burn and user_alone")).unwrap();
}

const MIDWAY: &str = "turns = 2\npolicy = 'punctual'
    team = [{ moves = ['tap', 'hunker'], counters = { cobweb = 3, kindling = 1 }, cooling = { hunker = 3 } }]
    foes = [{ moves = [], counters = { dread = 2 } }]";

#[test]
fn a_code_and_a_save_hold_counts_and_cooldowns() {
    let mut bench = Bench::of("", MIDWAY);
    bench.losses("tap");
    let (rules, state) = (bench.rules.ranch(), bench.state());
    assert_eq!((bench.count(Side::Player, "cobweb"), state.cooling[0].turns(1)), (3, 2));
    assert!(!state.orders.is_empty());
    let saved: Position = serde_json::from_value(serde_json::json!(bench.position)).unwrap();
    let stored = include_str!("../../../../tests/fixtures/code-v4.txt");
    let [coded, stored] =
        [&bench.position.to_code(rules), stored].map(|it| Position::from_code(it, rules).unwrap());
    assert_eq!([saved, coded].map(|it| it.battle(rules).start), [state; 2]);
    // Its health and MP are those of the rules that it was made under.
    let counted = |it: State| (it.teams.map(|team| team.counts), it.cooling, it.orders);
    assert_eq!(counted(stored.battle(rules).start), counted(state));

    let retuned = try_rules("moves.hunker.cooldown = 1").unwrap();
    assert_eq!(stored.battle(retuned.ranch()).start.cooling[0].turns(1), 1);
    let mut spoilt = stored;
    spoilt.battle.fighters[0][0].counts.insert("cobweb".into(), 8);
    assert_eq!(spoilt.check(rules), Err("a count is impossible".into()));
}

#[test]
fn a_position_file_is_held_to_the_rules_counts_and_cooldowns() {
    let rules = try_rules("").unwrap();
    for (written, cause) in [
        ("{ counters = { cobweb = 5 } }", "more than its most, 4"),
        ("{ moves = [], cooling = { hunker = 1 } }", "not one of this monster's moves"),
        ("{ moves = ['tap'], cooling = { tap = 1 } }", "more than its cooldown, 0"),
        ("{}, { counters = { cobweb = 1 } }", "in front has counters"),
    ] {
        let read = read_position("p", format!("team = [{written}]").as_bytes(), rules.ranch());
        assert!(read.unwrap_err().to_string().contains(cause), "{written}");
    }
}

#[test]
fn the_fronts_tell_apart_every_count_cooldown_and_counted_passive() {
    let mut all = vec![State::default()];
    let mut add = |change: &dyn Fn(&mut State)| {
        let mut state = State::default();
        change(&mut state);
        all.push(state);
    };
    for side in Side::BOTH {
        for bit in [1, 2, 4] {
            (0..8).for_each(|place| add(&|it| it[side].counts.set(place, bit)));
        }
        for bit in [1, 2, 4, 8] {
            (0..4).for_each(|slot| add(&|it| it.cooling[side as usize].set(slot, bit)));
        }
        (0..16).for_each(|bit| add(&|it| it[side].fired[0].0 = 1 << bit));
    }
    (10..16).for_each(|bit| add(&|it| it.orders.0 = 1 << bit));
    for (place, state) in all.iter().enumerate() {
        assert!(all[..place].iter().all(|other| other.fronts() != state.fronts()), "{state:?}");
    }
}

#[test]
fn the_examples_content_in_words() {
    let rules = try_riddles("").unwrap();
    let (rules, built_in) = (rules.ranch(), crate::games::ranch::tests::rules());
    let counters = rules.counters.keys().skip(built_in.counters.len());
    let moves = rules
        .moves
        .values()
        .skip(built_in.moves.len())
        .flat_map(|it| [explain::a_move(it, None, rules), words::learned(it, rules)]);
    let habits = rules.habits.values().skip(built_in.habits.len());
    let lines = (counters.map(|id| explain::counter(id, rules)).chain(moves))
        .chain(habits.map(|it| explain::habit(it, rules)))
        .chain([
            explain::tactic(&rules.tactics["peekaboo"], rules),
            explain::passives(&rules.traits["quizzical"].passives, None, rules),
            explain::relic(&rules.relics["answer_book"], None, rules),
            words::test(
                rules.tactics["peekaboo"].orders[0].when.as_ref().unwrap(),
                None,
                ["it", "yours"],
                rules,
            ),
        ]);
    insta::assert_snapshot!(Vec::from_iter(lines).join("\n"));
}
