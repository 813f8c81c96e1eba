//! The book of every ghost that the player has caught, and every boss beaten.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::HauntFact;
use super::rules::HauntRules;
use crate::engine::dialogue::Turn;
use crate::engine::event::{Event, Tone};
use crate::engine::prompt::{BACK, Choice, Prompt};
use crate::engine::section::{Id, Portrait};
use crate::engine::text::{count, fill, list};

/// The id of the option that opens it, and of its prompt.
pub const BOOK: &str = "book";
const BOSS: &str = "boss";

/// The catches by page, as the records had them when it was opened.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Book(BTreeMap<String, u64>);

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct BookView {
    /// One for each kind of ghost, and one for the bosses.
    pub chapters: Vec<Chapter>,
    pub pages: Vec<Page>,
    /// The chapter and the id of each that has no page yet.
    #[serde(skip)]
    pub unmet: Vec<(usize, Id)>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Chapter {
    pub kind: Id,
    pub caught: u32,
    pub of: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Page {
    pub id: String,
    /// The id of the ghost or the boss.
    #[serde(skip)]
    pub ghost: Id,
    pub name: String,
    pub kind: Id,
    pub times: u64,
    pub text: String,
    #[serde(skip)]
    pub portrait: Portrait,
}

// A ghost and a boss may share an id, and either's may be a word such as `back`.
pub fn ghost_page(id: &str) -> String {
    format!("ghost_{id}")
}

pub fn boss_page(id: &str) -> String {
    format!("{BOSS}_{id}")
}

pub fn option() -> Choice {
    Choice::new(BOOK, "Book").detail("the ghosts that you have caught")
}

impl Book {
    /// A replay has no records, so a recording keeps what they said.
    pub(super) fn open(turn: &mut Turn<'_, HauntRules, HauntFact>) -> Self {
        let book = turn.findings.find(|_| true, || Self(turn.records.book().clone()));
        turn.tell(Event::of(HauntFact::Book, Tone::Note, book.view(turn.rules, None).summary()));
        book
    }

    pub(super) fn view(&self, rules: &HauntRules, hunter: Option<&str>) -> BookView {
        let mut view = BookView { chapters: Vec::new(), pages: Vec::new(), unmet: Vec::new() };
        let hunter = hunter.unwrap_or(&rules.default_name);
        let page =
            |id: String, ghost: &Id, kind: &Id, name: &str, text: &str, portrait: &Portrait| {
                let times =
                    self.0.get(&id).copied().filter(|times| *times > 0).ok_or(ghost.clone())?;
                let text = fill(text, &[("hunter", hunter), ("ghost", name)]);
                let (name, kind, portrait) = (name.to_owned(), kind.clone(), portrait.clone());
                Ok(Page { id, ghost: ghost.clone(), name, kind, times, text, portrait })
            };
        for kind in rules.kinds.keys() {
            let ghosts = rules.ghosts.iter().filter(|(_, ghost)| ghost.kind == *kind);
            let pages = ghosts.map(|(id, it)| {
                page(ghost_page(id), id, kind, &it.name, &it.appears, &it.portrait)
            });
            view.add(kind, pages.collect());
        }
        let kind = Id::from(BOSS);
        let pages = (rules.bosses.iter())
            .map(|(id, it)| page(boss_page(id), id, &kind, &it.name, &it.appears, &it.portrait));
        view.add(&kind, pages.collect());
        view
    }
}

impl Page {
    /// "a drifter, caught 2 times".
    pub fn tally(&self) -> String {
        let how = if *self.kind == *BOSS { "beaten" } else { "caught" };
        let times = if self.times == 1 { "once".into() } else { count(self.times, "time") };
        format!("a {}, {how} {times}", self.kind)
    }

    pub(super) fn read(&self) -> Event<HauntFact> {
        let text = format!("{}, {}. {}", self.name, self.tally(), self.text);
        Event::of(HauntFact::Page, Tone::Story, text)
    }
}

impl BookView {
    /// `pages` has the id of each ghost that is still to be caught.
    fn add(&mut self, kind: &Id, pages: Vec<Result<Page, Id>>) {
        let (caught, of) = (pages.iter().flatten().count() as u32, pages.len() as u32);
        let unmet = pages.iter().filter_map(|page| page.as_ref().err());
        self.unmet.extend(unmet.map(|id| (self.chapters.len(), id.clone())));
        self.chapters.push(Chapter { kind: kind.clone(), caught, of });
        self.pages.extend(pages.into_iter().flatten());
    }

    /// How many pages it would have if it were full.
    pub fn size(&self) -> u32 {
        self.chapters.iter().map(|chapter| chapter.of).sum()
    }

    pub(super) fn summary(&self) -> String {
        let (caught, of) = (self.pages.len(), self.size());
        let chapters =
            self.chapters.iter().map(|it| format!("{} {} of {}", it.kind, it.caught, it.of));
        match caught {
            0 => format!("Your book is blank. It has room for {of} ghosts."),
            _ => format!("Your book has {caught} of {of} ghosts: {}.", list(chapters, "and")),
        }
    }

    /// The page on a line of its menu, whose first closes it.
    pub fn page_at(&self, line: usize) -> Option<&Page> {
        self.pages.get(line.checked_sub(1)?)
    }

    pub(super) fn prompt(&self) -> Prompt {
        let pages = self.pages.iter().map(|it| Choice::new(&it.id, &it.name).detail(it.tally()));
        let back = Choice::new(BACK, "Back").detail("close the book");
        Prompt::menu(BOOK, "Which page?", [back].into_iter().chain(pages).collect())
    }
}
