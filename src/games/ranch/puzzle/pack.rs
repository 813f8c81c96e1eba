//! Puzzles as they are stored: the built-in pack, and the files that `lab puzzles` writes.
//!
//! After a header that gives the version, each line is one puzzle:
//! `id grade idea turns code`, and for a lesson then `| title | teaching`.

use std::collections::HashSet;
use std::fmt;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use serde::Serialize;
use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::engine::text::{excerpt, is_control, list};
use crate::games::ranch::battle::Goal;
use crate::games::ranch::position::{CodeError, Subject, is_meant_as_code, open, seal, seal_as};

pub const GRADES: RangeInclusive<u8> = 1..=5;
pub const HEADER: &str = "grimling puzzles";
const VERSION: u32 = 1;
const ID_LENGTHS: RangeInclusive<usize> = 1..=24;
const TITLE_LIMIT: usize = 32;
const TEACHING_LIMIT: usize = 240;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Puzzle {
    /// What progress is kept by. It does not depend on the place in the pack.
    pub id: String,
    pub grade: u8,
    pub idea: Idea,
    /// Of the quickest certain win, with the worst luck.
    pub turns: u16,
    /// Its position.
    pub code: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lesson: Option<Lesson>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Lesson {
    pub title: String,
    pub teaching: String,
}

impl Puzzle {
    /// Its grade, idea and turns, and then its position. A lesson's words are left out.
    pub fn to_code(&self) -> Option<String> {
        let (version, position) = open(&self.code, Subject::Fight).ok()?;
        let terms = [self.grade, self.idea as u8, self.turns.min(31) as u8, version];
        Some(seal(Subject::Puzzle, &[&terms[..], &position].concat()))
    }

    pub fn from_code(code: &str) -> Result<Self, CodeError> {
        let digits = open(code, Subject::Puzzle)?.1;
        let (&[grade, idea, turns, version], position) =
            digits.split_first_chunk().ok_or(CodeError::Unpackable)?;
        let idea = *Idea::VARIANTS.get(usize::from(idea)).ok_or(CodeError::Newer)?;
        let code = seal_as([version, Subject::Fight as u8], position);
        let puzzle =
            Self { id: "sent".into(), grade, idea, turns: turns.into(), code, lesson: None };
        (GRADES.contains(&grade) && turns > 0).then_some(puzzle).ok_or(CodeError::Unpackable)
    }
}

/// What a puzzle cannot be won without. A code has its place here, so a new one goes at the end.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    PartialOrd,
    Ord,
    Serialize,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Idea {
    Element,
    Guard,
    SaveMp,
    SapMp,
    Switch,
    Sacrifice,
    Relay,
    Linger,
    SetUp,
    Timing,
    Recover,
    Deny,
    Cleanse,
    Ability,
    HoldBack,
    Item,
    Soften,
}

impl Idea {
    pub fn id(self) -> &'static str {
        self.into()
    }

    /// Whether a puzzle with this goal can be named for it. Every catch is a softening.
    pub fn fits(self, goal: Goal) -> bool {
        (self == Self::Soften) == (goal == Goal::Catch)
    }

    pub fn name(self) -> &'static str {
        self.words().0
    }

    /// Where to look, without the move.
    pub fn nudge(self) -> &'static str {
        self.words().1
    }

    fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Element => ("elements", "Look at the elements: who should be facing whom?"),
            Self::Guard => ("a guard", "One of the foe's blows matters more than the rest."),
            Self::SaveMp => ("saving MP", "Count your MP. Where will it do the most good?"),
            Self::SapMp => ("sapping MP", "Count the MP on both sides. It can change hands."),
            Self::Switch => ("a switch", "The right monster has to be in front at the right time."),
            Self::Sacrifice => ("a sacrifice", "You need not bring everybody home."),
            Self::Relay => ("a relay", "A change of monster need not cost a turn."),
            Self::Linger => ("slow harm", "Some harm goes on working while you do other things."),
            Self::SetUp => ("a set-up", "A small turn now can buy a big one later."),
            Self::Timing => ("timing", "A move is worth more at one moment than at another."),
            Self::Recover => ("recovery", "Lasting one turn longer may be all that you need."),
            Self::Deny => ("denial", "What if the foe could not do what it means to?"),
            Self::Cleanse => ("undoing", "A condition need not stay where it is."),
            Self::Ability => ("an ability", "Read what your own monsters do unasked."),
            Self::HoldBack => ("holding back", "Read what the foe does unasked, and when."),
            Self::Item => ("an item", "Look in the bag, and pick your moment."),
            Self::Soften => ("softening", "A snare is sure only of a foe that is low and ailing."),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct PackError {
    pub line: usize,
    pub cause: String,
}

/// The lessons, and then the rest by grade. Its codes are for the built-in rules.
pub fn built_in() -> &'static [Puzzle] {
    static PACK: LazyLock<Vec<Puzzle>> =
        LazyLock::new(|| read(include_str!("pack.txt")).expect("a test reads the built-in pack"));
    &PACK
}

/// A file's text, which [`read`] turns back into the same puzzles.
pub fn write(puzzles: &[Puzzle]) -> String {
    let lines = puzzles.iter().map(|puzzle| format!("{puzzle}\n"));
    std::iter::once(format!("{HEADER} {VERSION}\n")).chain(lines).collect()
}

