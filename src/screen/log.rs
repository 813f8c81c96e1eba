//! All that has been told, wrapped, and how much of it has been read.

use super::canvas::wrap;
use crate::engine::event::Tone;

/// How many texts can be scrolled back to.
const REMEMBERED: usize = 1000;

#[derive(Clone, Debug)]
pub struct Row {
    pub text: String,
    pub tone: Tone,
    /// Whether it begins a paragraph.
    pub is_first: bool,
    entry: usize,
}

#[derive(Clone, Debug, Default)]
pub struct Log {
    entries: Vec<(Tone, String)>,
    rows: Vec<Row>,
    columns: i32,
    /// Rows from here on are new to the player.
    read: usize,
    /// How many rows the player has scrolled back.
    pub scrolled: usize,
    /// Whether the new rows have been on show beside the menu, which then stays if they lose room.
    pub is_seen: bool,
}

impl Log {
    pub fn add(&mut self, tone: Tone, text: &str) {
        self.is_seen = false;
        for paragraph in text.lines() {
            self.entries.push((tone, paragraph.to_owned()));
            self.wrap_entry(self.entries.len() - 1);
        }
        if self.entries.len() > 2 * REMEMBERED && self.first_unread_entry() >= REMEMBERED {
            self.rewrap(REMEMBERED);
        }
    }

    pub fn set_columns(&mut self, columns: i32) {
        if std::mem::replace(&mut self.columns, columns) != columns {
            self.rewrap(0);
        }
    }

    pub fn forget_what_is_read(&mut self) {
        self.rewrap(self.first_unread_entry());
    }

    pub fn unread(&self) -> i32 {
        (self.rows.len() - self.read) as i32
    }

    /// The unread rows that have still to be shown before the menu is.
    pub fn unseen(&self) -> i32 {
        if self.is_seen { 0 } else { self.unread() }
    }

    /// Counts a page of so many rows as read.
    pub fn turn(&mut self, rows: i32) {
        self.read += self.page(rows).len();
    }

    /// The next unread rows. Where they run over, the page ends with a paragraph if it can.
    pub fn page(&self, rows: i32) -> &[Row] {
        let (unread, rows) = (&self.rows[self.read..], rows.max(1) as usize);
        if unread.len() <= rows {
            return unread;
        }
        &unread[..(rows.div_ceil(2)..=rows).rfind(|&end| unread[end].is_first).unwrap_or(rows)]
    }

    /// The last rows up to where the player has scrolled, each with whether it is new.
    pub fn tail(&self, rows: i32) -> impl Iterator<Item = (&Row, bool)> {
        let end = self.rows.len().saturating_sub(self.scrolled);
        let start = end.saturating_sub(rows.max(0) as usize);
        (start..end).map(|row| (&self.rows[row], row >= self.read))
    }

    /// Scrolls back by so many rows, or forward, in a window of a height.
    pub fn scroll(&mut self, back: i32, window: i32) {
        let most = (self.rows.len() as i32 - window).max(0);
        self.scrolled = (self.scrolled as i32 + back).clamp(0, most) as usize;
    }

    pub fn len(&self) -> i32 {
        self.rows.len() as i32
    }

    fn first_unread_entry(&self) -> usize {
        self.rows.get(self.read).map_or(self.entries.len(), |row| row.entry)
    }

    fn wrap_entry(&mut self, entry: usize) {
        let (tone, text) = &self.entries[entry];
        let rows = wrap(text, self.columns).into_iter().enumerate();
        self.rows.extend(rows.map(|(row, text)| Row {
            text,
            tone: *tone,
            is_first: row == 0,
            entry,
        }));
    }

    /// Wraps anew without the oldest entries. A paragraph that was half read is unread again.
    fn rewrap(&mut self, dropped: usize) {
        let unread = self.first_unread_entry() - dropped;
        self.entries.drain(..dropped);
        self.rows.clear();
        (0..self.entries.len()).for_each(|entry| self.wrap_entry(entry));
        self.read = self.rows.partition_point(|row| row.entry < unread);
        self.scrolled = 0;
    }
}
