//! A position file, which is read and faulted as a rules file is.

use serde::Deserialize;
use serde_json::Value;

use super::conform::{conform, unknown_key};
use super::error::Problems;
use super::layer::Layer;
use super::schema;
use super::tree::Tree;
use crate::engine::text::clip;
use crate::games::ranch::RanchRules;
use crate::games::ranch::battle::Position;
use crate::games::ranch::position::Setup;

/// The most bytes in a position file.
pub const POSITION_FILE_LIMIT: usize = 64 << 10;

/// The position in a TOML file, or all that is wrong with it. `name` is what to call the file.
pub fn read_position(name: &str, bytes: &[u8], rules: &RanchRules) -> Result<Position, String> {
    if bytes.len() > POSITION_FILE_LIMIT {
        return Err(format!("{} is too large: a position is at most 64 KiB", clip(name, 200)));
    }
    let layers = [Layer::file(name, bytes)];
    let mut problems = Problems::new(&layers);
    let tidied = tidy(&layers[0].tree, &mut problems);
    // A value that is refused would look left out, and its default might be blamed for more.
    let verdict =
        |problems: Problems<'_>| problems.or(()).map_err(|it| it.about("the position has"));
    verdict(problems)?;
    let setup = Setup::deserialize(&Value::Object(tidied)).map_err(|error| error.to_string())?;
    let position = setup.build(rules).map_err(|faults| {
        let mut problems = Problems::new(&layers);
        faults.0.into_iter().for_each(|fault| problems.among(fault.keys, &fault.message));
        verdict(problems).err().unwrap_or_default()
    })?;
    position.check(rules).map(|()| position)
}

fn tidy(written: &Tree, problems: &mut Problems<'_>) -> Tree {
    let schema = schema::of::<Setup>();
    let fields = schema["properties"].as_object().cloned().unwrap_or_default();
    let tidied = written.iter().filter_map(|(key, value)| {
        let Some(field) = fields.get(key) else {
            problems.at(key, unknown_key(key, fields.keys().map(String::as_str)));
            return None;
        };
        Some((key.clone(), conform(value, field, None, key, problems)?))
    });
    tidied.collect()
}
