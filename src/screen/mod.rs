//! The screen as model, update and view, with no terminal, file or clock in it.
//!
//! A [`Message`] updates the [`Model`], which may make a [`Request`] of the session; what comes of
//! that is a later message. [`Model::draw`] turns the model into a [`Frame`].

mod area;
mod brief;
mod canvas;
mod coach;
mod confirmation;
mod draw;
mod frame;
mod hosting;
mod input;
mod layout;
mod log;
mod model;
mod palette;
mod playback;
mod request;
mod scene;
mod steering;
mod table;
#[cfg(test)]
mod tests;
mod typed;

pub use self::frame::{Frame, Target};
pub use self::input::{Key, Message};
pub use self::model::{Model, Settings};
pub use self::palette::Colours;
#[cfg(test)]
pub use self::palette::Hue;
pub use self::request::{Request, Response, SessionHost, SessionState};
