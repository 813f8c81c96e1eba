//! What any screen is made of: areas, styled text, a canvas, and the keys that come back.

mod area;
pub mod bars;
mod canvas;
mod frame;
mod key;
pub mod palette;
pub mod text;

pub use self::area::Area;
pub use self::canvas::Canvas;
pub use self::frame::{Frame, Target};
pub use self::key::Key;
pub use self::palette::{BOLD, Colours, FAINT, Hue, PLAIN};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub colours: Colours,
    pub is_ascii: bool,
    pub animates: bool,
}
