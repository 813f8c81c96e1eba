//! Lines from standard input, in bounded memory.

use std::io::{self, BufRead, Read};

use crate::failure::Failure;

/// The most bytes in a line, without its ending.
pub const LINE_LIMIT: usize = 4096;

/// The next line without its ending, or `None` at the end of input.
pub fn read_line() -> Result<Option<Vec<u8>>, Failure> {
    let mut line: Vec<u8> = Vec::new();
    if io::stdin().lock().take(LINE_LIMIT as u64 + 2).read_until(b'\n', &mut line)? == 0 {
        return Ok(None);
    }
    line.pop_if(|byte| *byte == b'\n');
    line.pop_if(|byte| *byte == b'\r');
    within_limit(line).map(Some)
}

pub fn within_limit(line: Vec<u8>) -> Result<Vec<u8>, Failure> {
    if line.len() > LINE_LIMIT {
        return Err(Failure::Refused(format!(
            "a line of input is at most 4 KiB ({LINE_LIMIT} bytes)"
        )));
    }
    Ok(line)
}
