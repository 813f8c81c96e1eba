//! What every code has round its contents: `grim`, a version, a kind, a length and a checksum.
//!
//! This never changes, so that any release can tell a newer code from a mistyped one.

use crc::{CRC_30_CDMA, Crc};
use strum::VariantArray;

use super::bits::DIGIT_BITS;
use crate::engine::text::{count, printable};

const PREFIX: &str = "grim";
/// Crockford's: of one letter case, and with no two that look alike.
const ALPHABET: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
const LENGTH_DIGITS: usize = 3;
const HEADER_DIGITS: usize = 2 + LENGTH_DIGITS;
const CHECKSUM_DIGITS: usize = 6;
/// The most characters in a code.
const LIMIT: usize = 30_000;

/// What a code stands for. Each is written as one digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Subject {
    /// `f`.
    Fight = 15,
    /// `c`, for a challenge.
    Team = 12,
    /// `r`, for the answers of a daily climb.
    Run = 24,
    /// `p`.
    Puzzle = 22,
    /// `m`.
    Mod = 20,
}

impl Subject {
    /// What a code that is whole stands for.
    pub fn of(code: &str) -> Result<Self, CodeError> {
        unseal(code).map(|(subject, ..)| subject)
    }

    /// Codes are written in this version, and read in every one up to it.
    fn latest_version(self) -> u8 {
        match self {
            Self::Fight => 4,
            Self::Team | Self::Run | Self::Puzzle | Self::Mod => 1,
        }
    }

