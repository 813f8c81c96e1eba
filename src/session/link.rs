//! A link: what follows the `#` of the browser version's address. It is the command line in other
//! marks, so `grimling climb --day 2027-03-14` is `climb&day=2027-03-14`.

use serde_json::{Map, Value};

use super::catalogue::{self, Listing};
use super::{Given, Launch, Profile, parse_seed};
use crate::engine::day::Day;
use crate::engine::event::to_json;
use crate::engine::text::{excerpt, list};
use crate::games::ranch::position::is_meant_as_code;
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
        text: &str,
        today: Option<Day>,
        profile: &Profile,
        rules: &Rules,
    ) -> Result<Self, String> {
        let mut parts = parts(text)?;
        let seed = take(&mut parts, "seed").map(|seed| parse_seed(seed.trim())).transpose()?;
        if parts.is_empty() {
            return Ok(Self { launch: None, seed });
        }
        let (id, subject) = parts.remove(0);
        let launch = match games().find(|game| game.id() == id) {
            Some(game) if game.has_flag("code") => {
                parts.first().map_or(Ok(()), |(key, _)| Err(no_such_flag(game, key)))?;
                Launch::of_given(Given::from_code(&subject, rules.ranch())?, profile, rules)?
            }
            Some(game) => {
                parts.extend((!subject.is_empty()).then(|| ("number".into(), subject)));
                Launch { game, flags: flags(game, parts, today)? }
            }
            None => {
                let known = list(games().map(|game| game.id()), "or");
                return Err(format!("\"{}\" is not a game; a link names {known}", excerpt(&id)));
            }
        };
        Ok(Self { launch: Some(launch), seed })
    }
}

fn games() -> impl Iterator<Item = &'static dyn Listing> {
    catalogue::all().filter(|game| game.is_saved() || game.has_flag("code"))
}

/// Each key, in lower case, with its value. A link that ends a sentence may bring the stop along.
fn parts(text: &str) -> Result<Vec<(String, String)>, String> {
    let text = text.trim().trim_start_matches('#').trim_end_matches(['.', ',', ')', '!']);
    let mut parts: Vec<(String, String)> = Vec::new();
    for part in text.split('&').filter(|part| !part.is_empty()) {
        let (key, value) = part.split_once('=').unwrap_or((part, ""));
        let key = unescaped(key)?.trim().to_lowercase().replace('-', "_");
        if parts.len() > FLAGS.len() {
            return Err("it has more parts than any game takes".into());
        }
        if parts.iter().any(|(earlier, _)| *earlier == key) {
            return Err(format!("it gives \"{}\" twice", excerpt(&key)));
        }
        parts.push((key, unescaped(value)?));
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
    flags.extend(game.has_flag("today").then(|| ("today".into(), to_json(today))));
    Ok(flags.into())
}

fn no_such_flag(game: &dyn Listing, key: &str) -> String {
    let own = FLAGS.iter().map(|(name, _)| *name).filter(|name| game.has_flag(name));
    let own = list(own.chain(["seed"]), "and");
    format!("{} has no \"{}\"; it takes {own}", game.id(), excerpt(key))
}

/// The text, with a link to `page` in place of each command that ends a line.
pub fn with_links(text: &str, page: &str) -> String {
    let lines = text.lines().map(|line| {
        let linked = line.rsplit_once("grimling ").and_then(|(before, command)| {
            let is_own_clause = before.trim().is_empty() || before.ends_with(": ");
            Some(format!("{before}{page}#{}", link_of(command).filter(|_| is_own_clause)?))
        });
        linked.unwrap_or_else(|| line.to_owned())
    });
    Vec::from_iter(lines).join("\n")
}

/// The link for a pasted link, code or command, or for lines that end in one. Anything else is
/// given back, for [`Link::read`] to refuse.
pub fn link_in(pasted: &str) -> String {
    if let Some((_, link)) = pasted.rsplit_once('#') {
        return link.trim().into();
    }
    let command = pasted.rsplit_once("grimling ").map_or(pasted, |(_, command)| command);
    let command = command.trim().trim_end_matches('.');
    match command.strip_prefix("battle ").or(is_meant_as_code(command).then_some(command)) {
        // A code may have been wrapped over lines.
        Some(code) => format!("battle={}", String::from_iter(code.split_whitespace())),
        None => link_of(command).unwrap_or_else(|| command.into()),
    }
}

fn link_of(command: &str) -> Option<String> {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || matches!(c, '-' | ' ');
    let mut words = command.split_whitespace();
    let game = words.next().and_then(catalogue::find).filter(|_| command.chars().all(is_plain))?;
    let parts = words.map(|word| match word.strip_prefix("--") {
        Some(flag) => format!("&{flag}"),
        None => format!("={word}"),
    });
    Some(game.id().to_owned() + &String::from_iter(parts))
}
