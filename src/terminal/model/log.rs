//! All that has been told, wrapped, and how much of it has been read.

use crate::engine::event::Tone;
use crate::stage::Words;
use crate::terminal::cells::palette::tone_style;
use crate::terminal::cells::text::{Line, flow, span};

/// How many paragraphs can be scrolled back to.
const REMEMBERED: usize = 1000;

#[derive(Clone, Debug)]
struct Paragraph {
    text: Line,
    is_passing: bool,
}

#[derive(Clone, Debug)]
pub struct LogRow {
    pub text: Line,
    /// Whether it begins a paragraph.
    pub is_first: bool,
    paragraph: usize,
}

#[derive(Clone, Debug, Default)]
pub struct Log {
    paragraphs: Vec<Paragraph>,
    rows: Vec<LogRow>,
    columns: i32,
    /// Rows from here on are new to the player.
    read: usize,
    /// How many rows the player has scrolled back.
    pub scrolled: usize,
}

impl Log {
    pub fn add(&mut self, Words { tone, text, is_passing, joins }: &Words) {
        let is_last_unread = self.unread() > 0;
        match self.paragraphs.last_mut().filter(|_| *joins && is_last_unread) {
            Some(last) => {
                last.text.push_span(span(format!(" {text}"), tone_style(*tone)));
                let last = self.paragraphs.len() - 1;
                self.rows.truncate(self.rows.partition_point(|row| row.paragraph < last));
                self.wrap(last);
            }
            None => text.lines().for_each(|line| self.begin(*tone, line, *is_passing)),
        }
        if self.paragraphs.len() > 2 * REMEMBERED && self.first_unread_paragraph() >= REMEMBERED {
            self.rewrap(REMEMBERED);
        }
    }

    fn begin(&mut self, tone: Tone, text: &str, is_passing: bool) {
        self.paragraphs.push(Paragraph { text: span(text, tone_style(tone)).into(), is_passing });
        self.wrap(self.paragraphs.len() - 1);
    }

    pub fn set_columns(&mut self, columns: i32) {
        if std::mem::replace(&mut self.columns, columns) != columns {
            self.rewrap(0);
        }
    }

    pub fn forget_what_is_read(&mut self) {
        self.rewrap(self.first_unread_paragraph());
    }

    pub fn unread(&self) -> i32 {
        (self.rows.len() - self.read) as i32
    }

    /// How many of the last rows have to be on show, for all that is not passing to be read.
    pub fn due(&self) -> i32 {
        let is_passing = |row: &&LogRow| self.paragraphs[row.paragraph].is_passing;
        self.rows[self.read..].iter().skip_while(is_passing).count() as i32
    }

    /// The next rows that are due, if they run over so many. It ends with a paragraph if it can.
    pub fn page(&self, rows: i32) -> Option<&[LogRow]> {
        let (due, rows) =
            (&self.rows[self.rows.len() - self.due() as usize..], rows.max(1) as usize);
        let end = (due.len() > rows)
            .then(|| (rows.div_ceil(2)..=rows).rfind(|&end| due[end].is_first))?;
        Some(&due[..end.unwrap_or(rows)])
    }

    /// Counts a page of so many rows as read.
    pub fn turn(&mut self, rows: i32) {
        let left = self.page(rows).map_or(0, |page| self.due() as usize - page.len());
        self.read = self.rows.len() - left;
    }

    /// The last rows up to where the player has scrolled, each with whether it is new.
    pub fn tail(&self, rows: i32) -> impl Iterator<Item = (&LogRow, bool)> {
        let end = self.rows.len().saturating_sub(self.scrolled);
        let start = end.saturating_sub(rows.max(0) as usize);
        (start..end).map(|row| (&self.rows[row], row >= self.read))
    }

    /// Scrolls back by so many rows, or forward, in a window of a height.
    pub fn scroll(&mut self, back: i32, window: i32) {
        let most = (self.len() - window).max(0);
        self.scrolled = (self.scrolled as i32 + back).clamp(0, most) as usize;
    }

    pub fn len(&self) -> i32 {
        self.rows.len() as i32
    }

    fn first_unread_paragraph(&self) -> usize {
        self.rows.get(self.read).map_or(self.paragraphs.len(), |row| row.paragraph)
    }

    fn wrap(&mut self, paragraph: usize) {
        let rows = flow(&self.paragraphs[paragraph].text, self.columns).into_iter().enumerate();
        self.rows.extend(rows.map(|(row, text)| LogRow { text, is_first: row == 0, paragraph }));
    }

    /// Wraps anew without the oldest paragraphs. One that was half read is unread again.
    fn rewrap(&mut self, dropped: usize) {
        let unread = self.first_unread_paragraph() - dropped;
        self.paragraphs.drain(..dropped);
        self.rows.clear();
        (0..self.paragraphs.len()).for_each(|paragraph| self.wrap(paragraph));
        self.read = self.rows.partition_point(|row| row.paragraph < unread);
        self.scrolled = 0;
    }
}
