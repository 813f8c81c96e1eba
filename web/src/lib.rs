//! The browser's host. It runs in workers, takes and gives JSON, and leaves storage, the clock and
//! drawing to the page. `page/protocol.js` has the same messages as JavaScript types.

mod coach;
mod files;
mod game;
mod input;
mod opening;
mod output;

use serde::Serialize;
use wasm_bindgen::prelude::*;

/// A panic reaches the page as an error with its message, and the page ends the worker.
#[wasm_bindgen(start)]
fn start() {
    std::panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&panic.to_string())));
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("our messages have only string keys")
}
