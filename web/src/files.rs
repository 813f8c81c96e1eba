//! The player's files: saves, mods and recordings.

use grimling::Rules;
use grimling::internal::rulebook::{self, Layer};
use grimling::internal::session::{self, Profile, ProfileError, STORED_FILE_LIMIT};
use serde_json::json;
use wasm_bindgen::prelude::*;

/// The most bytes of a file that are worth reading.
#[wasm_bindgen(js_name = fileLimit)]
pub fn file_limit() -> usize {
    STORED_FILE_LIMIT
}

/// A save as it would be written and what it holds, or why it cannot be played.
#[wasm_bindgen(js_name = readSave)]
pub fn read_save(bytes: &[u8]) -> String {
    let found = match Profile::from_bytes(bytes) {
        Ok(profile) => json!({
            "text": text_of(&profile),
            "games": Vec::from_iter(profile.summaries().map(|(id, at)| format!("{id}: {at}"))),
            "warnings": profile.warnings(),
        }),
        Err(error) => json!({
            "cause": error.to_string(),
            "isNewer": matches!(error, ProfileError::Newer(_)),
        }),
    };
    found.to_string()
}

pub fn text_of(profile: &Profile) -> String {
    String::from_utf8(profile.to_bytes()).expect("JSON is UTF-8")
}

/// What the program would say of a recording.
#[wasm_bindgen]
pub fn replay(bytes: &[u8]) -> String {
    let verdict = match session::replay(bytes, &mut |_| {}) {
        Ok(replayed) => json!({ "isSound": true, "text": replayed.verdict().text }),
        Err(error) => json!({ "isSound": false, "text": error.to_string() }),
    };
    verdict.to_string()
}

/// Rules files, in the order in which they are laid over the rules.
#[wasm_bindgen]
#[derive(Default)]
pub struct Mods(Vec<Layer>);

#[wasm_bindgen]
impl Mods {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn add(&mut self, name: &str, bytes: &[u8]) {
        self.0.push(Layer::file(name, bytes));
    }

    /// What `grimling rules check` would say.
    pub fn check(&self) -> String {
        let verdict = match self.rules() {
            Ok(rules) => {
                let left_out = rulebook::describe_left_out(&rulebook::left_out(&rules), 10);
                let notes = Vec::from_iter(left_out.into_iter().chain(rulebook::notes(&rules)));
                json!({ "isSound": true, "text": notes.join("\n") })
            }
            Err(text) => json!({ "isSound": false, "text": text }),
        };
        verdict.to_string()
    }
}

impl Mods {
    pub fn rules(&self) -> Result<Rules, String> {
        rulebook::load(&self.0).map_err(|error| error.to_string())
    }
}
