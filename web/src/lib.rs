//! The library's `tab` for JavaScript. It runs in workers, and takes and gives JSON, whose types
//! are in `page/stage.ts`.

use grimling::Rules;
use grimling::internal::rulebook::{self, Layer};
use grimling::internal::session::STORED_FILE_LIMIT;
use grimling::internal::tab::{Checked, Home, SaveFile, Step, Tab};
use serde::Serialize;
use serde_json::from_str;
use wasm_bindgen::prelude::*;

/// A panic reaches the page as an error with its message, and the page ends the worker.
#[wasm_bindgen(start)]
fn start() {
    std::panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&panic.to_string())));
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("our messages have only string keys")
}

/// The most bytes of a file that are worth reading.
#[wasm_bindgen(js_name = fileLimit)]
pub fn file_limit() -> usize {
    STORED_FILE_LIMIT
}

#[wasm_bindgen(js_name = readSave)]
pub fn read_save(bytes: &[u8]) -> String {
    json(&SaveFile::read(bytes))
}

#[wasm_bindgen(js_name = checkRecording)]
pub fn check_recording(bytes: &[u8]) -> String {
    json(&Checked::recording(bytes))
}

#[wasm_bindgen]
pub fn home(save: Option<String>, now: u32, page: &str) -> Result<String, JsError> {
    Ok(json(&Home::new(save.as_deref(), now, page).map_err(|cause| JsError::new(&cause))?))
}

/// Rules files, in the order in which they are laid over the rules.
#[wasm_bindgen]
pub struct Mods {
    layers: Vec<Layer>,
    rules: Option<Rules>,
}

#[wasm_bindgen]
impl Mods {
    pub fn none() -> Self {
        Self { layers: Vec::new(), rules: None }
    }

    pub fn add(&mut self, name: &str, bytes: &[u8]) {
        self.layers.push(Layer::file(name, bytes));
        self.rules = None;
    }

    pub fn check(&self) -> String {
        json(&Checked::mods(&self.layers))
    }

    /// Says whether they load. If they do not, the built-in rules are played by.
    pub fn load(&mut self) -> bool {
        self.rules = self.rules.take().or_else(|| rulebook::load(&self.layers).ok());
        self.rules.is_some()
    }
}

#[wasm_bindgen]
pub struct Game(Option<Tab>);

#[wasm_bindgen]
impl Game {
    pub fn unopened() -> Self {
        Self(None)
    }

    /// One that cannot be opened leaves the last in play.
    pub fn open(&mut self, beginning: &str, mods: &Mods, file: &[u8]) -> Result<String, JsError> {
        let rules = mods.rules.clone().unwrap_or_else(Rules::built_in);
        let report = Tab::open(from_str(beginning)?, rules, file).map(|(tab, report)| {
            self.0 = Some(tab);
            report
        });
        Ok(json(&report))
    }

    pub fn take(&mut self, step: &str) -> Result<String, JsError> {
        Ok(json(&self.tab()?.take(&from_str(step)?)))
    }

    pub fn advise(&mut self, steps: &str, topic: &str) -> Result<String, JsError> {
        Ok(json(&self.tab()?.advise(&from_str::<Vec<Step>>(steps)?, from_str(topic)?)))
    }

    fn tab(&mut self) -> Result<&mut Tab, JsError> {
        self.0.as_mut().ok_or_else(|| JsError::new("no game is open"))
    }
}
