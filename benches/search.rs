//! The ranch's search over 200 stored warden positions, beside the duel's solver, the generic solver
//! and the planning bot; then over challenges, and through whole climbs. Name some of `PARTS` to run
//! only those. With `--renew` it draws the positions afresh.

mod timing;

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use grimling::internal::lab::ranch::{Budget, Search, careful, hint_at, positions};
use grimling::internal::ranch::{Action, Battle, Encounter, Position, SkirmishFlags, State, Team};
use grimling::lab::{Policy, solve};
use grimling::ranch::RanchRules;
use grimling::{Game, Outcome, Rules, SeededDice};
use indexmap::IndexSet;
use rayon::prelude::*;
use serde_json::Value;
use timing::{median, seconds, solve_the_duel};

const STORE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/wardens.txt");
/// The planning bot's teams in twelve campaigns, at four points of each.
const TEAMS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/bot-teams-v1.txt");
const PARTS: [&str; 5] = ["hints", "challenges", "climbs", "bot", "solver"];
const CLIMBS: u64 = 4;
const POSITIONS: usize = 200;
const CAMPAIGNS: u64 = 40;
/// The generic solver is given only the battles in which a rough walk finds no more positions than this.
const SMALL: usize = 10_000;

/// Every position of every warden's battle in the planning bot's campaigns.
fn warden_positions(rules: &RanchRules) -> Vec<Position> {
    let met = (1..=CAMPAIGNS).into_par_iter().flat_map_iter(|seed| positions(rules, seed));
    met.filter(|one| one.battle.encounter == Encounter::Warden).collect()
}

fn is_lost(battle: &Battle<'_>, seed: u64, choose: impl Fn(&State) -> Action) -> bool {
    let (mut state, mut dice) = (battle.start, SeededDice::new(seed));
    loop {
        let action = choose(&state);
        if let Some(outcome) = battle.step(&mut state, action, &mut dice, &mut |_| {}) {
            return outcome == Outcome::Lost;
        }
    }
}

fn is_small(battle: &Battle<'_>) -> bool {
    let (mut seen, mut next): (IndexSet<State>, usize) = (IndexSet::from([battle.start]), 0);
    while let Some(&state) = seen.get_index(next).filter(|_| seen.len() <= SMALL) {
        for (action, seed) in battle
            .actions(&state)
            .flat_map(|action| [0, 1, 2].map(|seed| (action, seed + next as u64)))
        {
            let mut state = state;
            if battle.step(&mut state, action, &mut SeededDice::new(seed), &mut |_| {}).is_none() {
                seen.insert(state);
            }
        }
        next += 1;
    }
    seen.len() <= SMALL
}

/// The processor time of some work and of the programs that it runs, on Linux. Elsewhere, the clock's.
fn processor_seconds(work: impl FnOnce()) -> f64 {
    let used = || {
        let stat = std::fs::read_to_string("/proc/self/stat").ok()?;
        let ticks = stat.rsplit_once(") ")?.1.split(' ').skip(11).take(4);
        Some(ticks.map(|it| it.parse::<f64>().unwrap()).sum::<f64>() / 100.0)
    };
    let (before, (by_the_clock, ()), after) = (used(), seconds(work), used());
    after.zip(before).map_or(by_the_clock, |(after, before)| after - before)
}

