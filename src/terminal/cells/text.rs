//! Styled text, measured and wrapped in cells.

use ratatui::buffer::CellWidth;
use ratatui::style::Style;
use textwrap::WordSplitter::NoHyphenation;
use unicode_segmentation::UnicodeSegmentation;

use super::palette::PLAIN;

pub type Line = ratatui::text::Line<'static>;
pub type Span = ratatui::text::Span<'static>;

/// The cells that text takes when drawn, which is a grapheme at a time.
pub fn width(text: &str) -> i32 {
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
        return text.len() as i32;
    }
    ratatui::text::Span::raw(text)
        .styled_graphemes(PLAIN)
        .map(|it| i32::from(symbol_width(it.symbol)))
        .sum()
}

/// A half-width kana's sound mark takes one cell. Ratatui counts it twice under some versions of
/// `unicode-width`.
pub(super) fn symbol_width(symbol: &str) -> u16 {
    const SOUND_MARKS: [char; 2] = ['\u{ff9e}', '\u{ff9f}'];
    let pieces = symbol.split(SOUND_MARKS).map(|piece| piece.cell_width() + 1);
    pieces.fold(0, u16::saturating_add) - 1
}

pub fn spans_width(spans: &[Span]) -> i32 {
    spans.iter().map(|span| width(&span.content)).sum()
}

pub fn line_width(line: &Line) -> i32 {
    spans_width(&line.spans)
}

pub fn padded(text: &str, columns: i32) -> String {
    format!("{text}{}", " ".repeat((columns - width(text)).max(0) as usize))
}

/// As much as fits, with an ellipsis for the rest.
pub fn cut(text: &str, columns: i32) -> String {
    if width(text) <= columns {
        return text.into();
    }
    let mut taken = width("…");
    let fits = |symbol: &&str| {
        taken += width(symbol);
        taken <= columns
    };
    text.graphemes(true).take_while(fits).chain(["…"]).collect()
}

pub fn span(text: impl Into<String>, style: Style) -> Span {
    Span::styled(text.into(), style)
}

pub fn wrap(text: &str, columns: i32) -> Vec<String> {
    // The wrapper counts characters, and some take more cells than it thinks.
    let mut limit = columns.max(2) as usize;
    loop {
        // A break at a hyphen would cut a range such as 1-3 in two.
        let options = textwrap::Options::new(limit).word_splitter(NoHyphenation);
        let rows = textwrap::wrap(text, options);
        if limit == 2 || rows.iter().all(|row| width(row) <= columns) {
            return rows.into_iter().map(String::from).collect();
        }
        limit -= 1;
    }
}

/// As [`wrap`], with each word in the style that it had.
pub fn flow(line: &Line, columns: i32) -> Vec<Line> {
    match line_width(line) {
        0 => return Vec::new(),
        taken if taken <= columns => return vec![line.clone()],
        _ => {}
    }
    let mut marks = line.iter().flat_map(|it| it.content.chars().map(|mark| (mark, it.style)));
    let rows = wrap(&line.to_string(), columns).into_iter().map(|row| {
        let mut spans: Vec<Span> = Vec::new();
        for mark in row.chars() {
            let style = marks.find(|it| it.0 == mark).map_or(PLAIN, |it| it.1);
            match spans.last_mut().filter(|last| last.style == style) {
                Some(last) => last.content.to_mut().push(mark),
                None => spans.push(span(mark, style)),
            }
        }
        Line::from(spans)
    });
    rows.collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn text_is_cut_by_cells_and_between_whole_letters() {
        let texts = ["Bobbin", "Bobbincob", "火の玉小僧", "e\u{301}e\u{301}abce\u{301}f"];
        assert_eq!(
            texts.map(|it| super::cut(it, 6)),
            ["Bobbin", "Bobbi…", "火の…", "e\u{301}e\u{301}abc…"]
        );
    }

    #[test]
    fn a_range_is_never_wrapped_at_its_hyphen() {
        assert_eq!(super::wrap("Dice 1-3 damage", 7), ["Dice", "1-3", "damage"]);
    }
}
