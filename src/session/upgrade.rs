//! Brings what release 2 stored into the ledger. That release kept its records beside each game,
//! and each run's marks inside the run. Whatever does not have the old shape is left as it is.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::profile::DAILY_CLIMB;
use super::recording::Header;
use crate::engine::day::Day;
use crate::engine::event::to_json;
use crate::engine::ledger::Ledger;
use crate::engine::ledger::puzzles::{Effort, Mark};
use crate::engine::ledger::runs::{End, Marks, PastRun, RunTries, Venue};
use crate::engine::ledger::streaks::Streak;
use crate::engine::records::Records;

/// A guess, which is near enough for the shelf to tell a long climb from a short one.
const ANSWERS_PER_FLOOR: u32 = 10;

#[derive(Deserialize)]
struct OldRecords {
    #[serde(default)]
    past_runs: Vec<PastRun>,
    #[serde(default)]
    days_tried: Vec<Day>,
    #[serde(flatten)]
    figures: Records,
}

#[derive(Deserialize)]
struct OldClimb {
    mountain: u32,
    day: Option<Day>,
    is_scored: bool,
    is_coached: bool,
    records: OldRecords,
}

#[derive(Deserialize)]
struct OldGauntlet {
    card: u32,
    is_coached: bool,
    is_retry: bool,
}

#[derive(Deserialize)]
struct OldProgress {
    marks: BTreeMap<String, Mark>,
    efforts: BTreeMap<String, Effort>,
    streak: Option<Streak>,
}

/// Takes a field out, if it reads as a `T`.
fn take<T: DeserializeOwned>(object: &mut Value, field: &str) -> Option<T> {
    let taken = T::deserialize(object.get(field)?).ok()?;
    object.as_object_mut()?.shift_remove(field);
    Some(taken)
}

fn items(list: Option<&mut Value>) -> impl Iterator<Item = &mut Value> {
    list.and_then(Value::as_array_mut).into_iter().flatten()
}

/// Makes a save of format 1 or 2 into one of format 3.
pub fn save(stored: &mut Value) {
    let mut ledger = Ledger::default();
    if let Some(records) = stored.get_mut("records") {
        for (game, tries) in [("climb", &mut ledger.climbs), ("gauntlet", &mut ledger.gauntlets)] {
            take(records, game).into_iter().for_each(|old| bring_in(old, tries));
        }
        ledger.puzzles.brought_in = take(records, "puzzle").unwrap_or_default();
    }
    // Oldest first, since the latest try is the one under way.
    for shelved in items(stored.get_mut("shelf")) {
        let game = shelved["game"].clone();
        if let (Some(game), Some(saved)) = (game.as_str(), shelved.get_mut("saved")) {
            saved_game(game, saved, false, &mut ledger);
        }
    }
    if let Some(games) = stored.get_mut("games").and_then(Value::as_object_mut) {
        games.iter_mut().for_each(|(game, saved)| saved_game(game, saved, true, &mut ledger));
        if games.get("climb").is_some_and(|saved| saved["state"]["day"].is_string()) {
            let daily = games.shift_remove("climb");
            games.extend(daily.map(|saved| (DAILY_CLIMB.to_owned(), saved)));
        }
    }
    if let Some(stored) = stored.as_object_mut() {
        stored.insert("ledger".into(), to_json(ledger));
    }
}

/// Gives the ledger that the recorded game went by, where the header holds that.
pub fn recording(header: &mut Header) -> Ledger {
    let (mut ledger, flags) = (Ledger::default(), &mut header.flags);
    let state = header.continued.as_mut().map(|continued| &mut continued.state);
    let records = state.as_ref().map_or(&flags["records"], |state| &state["records"]);
    if let Ok(old) = OldRecords::deserialize(records) {
        bring_in(old, &mut ledger.climbs);
    }
    for gone in ["records", "today"] {
        take::<Value>(flags, gone);
    }
    if let Some(state) = state.or(flags.pointer_mut("/briefing/earlier")) {
        game_state(&header.game, state, false, true, &mut ledger);
    }
    ledger
}

fn bring_in(OldRecords { past_runs, days_tried, figures }: OldRecords, tries: &mut RunTries) {
    (tries.earlier.figures, tries.earlier.past_runs) = (figures, past_runs);
    tries.earlier_venues.extend(days_tried.into_iter().map(Venue::Daily));
}

fn saved_game(game: &str, saved: &mut Value, is_in_play: bool, ledger: &mut Ledger) {
    let is_modded = !saved["mod"].is_null();
    let Some(state) = saved.get_mut("state") else { return };
    let floors = floors(state);
    if game_state(game, state, is_modded, is_in_play, ledger).is_some() && game == "climb" {
        saved["answers"] = floors.saturating_mul(ANSWERS_PER_FLOOR).into();
    }
}

fn floors(climb: &Value) -> u32 {
    let legs = climb["legs"].as_array().into_iter().flatten();
    legs.filter_map(|leg| leg["steps"].as_array()).map(Vec::len).sum::<usize>() as u32
}

fn game_state(
    game: &str,
    state: &mut Value,
    is_modded: bool,
    is_in_play: bool,
    ledger: &mut Ledger,
) -> Option<()> {
    let (tries, venue, coached, repeated, end) = match game {
        "climb" => {
            let old = OldClimb::deserialize(&*state).ok()?;
            let score = old.records.past_runs.last().map_or(0, |run| run.score);
            let won = state["scene"]["end"]["is_won"].as_bool();
            let end = won.map(|won| End { won, score, ..End::default() });
            let venue = old.day.map_or(Venue::Mountain(old.mountain), Venue::Daily);
            (&mut ledger.climbs, venue, old.is_coached, !old.is_scored, end)
        }
        "gauntlet" => {
            let old = OldGauntlet::deserialize(&*state).ok()?;
            let end = (state["stage"] == "over").then(End::default);
            (&mut ledger.gauntlets, Venue::Card(old.card), old.is_coached, old.is_retry, end)
        }
        "puzzle" => return take(state, "progress").map(|old| progress(old, ledger)),
        _ => return None,
    };
    for gone in ["is_scored", "is_coached", "is_retry", "records"] {
        take::<Value>(state, gone);
    }
    if state["scene"] != "tier" {
        let marks = Marks { coached, repeated, modded: is_modded, scouted: false };
        let begun = if let Venue::Daily(day) = venue { Some(day) } else { None };
        let place = tries.begin(venue, begun, marks);
        let run = &mut tries.tries[place];
        // A run that is over is in the records already.
        run.is_staked = is_in_play && end.is_none() && marks.is_scored();
        (run.reached, run.end) = (floors(state), end);
        state.as_object_mut()?.insert("try_number".into(), run.number.into());
    }
    Some(())
}

fn progress(OldProgress { marks, efforts, streak }: OldProgress, ledger: &mut Ledger) {
    let tries = &mut ledger.puzzles;
    tries.earlier.marks.extend(marks);
    streak.into_iter().for_each(|streak| tries.earlier.days.add(streak));
    efforts.into_iter().for_each(|(id, effort)| tries.play(&id, None, None).effort = effort);
}
