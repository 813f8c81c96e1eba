//! The library's `tab` for JavaScript. It runs in workers, and takes and gives JSON, whose types
//! are in `page/stage.ts`.

use grimling::Rules;
use grimling::internal::rulebook::Layer;
use grimling::internal::session::{self, STORED_FILE_LIMIT};
use grimling::internal::tab::{self, Home, ModFile, SaveFile, Step, Tab};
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

#[wasm_bindgen(js_name = readMod)]
pub fn read_mod(name: &str, bytes: &[u8]) -> String {
    json(&ModFile::read(name, bytes))
}

#[wasm_bindgen(js_name = modNamedIn)]
pub fn mod_named_in(link: &str) -> Option<String> {
    session::mod_named_in(link)
}

#[wasm_bindgen(js_name = checkRecording)]
pub fn check_recording(bytes: &[u8]) -> String {
    json(&tab::check_recording(bytes))
}

#[wasm_bindgen]
pub fn home(save: Option<String>, now: u32, page: &str) -> Result<String, JsError> {
    Ok(json(&Home::new(save.as_deref(), now, page).map_err(|cause| JsError::new(&cause))?))
}

/// The rules files, in the order in which they are laid over the rules, and the game in play.
#[wasm_bindgen]
pub struct Game {
    mods: Vec<Layer>,
    rules: Rules,
    tab: Option<Tab>,
}

#[wasm_bindgen]
impl Game {
    pub fn unopened() -> Self {
        Self { mods: Vec::new(), rules: Rules::built_in(), tab: None }
    }

    #[wasm_bindgen(js_name = addMod)]
    pub fn add_mod(&mut self, name: &str, bytes: &[u8]) {
        self.mods.push(Layer::file(name, bytes));
    }

    /// Puts in force those added since the last time, or the built-in rules if they do not load.
    #[wasm_bindgen(js_name = loadMods)]
    pub fn load_mods(&mut self) -> String {
        let loaded = tab::load_mods(&std::mem::take(&mut self.mods));
        self.rules = loaded.as_ref().map_or_else(|_| Rules::built_in(), |it| it.0.clone());
        json(&loaded.map(|(_, notes)| notes))
    }

    /// One that cannot be opened leaves the last in play.
    pub fn open(&mut self, beginning: &str, file: &[u8]) -> Result<String, JsError> {
        let report =
            Tab::open(from_str(beginning)?, self.rules.clone(), file).map(|(tab, report)| {
                self.tab = Some(tab);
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

    pub fn mark(&mut self, steps: &str) -> Result<String, JsError> {
        Ok(json(&self.tab()?.mark(&from_str::<Vec<Step>>(steps)?)))
    }

    fn tab(&mut self) -> Result<&mut Tab, JsError> {
        self.tab.as_mut().ok_or_else(|| JsError::new("no game is open"))
    }
}
