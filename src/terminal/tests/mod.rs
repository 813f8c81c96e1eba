//! The terminal played without a terminal.

mod advice;
mod battle;
mod climb;
mod keys;
mod layers;
mod looks;
mod marks;
mod mishaps;
mod new_mode;
mod passives;
mod player;
mod properties;
mod puzzle;
mod ranch;
mod reading;
mod snapshots;
mod table;
