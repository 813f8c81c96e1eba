//! What a large herd adds to a turn of the ranch. Compare the lines of the group.

use std::fs::File;
use std::io::Write;

use criterion::{Criterion, criterion_group, criterion_main};
use grimling::Rules;
use grimling::internal::lab::ranch::crowded;
use grimling::internal::session::{Launch, Opening, Profile, Session};
use serde_json::{Value, json};
use tempfile::TempDir;

/// At the first turn of the first fight.
fn session_with(monsters: usize) -> Session {
    let rules = Rules::built_in();
    let open = |profile: Profile| {
        let launch = Some(Launch::ranch(Default::default()));
        Session::open(Opening {
            rules: rules.clone(),
            profile,
            seed: 0,
            launch,
            is_recorded: false,
            today: None,
        })
        .unwrap()
        .0
    };
    let mut fresh = open(Profile::default());
    fresh.answer(b"Ada");
    let mut save: Value = serde_json::from_slice(&fresh.profile().to_bytes()).unwrap();
    save["games"]["ranch"]["state"] = json!(crowded(rules.ranch(), monsters).unwrap());
    let mut session = open(Profile::from_bytes(save.to_string().as_bytes()).unwrap());
    session.answer(b"continue");
    session
}

fn turns(criterion: &mut Criterion) {
    let home = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let write = |bytes: &[u8]| {
        let mut file = File::create(home.path().join("save")).unwrap();
        file.write_all(bytes).and_then(|()| file.sync_all()).unwrap();
    };
    let mut group = criterion.benchmark_group("a turn of a fight, saved and shown");
    for monsters in [20, 1000] {
        let save = session_with(monsters).profile().to_bytes();
        eprintln!("{monsters} monsters: a save of {} bytes", save.len());
        let turn = |mut session: Session| {
            assert!(session.answer(b"strike").advanced);
            write(&session.profile().to_bytes());
            (session.prompt(), session.view(), session)
        };
        group.bench_function(format!("{monsters} monsters"), |bench| {
            bench.iter_batched(|| session_with(monsters), turn, criterion::BatchSize::PerIteration);
        });
        group.bench_function(format!("only writing and syncing the save of {monsters}"), |bench| {
            bench.iter(|| write(&save));
        });
    }
}

criterion_group!(benches, turns);
criterion_main!(benches);
