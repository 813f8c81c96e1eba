//! The whole program: launching it, and what saving adds to an answer. Compare the lines of one
//! group.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

use criterion::{Criterion, criterion_group, criterion_main};
use tempfile::TempDir;

/// A duel that no answer can end.
const ENDLESS_DUEL: &str = "duel --json --level 1 --first player --set duel.flee_chance=0 --set duel.player.health=1000000 --set duel.monster.health=1000000";

fn scratch() -> TempDir {
    TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap()
}

fn grimling(home: &Path, args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_grimling"));
    command.args(args.split_whitespace()).env("GRIMLING_HOME", home);
    command
}

/// A running game in JSON mode.
struct Game(Child, BufReader<ChildStdout>);

impl Game {
    fn at_first_prompt(mut command: Command) -> Self {
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        let mut game = Self(child, output);
        game.await_prompt();
        game
    }

    fn await_prompt(&mut self) {
        (&mut self.1)
            .lines()
            .find(|line| line.as_ref().unwrap().starts_with("{\"type\":\"prompt\""))
            .unwrap()
            .unwrap();
    }

    fn answer(&mut self) {
        self.0.stdin.as_ref().unwrap().write_all(b"1\n").unwrap();
        self.await_prompt();
    }

    /// Only Linux tells.
    fn peak_memory(&self) -> Option<String> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.0.id())).ok()?;
        status.lines().find_map(|line| Some(line.strip_prefix("VmHWM:")?.trim().to_owned()))
    }
}

impl Drop for Game {
    fn drop(&mut self) {
        self.0.wait().unwrap();
    }
}

fn launching(criterion: &mut Criterion) {
    let home = scratch();
    let (source, nothing) = (home.path().join("nothing.rs"), home.path().join("nothing.exe"));
    fs::write(&source, "fn main() {}").unwrap();
    assert!(
        Command::new("rustc")
            .arg("-O")
            .arg(&source)
            .arg("-o")
            .arg(&nothing)
            .status()
            .unwrap()
            .success()
    );

    let mut group = criterion.benchmark_group("launch to the first prompt and leave");
    let mut time = |name: &str, mut command: Command| {
        command.stdin(Stdio::null()).stdout(Stdio::null());
        group.bench_function(name, |bench| {
            bench.iter(|| assert!(command.status().unwrap().success()))
        });
    };
    time("a Rust program that does nothing", Command::new(nothing));
    for (name, game) in [("title", ""), ("duel", "duel"), ("haunt", "haunt"), ("ranch", "ranch")] {
        time(name, grimling(home.path(), game));
        let peak =
            Game::at_first_prompt(grimling(home.path(), &format!("{game} --json"))).peak_memory();
        eprintln!("{name}: peak memory {}", peak.as_deref().unwrap_or("unknown"));
    }
}

fn saving(criterion: &mut Criterion) {
    let home = scratch();
    let mut group = criterion.benchmark_group("an answer");
    for (name, flag) in [("not saved", "--no-save"), ("saved", "")] {
        let mut game =
            Game::at_first_prompt(grimling(home.path(), &format!("{ENDLESS_DUEL} {flag}")));
        group.bench_function(name, |bench| bench.iter(|| game.answer()));
    }
    let save = fs::read(home.path().join("profiles/default.json")).unwrap_or_default();
    group.bench_function("only writing and syncing that save", |bench| {
        bench.iter(|| {
            let mut file = File::create(home.path().join("bare")).unwrap();
            file.write_all(&save).and_then(|()| file.sync_all()).unwrap();
        });
    });
}

criterion_group!(benches, launching, saving);
criterion_main!(benches);
