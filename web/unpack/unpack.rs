//! A small module that unpacks the game's, which is packed with Brotli, as it arrives.

use std::io::Write;

use brotli_decompressor::DecompressorWriter;
use wasm_bindgen::prelude::*;

const BUFFER_BYTES: usize = 1 << 16;

#[wasm_bindgen]
pub struct Unpacker(DecompressorWriter<Vec<u8>>);

#[wasm_bindgen]
impl Unpacker {
    pub fn begin() -> Self {
        Self(DecompressorWriter::new(Vec::new(), BUFFER_BYTES))
    }

    /// Takes the next bytes, and gives as many as can now be unpacked.
    pub fn unpack(&mut self, packed: &[u8]) -> Result<Vec<u8>, JsError> {
        self.0.write_all(packed)?;
        Ok(std::mem::take(self.0.get_mut()))
    }
}
