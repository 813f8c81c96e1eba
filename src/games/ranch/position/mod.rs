//! The two text forms of a [`Position`](super::battle::Position): a code to share, and a setup that
//! a designer writes.

mod bits;
mod code;
mod envelope;
mod setup;
#[cfg(test)]
mod tests;
mod vocabulary;

pub use self::envelope::{CodeError, Subject, is_meant_as_code, seal};
pub use self::setup::Setup;
