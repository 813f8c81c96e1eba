//! A player at a narrow screen, who has only a finger.

use super::player::{Player, rows};
use crate::engine::prompt::Input;
use crate::screen::area::Area;
use crate::screen::frame::Target;
use crate::screen::{Frame, Key, Message, Model, Request};

pub const NARROWEST: (u16, u16) = (40, 30);
const FINGER_ROWS: i32 = 2;

pub fn letters(text: &str) -> String {
    text.chars().filter(|mark| mark.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

pub fn screen(model: &Model) -> String {
    rows(&model.draw()).join("\n")
}

pub fn resized(model: &Model, size: (u16, u16)) -> Model {
    let mut model = model.clone();
    model.update(Message::Resize(size));
    model
}

pub fn text_in(frame: &Frame, area: Area) -> String {
    let row =
        |y: i32| (area.x..area.right()).map(move |x| frame.cells[(x as u16, y as u16)].symbol());
    Vec::from_iter((area.y..area.bottom()).map(|y| String::from_iter(row(y)))).join("\n")
}

fn middle(area: Area) -> (i32, i32) {
    (area.x + area.width / 2, area.y + area.height / 2)
}

/// A target that is so many rows tall and five columns wide, and that nothing lies over.
fn spot(
    frame: &Frame,
    rows: i32,
    is_wanted: impl Fn(Area, Target) -> bool,
) -> Option<(Area, Target)> {
    frame.targets.iter().rev().copied().find(|&(area, target)| {
        let is_on_top = frame.target_at(middle(area)) == Some(target);
        area.height >= rows && area.width >= 5 && is_on_top && is_wanted(area, target)
    })
}

/// The tap on the button that says this, if there is one.
pub fn button(model: &Model, word: &str) -> Option<Message> {
    let frame = model.draw();
    let says_it = |area: Area, target: Target| {
        let is_live = !matches!(target, Target::Choice(_) | Target::Key(Key::Other));
        let is_word = |row: &str| letters(row) == letters(word);
        is_live && area.height <= 3 && text_in(&frame, area).lines().any(is_word)
    };
    spot(&frame, FINGER_ROWS, says_it).map(|(area, _)| Message::Click(middle(area)))
}

#[track_caller]
pub fn tap(model: &mut Model, word: &str) -> Option<Request> {
    let tap = button(model, word).unwrap_or_else(|| panic!("no {word:?} in\n{}", screen(model)));
    model.update(tap)
}

/// Turns pages and highlights until one more tap would choose a place. Gives its tile and that tap.
pub fn aim(model: &mut Model, place: usize) -> (Area, Message) {
    let is_barred = model.prompt().choices().get(place).is_some_and(|it| !it.is_available());
    let rows = if is_barred { 1 } else { FINGER_ROWS };
    for _ in 0..40 {
        let frame = model.draw();
        let is_pager = |area: Area| {
            ["◀ earlier", "options ▶"].iter().any(|it| text_in(&frame, area).contains(it))
        };
        let stands_for_it = |area: Area, target: Target| {
            [Target::Choice(place), Target::Highlight(place)].contains(&target) && !is_pager(area)
        };
        let turns_page = |area: Area, _| area.height == 2 && area.x > 0 && is_pager(area);
        match spot(&frame, rows, stands_for_it).or_else(|| spot(&frame, FINGER_ROWS, turns_page)) {
            Some((area, Target::Choice(_))) => return (area, Message::Click(middle(area))),
            Some((area, target)) => {
                assert_eq!(model.update(Message::Click(middle(area))), None);
                let is_still = model.draw().target_at(middle(area)) == Some(Target::Choice(place));
                assert!(is_still || is_pager(area), "{target:?} moved in\n{}", screen(model));
            }
            None => break,
        }
    }
    panic!("option {} is out of reach in\n{}", place + 1, screen(model));
}

/// The letters of all the pages of the details, with no row twice.
pub fn details(model: &Model) -> String {
    let mut model = model.clone();
    tap(&mut model, "details");
    let mut all: Vec<String> = Vec::new();
    loop {
        let rows = rows(&model.draw());
        let inside = rows.iter().filter(|row| row.starts_with('│')).map(|row| letters(row));
        let scrolled = model.overlay.as_ref().unwrap().scrolled as usize;
        assert!(scrolled <= all.len(), "a page was skipped");
        all.truncate(scrolled);
        all.extend(inside);
        let Some(down) = button(&model, "down") else { return all.concat() };
        model.update(down);
    }
}

impl Player {
    pub fn narrowed(mut self, size: (u16, u16)) -> Self {
        self.send(Message::Resize(size));
        self
    }

    #[track_caller]
    pub fn tap(&mut self, word: &str) -> &mut Self {
        let tap = button(&self.model, word);
        self.send(tap.unwrap_or_else(|| panic!("no {word:?} in\n{}", self.screen())));
        self
    }

    /// Reads on to the menu, and gives all that was on show.
    pub fn tap_on(&mut self) -> String {
        let mut seen = self.screen();
        while self.model.is_covered() {
            seen += &self.tap("go on").screen();
        }
        seen
    }

    /// Gives an answer by touch. A name is left as it is offered.
    pub fn tap_answer(&mut self, line: &str) -> &mut Self {
        let prompt = self.model.prompt().clone();
        let place = match prompt.input {
            Input::Name { .. } => return self.tap("answer"),
            Input::Number { min, max } if max - min >= 15 => {
                line.chars().for_each(|digit| _ = self.tap(&digit.to_string()));
                return self.tap("answer");
            }
            Input::Number { min, .. } => line.parse::<usize>().unwrap() - min as usize,
            Input::Menu(choices) => choices.iter().position(|it| it.id == line).unwrap(),
        };
        let (_, tap) = aim(&mut self.model, place);
        self.send(tap);
        self
    }
}