    fn noun(self) -> &'static str {
        match self {
            Self::Fight => "a fight",
            Self::Team => "a team",
            Self::Run => "a daily climb",
            Self::Puzzle => "a puzzle",
            Self::Mod => "a mod",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CodeError {
    #[error("this is not a code, which begins with \"{PREFIX}\"")]
    NotACode,
    #[error("the code is too long: none has more than {LIMIT} characters")]
    Oversized,
    #[error("the code is mistyped: no code has the \"{}\" at character {place}", printable(&.stray.to_string()))]
    Stray { stray: char, place: usize },
    #[error("the code is cut off, or some of it is left out: it lacks {}", count(*.0 as u64, "character"))]
    CutOff(usize),
    #[error("the code is cut off just after its start")]
    Stub,
    #[error("the code is mistyped, or runs on: it has {} too many", count(*.0 as u64, "character"))]
    RunsOn(usize),
    #[error("the code is mistyped: its checksum does not match")]
    Mistyped,
    #[error("the code is from a newer release of Grimling; update to open it")]
    Newer,
    #[error(
        "the code names the {noun} \"{id}\", which these rules lack; it needs the mod or the release that it was made with"
    )]
    Lacks { noun: &'static str, id: String },
    #[error("the code holds an impossible position: {0}")]
    Impossible(String),
    #[error("the code holds a team that these rules could not have raised: {0}")]
    Unraised(String),
    #[error("the code cannot be unpacked")]
    Unpackable,
    #[error("the code names no real day")]
    Undated,
    #[error("the code is of {}, and not of {}", .found.noun(), .wanted.noun())]
    OtherSubject { found: Subject, wanted: Subject },
}

impl CodeError {
    pub(super) fn impossible(cause: impl Into<String>) -> Self {
        Self::Impossible(cause.into())
    }
}

/// Whether the text begins as a code does: with the prefix, and then a version or one misread.
pub fn is_meant_as_code(text: &str) -> bool {
    let start = String::from_iter(text.chars().take(PREFIX.len() + 2)).to_ascii_lowercase();
    let rest = start.strip_prefix(PREFIX).unwrap_or_default();
    rest.starts_with(|c: char| c.is_ascii_digit())
        || matches!(rest.as_bytes(), [b'l' | b'i', b'f' | b'c' | b'r' | b'p' | b'm'])
}

/// Whether a code, whole or not, says that it is of this.
pub fn is_meant_as(subject: Subject, text: &str) -> bool {
    is_meant_as_code(text)
        && text.chars().nth(PREFIX.len() + 1).and_then(digit) == Some(subject as u8)
}

/// The code that the text begins with, joined up if it is in pieces, and what comes after it.
pub fn leading_code(text: &str) -> (String, &str) {
    let is_gap = |c: char| !c.is_ascii_alphanumeric();
    let (mut code, mut rest) = (String::new(), text);
    // A code that is not whole ends where words or flags begin, so that its fault is its own.
    let mut broken: Option<(String, &str)> = None;
    while code.len() < due_length(&code).unwrap_or(LIMIT) && !rest.is_empty() {
        let (gap, next) = rest.split_at(rest.find(|c| !is_gap(c)).unwrap_or(rest.len()));
        let (piece, after) = next.split_at(next.find(is_gap).unwrap_or(next.len()));
        if gap.contains(['&', '?', '%', '=']) || !piece.contains(|c: char| c.is_ascii_digit()) {
            broken.get_or_insert_with(|| (code.clone(), rest));
        }
        code.push_str(piece);
        rest = after;
    }
    let is_whole = matches!(unseal(&code), Ok(_) | Err(CodeError::Newer));
    broken.filter(|_| !is_whole).unwrap_or((code, rest))
}

/// How many characters a code has, by its header.
fn due_length(code: &str) -> Option<usize> {
    let end = PREFIX.len() + HEADER_DIGITS;
    let mut digits = code.get(end - LENGTH_DIGITS..end)?.chars().map(digit);
    let length =
        digits.try_fold(0, |length, digit| Some(length << DIGIT_BITS | usize::from(digit?)));
    Some(end + length? + CHECKSUM_DIGITS)
}

fn digits_of(value: u64, digits: usize) -> Vec<u8> {
    let digit = |place: u32| (value >> (place * DIGIT_BITS)) as u8 % ALPHABET.len() as u8;
    (0..digits as u32).rev().map(digit).collect()
}

fn checksum(digits: &[u8]) -> Vec<u8> {
    static CRC: Crc<u32> = Crc::<u32>::new(&CRC_30_CDMA);
    digits_of(CRC.checksum(digits).into(), CHECKSUM_DIGITS)
}

/// The code with these digits as its contents.
pub fn seal(subject: Subject, contents: &[u8]) -> String {
    seal_as([subject.latest_version(), subject as u8], contents)
}

pub fn seal_as(version_and_subject: [u8; 2], contents: &[u8]) -> String {
    let length = digits_of(contents.len() as u64, LENGTH_DIGITS);
    let digits: Vec<u8> = [&version_and_subject[..], &length, contents].concat();
    let sealed = digits.iter().copied().chain(checksum(&digits));
    PREFIX.chars().chain(sealed.map(|digit| ALPHABET[usize::from(digit)].into())).collect()
}

/// The version of a code, and its contents as digits.
pub fn open(text: &str, wanted: Subject) -> Result<(u8, Vec<u8>), CodeError> {
    match unseal(text)? {
        (found, version, contents) if found == wanted => Ok((version, contents)),
        (found, ..) => Err(CodeError::OtherSubject { found, wanted }),
    }
}

fn unseal(text: &str) -> Result<(Subject, u8, Vec<u8>), CodeError> {
    let text = text.trim();
    if text.len() > LIMIT {
        return Err(CodeError::Oversized);
    }
    if !text.get(..PREFIX.len()).is_some_and(|start| start.eq_ignore_ascii_case(PREFIX)) {
        return Err(CodeError::NotACode);
    }
    let digits = (1..)
        .zip(text.chars())
        .skip(PREFIX.len())
        .map(|(place, written)| digit(written).ok_or(CodeError::Stray { stray: written, place }));
    let digits: Vec<u8> = digits.collect::<Result<_, _>>()?;
    let due = due_length(text).ok_or(CodeError::Stub)?;
    if text.len() < due {
        return Err(CodeError::CutOff(due - text.len()));
    }
    if text.len() > due {
        return Err(CodeError::RunsOn(text.len() - due));
    }
    let (sealed, sum) = digits.split_at(digits.len() - CHECKSUM_DIGITS);
    if checksum(sealed) != sum {
        return Err(CodeError::Mistyped);
    }
    let (header, contents) = sealed.split_at(HEADER_DIGITS);
    let is_known =
        |it: &Subject| *it as u8 == header[1] && (1..=it.latest_version()).contains(&header[0]);
    let subject = Subject::VARIANTS.iter().copied().find(is_known);
    Ok((subject.ok_or(CodeError::Newer)?, header[0], contents.to_vec()))
}

fn digit(written: char) -> Option<u8> {
    let meant = match written.to_ascii_lowercase() {
        'o' => '0',
        'i' | 'l' => '1',
        other => other,
    };
    ALPHABET.iter().position(|&known| char::from(known) == meant).map(|digit| digit as u8)
}
