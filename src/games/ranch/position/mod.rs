//! The two text forms of a [`Position`](super::battle::Position): a code to share, and a setup that
//! a designer writes. A keeper's team has a code too, and so have a daily climb and a small mod.

mod bits;
mod code;
mod envelope;
mod parcel;
mod run;
mod setup;
mod team;
#[cfg(test)]
mod tests;
mod vocabulary;

pub use self::envelope::{
    CodeError, Subject, is_meant_as, is_meant_as_code, leading_code, open, seal, seal_as,
};
pub use self::parcel::{code_of_text, text_of_code};
pub use self::run::{Packed, RunCode};
pub use self::setup::Setup;
pub use self::team::Team;
