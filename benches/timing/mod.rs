//! Timing by hand, for work that is too varied or too slow to repeat many times.

use std::process::{Command, Stdio};
use std::time::Instant;

pub fn seconds<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let start = Instant::now();
    let result = work();
    (start.elapsed().as_secs_f64(), result)
}

pub fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

/// The yardstick for hints.
pub fn solve_the_duel() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_grimling"));
    command.args(["lab", "odds", "duel", "--level", "10"]).stdout(Stdio::null());
    assert!(command.status().unwrap().success());
}
