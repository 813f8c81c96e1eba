//! A link: what follows the `#` of the browser version's address. It is the command line in other
//! marks, so `grimling climb --day 2027-03-14` is `climb&day=2027-03-14`.

use serde_json::{Map, Value};

use super::catalogue;
use super::listing::Listing;
use super::pasted::link_in;
use super::{Given, Launch, Profile, modded, parse_seed};
use crate::engine::day::Day;
use crate::engine::dialogue::{LINK_LIMIT, command_in};
use crate::engine::text::{excerpt, fold, list};
use crate::games::ranch::RanchRules;
use crate::games::ranch::position::{RunCode, Subject, is_meant_as};
use crate::games::ranch::puzzle::pack::{self, Puzzle};
use crate::rulebook::Rules;

/// The flags that a link may give, to a game that has them. The rest are the host's to fill in.
const FLAGS: [(&str, Kind); 11] = [
    ("number", Kind::Number),
    ("card", Kind::Number),
    ("level", Kind::Number),
    ("health_ups", Kind::Number),
    ("first", Kind::Word),
    ("difficulty", Kind::Word),
    ("name", Kind::Name),
    ("tier", Kind::Number),
    ("mountain", Kind::Number),
    ("day", Kind::Word),
    ("mistakes", Kind::Switch),
];

/// The flag that brings a friend's answers. It is no flag of the game's, which never sees them.
pub(super) const RUN: &str = "run";

#[derive(Clone, Copy)]
enum Kind {
    Number,
    Word,
    Name,
    Switch,
}

pub struct Link {
    /// Without one, it leads to the title menu.
    pub launch: Option<Launch>,
    pub seed: Option<u64>,
}

impl Link {
    /// Fails with the cause. The launch's flags are checked against the rules when it is opened.
    pub fn read(
        pasted: &str,
        today: Option<Day>,
        profile: &Profile,
        rules: &Rules,
    ) -> Result<Self, String> {
        let (goal, seed) = Goal::read(pasted, today, rules.ranch())?;
        let launch = match goal {
            Goal::Title => None,
            Goal::Game(launch) => Some(launch),
            Goal::Battle(given) => Some(Launch::of_given(given, profile, rules)?),
        };
        Ok(Self { launch, seed })
    }
}

/// Where a link leads, before any profile is looked at.
pub enum Goal {
    Title,
    Game(Launch),
    Battle(Given),
}

impl Goal {
    /// Reads whatever is pasted, and gives its seed too.
    pub fn read(
        pasted: &str,
        today: Option<Day>,
        rules: &RanchRules,
    ) -> Result<(Self, Option<u64>), String> {
        let mut parts = parts(&link_in(pasted))?;
        let seed = take(&mut parts, "seed").map(|seed| parse_seed(seed.trim())).transpose()?;
        if parts.is_empty() {
            return Ok((Self::Title, seed));
        }
        let (id, subject) = parts.remove(0);
        let game = game_named(&id).ok_or_else(|| {
            let known = list(games().map(|game| game.id()), "or");
            format!("\"{}\" is not a game; a link names {known}", excerpt(&id))
        })?;
        if game.has_flag("code") || is_meant_as(Subject::Puzzle, &subject) {
            parts.first().map_or(Ok(()), |(key, _)| Err(no_such_flag(game, key)))?;
            if is_meant_as(Subject::Puzzle, &subject) {
                let puzzle = Puzzle::from_code(&subject).map_err(|error| error.to_string())?;
                return Ok((Self::Game(Launch::of_puzzles(pack::write(&[puzzle]), None)), seed));
            }
            return Ok((Self::Battle(Given::from_code(&subject, rules)?), seed));
        }
        let key = if game.has_flag("card") { "card" } else { "number" };
        parts.extend((!subject.is_empty()).then(|| (key.into(), subject)));
        let friend = takes_run(game).then(|| take(&mut parts, RUN)).flatten();
        let mut flags = flags(game, parts, today)?;
        if let Some(code) = friend.as_ref().filter(|_| flags["day"].is_null()) {
            let run = RunCode::from_code(code).map_err(|error| error.to_string())?;
            flags["day"] = run.day.to_string().into();
        }
        Ok((Self::Game(Launch { friend, ..Launch::new(game, flags) }), seed))
    }
}

fn games() -> impl Iterator<Item = &'static dyn Listing> {
    catalogue::all().filter(|game| game.is_saved() || game.has_flag("code"))
}

fn takes_run(game: &dyn Listing) -> bool {
    game.has_flag("mountain")
}

pub(super) fn game_named(name: &str) -> Option<&'static dyn Listing> {
    games().find(|game| game.id().eq_ignore_ascii_case(name))
}

/// Whether a link to any game can have this flag.
pub(super) fn is_flag(name: &str) -> bool {
    let mut known = FLAGS.iter().map(|(flag, _)| *flag).chain(["daily", "seed", RUN, modded::KEY]);
    known.any(|flag| flag == fold(name))
}

pub(super) fn takes_value(name: &str) -> bool {
    match fold(name).as_str() {
        "daily" | "mistakes" => false,
        "rules" | "set" => true,
        _ => is_flag(name),
    }
}

