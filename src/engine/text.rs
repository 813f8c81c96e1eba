//! Small jobs on text, above all keeping what users wrote harmless.

use std::fmt::Display;

/// The most characters in a name that a player gives.
pub const NAME_LIMIT: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NameFault {
    #[error("A name has at most {NAME_LIMIT} characters, and that one has {0}")]
    TooLong(usize),
    #[error("A name cannot hold control characters")]
    HasControls,
}

/// A name without the spaces around it, or `None` if that leaves nothing.
pub fn check_name(typed: &str) -> Result<Option<&str>, NameFault> {
    let name = typed
        .trim_matches(|c: char| c.is_ascii_whitespace() || c.is_whitespace() && !is_control(c));
    match name.chars().count() {
        _ if name.contains(is_control) => Err(NameFault::HasControls),
        0 => Ok(None),
        length if length > NAME_LIMIT => Err(NameFault::TooLong(length)),
        _ => Ok(Some(name)),
    }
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
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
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
        ..1e-12 => "0%".into(),
        ..0.0005 => "under 0.1%".into(),
        ..0.9995 => format!("{:.1}%", chance * 100.0),
        ..0.999_999_999_999 => "over 99.9%".into(),
        _ => "100%".into(),
    }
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

/// The known word that `word` is most likely a slip for.
pub fn nearest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word: String = word.chars().take(64).collect();
    let scored =
        known.into_iter().take(1000).map(|known| (strsim::jaro_winkler(&word, known), known));
    let (likeness, best) = scored.max_by(|a, b| a.0.total_cmp(&b.0))?;
    (likeness > 0.75).then_some(best)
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
    }
}
