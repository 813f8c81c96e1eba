//! Text files as people really save them.

use std::borrow::Cow;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line} is not UTF-8 or UTF-16 text; save the file as UTF-8")]
pub struct NotText {
    pub line: usize,
}

/// UTF-8 or UTF-16, with or without a byte-order mark, as text whose lines end in `\n`.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, NotText> {
    let text: Cow<'_, str> = match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes)?.into(),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes)?.into(),
        [1..=0x7f, 0, ..] => utf16(bytes, u16::from_le_bytes)?.into(),
        [0, 1..=0x7f, ..] => utf16(bytes, u16::from_be_bytes)?.into(),
        _ => str::from_utf8(bytes)
            .map_err(|error| after(&bytes[..error.valid_up_to()]))?
            .trim_start_matches('\u{feff}')
            .into(),
    };
    Ok(if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n").into()
    } else {
        text
    })
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, NotText> {
    let (pairs, odd) = bytes.as_chunks::<2>();
    let mut text = String::with_capacity(pairs.len());
    for c in char::decode_utf16(pairs.iter().copied().map(unit)) {
        text.push(c.map_err(|_| after(text.as_bytes()))?);
    }
    if odd.is_empty() { Ok(text) } else { Err(after(text.as_bytes())) }
}

fn after(good: &[u8]) -> NotText {
    NotText { line: good.iter().filter(|&&byte| byte == b'\n').count() + 1 }
}
