//! A small module that unpacks the game's, which is packed as lzip, as it arrives.

use lzma_rust2::{Action, LzipStream};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Unpacker(LzipStream);

#[wasm_bindgen]
impl Unpacker {
    pub fn begin() -> Self {
        Self(LzipStream::new(false))
    }

    /// Takes the next bytes, or none at the end, and gives as many as can now be unpacked.
    pub fn unpack(&mut self, mut packed: &[u8]) -> Result<Vec<u8>, JsError> {
        let action = if packed.is_empty() { Action::Finish } else { Action::Run };
        let (mut unpacked, mut buffer) = (Vec::new(), [0; 1 << 16]);
        loop {
            let done = self.0.process(packed, &mut buffer, action)?;
            if done.bytes_consumed + done.bytes_produced == 0 {
                return Ok(unpacked);
            }
            packed = &packed[done.bytes_consumed..];
            unpacked.extend(&buffer[..done.bytes_produced]);
        }
    }
}
