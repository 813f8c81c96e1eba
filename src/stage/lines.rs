//! Scenes as lines of text, for line mode and for `status`.

use super::parts::{Card, Chip, Completion, Entry, Fighter, Gauge, Heading, Row, Section, Stat};
use super::scene::{Arena, Kin, Map, Scene, SceneKind, Stop, Title};
use super::{games, versus};
use crate::engine::event::Tone;
use crate::engine::prompt::Prompt;
use crate::engine::text::{capitalised, list};
use crate::session::{Event, Fact, Notice, Session, View};

/// How many floors beyond the next are listed above a prompt. `status` has them all.
const FLOORS_AHEAD: usize = 3;
/// The most that a map has under its heading.
const PANEL_LINES: usize = 15;
const REVIEW: &str = "Type review to see how much of that was luck.";

#[derive(Clone, Debug, PartialEq)]
pub enum Line {
    /// Drawn as a bar on a terminal, and as "12 of 30 health" elsewhere.
    Gauge {
        label: String,
        gauge: Gauge,
        note: String,
    },
    Text(Tone, String),
}

impl Line {
    /// As a screen reader says it.
    pub fn spoken(&self) -> String {
        match self {
            Self::Gauge { label, gauge, note } => {
                let comma = if note.is_empty() { "" } else { ", " };
                format!("{label}: {}{comma}{note}.", amount(*gauge))
            }
            Self::Text(_, text) => text.clone(),
        }
    }
}

/// What line mode prints above the open prompt.
pub fn panel(session: &Session, prompt: &Prompt) -> Vec<Line> {
    if !session.is_playing() && !session.is_at_title() {
        return Vec::new();
    }
    panel_of(&session.view(), prompt)
}

pub fn panel_of(view: &View, prompt: &Prompt) -> Vec<Line> {
    let (scene, staged) = (games::of(view).scene(), games::of(view));
    let is_fight = matches!(scene.kind, SceneKind::Arena(_)) && !scene.is_over;
    let heading = heading(&staged.heading()).filter(|_| !is_fight || !scene.notes.is_empty());
    let review = scene.is_over.then(|| Line::Text(Tone::Note, REVIEW.into()));
    heading.into_iter().chain(lines(&scene, prompt)).chain(review).collect()
}

/// Adds all that there is to know to the reply to `status`, and leaves any other event as it is.
pub fn with_status(mut event: Event, session: &Session) -> Event {
    if matches!(event.fact, Fact::Session(Notice::Status)) {
        event.text += &format!("\n{}", status_of(&session.view()));
    }
    event
}

pub fn status_of(view: &View) -> String {
    let (scene, staged) = (games::of(view).scene(), games::of(view));
    let pictured = match &scene.kind {
        SceneKind::Map(map) => floors(map, usize::MAX),
        SceneKind::Arena(arena) => intent(arena).into_iter().collect(),
        _ => Vec::new(),
    };
    let all = heading(&staged.heading()).into_iter().chain(entries(&scene.notes));
    let all = all.chain(pictured).chain(sections(&staged.details()));
    Vec::from_iter(all.map(|line| line.spoken())).join("\n")
}

fn plain(text: String) -> Line {
    Line::Text(Tone::Plain, text)
}

fn amount(Gauge { unit, value, max }: Gauge) -> String {
    format!("{value} of {max} {}", unit.name())
}

fn commas(phrases: impl IntoIterator<Item = String>) -> String {
    Vec::from_iter(phrases.into_iter().filter(|phrase| !phrase.is_empty())).join(", ")
}

fn stats(stats: &[Stat]) -> Option<String> {
    let phrases = stats.iter().map(|stat| match stat {
        Stat::Label { text, .. } | Stat::Level { label: text, gauge: None } => text.clone(),
        Stat::Count { unit, value } => format!("{} {value}", unit.name()),
        Stat::Steps { label, done, of } => format!("{label} {done} of {of}"),
        Stat::Level { label, gauge: Some(gauge) } => format!("{label} ({})", amount(*gauge)),
    });
    (!stats.is_empty()).then(|| capitalised(&commas(phrases)) + ".")
}

fn heading(heading: &Heading) -> Option<Line> {
    stats(&heading.stats).map(|text| Line::Text(Tone::Heading, text))
}

