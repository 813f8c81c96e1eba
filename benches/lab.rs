//! The duel kernel, the generic solver and simulation. Compare the lines of one group.

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use grimling::Rules;
use grimling::internal::duel::{Duel, Setup, Side};
use grimling::internal::haunt::Difficulty;
use grimling::internal::lab::{Bot, DuelTables, Effort, Subject, duel};
use grimling::lab::{Plan, Policy, simulate, solve};

const FIGHTS: u64 = 2_000_000;

fn at_level(level: u32) -> Duel {
    duel(&Rules::built_in(), Setup { level, health_ups: 0, first: Side::Player }).unwrap()
}

fn solving(criterion: &mut Criterion) {
    let (rules, level_4, level_10) = (Rules::built_in(), at_level(4), at_level(10));
    let hard = Subject::Haunt { difficulty: Difficulty::Hard, boss: None, policy: Bot::Best };
    let mut group = criterion.benchmark_group("solve");
    group.sample_size(10);
    group.bench_function("level 4, generic", |bench| {
        bench.iter(|| solve(&level_4, Policy::Best).unwrap())
    });
    group.bench_function("level 4, kernel", |bench| {
        bench.iter(|| DuelTables::solve(Effort::Full, &level_4, Policy::Best).unwrap())
    });
    group.bench_function("level 10, kernel", |bench| {
        bench.iter(|| DuelTables::solve(Effort::Full, &level_10, Policy::Best).unwrap())
    });
    group.bench_function("hard haunt, generic", |bench| {
        bench.iter(|| hard.odds(&rules, 0).unwrap())
    });
}

fn simulating(criterion: &mut Criterion) {
    let level_10 = at_level(10);
    let mut group = criterion.benchmark_group("simulate level 10");
    group.sample_size(20).throughput(Throughput::Elements(FIGHTS));
    for threads in [1, 2] {
        let plan = Plan::new(FIGHTS).threads(threads);
        group.bench_function(format!("{threads} threads"), |bench| {
            bench.iter(|| simulate(&level_10, Policy::Random, plan).unwrap())
        });
    }
}

criterion_group!(benches, solving, simulating);
criterion_main!(benches);
