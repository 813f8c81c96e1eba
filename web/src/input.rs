//! What the page tells the game.

use grimling::internal::screen::{Colours, Key, Settings};
use serde::Deserialize;

use crate::coach::Advised;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Input {
    /// The full screen, or with `None` line mode.
    Show(Option<Window>),
    /// By the name that browsers give it.
    Key(String),
    Paste(String),
    /// All of the name that is being typed.
    Name(String),
    Click((i32, i32)),
    Hover((i32, i32)),
    Wheel((i32, i32), i32),
    /// So many milliseconds have passed in an animation.
    Tick(u32),
    Idle,
    /// An answer in line mode.
    Line(String),
    Share,
    Advised(Box<Advised>),
    /// The save is written, or why not.
    Saved(Option<String>),
    /// Trouble that the page has met.
    Warning(String),
}

#[derive(Clone, Copy, Deserialize)]
pub struct Window {
    pub size: (u16, u16),
    pub animates: bool,
}

impl Window {
    pub fn settings(self) -> Settings {
        Settings { colours: Colours::Many, is_ascii: false, animates: self.animates }
    }
}

pub fn key(name: &str) -> Key {
    match name {
        "Enter" => Key::Enter,
        "Escape" => Key::Escape,
        "Backspace" => Key::Backspace,
        "Tab" => Key::Tab,
        "Shift+Tab" => Key::BackTab,
        "F1" => Key::Help,
        "ArrowUp" => Key::Up,
        "ArrowDown" => Key::Down,
        "ArrowLeft" => Key::Left,
        "ArrowRight" => Key::Right,
        "Home" => Key::Home,
        "End" => Key::End,
        "PageUp" => Key::PageUp,
        "PageDown" => Key::PageDown,
        _ => name.parse().map_or(Key::Other, Key::Char),
    }
}
