//! JSON mode: one object a line.

use std::io;

use grimling::internal::session::Session;
use grimling::internal::{Choice, Event, Input};
use serde_json::{Value, json};

use crate::failure::Failure;
use crate::play::Conversation;
use crate::{input, output};

pub struct Json;

impl Conversation for Json {
    fn tell(&mut self, event: &Event) -> io::Result<()> {
        output::json(event)
    }

    fn ask(&mut self, session: &Session, _: bool) -> Result<Option<Vec<u8>>, Failure> {
        let prompt = session.prompt();
        let options: Vec<Value> =
            prompt.options().map(|(number, choice)| option(number, choice)).collect();
        let mut object =
            json!({ "type": "prompt", "id": prompt.id, "text": prompt.text, "options": options });
        match &prompt.input {
            Input::Menu { .. } => object["input"] = "menu".into(),
            Input::Number { min, max } => {
                (object["input"], object["min"], object["max"]) =
                    ("number".into(), (*min).into(), (*max).into());
            }
            Input::Name { default, .. } => {
                (object["input"], object["default"]) = ("name".into(), default.as_str().into())
            }
        }
        object["state"] = json!(session.view());
        output::json(&object)?;
        input::read_line()
    }
}

fn option(number: usize, choice: &Choice) -> Value {
    let mut option = json!({ "id": choice.id, "number": number, "label": choice.label, "detail": choice.detail });
    for (name, value) in choice.preview.fields() {
        option[name] = value;
    }
    if let Some(forecast) = &choice.figures.forecast {
        option["forecast"] = json!(forecast);
    }
    option
}
