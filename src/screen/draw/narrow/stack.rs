//! A scene as parts one above another, each of which says how badly it is needed.

use ratatui::text::Line;

use super::lines::{self, Lines};
use crate::screen::area::Area;
use crate::screen::canvas::{Canvas, flow, line_width, span, width};
use crate::screen::frame::Target;
use crate::screen::palette::{FAINT, Hue, PLAIN};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    /// The menu turns pages before this is cut.
    Vital,
    /// Cut where rows are short, above a row that leads to the details.
    Fact,
    /// Left out where rows are short.
    Ornament,
    /// Only in the details.
    Aside,
}

type Paint<'a> = Box<dyn Fn(&mut Canvas, Area) + 'a>;

enum Body<'a> {
    /// Rows between the margins, and the choice that they stand for.
    Text(Lines, Option<usize>),
    /// So many rows, from edge to edge.
    Drawn(i32, Paint<'a>),
}

struct Part<'a> {
    need: Need,
    body: Body<'a>,
}

impl Part<'_> {
    fn rows(&self) -> i32 {
        match &self.body {
            Body::Text(rows, _) => rows.len() as i32,
            Body::Drawn(rows, _) => *rows,
        }
    }

    fn is_picture(&self) -> bool {
        self.need == Need::Ornament && matches!(self.body, Body::Drawn(..))
    }
}

/// How a scene depends on the highlighted choice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Bearing {
    #[default]
    None,
    /// It shows what choosing would show anyway.
    Follows,
    /// It says what has to be known before choosing.
    Previews,
    /// It is the choice's card, in place of its detail.
    Explains,
}

#[derive(Default)]
pub struct Stack<'a> {
    /// The width of its text.
    pub columns: i32,
    pub bearing: Bearing,
    /// The rows that the menu leaves it whatever is highlighted, so that no option moves.
    pub held_rows: Option<i32>,
    /// Whether it has all of the highlighted choice's detail.
    pub has_card: bool,
    parts: Vec<Part<'a>>,
}

impl<'a> Stack<'a> {
    pub fn new(window_columns: i32) -> Self {
        Self { columns: window_columns - 2, ..Self::default() }
    }

    pub fn follow(&mut self, bearing: Bearing, rows: i32) {
        (self.bearing, self.held_rows) = (bearing, Some(rows));
    }

    /// Rows that fit already.
    pub fn rows(&mut self, need: Need, rows: Lines) {
        self.link(need, rows, None);
    }

    /// Rows that can be tapped as the choice at a place.
    pub fn link(&mut self, need: Need, rows: Lines, place: Option<usize>) {
        self.parts.push(Part { need, body: Body::Text(rows, place) });
    }

    pub fn text(&mut self, need: Need, paragraph: impl Into<Line<'static>>) {
        let paragraph: Line<'static> = paragraph.into();
        if line_width(&paragraph) > 0 {
            self.rows(need, flow(&paragraph, self.columns));
        }
    }

    /// Paragraphs that each begin with a mark or a name.
    pub fn facts(&mut self, paragraphs: impl IntoIterator<Item = Line<'static>>) {
        for paragraph in paragraphs {
            self.rows(Need::Fact, lines::hanging(&paragraph, self.columns));
        }
    }

    pub fn flavour(&mut self, text: &str) {
        self.text(Need::Ornament, span(text, FAINT.italic()));
    }

    /// A rule with a title and a remark on it, or below it if they are too long.
    pub fn heading(&mut self, need: Need, title: &str, remark: &str, hue: Hue) {
        let (name, free) = (span(title, hue.bold()), self.columns - width(title) - 1);
        let rule = |columns: i32| span(format!(" {}", "─".repeat(columns.max(0) as usize)), FAINT);
        if !remark.is_empty() && free - width(remark) >= 2 {
            let end = span(format!(" {remark}"), hue.style());
            return self.rows(need, vec![vec![name, rule(free - width(remark) - 1), end].into()]);
        }
        self.text(need, if free > 0 { vec![name, rule(free)] } else { vec![name] });
        self.text(need, span(remark, hue.style()));
    }

