//! Finds the link, command or code in whatever is pasted, and writes it as a plain link.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use unicode_normalization::char::is_combining_mark;

use super::link::{RUN, game_named, is_flag, takes_value};
use super::listing::Listing;
use super::modded;
use crate::games::ranch::position::{Subject, is_meant_as, is_meant_as_code, leading_code};

/// What is put round a link, besides spaces, and is never part of one.
const WRAPPERS: &str = "<>[]|\"`“”„«»（）「」、，。";
const DASHES: [char; 6] = ['—', '–', '―', '‒', '−', '‑'];
const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];
/// More than any game takes, and more than a name holds. They keep the search linear.
const MOST_FLAGS: usize = 16;
const MOST_QUOTED: usize = 200;

/// How surely some words are what was meant.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Sureness {
    /// "the duel".
    GameAlone,
    /// An address that names no game.
    Address,
    /// "Puzzle 17".
    Mention,
    /// A link, a code, or a command that begins `grimling`.
    Certain,
}

/// The link for what a friend has sent. Anything else is given back, for `Link::read` to refuse.
pub fn link_in(pasted: &str) -> String {
    find(pasted).map_or_else(|| pasted.trim().into(), |(_, link)| link)
}

/// Whether the text holds more of a link than a game's name.
pub fn holds_link(pasted: &str) -> bool {
    find(pasted).is_some_and(|(sureness, _)| sureness > Sureness::GameAlone)
}

/// The surest, and of those the last: a shared result has its title and players' names first.
fn find(pasted: &str) -> Option<(Sureness, String)> {
    let text = with_whole_code(&with_plain_dashes(pasted).replace("&amp;", "&"), 1);
    let (mut words, mut before) = (Words(&text), "");
    let found = std::iter::from_fn(|| {
        let word = words.next()?;
        let found = address(word).or_else(|| command(before, bare(word), words.after(word)));
        before = bare(word);
        Some(found)
    });
    found.flatten().max_by_key(|(sureness, _)| *sureness)
}

/// Undoes what a chat makes of `--`, and of the hyphens in a date.
fn with_plain_dashes(text: &str) -> String {
    let mut pieces = text.split(DASHES);
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let unhyphened = piece.trim_start_matches('-');
        let word = unhyphened.split(|c: char| !c.is_ascii_alphabetic() && c != '-').next();
        let is_digit = |c: char| c.is_ascii_digit();
        plain.extend(match word.is_some_and(is_flag) {
            true => [" --", unhyphened],
            false if plain.ends_with(is_digit) && piece.starts_with(is_digit) => ["-", piece],
            false => [" ", piece],
        });
    }
    plain
}

/// Joins up the last code, which may have been wrapped over lines, and a mod's fight before it.
fn with_whole_code(text: &str, more: usize) -> String {
    let begins_a_word = |&at: &usize| {
        let before = &text[..at];
        !before.ends_with(char::is_alphanumeric)
            || ["%3D", "%3d"].iter().any(|it| before.ends_with(it))
    };
    let mut starts = text.char_indices().rev().map(|(at, _)| at).filter(begins_a_word);
    let Some(start) = starts.find(|&at| is_meant_as_code(&text[at..])) else { return text.into() };
    let (code, rest) = leading_code(&text[start..]);
    let before = match is_meant_as(Subject::Mod, &code) && more > 0 {
        true => with_whole_code(&text[..start], more - 1),
        false => text[..start].into(),
    };
    [&before, &code, rest].concat()
}

/// What is yet to be read.
#[derive(Clone, Copy)]
struct Words<'a>(&'a str);

impl<'a> Words<'a> {
    fn next(&mut self) -> Option<&'a str> {
        let is_gap = |c: char| c.is_whitespace() || WRAPPERS.contains(c);
        let text = self.0.trim_start_matches(is_gap);
        let word;
        (word, self.0) = text.split_at(text.find(is_gap).unwrap_or(text.len()));
        (!word.is_empty()).then_some(word)
    }

    /// None, if the word just read has ended its sentence.
    fn after(self, word: &str) -> Self {
        if word.ends_with(['.', '!', '?']) { Self("") } else { self }
    }

    /// A flag's value, which has spaces in it only between quotes.
    fn value(&mut self) -> &'a str {
        let quoted = QUOTES.into_iter().find_map(|(open, close)| {
            let text = self.0.trim_start().strip_prefix(open)?;
            let (end, _) = text.char_indices().take(MOST_QUOTED).find(|(_, c)| *c == close)?;
            Some((&text[..end], Self(&text[end + close.len_utf8()..])))
        });
        let value;
        (value, *self) = quoted.unwrap_or_else(|| {
            let word = self.next().unwrap_or_default();
            (bare(word), self.after(word))
        });
        value
    }
}

fn is_mark(c: char) -> bool {
    !c.is_alphanumeric() && !is_combining_mark(c)
}

/// Without the marks round it. A hyphen in front is a flag's, or a minus.
fn bare(word: &str) -> &str {
    word.trim_start_matches(|c| is_mark(c) && c != '-').trim_end_matches(is_mark)
}

