//! Writes changed rules into the text of the built-in ones, which keep their comments and layout.

use serde_json::Value;
use toml_edit::{Array, DocumentMut, InlineTable, Item, RawString, Table};

use super::conform::{entry_schema, variant};
use super::tree::Tree;
use crate::engine::sorting::Sorting;

type Written = toml_edit::Value;

/// `text` with the values of `whole` in its table `section`.
pub fn rewritten(text: &str, section: &str, whole: Tree, schema: &Value) -> String {
    let original: DocumentMut = text.parse().expect("build.rs parsed the built-in rules");
    let (mut document, mut editor) = (original.clone(), Editor::default());
    let style = Style { models: vec![&original[section]], schema };
    editor.item(&mut document[section], &whole.into(), &style);
    editor.rehouse_comments(&mut document);
    document.to_string()
}

/// How the built-in rules write one kind of thing.
struct Style<'a> {
    /// Each built-in thing of that kind.
    models: Vec<&'a Item>,
    schema: &'a Value,
}

impl Style<'_> {
    /// All the entries of a table have one style, so those that are added keep their order.
    fn below(&self, table: &Value, name: &str) -> Self {
        let schema = variant(table, self.schema);
        let tables = self.models.iter().filter_map(|model| model.as_table_like());
        match entry_schema(schema) {
            Some(schema) => {
                let entries = tables.flat_map(|table| table.iter().map(|(_, entry)| entry));
                Self { models: entries.collect(), schema }
            }
            None => Self {
                models: tables.filter_map(|table| table.get(name)).collect(),
                schema: &schema["properties"][name],
            },
        }
    }

    fn is_mostly_tall(&self) -> bool {
        self.models.iter().filter(|model| is_tall(model.as_array())).count() * 2 > self.models.len()
    }

    fn item(&self, value: &Value) -> Item {
        match value {
            Value::Object(tree) if self.models.iter().any(|model| header(model).is_some()) => {
                let items =
                    tree.iter().map(|(name, inner)| (name, self.below(value, name).item(inner)));
                let mut table = Table::from_iter(items);
                table.set_implicit(!tree.is_empty());
                Item::Table(table)
            }
            Value::Array(items) if self.is_mostly_tall() => {
                let mut list: Array = items.iter().map(inline).collect();
                list.iter_mut().for_each(|item| item.decor_mut().set_prefix("\n  "));
                list.set_trailing_comma(true);
                list.set_trailing("\n");
                list.into()
            }
            _ => inline(value).into(),
        }
    }
}

#[derive(Default)]
struct Editor {
    /// What stood above each table that is gone, by its position. It is often about the next, too.
    comments: Vec<(Option<isize>, String)>,
}

impl Editor {
    fn item(&mut self, item: &mut Item, new: &Value, style: &Style<'_>) {
        match (item, new) {
            (Item::Value(written), _) => edit(written, new),
            (Item::Table(table), Value::Object(tree)) => self.table(table, new, tree, style),
            (Item::ArrayOfTables(tables), Value::Array(items)) if tables.len() == items.len() => {
                let style = Style { models: Vec::new(), schema: &style.schema["items"] };
                for (table, new) in tables.iter_mut().zip(items) {
                    self.table(table, new, new.as_object().unwrap_or(&Tree::new()), &style);
                }
            }
            (item, _) => {
                self.keep_comments(item);
                *item = inline(new).into();
            }
        }
    }

    fn table(&mut self, table: &mut Table, new: &Value, tree: &Tree, style: &Style<'_>) {
        table.retain(|name, _| tree.contains_key(name));
        for (name, value) in tree {
            let style = style.below(new, name);
            let Some(item) = table.get_mut(name) else {
                table.insert(name, style.item(value));
                continue;
            };
            let (was_value, position) = (item.is_value(), header(item).and_then(Table::position));
            self.item(item, value, &style);
            if item.is_value() && !was_value {
                table.key_mut(name).iter_mut().for_each(|key| key.fmt());
                // `id = false` needs a header, which stands where the entry stood.
                if table.is_implicit() && !table.is_dotted() && table.position().is_none() {
                    table.set_position(position);
                }
            }
        }
    }