    pub fn drawn(&mut self, need: Need, rows: i32, paint: impl Fn(&mut Canvas, Area) + 'a) {
        self.parts.push(Part { need, body: Body::Drawn(rows, Box::new(paint)) });
    }

    /// An ornament of at least so many rows. The first of them has any that are left over.
    pub fn picture(&mut self, rows: i32, paint: impl Fn(&mut Canvas, Area) + 'a) {
        self.drawn(Need::Ornament, rows, paint);
    }

    /// The height of the parts with any of these needs.
    pub fn height(&self, needs: &[Need]) -> i32 {
        self.parts.iter().filter(|part| needs.contains(&part.need)).map(Part::rows).sum()
    }

    /// How many of so many rows it would fill, and whether it has a sky that can take more.
    pub fn fitted(&self, rows: i32) -> (i32, bool) {
        let shares = self.shares(rows);
        let has_sky = self.parts.iter().zip(&shares).any(|(it, rows)| it.is_picture() && *rows > 0);
        (if self.is_cut(rows) { rows } else { shares.iter().sum() }, has_sky)
    }

    fn is_cut(&self, rows: i32) -> bool {
        self.height(&[Need::Vital, Need::Fact]) > rows
    }

    /// The rows of each part, out of so many. Pictures are served before ornamental text.
    fn shares(&self, rows: i32) -> Vec<i32> {
        let is_cut = self.is_cut(rows);
        let (mut free, mut shares) = (rows - i32::from(is_cut), vec![0; self.parts.len()]);
        let mut order = Vec::from_iter(self.parts.iter().enumerate());
        order.sort_by_key(|(_, part)| (part.need as u8, !part.is_picture()));
        for (index, part) in order {
            shares[index] = match (part.need, &part.body) {
                (Need::Aside, _) => 0,
                (Need::Ornament, _) if is_cut || part.rows() > free => 0,
                (Need::Fact, Body::Drawn(rows, _)) if *rows > free => 0,
                _ => part.rows().min(free.max(0)),
            };
            free -= shares[index];
        }
        shares
    }

    /// All of its text, with none cut.
    pub fn into_text(self) -> Lines {
        let text = |part: Part<'_>| match part.body {
            Body::Text(rows, _) => rows,
            Body::Drawn(..) => Lines::new(),
        };
        self.parts.into_iter().flat_map(text).collect()
    }

    /// A tap on anything but a choice stands for `details`.
    pub fn draw(&self, canvas: &mut Canvas, area: Area, details: Option<Target>) {
        let mut shares = self.shares(area.height);
        let spare = area.height - shares.iter().sum::<i32>();
        let sky =
            self.parts.iter().zip(&mut shares).find(|(it, rows)| it.is_picture() && **rows > 0);
        sky.into_iter().for_each(|(_, rows)| *rows += spare);
        details.into_iter().for_each(|details| canvas.target(area, details));
        let mut free = area;
        for (part, rows) in self.parts.iter().zip(shares).filter(|(_, rows)| *rows > 0) {
            let own: Area;
            (own, free) = free.split_top(rows);
            match &part.body {
                Body::Text(rows, place) => {
                    lines::write(canvas, own.inset(1, 0), rows.iter().cloned());
                    place.iter().for_each(|place| canvas.target(own, Target::Choice(*place)));
                }
                Body::Drawn(_, paint) => paint(canvas, own),
            }
        }
        if self.is_cut(area.height) {
            let edge = area.last_row().inset(1, 0);
            canvas.fill(edge, "╌", FAINT);
            let more = vec![span(" ", PLAIN), span("▼ more in details", Hue::Gold.bold())];
            canvas.right(edge, more);
        }
    }
}