fn lines(scene: &Scene, prompt: &Prompt) -> Vec<Line> {
    let mut lines = entries(&scene.notes);
    match &scene.kind {
        SceneKind::Title(title) => lines.extend(games_in(title)),
        SceneKind::Arena(_) if scene.is_over => {}
        SceneKind::Arena(arena) => lines.extend(fight(arena)),
        SceneKind::Cards(cards) => {
            let caption = Some(&cards.caption).filter(|caption| !caption.is_empty());
            lines.extend(caption.map(|caption| plain(format!("{}: {caption}.", cards.title))));
            lines.extend(cards.open.into_iter().flat_map(|open| card(&cards.cards[open])));
            if !cards.is_collection {
                lines.extend(glossary(&cards.cards, prompt));
            }
        }
        SceneKind::Map(map) => {
            lines.extend(glossary(&map.cards, prompt));
            // The far floors give way to the terms of what is on offer now.
            let room = PANEL_LINES.saturating_sub(lines.len() + scene.party.len());
            lines.extend(floors(map, FLOORS_AHEAD).into_iter().take(room));
        }
        SceneKind::House(house) => lines.extend(entries(&house.legend)),
        SceneKind::Family(family) => {
            let settled = family.children.iter().filter(|kin| kin.card.option.is_none());
            lines.extend(settled.flat_map(|kin| descent(kin, "", 0)));
            lines.extend(glossary(family.children.iter().map(|kin| &kin.card), prompt));
        }
        SceneKind::Camp(camp) => {
            let (offered, own): (Vec<&Card>, Vec<&Card>) =
                camp.figures.iter().partition(|figure| figure.option.is_some());
            lines.extend(offered.into_iter().chain(&camp.story).flat_map(card));
            let own = own.into_iter().filter(|_| scene.party.is_empty());
            lines.extend(own.map(|it| plain(format!("  {}: {}.", it.title, it.sort))));
            lines.extend(stats(&camp.stats).map(plain));
        }
        SceneKind::Moment(moment) => {
            lines.extend(entries(&moment.entries));
            let untold = moment.sections.iter().filter(|_| moment.columns.is_empty());
            lines.extend(sections(untold));
        }
    }
    lines.extend(scene.party.iter().map(|one| fighter(one, &[])));
    lines
}

fn games_in(title: &Title) -> Vec<Line> {
    let games = title.games.iter().map(|game| match game.modes.is_empty() {
        true => game.card.title.clone(),
        false => {
            let modes = list(game.modes.iter().map(|mode| &mode.card.title), "and");
            format!("{} (with {modes})", game.card.title)
        }
    });
    let mut lines = vec![
        Line::Text(Tone::Heading, format!("GRIMLING: {}", title.tagline)),
        plain(format!("The games are {}.", list(games, "and"))),
    ];
    for game in title.all() {
        let records = entries(&game.card.entries).into_iter();
        lines.extend(records.map(|it| plain(format!("{}: {}", game.card.title, it.spoken()))));
    }
    lines.extend(title.advice.clone().map(|advice| Line::Text(Tone::Note, advice)));
    lines
}

fn fighter(fighter: &Fighter, chips: &[Chip]) -> Line {
    let level = fighter.level.map(|level| format!("level {level} ")).unwrap_or_default();
    let known = [level + &fighter.sort].into_iter().chain(fighter.mp.map(amount));
    let note = commas(known.chain(chips.iter().map(Chip::label)).chain(fighter.notes.clone()));
    match fighter.health {
        Some(gauge) => Line::Gauge { label: fighter.name.clone(), gauge, note },
        None => plain(format!("{}: {note}.", fighter.name)),
    }
}

fn intent(arena: &Arena) -> Option<Line> {
    let next = arena.intent.as_ref()?;
    let now = commas([next.name.clone()].into_iter().chain(next.in_phrases()));
    let later = String::from_iter(next.later.iter().map(|later| format!("; then {later}")));
    let tone = if next.is_deadly { Tone::Bad } else { Tone::Plain };
    Some(Line::Text(tone, format!("Foe's next: {now}{later}.")))
}

fn fight(arena: &Arena) -> Vec<Line> {
    let mut lines: Vec<Line> = Vec::new();
    for (team, whose) in arena.teams.iter().zip(["Your", "Foe's"]) {
        lines.push(fighter(team.leader(), &team.leader().chips));
        let bench =
            team.bench().filter_map(|it| Some(format!("{} {}", it.name, amount(it.health?))));
        let bench = Some(commas(bench)).filter(|bench| !bench.is_empty());
        lines.extend(bench.map(|bench| plain(format!("{whose} bench: {bench}."))));
    }
    lines.into_iter().chain(stats(&arena.stats).map(plain)).chain(intent(arena)).collect()
}

