//! A bot's words: `snapshot`, `rewind` and `reset`.

use indexmap::IndexMap;

use super::notice::error;
use super::{Event, Notice, Opening, Recorded, Reply, Session, parse_seed};
use crate::engine::event::Tone;
use crate::engine::prompt::Prompt;
use crate::engine::text::excerpt;

/// With more, the one that has gone longest unused is dropped.
const MOST_KEPT: usize = 1000;

/// For a sitting that stores no profile.
pub struct Snapshots {
    opening: Opening,
    /// The one used last is at the end.
    kept: IndexMap<u64, Box<Session>>,
    taken: u64,
}

impl Snapshots {
    /// `opening` is the one that the sitting began with.
    pub fn new(opening: Opening) -> Self {
        Self { opening, kept: IndexMap::new(), taken: 0 }
    }

    /// The reply to a line at the session's open prompt, if it begins with one of the words.
    pub fn answer(&mut self, session: &mut Session, prompt: &Prompt, line: &[u8]) -> Option<Reply> {
        let line = str::from_utf8(line).ok()?.to_lowercase();
        let words = Vec::from_iter(line.split_whitespace());
        let reply = match words[..] {
            [word] if !prompt.leaves_free(word) => return None,
            _ if prompt.is_name() => return None,
            ["snapshot"] => Ok(self.take(session)),
            ["rewind", id] => self.rewind(session, id, None),
            ["rewind", id, seed] => self.rewind(session, id, Some(seed)),
            ["reset", seed] => self.reset(session, seed),
            ["snapshot" | "rewind" | "reset", ..] if prompt.read(&line).is_err() => {
                Err("write snapshot, rewind ID, rewind ID SEED or reset SEED".into())
            }
            _ => return None,
        };
        let refuse = |cause| error(format!("Cannot {}: {cause}.", words[0]));
        Some(reply.unwrap_or_else(|cause| Reply::telling(refuse(cause))))
    }

    fn take(&mut self, session: &Session) -> Reply {
        self.taken += 1;
        let id = self.taken;
        if self.kept.len() == MOST_KEPT {
            self.kept.shift_remove_index(0);
        }
        self.kept.insert(id, session.clone().into());
        Reply::telling(Event::of(Notice::Snapshot { id }, Tone::Note, format!("Snapshot {id}.")))
    }

    fn rewind(
        &mut self,
        session: &mut Session,
        id: &str,
        seed: Option<&str>,
    ) -> Result<Reply, String> {
        let seed = seed.map(parse_seed).transpose()?;
        let id = id
            .parse()
            .ok()
            .filter(|id| (1..=self.taken).contains(id))
            .ok_or_else(|| format!("there has been no snapshot \"{}\"", excerpt(id)))?;
        let place = self.kept.get_index_of(&id).ok_or_else(|| {
            format!("snapshot {id} was dropped, since only the {MOST_KEPT} used last are kept")
        })?;
        session.clone_from(&self.kept[place]);
        self.kept.move_index(place, self.kept.len() - 1);
        if let Some(seed) = seed {
            session.seed = seed;
            session.place.run_mut().into_iter().for_each(|run| run.change_luck(seed));
        }
        let told = Event::of(Notice::Rewound { id }, Tone::Note, format!("Back at snapshot {id}."));
        Ok(Reply { advanced: true, recorded: session.fresh_header(), ..Reply::telling(told) })
    }

    fn reset(&self, session: &mut Session, seed: &str) -> Result<Reply, String> {
        let opening =
            Opening { seed: parse_seed(seed)?, today: session.today, ..self.opening.clone() };
        let (fresh, reply) = Session::open(opening)?;
        *session = Session { is_unstored: session.is_unstored, ..fresh };
        Ok(reply)
    }
}

impl Session {
    /// With it, a recording goes on from the real game as it stands.
    fn fresh_header(&mut self) -> Option<Recorded> {
        self.has_unrecorded_mark = false;
        let real = self.practice.as_ref().map(|it| &*it.real).or(self.place.run());
        real.filter(|_| self.is_recorded).map(Recorded::continued_game)
    }
}
