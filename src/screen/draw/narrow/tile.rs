//! One option as rows to tap: whole across the screen, or in two rows of a grid.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::lines::{Lines, behind, gap};
use crate::engine::prompt::Choice;
use crate::screen::brief::{self, Pieces, pieces_width};
use crate::screen::canvas::{clip, flow, line_width, span, width, wrap};
use crate::screen::draw::menu::Menu;
use crate::screen::layout::detail;
use crate::screen::palette::{BOLD, FAINT, Hue, PLAIN};
use crate::screen::table;

/// The fewest rows that a finger can be sure of.
pub const ROWS: i32 = 2;
/// The highlight, a number of two digits and a gap.
const MARGIN: i32 = 4;

#[derive(Clone)]
pub struct Tile {
    pub place: usize,
    /// A row that is too long is cut when it is drawn.
    pub rows: Lines,
    pub is_whole: bool,
    pub has_whole_label: bool,
    /// What cannot be chosen need not be large enough to tap.
    pub least_rows: i32,
}

/// Makes the tiles of one menu.
pub struct Tiler<'a> {
    pub look: Menu<'a>,
    pub choices: &'a [Choice],
    /// Whether it is a ranch fight's menu, whose options are given as figures.
    pub is_table: bool,
}

impl Tiler<'_> {
    /// The styles of a choice's number, label and detail.
    fn styles(&self, place: usize) -> [Style; 3] {
        let hue = self.look.hue;
        match (place == self.look.selected, self.choices[place].is_available()) {
            (true, _) => [hue.badge(), hue.badge(), PLAIN],
            (false, true) => [hue.style(), BOLD, PLAIN],
            (false, false) => [FAINT; 3],
        }
    }

    /// The mark and the number, in so many columns or as few as they need.
    fn lead(&self, place: usize, columns: i32) -> Pieces {
        let mark = match (place == self.look.selected, self.choices[place].is_available()) {
            (true, _) => span("▶", self.look.hue.bold()),
            (false, true) => span(" ", PLAIN),
            (false, false) => span("×", FAINT),
        };
        vec![mark, span(format!("{:>1$} ", place + 1, columns as usize - 2), self.styles(place)[0])]
    }

    /// The coach's figure, or its star alone.
    fn odds(&self, choice: &Choice) -> Pieces {
        let coach = self.look.coach;
        if coach.has_column {
            let odds = self.look.odds(&choice.id);
            let figure = odds.content.split_whitespace().collect::<Vec<&str>>().join(" ");
            return vec![span(format!("{:>8}", figure.replace("★ ", "★")), odds.style)];
        }
        Vec::from_iter(coach.is_best(&choice.id).then(|| span("★", Hue::Teal.bold())))
    }

    /// A choice's label beside its number, with `words` wrapped beneath.
    pub fn with_words(&self, place: usize, words: &str, columns: i32) -> Tile {
        self.laid_out(place, Pieces::new(), span(words, self.styles(place)[2]).into(), columns)
    }

    pub fn whole(&self, place: usize, columns: i32) -> Tile {
        let choice = &self.choices[place];
        let reason = span(format!("{}: {}", choice.label, detail(choice)), FAINT);
        if !choice.is_available() && MARGIN + width(&reason.content) < columns {
            let rows = vec![[self.lead(place, MARGIN), vec![reason]].concat().into()];
            return Tile { place, rows, is_whole: true, has_whole_label: true, least_rows: 1 };
        }
        if !self.is_table || !choice.is_available() || !brief::has_forecast(choice) {
            return self.with_words(place, detail(choice), columns);
        }
        let (is_attack, reply) = (brief::is_attack(choice), brief::reply(choice, i32::MAX));
        let fells = brief::round(choice).is_some_and(|round| round.fells);
        let stakes = if is_attack || fells { brief::stakes(choice) } else { Pieces::new() };
        let kind = brief::kind(choice).map(|kind| span(format!("{} ", &kind[..3]), FAINT));
        let words = vec![span(brief::other_words(choice), PLAIN)];
        let rest = [Vec::from_iter(kind), brief::cost(choice), stakes, words].concat();
        // The damage and the reply go beside the label for as long as they fit there.
        let free = columns - MARGIN - width(&choice.label) - 1 - pieces_width(&self.odds(choice));
        let (hit, attacks) =
            (brief::hit(choice), self.choices.iter().filter(|it| brief::is_attack(it)));
        let column = attacks.map(|it| width(&it.label)).max().unwrap_or(0) - width(&choice.label);
        let (beside, below) = match free - pieces_width(&reply) - pieces_width(&hit) {
            spare @ 1.. => {
                let before = (column + 1).clamp(1, spare);
                let pieces =
                    [vec![gap(before, PLAIN)], hit, vec![gap(spare - before, PLAIN)], reply];
                (pieces.concat(), rest)
            }
            _ if pieces_width(&reply) <= free => (reply, [hit, rest].concat()),
            _ => (Pieces::new(), [hit, reply, rest].concat()),
        };
        self.laid_out(place, beside, below.into(), columns)
    }

    fn laid_out(&self, place: usize, beside: Pieces, below: Line<'static>, columns: i32) -> Tile {
        let (choice, style) = (&self.choices[place], self.styles(place)[1]);
        let (mut corner, text_columns) = ([beside, self.odds(choice)].concat(), columns - MARGIN);
        let mut rows = Lines::new();
        for words in wrap(&choice.label, text_columns - 1 - pieces_width(&self.odds(choice))) {
            let lead =
                if rows.is_empty() { self.lead(place, MARGIN) } else { vec![gap(MARGIN, PLAIN)] };
            let free = text_columns - width(&words) - 1 - pieces_width(&corner);
            let label = vec![span(words + " ", style), gap(free, PLAIN)];
            rows.push([lead, label, std::mem::take(&mut corner)].concat().into());
        }
        if line_width(&below) > 0 {
            rows.extend(behind(gap(MARGIN, PLAIN), gap(MARGIN, PLAIN), flow(&below, text_columns)));
        }
        Tile { place, rows, is_whole: true, has_whole_label: true, least_rows: ROWS }
    }

    /// Two rows: the label, and the rest of it or else the start of the detail.
    pub fn small(&self, place: usize, columns: i32) -> Tile {
        let (choice, [_, bold, plain]) = (&self.choices[place], self.styles(place));
        let lead = self.lead(place, if columns >= 18 { MARGIN } else { MARGIN - 1 });
        let (mut margin, room) = (pieces_width(&lead), columns - pieces_width(&lead));
        let mut odds = self.odds(choice);
        odds.iter_mut().for_each(|it| *it = span(format!("{} ", it.content.trim()), it.style));
        odds.retain(|it| !it.content.trim().is_empty());
        let label = wrap(&choice.label, room);
        let is_unbroken = choice.label.split(' ').all(|word| width(word) <= room);
        let mut first = [lead, vec![span(&label[0], bold)]].concat();
        first.extend((width(&label[0]) < room).then(|| span(" ", bold)));
        let (words, figures) = (detail(choice), table::figures(choice));
        let has_figures = self.is_table && !figures.is_empty();
        if columns < 18 && (has_figures || !odds.is_empty()) {
            margin = 1;
        }
        let has_one_row = label.len() == 1;
        let second: Vec<Span<'static>> = match (has_one_row, has_figures) {
            (false, _) => vec![span(label[1..].join(" "), bold)],
            (true, true) => figures,
            (true, false) => {
                let room = columns - 1 - margin - pieces_width(&odds);
                // A word or two of a reason say nothing.
                let is_scrap = !choice.is_available() && width(words) > room && room < 12;
                vec![span(opening(if is_scrap { "not now" } else { words }, room), plain)]
            }
        };
        let second = [vec![gap(margin, PLAIN)], odds.clone(), second].concat();
        let fits = pieces_width(&second) < columns + i32::from(!has_one_row);
        let is_said = words.is_empty() || second.last().is_some_and(|it| it.content == words);
        Tile {
            place,
            is_whole: fits && is_said && !has_figures,
            has_whole_label: is_unbroken && (has_one_row || label.len() == 2 && fits),
            rows: vec![first.into(), second.into()],
            least_rows: ROWS,
        }
    }

    /// The label, which makes way for the coach's figure, above rows that the scene gives.
    pub fn captioned(&self, place: usize, caption: &Lines, columns: i32) -> Tile {
        let (choice, style) = (&self.choices[place], self.styles(place)[1]);
        let (lead, mut odds) = (self.lead(place, MARGIN - 1), self.odds(choice));
        odds.iter_mut().for_each(|it| it.content = it.content.trim().to_owned().into());
        let room = columns - pieces_width(&lead) - pieces_width(&odds) - 2;
        let label = opening(&choice.label, room) + " ";
        let label = vec![span(&label, style), gap(room + 1 - width(&label), PLAIN)];
        let mut rows = vec![[lead, label, odds].concat().into()];
        rows.extend(behind(gap(MARGIN - 1, PLAIN), gap(MARGIN - 1, PLAIN), caption.clone()));
        Tile { place, rows, is_whole: false, has_whole_label: true, least_rows: ROWS }
    }

    /// All that there is to say of a choice whose tile is cut.
    pub fn in_full(&self, place: usize) -> Line<'static> {
        let choice = &self.choices[place];
        let stop = if detail(choice).is_empty() { "" } else { ": " };
        let mut pieces = vec![span(format!("{}{stop}", choice.label), self.look.hue.bold())];
        pieces.push(span(detail(choice), self.look.hue.style()));
        if self.is_table && choice.is_available() {
            pieces.extend([gap(1, PLAIN)].into_iter().chain(brief::reply(choice, i32::MAX)));
        }
        pieces.into()
    }
}

/// A text, or as much of its start as fits: whole clauses if it can, or else whole words.
fn opening(text: &str, columns: i32) -> String {
    if width(text) <= columns {
        return text.into();
    }
    let up_to = |marks: &[char]| {
        text.rmatch_indices(marks).map(|(at, _)| &text[..at]).find(|it| width(it) < columns)
    };
    let whole = up_to(&[',', ';', ':']).or(up_to(&[' ']));
    whole.map_or_else(|| clip(text, columns - 1), String::from) + "…"
}
