//! Tests of the whole program and of whole sessions, in one binary so that they link once.

mod api;
mod battle;
mod bots;
mod challenge;
mod climb;
mod coach;
mod comparison;
mod conformance;
mod docs;
mod duel;
#[cfg(unix)]
mod files;
mod fixtures;
mod gauntlet;
mod haunt;
#[cfg(unix)]
mod keys;
mod lab;
mod links;
mod mods;
#[cfg(unix)]
mod plain;
mod program;
#[cfg(unix)]
mod pty;
mod puzzle;
mod puzzle_lab;
mod ranch;
mod ranch_coach;
mod ranch_lab;
mod recordings;
mod saves;
mod second_release;
mod sent_mods;
mod shelf;
mod support;
mod surface;
#[cfg(unix)]
mod terminal;
