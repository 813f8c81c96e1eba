//! A friend's daily climb: checked as it arrives, kept in the ledger, and shown beside one's own once
//! that is over. The comparison lies over whatever else is open, and is never saved or recorded.

use super::notice::start_of;
use super::profile::DAILY_CLIMB;
use super::{Event, Fact, Launch, Notice, Place, Reply, Session, View, warning};
use crate::engine::day::Day;
use crate::engine::event::Tone;
use crate::engine::ledger::runs::{End, Marks, Venue};
use crate::engine::prompt::{Answer, Choice, Input, Prompt};
use crate::engine::text::count;
use crate::games::ranch::RanchRules;
use crate::games::ranch::climb::comparison::Comparison;
use crate::games::ranch::climb::proof::{Replay, RunView};
use crate::games::ranch::position::RunCode;
use crate::rulebook::Ruleset;

const COMPARE: &str = "compare";
/// So many days' runs are kept.
const MOST_KEPT: usize = 8;
const WHAT_IS_PROVED: &str = "Replay proves that their answers give their score, but not that they had no hint or earlier try.";
const NOT_YET: &str = "Finish your first try to see both runs side by side.";

/// A daily ignores mods.
fn built_in() -> Ruleset<RanchRules> {
    Ruleset::built_in()
}

fn replay(code: &str, day: Day) -> Result<Replay, String> {
    let code = RunCode::from_code(code).map_err(|error| error.to_string())?;
    if code.day != day {
        return Err(format!("it is of the daily climb {}, and not of {day}", code.day));
    }
    Replay::of(code, built_in().get()).map_err(|error| error.to_string())
}

fn unproved(cause: &str) -> String {
    format!("Your friend's run is not proved: {cause}.")
}

fn is_of(day: Day, code: &str) -> bool {
    RunCode::from_code(code).is_ok_and(|code| code.day == day)
}

pub(super) fn prompt(comparison: &Comparison) -> Prompt {
    comparison.prompt(built_in().get())
}

pub(super) fn view(comparison: &Comparison) -> View {
    match comparison.watched(built_in().get()) {
        Some(watched) => View::Climb(watched.into()),
        None => View::Comparison(comparison.view.clone().into()),
    }
}

pub(super) fn help() -> Event {
    let text = format!(
        "Your first try is on the left, and your friend's run on the right. Each floor has the stop, what was taken there, and the health that the team left with.\n{WHAT_IS_PROVED}\nWatching plays their answers one at a time, from the stretch on show, and saves nothing."
    );
    Event::of(Notice::Help, Tone::Note, text)
}

impl Session {
    /// Goes into the daily whatever is wrong with the code. A saved try at it is continued unasked.
    pub(super) fn enter_with_friend(
        &mut self,
        launch: Launch,
        code: &str,
        reply: &mut Reply,
    ) -> Result<(), String> {
        let game = launch.game;
        game.check_flags(&launch.flags, &self.rules)?;
        let day = game.asked_for(&launch.flags).and_then(|run| run.day).ok_or("it names no day")?;
        let (news, comparison) = match replay(code, day) {
            Ok(friend) => {
                reply.changed |= self.keep_friend(&friend.code);
                let RunCode { score, marks, .. } = friend.code;
                let comparison = self.compare(friend);
                let points = count(score, "point") + &marks.words();
                let text = match comparison {
                    Some(_) => WHAT_IS_PROVED.into(),
                    None => format!("Your friend scored {points}. {WHAT_IS_PROVED} {NOT_YET}"),
                };
                (Event::of(Notice::Friend { day, score, marks }, Tone::Note, text), comparison)
            }
            Err(cause) => {
                (warning(unproved(&cause) + " You can still climb the day's mountain."), None)
            }
        };
        let saved = self.profile.saved(DAILY_CLIMB).and_then(|saved| saved.label.as_ref()?.day);
        if let Some(resumed) = (saved == Some(day)).then(|| self.pick_up(DAILY_CLIMB)).flatten() {
            (reply.events, reply.recorded) = (resumed.events, resumed.recorded);
        } else if comparison.is_some() {
            self.place = Place::Title;
            reply.events.push(start_of(game, self.seed));
        } else {
            self.enter(launch, reply)?;
            // A host comes back to the game in play by its save, once anything has been saved.
            if reply.changed {
                self.keep(reply);
            }
        }
        reply.events.retain(|it| {
            comparison.is_none() || !matches!(it.fact, Fact::Session(Notice::Resumed))
        });
        reply.events.push(news);
        self.comparison = comparison;
        Ok(())
    }