    fn keep_comments(&mut self, gone: &Item) {
        let listed = gone.as_array_of_tables().into_iter().flatten();
        for table in gone.as_table().into_iter().chain(listed) {
            let above = text_of(table.decor().prefix());
            if above.contains('#') {
                self.comments.push((table.position(), above.to_owned()));
            }
        }
    }

    fn rehouse_comments(mut self, document: &mut DocumentMut) {
        self.comments.order_with(Ord::cmp);
        for (position, comment) in self.comments.into_iter().rev() {
            let mut next: Option<isize> = None;
            each_header(document, &mut |table| {
                let later = table.position().filter(|at| Some(*at) >= position);
                next = later.into_iter().chain(next).min();
            });
            each_header(document, &mut |table| {
                if next.is_some() && table.position() == next {
                    let own = text_of(table.decor().prefix()).trim_start_matches('\n');
                    let both = format!("{comment}{own}");
                    table.decor_mut().set_prefix(both);
                }
            });
            if next.is_none() {
                document.set_trailing(comment + text_of(Some(document.trailing())));
            }
        }
    }
}

/// Visits each table below this one whose `[header]` is written.
fn each_header(table: &mut Table, visit: &mut dyn FnMut(&mut Table)) {
    for inner in table.iter_mut().filter_map(|(_, item)| item.as_table_mut()) {
        if !inner.is_dotted() && (!inner.is_implicit() || !inner.get_values().is_empty()) {
            visit(inner);
        }
        each_header(inner, visit);
    }
}

fn header(item: &Item) -> Option<&Table> {
    item.as_table().filter(|table| !table.is_dotted())
}

fn text_of(raw: Option<&RawString>) -> &str {
    raw.and_then(RawString::as_str).unwrap_or_default()
}

/// Whether a list starts its items on a line of their own.
fn is_tall(list: Option<&Array>) -> bool {
    let first = list.and_then(|list| list.get(0));
    first.is_some_and(|first| text_of(first.decor().prefix()).contains('\n'))
}

/// Changes as little of a value's text as it can.
fn edit(written: &mut Written, new: &Value) {
    match (written, new) {
        (Written::InlineTable(table), Value::Object(tree)) => {
            let has_same_keys =
                table.len() == tree.len() && tree.keys().all(|name| table.contains_key(name));
            table.retain(|name, _| tree.contains_key(name));
            for (name, value) in tree {
                match table.get_mut(name) {
                    Some(written) => edit(written, value),
                    None => drop(table.insert(name, inline(value))),
                }
            }
            if !has_same_keys {
                table.fmt();
            }
        }
        (Written::Array(list), Value::Array(items)) => {
            let gap = if is_tall(Some(list)) { "\n  " } else { " " };
            while list.len() > items.len() {
                list.remove(items.len());
            }
            for (at, item) in items.iter().enumerate() {
                match list.get_mut(at) {
                    Some(written) => edit(written, item),
                    None if at == 0 => list.push(inline(item)),
                    None => list.push_formatted(inline(item).decorated(gap, "")),
                }
            }
        }
        (Written::String(old), _) if new == old.value() => {}
        (Written::Boolean(old), _) if new == old.value() => {}
        (Written::Float(old), _) if new.as_f64() == Some(*old.value()) => {}
        (Written::Integer(old), _) if new.as_f64() == Some(*old.value() as f64) => {}
        (written, _) => {
            let decor = written.decor().clone();
            *written = inline(new);
            *written.decor_mut() = decor;
        }
    }
}

/// A value as it stands after `=`.
fn inline(value: &Value) -> Written {
    match value {
        Value::Object(tree) => {
            InlineTable::from_iter(tree.iter().map(|(name, inner)| (name, inline(inner)))).into()
        }
        Value::Array(items) => items.iter().map(inline).collect(),
        Value::String(text) => {
            let block = text.contains('\n').then(|| format!("'''\n{text}'''").parse::<Written>());
            let faithful = block.and_then(Result::ok).filter(|block| block.as_str() == Some(text));
            faithful.unwrap_or_else(|| text.into())
        }
        Value::Number(number) => match number.as_f64().unwrap_or_default() {
            whole if whole.fract() == 0.0 => (whole as i64).into(),
            number => number.into(),
        },
        flag => (*flag == true).into(),
    }
}
