//! A session with its files. Every front end plays through this, so all of them save alike.

use grimling::internal::Event;
use grimling::internal::session::{Opening, Reply, Saving, Session, warning};

use crate::args::Options;
use crate::failure::Failure;
use crate::games::{GameCommand, today};
use crate::recorder::Recorder;
use crate::store::{Opened, Store};
use crate::{profiles, rules};

pub struct Host {
    pub session: Session,
    store: Option<Store>,
    recorder: Option<Recorder>,
    saving: Saving,
    lost_recording: bool,
}

impl Host {
    pub fn open(game: Option<GameCommand>, options: &Options) -> Result<(Self, Reply), Failure> {
        let rules = rules::load(options)?;
        let link = game.map(|game| game.launch(&rules, options)).transpose()?;
        let (launch, seed) = link.map_or((None, None), |link| (link.launch, link.seed));
        let is_saved = !options.no_save && launch.as_ref().is_none_or(|it| it.game().is_saved());
        let opened =
            is_saved.then(|| Store::open(profiles::path(&options.profile)?)).transpose()?;
        let (store, profile, warnings) = match opened {
            Some(Opened { store, profile, warnings }) => (Some(store), profile, warnings),
            None => Default::default(),
        };
        let opening = Opening {
            rules,
            profile,
            seed: options.seed.or(seed).map_or_else(|| options.seed(), Ok)?,
            launch,
            is_recorded: options.record.is_some(),
            today: today().ok(),
        };
        let (session, mut reply) = Session::open(opening).map_err(Failure::Refused)?;
        let recorder =
            options.record.as_deref().map(|path| Recorder::open(path, options)).transpose()?;
        reply.insert_early(warnings.into_iter().map(warning));
        let mut host =
            Self { session, store, recorder, saving: Saving::default(), lost_recording: false };
        host.persist(&mut reply);
        Ok((host, reply))
    }

    /// Deals with a line, and has it saved and recorded before anything is shown.
    pub fn answer(&mut self, line: &[u8]) -> Reply {
        self.session.set_today(today().ok());
        let mut reply = self.session.answer(line);
        self.persist(&mut reply);
        reply
    }

    /// Saves the mark that asking the coach has left on a game. A failure shows in `is_unsaved`.
    pub fn save_mark(&mut self) {
        if self.session.take_unsaved_mark() {
            self.save();
        }
    }

    /// Whether the latest answers could not be saved.
    pub fn is_unsaved(&self) -> bool {
        self.saving.is_failing()
    }

    /// Fails if the player leaves with something that could not be written.
    pub fn close(self) -> Result<(), Failure> {
        match (self.is_unsaved(), self.lost_recording) {
            (true, _) => Err(Failure::Failed("the latest answers could not be saved".into())),
            (_, true) => {
                Err(Failure::Failed("the recording could not be written to its end".into()))
            }
            _ => Ok(()),
        }
    }

    /// Gives what to tell the player when saving stops working, or works again.
    fn save(&mut self) -> Option<Event> {
        let store = self.store.as_mut()?;
        let saved = store.save(self.session.profile());
        self.saving.note(saved.map_err(|error| store.cannot_save(&error)))
    }

    fn persist(&mut self, reply: &mut Reply) {
        if self.saving.is_due(reply) {
            reply.events.extend(self.save());
        }
        if let (Some(recorder), Some(recorded)) = (&mut self.recorder, &reply.recorded)
            && let Err(message) = recorder.add(recorded)
        {
            reply.events.push(warning(message));
            (self.recorder, self.lost_recording) = (None, true);
        }
    }
}
