//! Colours that can be read on light and dark backgrounds, and what stands in for them.

use ratatui::buffer::Cell;
use ratatui::style::{Color, Modifier, Style};

use crate::engine::event::Tone;
use crate::stage::Theme;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colours {
    Many,
    Sixteen,
    None,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Hue {
    Red,
    Orange,
    Gold,
    Green,
    Teal,
    Blue,
    Violet,
    Pink,
    #[default]
    Grey,
}

/// Of the 256 colours, each hue's shade for text, then its light, usual and deep ones for pictures;
/// and its nearest of the 16. Text has a contrast of at least 4:1 on both black and white.
const SHADES: [([u8; 4], Option<u8>); 9] = [
    ([161, 203, 167, 160], Some(1)),
    ([131, 208, 202, 166], Some(1)),
    ([130, 172, 136, 130], Some(3)),
    ([28, 71, 35, 29], Some(2)),
    ([30, 37, 31, 30], Some(6)),
    ([27, 39, 33, 27], Some(12)),
    ([99, 141, 135, 99], Some(5)),
    ([164, 205, 169, 162], Some(5)),
    ([243, 246, 244, 242], None),
];

pub const PLAIN: Style = Style::new();
pub const BOLD: Style = Style::new().bold();
pub const FAINT: Style = Hue::Grey.style();

impl From<Theme> for Hue {
    fn from(theme: Theme) -> Self {
        match theme {
            Theme::Plain => Self::Grey,
            Theme::Fire => Self::Orange,
            Theme::Air => Self::Teal,
            Theme::Earth => Self::Green,
            Theme::Water => Self::Blue,
            Theme::Light => Self::Gold,
            Theme::Dark => Self::Violet,
            Theme::Danger => Self::Red,
            Theme::Kin => Self::Pink,
        }
    }
}

impl Hue {
    pub const fn style(self) -> Style {
        Style::new().fg(Color::Indexed(SHADES[self as usize].0[0]))
    }

    pub const fn bold(self) -> Style {
        self.style().bold()
    }

    /// A label that stands out without colour too.
    pub const fn badge(self) -> Style {
        self.bold().reversed()
    }

    /// The shade for one of a picture's rows, lit from above.
    pub const fn shade(self, row: usize, rows: usize) -> Style {
        let step = if row < rows { row * 3 / rows } else { 2 };
        Style::new().fg(Color::Indexed(SHADES[self as usize].0[1 + step]))
    }

    /// Green while there is plenty, then gold, then red.
    pub fn of_share(share: f64) -> Self {
        match share {
            ..0.25 => Self::Red,
            ..0.5 => Self::Gold,
            _ => Self::Green,
        }
    }
}

pub fn tone_style(tone: Tone) -> Style {
    match tone {
        Tone::Plain => PLAIN,
        Tone::Story => PLAIN.italic(),
        Tone::Heading => BOLD,
        Tone::Good => Hue::Green.style(),
        Tone::Bad => Hue::Red.style(),
        Tone::Triumph => Hue::Violet.bold(),
        Tone::Note => Hue::Teal.style(),
    }
}

impl Colours {
    pub fn adapt(self, cell: &mut Cell) {
        let (Color::Indexed(shade), false) = (cell.fg, self == Self::Many) else { return };
        let basic = SHADES.iter().find(|(shades, _)| shades.contains(&shade)).and_then(|hue| hue.1);
        if basic.is_none() {
            cell.modifier |= Modifier::DIM;
        }
        cell.fg = basic.filter(|_| self == Self::Sixteen).map_or(Color::Reset, Color::Indexed);
    }
}

/// What stands for a character where there is only ASCII.
pub fn ascii_for(symbol: &str) -> char {
    const STAND_INS: [(&str, char); 17] = [
        ("─╌–—", '-'),
        ("━═", '='),
        ("│┃║", '|'),
        ("╭╮╰╯┌┐└┘├┤┬┴┼┏┓┗┛╔╗╚╝╟╢", '+'),
        ("█▉▊▋▌▍▎▏▐■▓", '#'),
        ("░·…", '.'),
        ("▒", ':'),
        ("▀“”", '"'),
        ("▄▁▂▃", '_'),
        ("▅▆▇○◇", 'o'),
        ("●◆★✦•♥✓", '*'),
        ("▶▸→≥", '>'),
        ("◀←≤", '<'),
        ("▲↑", '^'),
        ("▼↓", 'v'),
        ("×✗", 'x'),
        ("‘’", '\''),
    ];
    STAND_INS.iter().find(|(fancy, _)| fancy.contains(symbol)).map_or('?', |(_, plain)| *plain)
}
