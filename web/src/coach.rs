//! The coach's worker. Workers share no memory, so it plays a twin of the game, step for step.

use grimling::internal::session::{Advice, Session};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use crate::files::Mods;
use crate::json;
use crate::opening::{Opening, set_date};

/// Something that the game's session has done.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Step {
    Answer { line: String, now: u64 },
    Title,
    Consult { word: String, number: u64 },
}

#[derive(Serialize, Deserialize)]
pub struct Advised {
    pub number: u64,
    pub advice: Advice,
}

#[wasm_bindgen]
pub struct Coach(Session);

#[wasm_bindgen]
impl Coach {
    #[wasm_bindgen(constructor)]
    pub fn new(opening: &str, mods: &Mods, file: &[u8]) -> Result<Self, JsError> {
        let opening: Opening = serde_json::from_str(opening)?;
        Ok(Self(opening.begin(mods, file).map_err(|cause| JsError::new(&cause))?.0))
    }

    /// Takes the steps, and answers the last if it is a question. Any earlier one is out of date.
    pub fn follow(&mut self, steps: &str) -> Result<String, JsError> {
        let mut question = None;
        for step in serde_json::from_str::<Vec<Step>>(steps)? {
            question = None;
            match step {
                Step::Answer { line, now } => {
                    set_date(&mut self.0, now);
                    if !self.0.answer(line.as_bytes()).advanced {
                        return Err(JsError::new("the coach has lost track of the game"));
                    }
                }
                Step::Title => self.0.back_to_title(),
                Step::Consult { word, number } => {
                    question = self.0.consultation(&word).map(|work| (number, work));
                }
            }
        }
        Ok(json(&question.map(|(number, work)| Advised { number, advice: work.run().into() })))
    }
}
