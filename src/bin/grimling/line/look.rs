//! How line mode lays out its text.

use anstyle::{AnsiColor, Style};
use grimling::internal::stage::{Gauge, Line};
use grimling::internal::{Choice, Input, Prompt, Tone};
use textwrap::WordSplitter::NoHyphenation;
use unicode_width::UnicodeWidthStr;

use super::shows_on_terminal;

const BAR_WIDTH: u64 = 20;
/// Longer lines are hard to read, however wide the window.
const WIDEST: usize = 100;
const BOLD: Style = Style::new().bold();
const FAINT: Style = Style::new().dimmed();

#[derive(Clone, Copy)]
pub enum Look {
    /// Bars and columns, wrapped to a width.
    Terminal(usize),
    /// Whole sentences, a line each, for pipes and screen readers.
    Spoken,
}

fn style(tone: Tone) -> Style {
    match tone {
        Tone::Plain => Style::new(),
        Tone::Story => Style::new().italic(),
        Tone::Heading => BOLD,
        Tone::Good => AnsiColor::Green.on_default(),
        Tone::Bad => AnsiColor::Red.on_default(),
        Tone::Triumph => AnsiColor::Magenta.on_default().bold(),
        Tone::Note => AnsiColor::Cyan.on_default(),
    }
}

fn padded(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}

impl Look {
    /// Asked afresh each time, since the window may have been resized.
    pub fn now() -> Self {
        if !shows_on_terminal() {
            return Self::Spoken;
        }
        let columns = terminal_size::terminal_size().map_or(80, |(width, _)| usize::from(width.0));
        Self::Terminal(columns.clamp(20, WIDEST))
    }

    pub fn paragraphs(self, tone: Tone, text: &str) -> String {
        let indent = |line: &str| line.len() - line.trim_start_matches(' ').len();
        text.lines().map(|line| self.line(style(tone), line, indent(line))).collect()
    }

    /// One line, which on a terminal wraps with a hanging indent.
    fn line(self, style: Style, text: &str, indent: usize) -> String {
        let Self::Terminal(width) = self else { return format!("{text}\n") };
        // Left to the terminal to wrap, a command is copied as one line.
        let width = if text.starts_with("grimling ") { width.max(text.len()) } else { width };
        let hang = " ".repeat(indent.min(width / 2));
        let options = textwrap::Options::new(width).word_splitter(NoHyphenation);
        let rows = textwrap::wrap(text, options.subsequent_indent(&hang));
        rows.iter().map(|row| format!("{style}{row}{style:#}\n")).collect()
    }

    pub fn panel(self, panel: &[Line]) -> String {
        let gauges = panel.iter().filter_map(|line| match line {
            Line::Gauge { label, gauge, .. } => Some((label.width(), figure(*gauge).len())),
            Line::Text(..) => None,
        });
        let (labels, figures) =
            gauges.fold((0, 0), |widest, gauge| (gauge.0.max(widest.0), gauge.1.max(widest.1)));
        let drawn = panel.iter().map(|line| match (self, line) {
            (_, Line::Text(tone, text)) => self.paragraphs(*tone, text),
            (Self::Spoken, _) => line.spoken() + "\n",
            (Self::Terminal(_), Line::Gauge { label, gauge, note }) => {
                let figure = padded(&figure(*gauge), figures);
                let text = format!("{} {} {figure}  {note}", padded(label, labels), bar(*gauge));
                self.line(Style::new(), text.trim_end(), labels + 1)
            }
        });
        drawn.collect()
    }

    pub fn prompt(self, prompt: &Prompt) -> String {
        let Input::Menu { choices } = &prompt.input else {
            return self.line(BOLD, &format!("{} {}", prompt.text, prompt.allowed()), 0);
        };
        let widest = choices.iter().map(|choice| choice.label.width()).max().unwrap_or(0);
        let menu = (1..).zip(choices).map(|(number, choice)| self.choice(number, choice, widest));
        self.paragraphs(Tone::Heading, &prompt.text) + &menu.collect::<String>()
    }

    fn choice(self, number: usize, choice: &Choice, widest: usize) -> String {
        let detail = choice.unavailable.as_ref().unwrap_or(&choice.detail);
        match self {
            Self::Spoken => format!("{number}. {}\n", choice.spoken()),
            Self::Terminal(_) => {
                let (style, detail) = if choice.is_available() {
                    (Style::new(), detail.clone())
                } else {
                    (FAINT, format!("({detail})"))
                };
                self.line(
                    style,
                    format!("{number:>3}  {}  {detail}", padded(&choice.label, widest)).trim_end(),
                    widest + 7,
                )
            }
        }
    }
}

fn figure(Gauge { unit, value, max }: Gauge) -> String {
    format!("{value}/{max} {}", unit.name())
}

/// Empty only at 0, and full only at `max`.
fn bar(Gauge { value, max, .. }: Gauge) -> String {
    let (value, max) = (u64::from(value.min(max)), u64::from(max.max(1)));
    let filled = (value * BAR_WIDTH / max).max(value.min(1));
    let colour = match value * 4 / max {
        0 => AnsiColor::Red,
        1 => AnsiColor::Yellow,
        _ => AnsiColor::Green,
    };
    let style = colour.on_default();
    format!(
        "[{style}{}{style:#}{}]",
        "#".repeat(filled as usize),
        ".".repeat((BAR_WIDTH - filled) as usize)
    )
}
