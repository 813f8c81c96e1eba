//! For a host that has buttons and no command line, and shares its profile with other sittings.

use super::notice::error;
use super::run::Run;
use super::{Launch, Place, Profile, Reply, Session};
use crate::engine::prompt::Answer;
use crate::lab::coach::review::Again;
use crate::rulebook::Mod;

impl Session {
    /// Like [`Self::launch`], but if the run that it asks for is the saved one, that goes on unasked.
    pub fn launch_or_continue(&mut self, launch: Launch) -> Result<Reply, String> {
        let asked = launch.game.asked_for(&launch.flags);
        let saved = self.profile.saved(launch.game.slot(asked.as_ref()));
        let is_under_way = asked.is_some() && saved.is_some_and(|saved| saved.label == asked);
        self.launch(Launch { is_unasked: launch.is_unasked || is_under_way, ..launch })
    }

    /// Like [`Self::launch`], but any saved game is set aside unasked.
    pub fn launch_anew(&mut self, launch: Launch) -> Result<Reply, String> {
        let reply = self.launch(launch)?;
        Ok(if self.is_playing() { reply } else { self.choose("new") })
    }

    /// Takes an answer from a button or a box, where no word is a command.
    pub fn choose(&mut self, line: &str) -> Reply {
        let answer: Result<Answer, String> =
            self.bare_prompt().read(line).map_err(|it| it.to_string());
        answer.and_then(|it| self.advance(&it)).unwrap_or_else(|cause| Reply::telling(error(cause)))
    }

    /// Goes on under a profile that another sitting has written, unless that one has played this
    /// same game.
    pub fn adopt(&mut self, profile: Profile) -> bool {
        let Place::Playing(run) = &mut self.place else { return false };
        let slot = run.slot();
        let [ours, theirs] = [&self.profile, &profile]
            .map(|it| it.saved(slot).map(|saved| (saved.seed, &saved.luck, &saved.state)));
        if ours != theirs {
            return false;
        }
        if run.game().is_saved() {
            run.set_ledger(profile.ledger.clone());
        }
        self.profile = profile;
        true
    }

    /// Goes back to a moment of the review, with fresh dice that give nothing of the real game away.
    pub fn return_to(&mut self, again: &Again) -> Option<()> {
        self.place.run_mut()?.return_to(again, self.seed)
    }

    pub fn summary(&self) -> Option<String> {
        let compared = self.comparison.as_ref();
        let compared =
            compared.map(|it| format!("daily {}, beside your friend's run", it.view.day));
        compared.or_else(|| self.place.run().map(Run::summary))
    }

    /// The mod of the game on show.
    pub fn modded(&self) -> Option<&Mod> {
        self.place.run()?.rules().modded()
    }
}