    /// Says whether the profile has changed. One's own link displaces no friend's.
    fn keep_friend(&mut self, run: &RunCode) -> bool {
        let (climbs, code) = (&mut self.profile.ledger.climbs, run.to_code());
        let mut own = climbs.tries.iter().filter_map(|run| run.end.as_ref()?.code.as_ref());
        let is_new = !climbs.friends.contains(&code) && !own.any(|own| *own == code);
        if is_new {
            climbs.friends.retain(|earlier| !is_of(run.day, earlier));
            climbs.friends.push(code);
            climbs.friends.drain(..climbs.friends.len().saturating_sub(MOST_KEPT));
        }
        is_new
    }

    /// The first try at a day, if it is over. One too old to be listed gives way to the next.
    fn own_result(&self, day: Day) -> Option<(Marks, &End)> {
        let (climbs, venue) = (&self.profile.ledger.climbs, Venue::Daily(day));
        let later = || climbs.tries.iter().find(|run| run.venue == venue && run.end.is_some());
        let run = climbs.first_try_at(venue).or_else(later)?;
        Some((run.marks, run.end.as_ref()?))
    }

    /// There is none while it would spoil the mountain.
    fn compare(&self, friend: Replay) -> Option<Comparison> {
        let (marks, end) = self.own_result(friend.code.day)?;
        let own = end.code.as_ref().and_then(|code| replay(code, friend.code.day).ok());
        let stretches = own.map(|own| own.view.stretches).unwrap_or_default();
        Some(Comparison::new(RunView { score: end.score, marks, stretches }, friend))
    }

    /// The code that was sent for the daily in play, while that has a result on show.
    fn friends_code(&self) -> Option<(&str, Day)> {
        let run = self.playing()?;
        let day = run.label()?.day?;
        let code = self.profile.ledger.climbs.friends.iter().find(|code| is_of(day, code))?;
        run.to_paste()?.is_result.then_some((code, day))
    }

    fn offered_code(&self) -> Option<(&str, Day)> {
        self.friends_code().filter(|(_, day)| self.own_result(*day).is_some())
    }

    /// The option is the session's, and not the game's, so that no recording holds it.
    pub(super) fn with_comparison(&self, mut prompt: Prompt) -> Prompt {
        if let (Input::Menu { choices }, Some(_)) = (&mut prompt.input, self.offered_code()) {
            let choice = Choice::new(COMPARE, "Compare").detail("with your friend's run");
            let is_over = self.playing().is_some_and(|run| run.is_over());
            choices.push(if is_over { choice.usual() } else { choice });
        }
        prompt
    }

    /// What is said of the friend's run as one's own ends.
    pub(super) fn word_of_friend(&self) -> Option<Event> {
        let (code, day) = self.friends_code()?;
        let text = match replay(code, day).map(|friend| self.compare(friend)) {
            Ok(Some(comparison)) => comparison.view.verdict(),
            Ok(None) => NOT_YET.into(),
            Err(cause) => unproved(&cause),
        };
        Some(Event::of(Notice::Note, Tone::Heading, text))
    }

    /// The reply to an answer that opens the comparison, or is given in it.
    pub(super) fn answer_comparison(&mut self, answer: &Answer) -> Option<Result<Reply, String>> {
        let Answer::Choice(_, id) = answer else { return None };
        let mut reply = Reply { advanced: true, ..Reply::default() };
        if let Some(comparison) = &mut self.comparison {
            match comparison.answer(id, built_in().get()) {
                Some(events) => reply.events.extend(events.into_iter().map(|it| it.widen())),
                None => self.comparison = None,
            }
            reply.left = self.is_at_title() && !self.has_title;
            return Some(Ok(reply));
        }
        let (code, day) = (id == COMPARE).then(|| self.offered_code()).flatten()?;
        Some(replay(code, day).map_err(|cause| unproved(&cause)).map(|friend| {
            self.comparison = self.compare(friend);
            reply.events.push(Event::of(Notice::Note, Tone::Note, WHAT_IS_PROVED));
            reply
        }))
    }
}
