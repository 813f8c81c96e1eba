//! Tests of the whole program and of whole sessions, in one binary so that they link once.

mod conformance;
mod duel;
mod program;
mod recordings;
mod saves;
mod support;
