//! The screen played without a terminal.

mod advice;
mod bytes;
mod keys;
mod looks;
mod mishaps;
#[cfg(unix)]
mod panic;
mod player;
mod properties;
mod ranch;
mod reading;
mod snapshots;
mod table;
