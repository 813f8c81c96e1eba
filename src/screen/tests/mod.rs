//! The screen played without a terminal.

mod advice;
mod battle;
mod boards;
mod climb;
mod finger;
mod keys;
mod looks;
mod mishaps;
mod narrow;
mod passives;
mod player;
mod properties;
mod puzzle;
mod ranch;
mod reading;
mod snapshots;
mod table;
mod touch;
