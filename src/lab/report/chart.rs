//! Charts as inline SVG, each with its figures in a table that folds out.

use maud::{Markup, html};

use crate::engine::text::percent_to;

const WIDTH: f64 = 460.0;
const HEIGHT: f64 = 250.0;
const LEFT: f64 = 48.0;
const RIGHT: f64 = 10.0;
const TOP: f64 = 16.0;
const BOTTOM: f64 = 42.0;
const GRID_LINES: u32 = 4;

/// A value for each of the chart's categories, or for the first of them.
#[derive(Clone)]
pub struct Series {
    pub name: String,
    pub values: Vec<f64>,
}

pub struct Chart<'a> {
    pub title: &'a str,
    /// What the categories are.
    pub across: &'a str,
    pub categories: Vec<String>,
    pub series: Vec<Series>,
    /// Whether the values are chances, shown as percentages up to 100.
    pub is_chance: bool,
}

fn pixels(length: f64) -> String {
    format!("{length:.1}")
}

impl Chart<'_> {
    pub fn lines(&self) -> Markup {
        let has_room = self.categories.len() <= 20;
        self.figure(html! {
            @for (index, series) in self.series.iter().enumerate() {
                @let points = Vec::from_iter(series.values.iter().enumerate().map(|(at, value)| (pixels(self.x(at)), pixels(self.y(*value)))));
                g class={ "series s" (index) } {
                    polyline points=(String::from_iter(points.iter().map(|(x, y)| format!("{x},{y} ")))) {}
                    @for (x, y) in points.iter().filter(|_| has_room) { circle cx=(x) cy=(y) r="2.5" {} }
                }
            }
        })
    }

    pub fn bars(&self) -> Markup {
        let width = self.slot() * 0.7 / self.series.len() as f64;
        self.figure(html! {
            @for (index, series) in self.series.iter().enumerate() {
                @for (at, &value) in series.values.iter().enumerate() {
                    @let left = self.x(at) - self.slot() * 0.35 + width * index as f64;
                    rect class={ "series s" (index) } x=(pixels(left)) y=(pixels(self.y(value))) width=(pixels(width - 2.0)) height=(pixels(self.y(0.0) - self.y(value))) {}
                    text x=(pixels(left + width / 2.0)) y=(pixels(self.y(value) - 4.0)) { (self.written(value, 0)) }
                }
            }
        })
    }

    /// The top of the scale: a round number that the grid divides evenly.
    fn top(&self) -> f64 {
        let highest =
            self.series.iter().flat_map(|series| series.values.iter().copied()).fold(4.0, f64::max);
        let unit =
            10_f64.powf((highest / f64::from(GRID_LINES)).log10().floor()) * f64::from(GRID_LINES);
        if self.is_chance { 1.0 } else { (highest / unit).ceil() * unit }
    }

    fn slot(&self) -> f64 {
        (WIDTH - LEFT - RIGHT) / self.categories.len() as f64
    }

    fn x(&self, category: usize) -> f64 {
        LEFT + self.slot() * (category as f64 + 0.5)
    }

    fn y(&self, value: f64) -> f64 {
        HEIGHT - BOTTOM - (HEIGHT - BOTTOM - TOP) * value / self.top()
    }

    fn written(&self, value: f64, decimals: usize) -> String {
        if self.is_chance {
            percent_to(value, decimals)
        } else {
            format!("{value:.*}", decimals.min(usize::from(value.fract() != 0.0)))
        }
    }

    fn figure(&self, marks: Markup) -> Markup {
        let every = [1, 2, 5, 10, 20]
            .into_iter()
            .find(|every| self.categories.len() <= 12 * every)
            .unwrap_or(50);
        html! {
            figure {
                figcaption { (self.title) }
                svg viewBox={ "0 0 " (WIDTH) " " (HEIGHT) } role="img" aria-label=(self.title) {
                    @for value in (0..=GRID_LINES).map(|line| self.top() * f64::from(line) / f64::from(GRID_LINES)) {
                        line x1=(LEFT) x2=(WIDTH - RIGHT) y1=(pixels(self.y(value))) y2=(pixels(self.y(value))) {}
                        text.scale x=(LEFT - 6.0) y=(pixels(self.y(value) + 4.0)) { (self.written(value, 0)) }
                    }
                    @for (at, category) in self.categories.iter().enumerate().skip(every - 1).step_by(every) {
                        text x=(pixels(self.x(at))) y=(HEIGHT - BOTTOM + 16.0) { (category) }
                    }
                    text x=((LEFT + WIDTH - RIGHT) / 2.0) y=(HEIGHT - 6.0) { (self.across) }
                    (marks)
                }
                p.legend {
                    @for (index, series) in self.series.iter().enumerate() {
                        span { svg class={ "series s" (index) } viewBox="0 0 24 8" { polyline points="0,4 24,4" {} } (series.name) }
                    }
                }
                details {
                    summary { "Figures" }
                    table {
                        tr { th { (self.across) } @for series in &self.series { th { (series.name) } } }
                        @for (at, category) in self.categories.iter().enumerate() {
                            tr { th { (category) } @for series in &self.series { td { @if let Some(&value) = series.values.get(at) { (self.written(value, 2)) } } } }
                        }
                    }
                }
            }
        }
    }
}
