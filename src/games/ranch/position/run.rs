//! A daily climb as a code: what it claims, and the answers that would bear that out.
//!
//! All of it is one number in mixed radix. From the lowest place up it has the day, the edition of
//! the rules, the score, three marks, and then each answer among the options that its menu had.

use super::CodeError;
use super::bits::DIGIT_BITS;
use super::envelope::{Subject, open, seal};
use crate::engine::day::Day;
use crate::engine::ledger::runs::Marks;
use crate::engine::section::GameRules;
use crate::games::ranch::RanchRules;

const DAYS: u32 = 100_000_000;
const EDITIONS: u32 = 1 << 20;
const SCORES: u32 = 1 << 16;

/// A number of any size, in a code's digits with the lowest first. It is a stack of choices, each
/// of which takes just the room that its count of options needs.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Packed(Vec<u8>);

impl Packed {
    pub fn push(&mut self, choice: u32, options: u32) {
        let (mut carry, mut place) = (u64::from(choice), 0);
        while place < self.0.len() || carry > 0 {
            self.0.resize(self.0.len().max(place + 1), 0);
            carry += u64::from(self.0[place]) * u64::from(options);
            self.0[place] = (carry % (1 << DIGIT_BITS)) as u8;
            (carry, place) = (carry >> DIGIT_BITS, place + 1);
        }
    }

    /// Once it is spent, every choice is the first.
    pub fn pop(&mut self, options: u32) -> u32 {
        let (mut rest, options) = (0, u64::from(options.max(1)));
        for digit in self.0.iter_mut().rev() {
            rest = rest << DIGIT_BITS | u64::from(*digit);
            (*digit, rest) = ((rest / options) as u8, rest % options);
        }
        while self.0.pop_if(|digit| *digit == 0).is_some() {}
        rest as u32
    }

    pub fn is_spent(&self) -> bool {
        self.0.is_empty()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct RunCode {
    pub day: Day,
    pub edition: u32,
    pub score: u32,
    /// These are only the sender's word.
    pub marks: Marks,
    pub answers: Packed,
}

impl RunCode {
    /// That of the built-in rules.
    pub const EDITION: u32 = (RanchRules::EDITION >> 32) as u32 % EDITIONS;

    pub fn to_code(&self) -> String {
        let (mut all, Marks { coached, repeated, scouted, .. }) =
            (self.answers.clone(), self.marks);
        [scouted, repeated, coached].into_iter().for_each(|mark| all.push(mark.into(), 2));
        all.push(self.score.min(SCORES - 1), SCORES);
        all.push(self.edition, EDITIONS);
        all.push(self.day.number(), DAYS);
        seal(Subject::Run, &all.0)
    }

    pub fn from_code(code: &str) -> Result<Self, CodeError> {
        let mut all = Packed(open(code, Subject::Run)?.1);
        let day = all.pop(DAYS);
        let day = format!("{:04}-{:02}-{:02}", day / 10_000, day / 100 % 100, day % 100);
        let day = day.parse().map_err(|_| CodeError::Undated)?;
        let (edition, score) = (all.pop(EDITIONS), all.pop(SCORES));
        let [coached, repeated, scouted] = [all.pop(2) == 1, all.pop(2) == 1, all.pop(2) == 1];
        let marks = Marks { coached, repeated, scouted, modded: false };
        Ok(Self { day, edition, score, marks, answers: all })
    }
}
