//! The line being typed.

use crate::engine::prompt::Prompt;
use crate::engine::text::{fold, is_control};

/// More characters than any answer has; the session refuses what is too long.
const LONGEST: usize = 200;

#[derive(Clone, Debug, Default)]
pub struct Typed {
    text: String,
    /// A `j` or `k` that moved the highlight, but may yet turn out to begin a word.
    motion: Option<char>,
}

impl Typed {
    pub fn is_empty(&self) -> bool {
        self.text.is_empty()
    }

    pub fn push(&mut self, letter: char) {
        if !is_control(letter) && self.text.chars().count() < LONGEST {
            self.text.push(letter);
        }
    }

    pub fn pop(&mut self) {
        self.text.pop();
        self.motion.take_if(|_| self.text.is_empty());
    }

    pub fn moved_with(&mut self, letter: Option<char>) {
        *self = Self { text: String::new(), motion: letter };
    }

    pub fn clear(&mut self) {
        self.moved_with(None);
    }

    /// The line as it would be answered: `k` and then `itchen` is the kitchen.
    pub fn line(&self, prompt: &Prompt) -> String {
        let whole = self.motion.filter(|_| !self.is_empty()).map(|it| format!("{it}{}", self.text));
        whole.filter(|whole| begins_a_choice(whole, prompt)).unwrap_or_else(|| self.text.clone())
    }
}

fn begins_a_choice(line: &str, prompt: &Prompt) -> bool {
    let start = fold(line.trim_end());
    let mut words = prompt.choices().iter().flat_map(|choice| [&choice.id, &choice.label]);
    words.any(|word| fold(word.trim_end()).starts_with(&start))
}
