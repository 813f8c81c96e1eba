//! The open menu, as a scene that pictures its options needs to know it.

use crate::engine::prompt::{Choice, Prompt};
use crate::stage::Card;
use crate::terminal::cells::text::{Span, span};
use crate::terminal::cells::{Area, Canvas, Hue, Target};
use crate::terminal::model::{Coach, Model};

pub struct Focus<'a> {
    pub prompt: &'a Prompt,
    pub selected: usize,
    pub coach: &'a Coach,
    /// It is the menu just answered, on show while the answer is told.
    pub is_spent: bool,
    is_ascii: bool,
}

impl<'a> Focus<'a> {
    pub fn of(model: &'a Model) -> Self {
        let ((showing, selected), is_spent) = (model.shown(), model.playback.beat().is_some());
        Self {
            prompt: &showing.prompt,
            selected,
            coach: &model.coach,
            is_spent,
            is_ascii: model.settings.is_ascii,
        }
    }

    /// The highlighted choice.
    pub fn choice(&self) -> Option<&'a Choice> {
        self.prompt.choices().get(self.selected).filter(|_| !self.is_spent)
    }

    pub fn option(&self) -> Option<&'a str> {
        self.choice().map(|choice| choice.id.as_str())
    }

    pub fn is_on(&self, card: &Card) -> bool {
        card.is_for(self.option())
    }

    /// The choice that an option's id names, with its place in the menu.
    pub fn find(&self, option: Option<&String>) -> Option<(usize, &'a Choice)> {
        self.prompt.choices().iter().enumerate().find(|(_, choice)| Some(&choice.id) == option)
    }

    /// A card's title, behind its option's number.
    pub fn numbered(&self, card: &Card) -> String {
        match self.find(card.option.as_ref()) {
            Some((place, choice)) if choice.is_available() => {
                format!("{} {}", place + 1, card.title)
            }
            Some(_) => format!("× {}", card.title),
            None => card.title.clone(),
        }
    }

    /// Has a click in an area choose an option.
    pub fn offer(&self, canvas: &mut Canvas, area: Area, option: Option<&String>) {
        if let Some((place, _)) = self.find(option).filter(|_| !self.is_spent) {
            canvas.target(area, Target::Choice(place));
        }
    }

    /// What the coach says of an option: "★81.5%".
    pub fn odds(&self, option: &str) -> Span {
        let mut figure = self.coach.figure(option).cloned().unwrap_or_default();
        if self.is_ascii {
            figure = figure.replace('≥', ">=").replace('≤', "<=");
        }
        match self.coach.is_best(option) {
            true => span(format!("★{figure}"), Hue::Teal.bold()),
            false => span(figure, Hue::Teal.style()),
        }
    }
}