fn hints(stored: &[Position], rules: &RanchRules) {
    let (mut settled, mut certain, mut searched, mut time): (usize, usize, usize, f64) =
        Default::default();
    for battle in stored.iter().map(|position| position.battle(rules)) {
        let (took, search) = seconds(|| Search::new(&battle, battle.start, Budget::default()));
        settled += usize::from(search.bounds().is_exact());
        certain += usize::from(search.best().win.is_some());
        (searched, time) = (searched + search.positions(), time + took);
    }
    let hint = |position: &Position| seconds(|| hint_at(position, rules)).0;
    let mut times: Vec<(f64, &Position)> = stored.iter().map(|one| (hint(one), one)).collect();
    times.sort_by(|a, b| b.0.total_cmp(&a.0));
    // The slowest few again, turn about with the duel, so that both meet the same machine.
    let thrice = |work: &dyn Fn()| processor_seconds(|| (0..3).for_each(|_| work())) / 3.0;
    let again = times[..5].iter().map(|(_, one)| {
        let both = |_| (thrice(&|| drop(hint_at(one, rules))), thrice(&solve_the_duel));
        let (hints, duels) = (0..5).map(both).unzip();
        (median(hints), median(duels))
    });
    let (slowest, duel) = again.max_by(|a, b| (a.0 / a.1).total_cmp(&(b.0 / b.1))).unwrap();
    let median = times[times.len() / 2].0;
    println!("settled: {settled} of {}, with {certain} certain wins", stored.len());
    println!("positions a second: {:.0}", searched as f64 / time);
    println!("lab odds duel --level 10: {:.0} ms", duel * 1e3);
    println!("median hint, by the clock: {:.0} ms", median * 1e3);
    println!("slowest hint: {:.0} ms, {:.2} duels", slowest * 1e3, slowest / duel);
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    println!("peak memory: {}", peak.unwrap_or("unknown").trim());
}

/// Each team of three against those of the next two campaigns, from the same point.
fn challenges(rules: &RanchRules) {
    let codes = std::fs::read_to_string(TEAMS).unwrap();
    let teams = Vec::from_iter(codes.lines().map(|code| Team::from_code(code, rules).unwrap()));
    let pairs =
        (0..teams.len()).flat_map(|own| [4, 8].map(|ahead| (own, (own + ahead) % teams.len())));
    let (mut count, mut settled): (u32, u32) = (0, 0);
    for (own, rival) in pairs.filter(|&(_, rival)| teams[rival].monsters.len() == 3) {
        let flags = SkirmishFlags::challenge(&teams[rival], Some(&teams[own]), rules);
        let battle = flags.opened(rules).0.battle(rules);
        count += 1;
        settled +=
            u32::from(Search::new(&battle, battle.start, Budget::default()).bounds().is_exact());
    }
    println!("openings of three-a-side challenges settled: {settled} of {count}");
}

/// The hint at each turn of a climb, and the review of each fight. It follows the hints, but with
/// `is_greedy` takes the biggest number in a fight.
fn climb(seed: u64, is_greedy: bool) -> [Vec<Value>; 2] {
    let mut command = Command::new(env!("CARGO_BIN_EXE_grimling"));
    command.args(["climb", "--json", "--no-save", "--seed", &seed.to_string()]);
    let mut game = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, mut output) =
        (game.stdin.take().unwrap(), BufReader::new(game.stdout.take().unwrap()).lines());
    let mut reply = |answer: Option<&str>| {
        answer.inspect(|answer| writeln!(input, "{answer}").unwrap());
        let mut told: Vec<Value> = Vec::new();
        while told.last().is_none_or(|last| last["type"] != "prompt") {
            told.push(serde_json::from_str(&output.next().unwrap().unwrap()).unwrap());
        }
        told
    };
    let (mut told, mut hints, mut reviews) = (reply(None), Vec::new(), Vec::new());
    while let Some(prompt) = told.pop().filter(|prompt| prompt["id"] != "again") {
        let hint = reply(Some("hint")).remove(0);
        let attacks = prompt["options"].as_array().into_iter().flatten();
        let attacks =
            attacks.filter(|it| is_greedy && hint["worth"][it["id"].as_str().unwrap()].is_number());
        let biggest =
            attacks.filter(|it| it["damage"].is_u64()).max_by_key(|it| it["damage"].as_u64());
        told = reply(biggest.map_or(&hint["best"], |it| &it["id"]).as_str());
        hints.extend((prompt["id"] == "fight").then_some(hint));
        if told.iter().any(|event| event["type"] == "result") {
            reviews.push(reply(Some("review")).remove(0));
        }
    }
    drop(input);
    game.wait().unwrap();
    [hints, reviews]
}

