//! Every fact of a puzzle, with each monster's attacks as a table.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::games::ranch::puzzle::view::{AttackRow, Dossier, Sheet};
use crate::screen::brief::pieces_width;
use crate::screen::canvas::{clip, span, width};
use crate::screen::palette::{BOLD, FAINT, Hue, PLAIN};
use crate::screen::scene::hue_of;

/// Inside the box, in the smallest window.
const ROW_COLUMNS: i32 = 76;
const NAME_COLUMNS: i32 = 19;
const MP_COLUMNS: i32 = 4;
const TARGET_COLUMNS: i32 = 12;

type Lines = Vec<Line<'static>>;

fn to_the_right(text: &str, columns: i32, style: Style) -> Span<'static> {
    let text = clip(text, columns - 1);
    span(" ".repeat((columns - width(&text)) as usize) + &text, style)
}

/// Each as wide as its heading needs.
fn target_columns(sheet: &Sheet) -> impl Iterator<Item = i32> {
    sheet.against.iter().map(|name| (width(name) + 1).clamp(6, TARGET_COLUMNS))
}

/// Effects that would run over take a row of their own.
fn attack(row: &AttackRow, sheet: &Sheet) -> Lines {
    let gap = " ".repeat((NAME_COLUMNS - 2 - width(&row.name)).max(0) as usize);
    let cost = if row.mp > 0 { row.mp.to_string() } else { String::new() };
    let mut line = vec![
        span(format!("  {}{gap}", row.name), PLAIN),
        to_the_right(&cost, MP_COLUMNS, Hue::Blue.style()),
    ];
    line.extend(target_columns(sheet).enumerate().map(
        |(place, columns)| match row.damage.get(place) {
            Some(damage) => to_the_right(&damage.to_string(), columns, BOLD),
            None => to_the_right("·", columns, FAINT),
        },
    ));
    let effects = span(format!("  {}", row.effects), PLAIN);
    if pieces_width(&line) + width(&effects.content) > ROW_COLUMNS {
        return vec![line.into(), vec![span("    ", PLAIN), effects].into()];
    }
    line.push(effects);
    vec![line.into()]
}

/// For a screen too narrow for the table.
fn attack_in_words(row: &AttackRow, sheet: &Sheet) -> Line<'static> {
    let cost = (row.mp > 0).then(|| format!("{} MP", row.mp));
    let blows =
        row.damage.iter().zip(&sheet.against).map(|(damage, name)| format!("{damage} to {name}"));
    let effects = (!row.effects.is_empty()).then(|| row.effects.clone());
    let words = Vec::from_iter(cost.into_iter().chain(blows).chain(effects)).join(", ");
    vec![span(format!("• {}: ", row.name), BOLD), span(words, PLAIN)].into()
}

fn sheet(sheet: &Sheet, is_narrow: bool) -> Lines {
    let heading = vec![
        span(&sheet.name, hue_of(sheet.element).bold()),
        span(format!(" {}", sheet.state), PLAIN),
    ];
    let targets = sheet.against.iter().zip(target_columns(sheet));
    let legend = [to_the_right("MP", NAME_COLUMNS + MP_COLUMNS, FAINT)].into_iter();
    let legend = legend.chain(targets.map(|(name, columns)| to_the_right(name, columns, FAINT)));
    let talents = sheet.talents.iter().map(|[name, does]| {
        let indent = if is_narrow { "" } else { "  " };
        vec![span(format!("{indent}★ {name}."), Hue::Gold.bold()), span(format!(" {does}"), PLAIN)]
            .into()
    });
    if is_narrow {
        let attacks = sheet.attacks.iter().map(|row| attack_in_words(row, sheet));
        return [heading.into()].into_iter().chain(attacks).chain(talents).collect();
    }
    let attacks = sheet.attacks.iter().flat_map(|row| attack(row, sheet));
    [heading.into(), legend.collect()].into_iter().chain(attacks).chain(talents).collect()
}

fn prose(paragraphs: &[impl AsRef<str>]) -> Lines {
    paragraphs.iter().map(|text| span(text.as_ref(), PLAIN).into()).collect()
}

pub fn dossier(facts: &Dossier, is_narrow: bool) -> Lines {
    let sheet = |one: &Sheet| sheet(one, is_narrow);
    let sections = [
        ("Your team, and the damage that it deals", facts.team.iter().flat_map(sheet).collect()),
        ("The foes, in the order that they come", facts.foes.iter().flat_map(sheet).collect()),
        ("How the foe chooses", prose(&facts.foe_plan)),
        ("Conditions", prose(&facts.conditions)),
        ("Items and relics", prose(&facts.carried)),
        ("The order of play", prose(facts.order_of_play)),
    ];
    let sections = sections.into_iter().filter(|(_, lines): &(_, Lines)| !lines.is_empty());
    let headed = sections.map(|(name, lines)| {
        let heading = if is_narrow { name.to_owned() } else { format!("── {name} ──") };
        [vec![span(heading, Hue::Teal.bold()).into()], lines].concat()
    });
    Vec::from_iter(headed).join(&Line::default())
}
