//! The stage's renderer for a terminal, with no terminal, file or clock in it. It knows the kinds
//! of scene, and no game.
//!
//! A [`Message`] updates the [`Model`], which may make a request of the stage; what comes of that
//! is a later message. [`Model::draw`] turns the model into a [`Frame`].
//!
//! Each of these imports only from those before it: `cells`, `model`, `draw`, `update`.

mod cells;
mod draw;
mod model;
#[cfg(test)]
mod tests;
mod update;

pub use self::cells::{Colours, Frame, Key, Settings};
pub use self::model::Model;
pub use self::update::Message;
