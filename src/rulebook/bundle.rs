//! Puts a mod's name, drawings and puzzles into its rules file, which keeps its comments.

use toml_edit::{DocumentMut, Item, Table, Value};

use super::{Layer, Rules, drawings, label, load};
use crate::engine::text::{decode, excerpt};

#[derive(Default)]
pub struct Contents {
    pub name: Option<String>,
    pub about: Option<String>,
    /// Each creature's id, and its SVG.
    pub drawings: Vec<(String, String)>,
    pub puzzles: Option<String>,
}

/// The whole file and its rules, which have been checked, or the cause.
pub fn bundle(file: &str, bytes: &[u8], contents: Contents) -> Result<(String, Rules), String> {
    let checked = |layer: Layer| load(&[layer]).map_err(|error| error.to_string());
    let layer = Layer::file(file, bytes);
    let name = contents.name.unwrap_or(layer.label().name);
    let (rules, text) = (checked(layer)?, decode(bytes).map_err(|error| error.to_string())?);
    let mut document: DocumentMut = text.parse().map_err(|error| format!("{error}"))?;
    for (id, svg) in contents.drawings {
        let unknown =
            || format!("no creature has the id \"{}\", to give that drawing to", excerpt(&id));
        set(&mut document, &drawings::key_of(&id, &rules).ok_or_else(unknown)?, &svg);
    }
    for (key, text) in
        [("name", Some(name)), ("about", contents.about), ("puzzles", contents.puzzles)]
    {
        text.iter().for_each(|text| set(&mut document, &[label::KEY.into(), key.into()], text));
    }
    let text = document.to_string();
    checked(Layer::file("the packed mod", text.as_bytes())).map(|rules| (text, rules))
}

fn set(document: &mut DocumentMut, key: &[String], text: &str) {
    let item = key.iter().fold(document.as_item_mut(), |item, step| {
        if item.is_none() {
            let mut table = Table::new();
            table.set_implicit(true);
            *item = Item::Table(table);
        }
        let mut written = item.as_table_like().into_iter().flat_map(|table| table.iter());
        let spelt = written
            .find(|(name, _)| name.eq_ignore_ascii_case(step))
            .map(|(name, _)| name.to_owned());
        drop(written);
        &mut item[spelt.as_deref().unwrap_or(step)]
    });
    *item = Value::from(text.replace("\r\n", "\n")).into();
}
