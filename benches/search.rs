//! The ranch's search over 200 stored warden positions, beside the duel's solver, the generic solver
//! and the planning bot. With `--renew` it draws the positions afresh.

mod timing;

use grimling::internal::lab::ranch::{Budget, Search, careful, hint_at, positions};
use grimling::internal::ranch::{Action, Battle, Encounter, Position, State};
use grimling::lab::{Policy, solve};
use grimling::ranch::RanchRules;
use grimling::{Game, Outcome, Rules, SeededDice};
use indexmap::IndexSet;
use rayon::prelude::*;
use timing::{median, seconds, solve_the_duel};

const STORE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/wardens.txt");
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
    let again = times[..5].iter().map(|(_, one)| {
        let (hints, duels) = (0..7).map(|_| (hint(one), seconds(solve_the_duel).0)).unzip();
        (median(hints), median(duels))
    });
    let (slowest, duel) = again.max_by(|a, b| (a.0 / a.1).total_cmp(&(b.0 / b.1))).unwrap();
    let median = times[times.len() / 2].0;
    println!("settled: {settled} of {}, with {certain} certain wins", stored.len());
    println!("positions a second: {:.0}", searched as f64 / time);
    println!("lab odds duel --level 10: {:.0} ms", duel * 1e3);
    println!("median hint: {:.0} ms, {:.1} duels", median * 1e3, median / duel);
    println!("slowest hint: {:.0} ms, {:.1} duels", slowest * 1e3, slowest / duel);
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    println!("peak memory: {}", peak.unwrap_or("unknown").trim());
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
    hints(&stored, rules);
    against_the_planning_bot(rules);
    against_the_generic_solver(&stored, rules);
}
