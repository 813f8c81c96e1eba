//! The two text forms of a [`Position`](super::battle::Position): a code to share, and a setup that
//! a designer writes. A keeper's team has a code too, and so has a daily climb.

mod bits;
mod code;
mod envelope;
mod run;
mod setup;
mod team;
#[cfg(test)]
mod tests;
mod vocabulary;

pub use self::envelope::{
    CodeError, Subject, is_meant_as_code, is_meant_as_run, leading_code, seal,
};
#[cfg(test)]
pub use self::envelope::{open, seal_as};
pub use self::run::{Packed, RunCode};
pub use self::setup::Setup;
pub use self::team::Team;
