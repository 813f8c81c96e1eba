//! What the game tells the page.

use grimling::internal::screen::{Frame, Model, Target};
use grimling::internal::{Event, Input, Prompt, Tone};
use serde::Serialize;

use crate::coach::Step;

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Output {
    pub told: Vec<Told>,
    /// The prompt, if it is put anew.
    pub asked: Option<Asked>,
    pub screen: Option<Drawn>,
    /// For the coach to follow.
    pub steps: Vec<Step>,
    /// For the clipboard.
    pub copy: Option<String>,
    /// The parting words, if the player has left.
    pub left: Option<Vec<String>>,
    pub is_saved_anew: bool,
    pub is_unsaved: bool,
    pub is_at_title: bool,
    pub saved_game: Option<&'static str>,
    pub has_result: bool,
    pub is_thinking: bool,
}

#[derive(Serialize)]
pub struct Told {
    kind: &'static str,
    tone: Tone,
    text: String,
}

impl Told {
    pub fn new(event: &Event, text: String) -> Self {
        Self { kind: event.kind, tone: event.tone, text }
    }
}

#[derive(Serialize)]
pub struct Asked {
    id: &'static str,
    text: String,
    input: &'static str,
    allowed: String,
    options: Vec<Offered>,
    panel: Vec<String>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Offered {
    id: String,
    text: String,
    is_available: bool,
}

impl Asked {
    pub fn new(prompt: &Prompt, panel: Vec<String>) -> Self {
        let options = prompt.choices().iter().map(|choice| Offered {
            id: choice.id.clone(),
            text: choice.spoken(),
            is_available: choice.is_available(),
        });
        let input = match prompt.input {
            Input::Menu(_) => "menu",
            Input::Number { .. } => "number",
            Input::Name { .. } => "name",
        };
        let (id, text, allowed) = (prompt.id, prompt.text.clone(), prompt.allowed());
        Self { id, text, input, allowed, options: options.collect(), panel }
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Drawn {
    escapes: String,
    /// Where a click does something: x, y, width and height, and the place in the menu if it has one.
    targets: Vec<([i32; 4], Option<usize>)>,
    is_animating: bool,
    wants_odds: bool,
    shows_prompt: bool,
    typed_name: Option<String>,
}

impl Drawn {
    /// Draws the model, and leaves the new frame in `shown`.
    pub fn new(model: &Model, shown: &mut Option<Frame>) -> Self {
        let frame = model.draw();
        let targets = frame.targets.iter().map(|(area, target)| {
            let place = match *target {
                Target::Choice(place) | Target::Highlight(place) => Some(place),
                _ => None,
            };
            ([area.x, area.y, area.width, area.height], place)
        });
        let drawn = Self {
            escapes: frame.escapes_from(shown.as_ref()),
            targets: targets.collect(),
            is_animating: model.is_animating(),
            wants_odds: model.wants_odds(),
            shows_prompt: model.shows_prompt(),
            typed_name: model.typed_name(),
        };
        *shown = Some(frame);
        drawn
    }
}