/// Each key of a plain link, in lower case, with its value.
fn parts(link: &str) -> Result<Vec<(String, String)>, String> {
    let (page, link) = link.split_once('#').unwrap_or(("", link));
    let is_page_alone = link.contains("://") || link.is_empty() && !page.is_empty();
    let is_half_a_name = games().any(|game| game.id() != link && game.id().starts_with(link));
    if is_page_alone || is_half_a_name && !page.is_empty() {
        return Err("the link is cut off: it should go on to a # and a game's name".into());
    }
    if link.contains(char::is_whitespace) {
        return Err(format!("\"{}\" holds no link, command or code", excerpt(link)));
    }
    if link.ends_with(['=', '…']) {
        return Err(format!("the link looks cut off, since it ends as \"{}\"", excerpt(link)));
    }
    let mut parts: Vec<(String, String)> = Vec::new();
    for part in link.split('&').filter(|part| !part.is_empty()) {
        let (key, value) = part.split_once('=').unwrap_or((part, ""));
        let (key, value) =
            (unescaped(key)?.trim().to_lowercase().replace('-', "_"), unescaped(value)?);
        if matches!(&*key, "rules" | "set") {
            let fix = "which no link can bring; put that in force, and leave it out of the link";
            return Err(format!("it needs the mod \"{}\", {fix}", excerpt(&value)));
        }
        if key == modded::KEY {
            return Err(
                "it comes with a mod, so it has to be opened as a link, to be played".into()
            );
        }
        if parts.len() > FLAGS.len() {
            return Err("it has more parts than any game takes".into());
        }
        if parts.iter().any(|(earlier, _)| *earlier == key) {
            return Err(format!("it gives \"{}\" twice", excerpt(&key)));
        }
        // How the sender likes a game shown is no part of it.
        if !matches!(&*key, "plain" | "ascii" | "no_animation") {
            parts.push((key, value));
        }
    }
    Ok(parts)
}

fn unescaped(text: &str) -> Result<String, String> {
    let decoded = percent_encoding::percent_decode_str(text).decode_utf8();
    decoded.map(Into::into).map_err(|_| format!("\"{}\" is not UTF-8 text", excerpt(text)))
}

fn take(parts: &mut Vec<(String, String)>, key: &str) -> Option<String> {
    parts.iter().position(|(name, _)| name == key).map(|at| parts.remove(at).1)
}

fn flags(
    game: &dyn Listing,
    mut parts: Vec<(String, String)>,
    today: Option<Day>,
) -> Result<Value, String> {
    if game.has_flag("day") && take(&mut parts, "daily").is_some() {
        let today = today.ok_or("the clock gives no date; name one with day=YYYY-MM-DD")?;
        parts.push(("day".into(), today.to_string()));
    }
    let picks = parts.iter().filter(|(key, _)| matches!(&**key, "number" | "day" | "mistakes"));
    if picks.count() > 1 {
        return Err("it asks for more than one of a number, a day and your mistakes".into());
    }
    let mut flags = Map::new();
    for (key, value) in parts {
        let known = FLAGS.iter().find(|(name, _)| *name == key && game.has_flag(name));
        let value = match known.ok_or_else(|| no_such_flag(game, &key))?.1 {
            Kind::Number => value.trim().parse::<u32>().map(Value::from).map_err(|_| {
                format!("the {key} \"{}\" is not a whole number in range", excerpt(&value))
            })?,
            Kind::Word => excerpt(value.trim()).to_lowercase().into(),
            Kind::Name => value.into(),
            Kind::Switch => true.into(),
        };
        flags.insert(key, value);
    }
    Ok(flags.into())
}

fn no_such_flag(game: &dyn Listing, key: &str) -> String {
    let own = FLAGS.iter().map(|(name, _)| *name).filter(|name| game.has_flag(name));
    let own = list(own.chain(takes_run(game).then_some(RUN)).chain(["seed"]), "and");
    format!("{} has no \"{}\"; it takes {own}", game.id(), excerpt(key))
}

/// The text, with a link to `page` in place of each command that ends a line.
pub fn with_links(text: &str, page: &str) -> String {
    let lines = text.lines().map(|line| {
        let linked = command_in(line).and_then(|(before, command)| {
            let mut link = format!("{page}#{}", link_of(command)?);
            // Where the page's address leaves no room for a run's answers, the rest still opens.
            if let Some(answers) = link.rfind("&run=").filter(|_| link.len() >= LINK_LIMIT) {
                link.truncate(answers);
            }
            Some(format!("{before}{link}"))
        });
        linked.unwrap_or_else(|| line.to_owned())
    });
    Vec::from_iter(lines).join("\n")
}

fn link_of(command: &str) -> Option<String> {
    let is_plain = |c: char| c.is_alphanumeric() || matches!(c, '-' | ' ');
    let mut words = command.split_whitespace();
    let game = words.next().and_then(catalogue::find).filter(|_| command.chars().all(is_plain))?;
    let parts = words.map(|word| match word.strip_prefix("--") {
        Some(flag) => format!("&{flag}"),
        None => format!("={word}"),
    });
    Some(game.id().to_owned() + &String::from_iter(parts))
}
