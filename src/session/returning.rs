//! For a host whose sitting can be cut short at any moment, and that has no command line to go back to.

use super::{Opening, Place, Reply, Session, catalogue};
use crate::engine::prompt::Answer;

impl Session {
    /// Like [`Self::open`], but the launched game is saved only once it is answered, so that a look
    /// at a link replaces nothing, and leaving it leads to the title menu.
    pub fn visit(opening: Opening) -> Result<(Self, Reply), String> {
        Self::begin(opening).map(|(session, reply)| (Self { has_title: true, ..session }, reply))
    }

    pub fn is_at_title(&self) -> bool {
        matches!(self.place, Place::Title)
    }

    /// The id of the game in play, if it is one that [`Self::pick_up`] could come back to.
    pub fn saved_game_in_play(&self) -> Option<&'static str> {
        match self.place {
            Place::Playing(game, _) => game.is_saved().then(|| game.id()),
            _ => None,
        }
    }

    /// Goes from the title menu straight back into a game, if it has a save.
    pub fn pick_up(&mut self, id: &str) -> Option<Reply> {
        let game = catalogue::find(id).filter(|_| self.is_at_title())?;
        self.profile.saved(game)?;
        if game.picks_up_unasked() {
            let (mut flags, mut reply) = (self.preset_of(id), Reply::default());
            flags["as_left"] = true.into();
            return self.enter(game, flags, &mut reply).ok().map(|()| reply);
        }
        let mut reply = self.advance(&Answer::Choice(0, id.to_owned())).ok()?;
        if matches!(self.place, Place::Career(_)) {
            reply.events.extend(self.advance(&Answer::Choice(0, "continue".into())).ok()?.events);
        }
        Some(reply)
    }
}