fn floors(map: &Map, most: usize) -> Vec<Line> {
    let letter = |lane: usize| char::from(b'A' + lane as u8);
    let is_open = |floor: usize, stop: &Stop| {
        map.floors.get(floor + 1).is_none_or(|next| stop.next.len() == next.stops.len())
    };
    let has_lanes =
        (0..).zip(&map.floors).any(|(at, it)| it.stops.iter().any(|it| !is_open(at, it)));
    let label = |stop: &Stop| match stop.pays {
        Some(pay) => format!("{} ({})", stop.label(), pay.name),
        None => stop.label(),
    };
    let ahead = map.floors.iter().enumerate().skip(map.taken.len());
    let floors = ahead.take(most.saturating_add(1)).map(|(floor, row)| {
        let stops = row.stops.iter().enumerate().filter(|(_, stop)| stop.is_in_reach);
        let stops = stops.map(|(lane, stop)| match (has_lanes, is_open(floor, stop)) {
            (false, _) => label(stop),
            (true, true) => format!("{} {}", letter(lane), label(stop)),
            (true, false) => {
                let next = list(stop.next.iter().map(|&lane| letter(lane)), "or");
                format!("{} {} (on to {next})", letter(lane), label(stop))
            }
        });
        plain(format!("  Floor {}: {}.", floor + 1, list(stops, "or")))
    });
    floors.collect()
}

fn descent(kin: &Kin, role: &str, depth: usize) -> Vec<Line> {
    let mut lines = card(&kin.card);
    // What became of it shares its line, so that three generations fit a small window.
    if let [Line::Text(_, title), Line::Text(Tone::Story, fate), ..] = &mut lines[..] {
        *title = format!("{}, {fate}.", title.trim_end_matches('.'));
        lines.remove(1);
    }
    if let Some(Line::Text(_, title)) = lines.first_mut() {
        *title = format!("{}{role}{title}", "  ".repeat(depth));
    }
    for (parent, role) in kin.parents.iter().zip(Kin::ROLES) {
        lines.extend(descent(parent, &format!("{role}: "), depth + 1));
    }
    lines
}

fn card(card: &Card) -> Vec<Line> {
    let title = commas([card.title.clone(), card.sort.clone()]);
    let title = plain(format!("{title}. {}", card.flavour).trim_end().into());
    [title].into_iter().chain(entries(&card.entries)).collect()
}

/// The terms on the options' cards, each once, without those that the menu explains.
fn glossary<'a>(cards: impl IntoIterator<Item = &'a Card>, prompt: &Prompt) -> Vec<Line> {
    let mut lines: Vec<Line> = Vec::new();
    for entry in cards.into_iter().filter(|it| it.option.is_some()).flat_map(|it| &it.entries) {
        if let Entry::Term { chip } = entry
            && !prompt.choices().iter().any(|choice| choice.detail.contains(&chip.meaning))
            && !lines.contains(&term(chip))
        {
            lines.push(term(chip));
        }
    }
    lines
}

fn term(chip: &Chip) -> Line {
    plain(format!("  {}. {}", capitalised(&chip.title()), chip.meaning).trim_end().into())
}

fn sections<'a>(sections: impl IntoIterator<Item = &'a Section>) -> Vec<Line> {
    let headed = sections.into_iter().flat_map(|Section { title, entries: all }| {
        [Line::Text(Tone::Heading, format!("{title}:"))].into_iter().chain(entries(all))
    });
    headed.collect()
}

fn entries(entries: &[Entry]) -> Vec<Line> {
    let lines = entries.iter().flat_map(|entry| match entry {
        Entry::Text { tone, text } => vec![Line::Text(*tone, text.clone())],
        Entry::Term { chip } => vec![term(chip)],
        Entry::Chips { chips } if chips.is_empty() => Vec::new(),
        Entry::Chips { chips } => {
            vec![plain(format!("  {}.", commas(chips.iter().map(Chip::title))))]
        }
        Entry::Gauges { gauges } => vec![plain(commas(gauges.iter().map(|it| amount(*it))) + ".")],
        Entry::Scale { scale } => {
            vec![plain(format!("{}: {}.", capitalised(&scale.label), scale.bands[scale.band].0))]
        }
        Entry::Tally { tally: Completion { label, parts, of, .. } } => {
            let parts = commas(parts.iter().map(|(name, count)| format!("{count} {name}")));
            vec![plain(format!("{label}: {parts}, of {of}."))]
        }
        Entry::Fighter { fighter: one } => vec![fighter(one, &[])],
        Entry::Table { headings, rows } => rows.iter().map(|it| row(it, headings)).collect(),
        Entry::Versus { rivals } => versus::in_words(rivals).into_iter().map(plain).collect(),
        Entry::Paste { text } => vec![Line::Text(Tone::Note, text.clone())],
    });
    lines.collect()
}

fn row(row: &Row, headings: &[String]) -> Line {
    plain(format!("  {}: {}.", row.cells[0], row.in_words(headings)))
}
