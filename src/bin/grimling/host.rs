//! A session with its files. Every front end plays through this, so all of them save alike.

use grimling::internal::session::{Link, Notice, Opening, Reply, Session, Snapshots, warning};
use grimling::internal::{Event, Prompt, Tone, stage};

use crate::args::Options;
use crate::failure::Failure;
use crate::games::{GameCommand, Way, today};
use crate::recorder::Recorder;
use crate::store::Store;
use crate::{profiles, rules};

const SAVING_AGAIN: &str = "Saving works again, and nothing is lost.";

pub struct Host {
    pub session: Session,
    store: Option<Store>,
    recorder: Option<Recorder>,
    /// Only for a bot that saves nothing.
    snapshots: Option<Snapshots>,
    /// The latest answers could not be saved.
    pub is_unsaved: bool,
    lost_recording: bool,
}

impl Host {
    pub fn open(game: Option<GameCommand>, options: &Options) -> Result<(Self, Reply), Failure> {
        let rules = rules::load(options)?;
        let Way { rules, link: Link { launch, seed }, profile, notice } = match game {
            Some(game) => game.way(rules, options)?,
            None => Way::to(None, rules),
        };
        let profile = profile.as_ref().unwrap_or(&options.profile);
        let is_saved = !options.no_save && launch.as_ref().is_none_or(|it| it.game().is_saved());
        let mut warnings: Vec<String> = Vec::new();
        let open = || Store::open(profiles::path(profile)?, &mut warnings);
        let (store, profile) = is_saved.then(open).transpose()?.unzip();
        let opening = Opening {
            rules,
            profile: profile.unwrap_or_default(),
            seed: options.seed.or(seed).map_or_else(|| options.seed(), Ok)?,
            launch,
            is_recorded: options.record.is_some(),
            today: today().ok(),
        };
        let snapshots = (options.json && options.no_save).then(|| Snapshots::new(opening.clone()));
        let (mut session, mut reply) = Session::open(opening).map_err(Failure::Refused)?;
        session.is_unstored = snapshots.is_some();
        reply.insert_early(notice);
        let recorder =
            options.record.as_deref().map(|path| Recorder::open(path, options)).transpose()?;
        reply.insert_early(warnings.into_iter().map(warning));
        let mut host =
            Self { session, store, recorder, snapshots, is_unsaved: false, lost_recording: false };
        host.persist(&mut reply);
        Ok((host, reply))
    }

    /// Deals with a line, and has it saved and recorded before anything is shown.
    pub fn answer(&mut self, line: &[u8]) -> Reply {
        self.session.set_today(today().ok());
        self.answer_to(&self.session.bare_prompt(), line)
    }

    /// The same, with the open prompt at hand.
    pub fn answer_to(&mut self, prompt: &Prompt, line: &[u8]) -> Reply {
        self.session.set_today(today().ok());
        let rewound =
            self.snapshots.as_mut().and_then(|it| it.answer(&mut self.session, prompt, line));
        let mut reply = rewound.unwrap_or_else(|| self.session.answer_to(prompt, line));
        self.persist(&mut reply);
        reply
    }

    /// Fails if the player leaves with something that could not be written.
    pub fn close(self) -> Result<(), Failure> {
        match (self.is_unsaved, self.lost_recording) {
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
        match (std::mem::replace(&mut self.is_unsaved, saved.is_err()), saved) {
            (false, Err(error)) => Some(warning(store.cannot_save(&error))),
            (true, Ok(())) => Some(Event::of(Notice::Note, Tone::Good, SAVING_AGAIN)),
            _ => None,
        }
    }

    fn persist(&mut self, reply: &mut Reply) {
        if reply.changed || (reply.left && self.is_unsaved) {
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

impl stage::Host for Host {
    fn session(&mut self) -> &mut Session {
        &mut self.session
    }

    fn answer(&mut self, line: &str) -> Reply {
        Host::answer(self, line.as_bytes())
    }

    fn is_unsaved(&self) -> bool {
        self.is_unsaved
    }

    fn keep(&mut self) {
        self.save();
    }
}