fn climbs() {
    for (player, is_greedy) in [("the hints", false), ("the biggest number", true)] {
        let played = Vec::from_iter((1..=CLIMBS).map(|seed| climb(seed, is_greedy)));
        let [hints, reviews] =
            [0, 1].map(|part| Vec::from_iter(played.iter().flat_map(|it| &it[part])));
        let differ = hints.iter().filter(|hint| {
            let best = hint["worth"][hint["best"].as_str().unwrap()].as_f64().unwrap();
            let mut worths = hint["worth"].as_object().unwrap().values();
            worths.any(|worth| (worth.as_f64().unwrap() - best).abs() > 1e-6)
        });
        let [par, kept] = ["par", "kept"].map(|field| {
            reviews.iter().map(|it| it[field].as_f64().unwrap()).sum::<f64>() / reviews.len() as f64
        });
        let marks = ["perfect", "good", "poor", "unknown"].map(|mark| {
            format!("{} {mark}", reviews.iter().filter(|it| it["mark"] == mark).count())
        });
        println!(
            "{CLIMBS} climbs by {player}: options differ in worth on {} of {} turns; par {par:.3}, kept {kept:.3}; {}",
            differ.count(),
            hints.len(),
            marks.join(", ")
        );
    }
}

fn against_the_generic_solver(stored: &[Position], rules: &RanchRules) {
    let (mut count, mut generic, mut best, mut all): (usize, f64, f64, f64) = Default::default();
    for battle in stored.iter().map(|position| position.battle(rules)) {
        if is_small(&battle) {
            let (took, Ok(odds)) = seconds(|| solve(&battle, Policy::Best)) else { continue };
            let (choosing, mut search) =
                seconds(|| Search::new(&battle, battle.start, Budget::of(usize::MAX)));
            let refining = seconds(|| search.refine_fully()).0;
            assert!((search.bounds().low - odds.win).abs() < 1e-9);
            (count, generic, best, all) =
                (count + 1, generic + took, best + choosing, all + choosing + refining);
        }
    }
    println!(
        "on {count} small battles, the generic solver takes {:.0} times as long as finding the best choice, and {:.0} times as long as every choice's odds",
        generic / best,
        generic / all
    );
}

fn against_the_planning_bot(rules: &RanchRules) {
    let is_opening = |one: &Position| one.battle.turns == 0;
    let openings: Vec<Position> = warden_positions(rules).into_iter().filter(is_opening).collect();
    let lost = openings.par_iter().zip(0..u32::MAX).map(|(opening, seed)| {
        let battle = opening.battle(rules);
        let search = |state: &State| Search::new(&battle, *state, Budget::default());
        let by_hints = is_lost(&battle, seed.into(), |state| search(state).best().action);
        let by_bot = is_lost(&battle, seed.into(), |state| careful(&battle, state, false));
        let bounds = search(&battle.start).bounds();
        assert!(!(by_hints && bounds.low == 1.0), "a proved win was lost");
        [by_hints.into(), by_bot.into(), 1.0 - bounds.high, 1.0 - bounds.low]
    });
    let lost: Vec<[f64; 4]> = lost.collect();
    let [hints, bot, least, most] =
        [0, 1, 2, 3].map(|part| lost.iter().map(|one| one[part]).sum::<f64>());
    println!(
        "of {} openings the hints lose {hints} (the bounds say {least:.1} to {most:.1}) and the planning bot {bot}: {:.2} as many",
        openings.len(),
        hints / bot
    );
}

fn main() {
    let rules = Rules::built_in();
    let rules = rules.ranch();
    if std::env::args().any(|argument| argument == "--renew") {
        let all = warden_positions(rules);
        let codes =
            (0..POSITIONS).map(|nth| all[nth * all.len() / POSITIONS].to_code(rules) + "\n");
        return std::fs::write(STORE, codes.collect::<String>()).unwrap();
    }
    let codes = std::fs::read_to_string(STORE).unwrap();
    let stored: Vec<Position> =
        codes.lines().map(|code| Position::from_code(code, rules).unwrap()).collect();
    let named = Vec::from_iter(std::env::args().filter(|it| PARTS.contains(&it.as_str())));
    let parts: [&dyn Fn(); 5] = [
        &|| hints(&stored, rules),
        &|| challenges(rules),
        &climbs,
        &|| against_the_planning_bot(rules),
        &|| against_the_generic_solver(&stored, rules),
    ];
    for (name, part) in PARTS.into_iter().zip(parts) {
        if named.is_empty() || named.iter().any(|it| it == name) {
            part();
        }
    }
}
