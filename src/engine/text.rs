//! Small jobs on text, above all keeping what users wrote harmless.

use std::borrow::Cow;
use std::fmt::Display;

use unicode_segmentation::UnicodeSegmentation;

/// The most characters in a name that a player gives.
pub const NAME_LIMIT: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NameFault {
    #[error("A name has at most {NAME_LIMIT} characters, and that one has {0}")]
    TooLong(usize),
    #[error("A name cannot hold control characters")]
    HasControls,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line} is not UTF-8 text; save the file as UTF-8")]
pub struct NotText {
    line: usize,
}

/// UTF-8, or UTF-16 after a byte-order mark, as text whose lines end in `\n`.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, NotText> {
    let (text, _, is_garbled) = encoding_rs::UTF_8.decode(bytes);
    match text.find(|c| c == '\0' || is_garbled && c == char::REPLACEMENT_CHARACTER) {
        Some(at) => Err(NotText { line: text[..at].split('\n').count() }),
        None if text.contains('\r') => Ok(text.replace("\r\n", "\n").replace('\r', "\n").into()),
        None => Ok(text),
    }
}

/// A name without the spaces around it, or `None` if that leaves nothing.
pub fn check_name(typed: &str) -> Result<Option<&str>, NameFault> {
    let name = typed
        .trim_matches(|c: char| c.is_ascii_whitespace() || c.is_whitespace() && !is_control(c));
    match name_length(name) {
        _ if name.contains(is_control) => Err(NameFault::HasControls),
        0 => Ok(None),
        length if length > NAME_LIMIT => Err(NameFault::TooLong(length)),
        _ => Ok(Some(name)),
    }
}

/// How many characters a reader sees. A pile of marks counts as more, so that a name stays small.
pub fn name_length(name: &str) -> usize {
    const LONGEST_DECOMPOSED_LETTER: usize = 4;
    name.graphemes(true)
        .map(|letter| letter.chars().count().div_ceil(LONGEST_DECOMPOSED_LETTER))
        .sum()
}

/// Whether a stored name is one that a player could have given.
pub fn is_name(name: &str) -> bool {
    check_name(name) == Ok(Some(name))
}

/// Whether a character could move the cursor, break a line or reorder the text around it.
pub fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Text from outside, with its control characters spelt out.
pub fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        if is_control(c) { safe.extend(c.escape_default()) } else { safe.push(c) }
    }
    safe
}

/// Printable text, cut to a length fit for a message.
pub fn excerpt(text: &str) -> String {
    clip(text, 60)
}

/// Printable text, cut after `most` characters.
pub fn clip(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => printable(&text[..end]) + "...",
        None => printable(text),
    }
}

/// Fills each `{name}` of a template. What is filled in is never looked at again, so it stays text.
pub fn fill(template: &str, values: &[(&str, &str)]) -> String {
    let mut pieces = template.split('{');
    let mut filled = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let known = piece.split_once('}').and_then(|(name, rest)| {
            values.iter().find(|(key, _)| *key == name).map(|(_, value)| [*value, rest])
        });
        filled.extend(known.unwrap_or(["{", piece]));
    }
    filled
}

/// "a, b or c", with the given last word.
pub fn list(items: impl IntoIterator<Item = impl Display>, last_word: &str) -> String {
    let mut written: Vec<String> = Vec::new();
    items.into_iter().for_each(|item| written.push(item.to_string()));
    joined(written, last_word)
}

/// "a, b and 3 more", naming at `most` so many.
pub fn list_up_to(items: &[String], most: usize) -> String {
    let more = (items.len() > most).then(|| format!("{} more", items.len() - most));
    list(items.iter().take(most).chain(&more), "and")
}

fn joined(mut items: Vec<String>, last_word: &str) -> String {
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {last_word} {last}", items.join(", ")) }
}