/// Skips blank lines and those that begin with `#`. Codes are left unopened, since that takes rules.
pub fn read(text: &str) -> Result<Vec<Puzzle>, PackError> {
    let numbered = (1..).zip(text.lines().map(str::trim));
    let mut lines = numbered.filter(|(_, text)| !text.is_empty() && !text.starts_with('#'));
    let (line, header) = lines.next().unwrap_or((1, ""));
    check_header(header).map_err(|cause| PackError { line, cause })?;
    let mut ids: HashSet<String> = HashSet::new();
    let puzzles = lines.map(|(line, text)| {
        let puzzle = parse(text).map_err(|cause| PackError { line, cause })?;
        if !ids.insert(puzzle.id.clone()) {
            let cause = format!("an earlier puzzle has the id \"{}\"", puzzle.id);
            return Err(PackError { line, cause });
        }
        Ok(puzzle)
    });
    puzzles.collect()
}

fn check_header(header: &str) -> Result<(), String> {
    match header.strip_prefix(HEADER).and_then(|version| version.trim().parse::<u32>().ok()) {
        Some(VERSION) => Ok(()),
        Some(version) if version > VERSION => {
            Err("these puzzles are from a newer release of Grimling".into())
        }
        _ => Err(format!("a file of puzzles begins with \"{HEADER} {VERSION}\"")),
    }
}

fn parse(line: &str) -> Result<Puzzle, String> {
    let mut parts = line.splitn(3, '|').map(str::trim);
    let fields: Vec<&str> = parts.next().unwrap_or_default().split_whitespace().collect();
    let &[id, grade, idea, turns, code] = fields.as_slice() else {
        return Err("a puzzle is five words: its id, grade, idea, turns and code".into());
    };
    let wrong = |what: &str, written: &str, due: &str| {
        format!("the {what} \"{}\" is not {due}", excerpt(written))
    };
    let is_plain = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-';
    if !ID_LENGTHS.contains(&id.len()) || !id.chars().all(is_plain) {
        let due = format!("up to {} small letters, digits and hyphens", ID_LENGTHS.end());
        return Err(wrong("id", id, &due));
    }
    if !is_meant_as_code(code) || !code.chars().all(|c| c.is_ascii_alphanumeric()) {
        return Err(wrong("code", code, "a position's"));
    }
    let grades = || format!("from {} to {}", GRADES.start(), GRADES.end());
    let ideas = || list(Idea::VARIANTS.iter().map(|idea| idea.id()), "or");
    Ok(Puzzle {
        id: id.into(),
        grade: (grade.parse().ok().filter(|grade| GRADES.contains(grade)))
            .ok_or_else(|| wrong("grade", grade, &grades()))?,
        idea: idea.parse().map_err(|_| wrong("idea", idea, &ideas()))?,
        turns: (turns.parse().ok().filter(|&turns| turns > 0))
            .ok_or_else(|| wrong("count of turns", turns, "a whole number from 1"))?,
        code: code.into(),
        lesson: parts.next().map(|title| lesson(title, parts.next())).transpose()?,
    })
}

fn lesson(title: &str, teaching: Option<&str>) -> Result<Lesson, String> {
    let checked = |what: &str, text: &str, limit: usize| {
        let fits = (1..=limit).contains(&text.chars().count()) && !text.chars().any(is_control);
        fits.then(|| text.to_owned())
            .ok_or_else(|| format!("a lesson's {what} is 1 to {limit} printable characters"))
    };
    Ok(Lesson {
        title: checked("title", title, TITLE_LIMIT)?,
        teaching: checked("teaching", teaching.unwrap_or_default(), TEACHING_LIMIT)?,
    })
}

/// Its line in a file.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { id, grade, idea, turns, code, lesson } = self;
        write!(f, "{id} {grade} {} {turns} {code}", idea.id())?;
        lesson
            .iter()
            .try_for_each(|Lesson { title, teaching }| write!(f, " | {title} | {teaching}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SAMPLE: &str =
        "grimling puzzles 1\nfirst 1 set_up 2 grim1 | A Title | Wait | then hit.\n";

    #[test]
    fn the_built_in_pack_is_just_what_would_be_written() {
        assert_eq!(write(built_in()), include_str!("pack.txt"));
    }

    #[test]
    fn crlf_and_comments_change_nothing() {
        let puzzles = read(SAMPLE).unwrap();
        assert_eq!(puzzles[0].lesson.as_ref().unwrap().teaching, "Wait | then hit.");
        let saved = format!("# mine\r\n\r\n{}", SAMPLE.replace('\n', " \r\n"));
        assert_eq!(read(&saved).unwrap(), puzzles);
    }

    #[test]
    fn a_fault_is_told_with_its_line() {
        for (line, cause) in [
            ("b 1 guard 2", "five words"),
            ("B 1 guard 2 grim1", "the id \"B\""),
            ("b 6 guard 2 grim1", "the grade \"6\" is not from 1 to 5"),
            ("b 1 gaurd 2 grim1", "the idea \"gaurd\" is not element, guard"),
            ("b 1 guard 0 grim1", "the count of turns \"0\""),
            ("b 1 guard 2 fight.toml", "the code \"fight.toml\""),
            ("b 1 guard 2 grim1 | A Title", "a lesson's teaching"),
            ("b 1 guard 2 grim1 | \u{1b}[2J | Hit.", "a lesson's title"),
            ("first 1 guard 2 grim1", "an earlier puzzle has the id \"first\""),
        ] {
            let error = read(&format!("{SAMPLE}\n{line}\n")).unwrap_err();
            assert!(error.line == 4 && error.cause.contains(cause), "{line}: {error}");
        }
        assert!(read("").unwrap_err().cause.contains("begins with \"grimling puzzles 1\""));
        assert!(read("grimling puzzles 2").unwrap_err().cause.contains("newer release"));
    }
}
