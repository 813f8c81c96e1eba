//! A mod's text, deflated into a code.

use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec_with_limit;

use super::bits::{Reader, Writer};
use super::{CodeError, Subject, open, seal};

/// With its fight, a link then fits in a chat's message of 2,000 characters.
const MOST_DIGITS: usize = 1500;
const MOST_BYTES: usize = 64 << 10;

/// There is none for a text that is too long.
pub fn code_of_text(text: &str) -> Option<String> {
    (text.len() <= MOST_BYTES).then_some(())?;
    let mut writer = Writer::default();
    compress_to_vec(text.as_bytes(), 9).into_iter().for_each(|byte| writer.byte(byte));
    Some(writer.digits()).filter(|it| it.len() <= MOST_DIGITS).map(|it| seal(Subject::Mod, &it))
}

pub fn text_of_code(code: &str) -> Result<Vec<u8>, CodeError> {
    let deflated = Reader::new(&open(code, Subject::Mod)?.1).bytes();
    decompress_to_vec_with_limit(&deflated, MOST_BYTES).map_err(|_| CodeError::Unpackable)
}