/// A whole address, or what follows its `#`.
fn address(word: &str) -> Option<(Sureness, String)> {
    let (page, link) = match (word.split_once('#'), word.split_once("%23")) {
        (Some(halves), _) => halves,
        // A site that redirects has the address as one of its own values.
        (_, Some((page, link))) if page.contains('/') => (page, link.split('&').next()?),
        _ if word.contains("://") => return Some((Sureness::Address, bare(word).into())),
        _ => ("", word),
    };
    let link = plain_link(link);
    let first = link.split(['=', '&']).next()?;
    let is_link = first.eq_ignore_ascii_case("seed") || game_named(first).is_some();
    match (is_link, page.contains('/')) {
        (true, is_address) if is_address || first != link => Some((Sureness::Certain, link)),
        (false, true) => Some((Sureness::Address, format!("{page}#{link}"))),
        _ => None,
    }
}

fn plain_link(link: &str) -> String {
    // A part with no `=` of its own has been escaped once more on its way.
    let unescape = |part: &str| {
        let escapes = [("%3D", "="), ("%3d", "="), ("%26", "&"), ("%25", "%")];
        let due = escapes.iter().filter(|_| !part.contains('='));
        due.fold(part.to_owned(), |part, (escape, mark)| part.replace(escape, mark))
    };
    let link =
        link.split_once('?').filter(|(_, query)| query.contains('=')).map_or(link, |it| it.0);
    let link = Vec::from_iter(link.split('&').map(unescape)).join("&");
    let link = Vec::from_iter(link.split('&').filter(|part| !is_tracker(part))).join("&");
    // A code shows for itself whether it is whole, but a number that is cut short is a number still.
    let may_be_cut = (link.ends_with('…') || link.ends_with("..."))
        && !["battle=grim", "puzzle=grim", "&run=grim"].iter().any(|code| link.contains(code));
    let link = link.trim_start_matches(is_mark).trim_end_matches(|c| is_mark(c) && c != '=');
    format!("{link}{}", if may_be_cut && link.contains('=') { "…" } else { "" })
}

/// What sites add to a link, to count who follows it.
fn is_tracker(part: &str) -> bool {
    part.split_once('=').is_some_and(|(key, _)| {
        key.ends_with("clid")
            || ["utm_", "mc_", "igsh", "_"].iter().any(|start| key.starts_with(start))
            || ["si", "ref", "mibextid"].contains(&key)
    })
}

/// A game or a code, and the flags that follow it.
fn command(before: &str, word: &str, mut rest: Words<'_>) -> Option<(Sureness, String)> {
    if is_meant_as_code(word) {
        let code = word.split(is_mark).next()?;
        let keys = [(Subject::Run, "climb&run"), (Subject::Puzzle, "puzzle")];
        let key =
            keys.into_iter().find(|(it, _)| is_meant_as(*it, code)).map_or("battle", |it| it.1);
        // As a flag's value, it has been read with its command.
        let is_alone = !matches!(before.strip_prefix("--"), Some(RUN | modded::KEY));
        return is_alone.then(|| (Sureness::Certain, format!("{key}={code}{}", flags(rest))));
    }
    let game = game_named(word)?;
    let is_daily = before.eq_ignore_ascii_case("daily") && game.has_flag("day");
    let subject = subject(game, &mut rest).or(is_daily.then(|| "&daily".into()));
    let link = format!("{}{}{}", game.id(), subject.unwrap_or_default(), flags(rest));
    let sureness = match before.eq_ignore_ascii_case("grimling") {
        _ if link == game.id() => Sureness::GameAlone,
        true => Sureness::Certain,
        false => Sureness::Mention,
    };
    Some((sureness, link))
}

/// The number or the date that comes straight after a game's name.
fn subject(game: &dyn Listing, rest: &mut Words<'_>) -> Option<String> {
    let mut beyond = *rest;
    let value = beyond.value();
    let digits = value.strip_prefix('-').unwrap_or(value);
    let key = match digits.starts_with(|c: char| c.is_ascii_digit()) {
        true if digits.contains('-') && game.has_flag("day") => "&day",
        true if game.has_flag("card") => "&card",
        true if game.has_flag("number") => "",
        _ => return None,
    };
    *rest = beyond;
    Some(format!("{key}={}", escaped(value)))
}

fn flags(mut rest: Words<'_>) -> String {
    let flags = std::iter::from_fn(|| {
        let word = rest.next()?;
        rest = rest.after(word);
        let flag = bare(word).strip_prefix("--")?;
        Some(match flag.split_once('=') {
            Some((key, value)) => format!("&{key}={}", escaped(value)),
            None if takes_value(flag) => format!("&{flag}={}", escaped(rest.value())),
            None => format!("&{flag}"),
        })
    });
    flags.take(MOST_FLAGS).collect()
}

fn escaped(value: &str) -> String {
    const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.');
    utf8_percent_encode(value, ESCAPED).to_string()
}
