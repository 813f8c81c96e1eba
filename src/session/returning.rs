//! For a host whose sitting can be cut short at any moment, and that has no command line to go back to.

use super::{Launch, Opening, Place, Reply, Session, catalogue, start_event};

impl Session {
    /// Like [`Self::open`], but the launched game is saved only once it is answered, so that a look
    /// at a link replaces nothing, and leaving it leads to the title menu.
    pub fn visit(opening: Opening) -> Result<(Self, Reply), String> {
        Self::begin(opening).map(|(session, reply)| (Self { has_title: true, ..session }, reply))
    }

    pub fn is_at_title(&self) -> bool {
        matches!(self.place, Place::Title)
    }

    /// The slot of the game in play, if it is one that [`Self::pick_up`] could come back to.
    pub fn saved_game_in_play(&self) -> Option<&'static str> {
        match &self.place {
            Place::Playing(game, run) => game.is_saved().then(|| game.slot(run.label().as_ref())),
            _ => None,
        }
    }

    /// Goes to a game from wherever the session is. If that fails, it gives the cause and stays.
    pub fn launch(&mut self, launch: Launch) -> Result<Reply, String> {
        let mut reply = Reply { advanced: true, ..Reply::default() };
        self.enter(launch, &mut reply).map(|()| reply)
    }

    /// Goes straight back into the game that a slot holds, if it holds one.
    pub fn pick_up(&mut self, slot: &str) -> Option<Reply> {
        let (game, saved) = (catalogue::find_by_slot(slot)?, self.profile.saved(slot)?);
        if game.picks_up_unasked() {
            return self.launch(Launch::new(game, serde_json::json!({ "as_left": true }))).ok();
        }
        let run = game.open(saved, None, self.context(game)).ok()?;
        let mut reply = Reply { advanced: true, ..Reply::telling(start_event(game, run.seed())) };
        self.resume(game, run, &mut reply);
        Some(reply)
    }
}