/// "1 turn", "2 turns".
pub fn count(number: impl Into<u64>, noun: &str) -> String {
    let number: u64 = number.into();
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// A worked-out chance as a percentage, which reads 0% or 100% only when that is so.
pub fn percent(chance: f64) -> String {
    match chance {
        ..=0.0 => "0%".into(),
        ..0.0005 => "under 0.1%".into(),
        ..0.9995 => format!("{:.1}%", chance * 100.0),
        ..1.0 => "over 99.9%".into(),
        _ => "100%".into(),
    }
}

/// The same for a table: to so many decimals, and as `<0.01%` or `>99.99%` where those are too few.
pub fn percent_to(chance: f64, decimals: usize) -> String {
    let written = |chance: f64| format!("{:.decimals$}%", chance * 100.0);
    let (rounded, shown) = (written(chance), written(short_of_certain(chance, decimals + 2)));
    match (rounded == shown, chance < 0.5) {
        (true, _) => shown,
        (false, true) => format!("<{shown}"),
        (false, false) => format!(">{shown}"),
    }
}

/// The nearest chance that so many decimals do not round to 0 or 1, unless it is 0 or 1.
pub fn short_of_certain(chance: f64, decimals: usize) -> f64 {
    let least = 0.1_f64.powi(decimals as i32);
    if 0.0 < chance && chance < 1.0 { chance.clamp(least, 1.0 - least) } else { chance }
}

/// A chance as a percentage for a menu: without its decimal where that is 0.
pub fn whole_percent(chance: f64) -> String {
    percent(chance).replace(".0%", "%")
}

/// An answer or an option's name, in the form in which the two are compared.
pub fn fold(text: &str) -> String {
    text.to_lowercase().replace([' ', '-'], "_")
}

/// The word with a capital first letter.
pub fn capitalised(word: &str) -> String {
    let mut chars = word.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
}

/// "a relic", "an improvement". It goes by the first letter alone.
pub fn a_or_an(noun: &str) -> String {
    format!("{} {noun}", if noun.starts_with(['a', 'e', 'i', 'o', 'u']) { "an" } else { "a" })
}

/// The known word that `word` is most likely a slip for.
pub fn nearest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word: String = word.chars().take(64).collect();
    let scored =
        known.into_iter().take(1000).map(|known| (strsim::jaro_winkler(&word, known), known));
    let (likeness, best) = scored.max_by(|a, b| a.0.total_cmp(&b.0))?;
    (likeness > 0.75).then_some(best)
}

/// What follows the refusal of an unknown word: a guess at the one that was meant, if there is any.
pub fn suggestion<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    nearest(word, known).map(|id| format!("; did you mean \"{id}\"?")).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_filled_in_name_is_never_a_template() {
        let values = [("hunter", "{ghost}"), ("ghost", "Moth")];
        assert_eq!(fill("{hunter} meets {ghost} {x} {", &values), "{ghost} meets Moth {x} {");
    }

    #[test]
    fn only_certainty_reads_as_certain() {
        let shown = [0.0, 0.0001, 0.5, 0.9999, 1.0].map(percent);
        assert_eq!(shown, ["0%", "under 0.1%", "50.0%", "over 99.9%", "100%"]);
        assert_eq!([1e-300, 1.0_f64.next_down()].map(percent), ["under 0.1%", "over 99.9%"]);
        let shown = [0.0, 1e-300, 0.00007, 0.5, 0.99993, 0.99996, 1.0].map(|it| percent_to(it, 2));
        assert_eq!(shown, ["0.00%", "<0.01%", "0.01%", "50.00%", "99.99%", ">99.99%", "100.00%"]);
        assert_eq!([0.005, 0.995].map(|it| percent_to(it, 0)), ["<1%", ">99%"]);
    }

    #[test]
    fn a_letter_counts_once_however_it_is_spelt() {
        for letter in ["é", "e\u{301}", "e\u{323}\u{302}", "\u{1112}\u{1161}\u{11ab}", "हि"] {
            assert!(is_name(&letter.repeat(32)), "{letter}");
            assert_eq!(check_name(&letter.repeat(33)), Err(NameFault::TooLong(33)));
        }
        assert!(!is_name(&format!("e{}", "\u{301}".repeat(128))));
    }
}
