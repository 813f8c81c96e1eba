//! The screen played without a terminal.

mod keys;
mod looks;
#[cfg(unix)]
mod panic;
mod player;
mod properties;
mod ranch;
mod reading;
mod snapshots;
