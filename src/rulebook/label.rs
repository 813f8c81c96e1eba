//! A rules file's `[mod]` table: what the mod is called, and the puzzles that come with it.

use serde_json::{Value, json};

use super::conform::unknown_key;
use super::error::Problems;
use super::layer::Layer;
use crate::engine::text::is_control;
use crate::games::ranch::puzzle::pack;

pub const KEY: &str = "mod";
/// Each key, the most characters in it, and its meaning.
const KEYS: [(&str, usize, &str); 3] = [
    ("name", 24, "What players call the mod. Its saved games are kept under this."),
    ("about", 300, "A sentence or two for whoever is sent it."),
    ("puzzles", 1 << 20, "The text of a file that `lab puzzles` has written under this mod."),
];

#[derive(Clone, Debug, Default)]
pub struct Label {
    pub name: String,
    pub about: Option<String>,
    pub puzzles: Option<String>,
}

impl Layer {
    fn labelled(&self, key: &str) -> Option<String> {
        Some(self.tree.get(KEY)?.get(key)?.as_str()?.into())
    }

    /// What a save and a link call it.
    pub(super) fn title(&self) -> String {
        self.labelled("name").unwrap_or_else(|| self.name.clone())
    }

    pub fn label(&self) -> Label {
        let name = self.labelled("name").unwrap_or_else(|| stem(&self.name).into());
        Label { name, about: self.labelled("about"), puzzles: self.labelled("puzzles") }
    }

    /// Whether it is meant as a mod, however it may be broken, and not as a position.
    pub fn is_mod(&self) -> bool {
        let heads = |section: &str| self.text.contains(&format!("\n[{section}"));
        super::SECTIONS.iter().chain([&KEY]).any(|section| self.touches(section) || heads(section))
    }
}

/// A file's name, without the folders that are no business of a friend's.
pub(super) fn stem(path: &str) -> &str {
    let file = path.rsplit(['/', '\\']).next().unwrap_or(path);
    file.strip_suffix(".toml").unwrap_or(file)
}

/// A name as one word, for a link or a file.
pub fn slug(name: &str) -> String {
    let name = name.replace(['\'', '’'], "");
    let words = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let slug = Vec::from_iter(words).join("-").to_lowercase();
    let slug = String::from_iter(slug.chars().take(KEYS[0].1));
    if slug.is_empty() { "unnamed".into() } else { slug.trim_end_matches('-').into() }
}

pub(super) fn check(table: &Value, problems: &mut Problems<'_>) {
    let Some(table) = table.as_object() else { return problems.at(KEY, "must be a table") };
    for (key, value) in table {
        let fault = match (KEYS.iter().find(|(known, ..)| known == key), value.as_str()) {
            (None, _) => Some(unknown_key(key, KEYS.map(|(known, ..)| known))),
            (_, None) => Some("must be text".into()),
            (Some((_, most, _)), Some(text))
                if !(1..=*most).contains(&text.trim().chars().count()) =>
            {
                Some(format!("must have 1 to {most} characters"))
            }
            (_, Some(text)) if key == "puzzles" => {
                pack::read(text).err().map(|it| format!("its {it}"))
            }
            (_, Some(text)) => {
                text.contains(is_control).then(|| "cannot hold control characters".into())
            }
        };
        fault.into_iter().for_each(|fault| problems.at(&format!("{KEY}.{key}"), fault));
    }
}

pub(super) fn schema() -> Value {
    let keys = KEYS.map(|(key, most, meaning)| {
        (
            key,
            json!({ "description": meaning, "type": "string", "minLength": 1, "maxLength": most }),
        )
    });
    json!({
        "description": "What the mod is, for whoever is sent it.",
        "type": "object",
        "properties": Value::from_iter(keys),
        "additionalProperties": false,
    })
}
