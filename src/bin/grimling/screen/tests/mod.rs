//! The screen played without a terminal.

mod keys;
mod looks;
#[cfg(unix)]
mod panic;
mod player;
mod properties;
mod reading;
mod snapshots;
