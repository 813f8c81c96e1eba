//! Choices as cards: side by side, or for a stall, as a list beside the highlighted one.

use ratatui::text::Line;

use super::{Pointer, camp, flowed, words, write};
use crate::games::ranch::climb::ClimbView;
use crate::games::ranch::climb::view::{Card, SceneView};
use crate::games::ranch::view::MonsterView;
use crate::screen::area::Area;
use crate::screen::canvas::{Canvas, span, width};
use crate::screen::draw::ranch::{PORTRAIT_COLUMNS, page};
use crate::screen::draw::{art, scenery};
use crate::screen::frame::Target;
use crate::screen::palette::{BOLD, FAINT, Hue, PLAIN};
use crate::screen::scene::{hue_of, rows_of};

/// The least and the most columns of a card that stands beside others.
const WIDTHS: (i32, i32) = (20, 40);
const TALLEST: i32 = 18;
/// The rows of a whole picture, and the fewest that are worth showing.
const PICTURE_ROWS: (i32, i32) = (6, 3);

const RELICS: [[&str; 5]; 4] = [
    [r" .  ___  +", r"  /\/_\/\", r"  \ \ / /", r"+  \ V /  .", r"    `.'"],
    [r"  \     /", r"+  \   /  .", r"   .'^'.", r". ( (*) ) +", r"   `._.'"],
    [r" +  ____  .", r"  /____/|", r" |==()=||", r". |____|/ +", r""],
    [r" . _____ +", r"  (\~~~/)", r"+  \ * /  .", r"    ) (", r"   /___\"],
];
const ITEM: [&str; 5] = [r"  [=]", r"  ) (", r" /   \", r"|~~~~~|", r" \___/"];
pub const PEDLAR: [&str; 6] = [
    r"     _n_    ___",
    r"   _/___\_ [_|_]",
    r"    (o o)  /|$|\",
    r"   /|\~/|\_|___|",
    r"  /$|:::|!\ | |",
    r"    _/ \_   ' '",
];

/// What is printed on a card.
pub struct Face {
    pub title: String,
    /// What sort of thing it is, on the lower edge.
    pub sort: String,
    pub hue: Hue,
    pub picture: (Vec<String>, Hue),
    pub text: Vec<Line<'static>>,
    /// Left out where room is short.
    pub flavour: String,
}

impl Face {
    pub fn of_monster(title: &str, sort: &str, one: &MonsterView) -> Self {
        let hue = hue_of(one.species.element);
        let mut text: Vec<Line<'static>> = vec![
            span(format!("{} {}", one.elements(), one.species.name), hue.bold()).into(),
            vec![
                span(format!("{} health ", one.max_health), Hue::Green.style()),
                span(format!("{} MP", one.max_mp), Hue::Blue.style()),
            ]
            .into(),
        ];
        text.extend(words::talents(one));
        let (picture, flavour) =
            ((rows_of(&one.species.portrait), hue), one.species.description.clone());
        Self { title: title.into(), sort: sort.into(), hue, picture, text, flavour }
    }

    pub fn of_card(card: &Card, view: &ClimbView) -> Self {
        let bearer = view.team.iter().find(|one| Some(&one.name) == card.bearer.as_ref());
        let mut face = match &card.monster {
            Some(one) if view.scene == SceneView::Founder => Self::of_monster(&one.name, "", one),
            Some(one) => Self::of_monster(&one.name, &format!("{} recruit", one.association), one),
            None => Self::of_thing(card, bearer),
        };
        // A monster's first notes are its talents, which are on its face already.
        let talents = card.monster.iter().flat_map(MonsterView::talents_had).count();
        let notes = card.notes.iter().skip(talents).map(|note| span(note, PLAIN));
        let fits = card.fits.iter().map(|note| span(note, Hue::Green.style()));
        let replaces = card.replaces.iter().map(|note| span(note, Hue::Red.style()));
        face.text.extend(notes.chain(fits).chain(replaces).map(Line::from));
        let held = bearer.map(|one| match card.kind {
            "move" => words::move_names(one),
            _ => Vec::from_iter(one.traits.iter().map(|it| it.name.as_str())).join(", "),
        });
        let held = held.filter(|names| !names.is_empty() && card.replaces.is_none());
        face.text.extend(held.map(|names| span(format!("Has {names}."), FAINT).into()));
        face
    }

    fn of_thing(card: &Card, bearer: Option<&MonsterView>) -> Self {
        let emblem = RELICS[card.id.bytes().map(usize::from).sum::<usize>() % RELICS.len()];
        let (hue, emblem) = match card.kind {
            "move" => (Hue::Teal, ITEM),
            "trait" => (Hue::Pink, ITEM),
            "relic" => (Hue::Violet, emblem),
            _ => (Hue::Green, ITEM),
        };
        let (mut picture, mut text) = ((Vec::from(emblem.map(String::from)), hue), Vec::new());
        if let Some(one) = bearer {
            picture = (rows_of(&one.species.portrait), hue_of(one.species.element));
            text.push(vec![span("For ", PLAIN), span(&one.name, picture.1.bold())].into());
            text.push(
                span(format!("{} {}", one.association, one.elements()), picture.1.style()).into(),
            );
        }
        text.push(span(&card.text, BOLD).into());
        let (title, sort, flavour) = (card.name.clone(), card.kind.into(), card.flavour.clone());
        Self { title, sort, hue, picture, text, flavour }
    }

    /// The rows that its text leaves on a card of this size.
    fn spare_rows(&self, area: Area) -> i32 {
        area.height - 2 - flowed(&self.text, area.width - 4).len() as i32
    }

    /// The text comes first, then the picture, then the flavour. The picture has `stand` rows if it
    /// needs no more, so that the texts of cards side by side begin level.
    fn draw(&self, canvas: &mut Canvas, area: Area, label: &str, is_chosen: bool, stand: i32) {
        let border = if is_chosen { self.hue.shade(0, 3).bold() } else { FAINT };
        let mut inside = canvas.panel(area, border, is_chosen);
        let style = if is_chosen { self.hue.badge() } else { self.hue.bold() };
        let title = format!("{label}{}", self.title);
        let mut text = self.text.clone();
        if width(&title) > area.width - 4 {
            text.insert(0, span(&self.title, self.hue.bold()).into());
        }
        let title =
            if is_chosen && width(&title) <= area.width - 6 { format!(" {title} ") } else { title };
        canvas.caption(area.inset(1, 0), span(title, style));
        let edge = area.last_row();
        canvas.caption(edge.inset(1, 0), span(&self.sort, self.hue.style()));
        let (rows, hue) = (&self.picture.0, self.picture.1);
        let spare = |inside: Area, text: &[Line<'_>]| {
            inside.height - flowed(text, inside.width).len() as i32
        };
        if inside.height < 10 && inside.width >= 2 * PORTRAIT_COLUMNS {
            let (picture, rest) = inside.split_left(PORTRAIT_COLUMNS);
            if spare(rest, &text) >= 0 {
                art::portrait(canvas, picture.centred(picture.width, rows.len() as i32), rows, hue);
                inside = rest;
            }
        } else if spare(inside, &text) >= PICTURE_ROWS.1 && art::columns(rows) <= inside.width + 2 {
            let (picture, rest) =
                inside.split_top(spare(inside, &text).min(stand.max(rows.len() as i32)));
            let picture =
                picture.split_top(picture.height - i32::from(picture.height > rows.len() as i32)).0;
            art::portrait(
                canvas,
                Area { x: picture.x - 1, width: picture.width + 2, ..picture },
                rows,
                hue,
            );
            inside = rest;
        }
        let flavour = flowed(&[span(&self.flavour, FAINT.italic()).into()], inside.width);
        if spare(inside, &text) > flavour.len() as i32 {
            write(canvas, inside.split_top(inside.height - flavour.len() as i32).1, edge, &flavour);
        }
        write(canvas, inside, edge, &text);
    }
}

/// A choice's number, and whether the coach would take it.
fn label(pointer: Pointer<'_>, place: usize) -> String {
    let choice = pointer.board.prompt.choices().get(place);
    let is_best = choice.is_some_and(|choice| pointer.coach.is_best(&choice.id));
    format!("{}{} ", if is_best { "★ " } else { "" }, place + 1)
}

/// The first choices of the menu, side by side under the sky.
pub fn spread(canvas: &mut Canvas, area: Area, faces: &[Face], pointer: Pointer<'_>) {
    let (sky, table) = area.split_top((area.height - TALLEST).max(0));
    scenery::mountain(canvas, sky, hue_of(pointer.board.view.stretch.element));
    let table = table.centred(faces.len() as i32 * WIDTHS.1, table.height);
    let spares = faces.iter().map(|face| face.spare_rows(table.column(0, faces.len() as i32)));
    let stand = spares.filter(|rows| *rows >= PICTURE_ROWS.1).fold(PICTURE_ROWS.0 + 1, i32::min);
    for (place, face) in faces.iter().enumerate() {
        let spot = table.column(place as i32, faces.len() as i32);
        face.draw(canvas, spot, &label(pointer, place), place == pointer.selected, stand);
        canvas.target(spot, Target::Choice(place));
    }
}

pub fn offers(canvas: &mut Canvas, area: Area, pointer: Pointer<'_>) {
    let view = &pointer.board.view;
    let faces = Vec::from_iter(view.cards.iter().map(|card| Face::of_card(card, view)));
    let (table, ground) = area.split_top(area.height - 1);
    if view.scene == SceneView::Pedlar || faces.len() as i32 * WIDTHS.0 > area.width {
        stall(canvas, table, &faces, pointer);
    } else {
        spread(canvas, table, &faces, pointer);
    }
    if view.scene == SceneView::Founder {
        canvas.line(ground.inset(1, 0), words::warden("First warden", &view.warden));
    } else {
        camp::ground(canvas, ground, view);
    }
}

pub fn price(card: &Card) -> String {
    match (card.is_sold, card.price) {
        (true, _) => "sold".into(),
        (false, 0) => String::new(),
        (false, price) => format!("${price}"),
    }
}

fn stall(canvas: &mut Canvas, area: Area, faces: &[Face], pointer: Pointer<'_>) {
    let (view, choices) = (&pointer.board.view, pointer.board.prompt.choices());
    let (sky, area) = area.split_top((area.height - TALLEST).max(0));
    scenery::mountain(canvas, sky, hue_of(view.stretch.element));
    let area = area.centred(100, area.height);
    let (shelf, open) = area.split_left(area.width * 11 / 20);
    let is_pedlar = view.scene == SceneView::Pedlar;
    let purse = if is_pedlar { format!("you have ${}", view.coins) } else { String::new() };
    let mut list =
        page(canvas, shelf, if is_pedlar { "The pedlar" } else { "On offer" }, &purse, Hue::Gold);
    if is_pedlar && list.height > (faces.len() + PEDLAR.len()) as i32 {
        let (picture, rest) = list.split_top(PEDLAR.len() as i32);
        art::portrait(canvas, picture, &PEDLAR.map(String::from), Hue::Gold);
        canvas.fill(rest.row(0), "▀", Hue::Gold.shade(2, 3));
        list = rest.split_top(1).1;
    }
    let shown = pointer.selected.min(faces.len().saturating_sub(1));
    let first = (shown + 1).saturating_sub(list.height.max(1) as usize);
    let wares = view.cards.iter().zip(faces).zip(choices).enumerate().skip(first);
    for (row, (place, ((card, face), choice))) in (0..list.height).zip(wares) {
        let [name, rest] = match (place == pointer.selected, choice.is_available()) {
            (true, _) => [face.hue.badge(); 2],
            (false, true) => [face.hue.bold(), PLAIN],
            (false, false) => [FAINT; 2],
        };
        let price = price(card);
        canvas.fill(list.row(row), " ", rest);
        let room = canvas.right(list.row(row), span(format!(" {:<7}{price:>5} ", card.kind), rest));
        let mark = if place == pointer.selected {
            '▶'
        } else if choice.is_available() {
            ' '
        } else {
            '×'
        };
        canvas.line(room, span(format!("{mark} {}{}", label(pointer, place), face.title), name));
        canvas.target(list.row(row), Target::Choice(place));
    }
    match faces.get(pointer.selected) {
        Some(face) => face.draw(canvas, open, "", true, PICTURE_ROWS.0 + 1),
        None => camp::roster(canvas, open, view),
    }
}

/// What is being made room for.
pub fn incoming(canvas: &mut Canvas, area: Area, card: &Card, view: &ClimbView) {
    let (table, ground) = area.split_top(area.height - 1);
    Face::of_card(card, view).draw(canvas, table.centred(80, 11), "", true, PICTURE_ROWS.0 + 1);
    camp::ground(canvas, ground, view);
}
