//! The part of a link that says which mod its fight is under: the mod itself if it is small, and
//! otherwise its name and a check of its rules, such as `bees-3f2a`.

use crc::{CRC_16_IBM_SDLC, Crc};
use percent_encoding::percent_decode_str;
use serde::Deserialize;
use serde_json::Value;

use super::{Event, Notice, link_in};
use crate::engine::event::{Tone, to_json};
use crate::engine::text::excerpt;
use crate::games::ranch::position::{Subject, code_of_text, is_meant_as, text_of_code};
use crate::rulebook::{Mod, Rules, slug, summary};

pub(super) const KEY: &str = "mod";

/// A link with its mod taken out.
pub struct Unpacked {
    pub rules: Rules,
    pub link: String,
    /// What the mod does, if the link has brought one.
    pub notice: Option<Event>,
}

/// What follows `--mod`.
pub(super) fn token(modded: &Mod) -> String {
    let sent = Mod { sources: vec![modded.name()], ..modded.clone() };
    let carried = code_of_text(&to_json(sent).to_string());
    carried.unwrap_or_else(|| format!("{}-{}", slug(&modded.name()), check_of(modded)))
}

fn check_of(modded: &Mod) -> String {
    let rules = to_json((&modded.changes, modded.sense.or(modded.release))).to_string();
    format!("{:04x}", Crc::<u16>::new(&CRC_16_IBM_SDLC).checksum(rules.as_bytes()))
}

/// The rest of the link, and its token.
fn split(pasted: &str) -> Option<(String, String)> {
    let link = link_in(pasted);
    let (before, after) = link.split_once(&format!("&{KEY}="))?;
    let (token, rest) = after.split_at(after.find('&').unwrap_or(after.len()));
    Some((format!("{before}{rest}"), percent_decode_str(token).decode_utf8_lossy().to_lowercase()))
}

pub fn without_mod(pasted: &str) -> String {
    split(pasted).map_or_else(|| pasted.into(), |(link, _)| link)
}

/// The slug of a mod that a link needs and does not carry.
pub fn mod_named_in(pasted: &str) -> Option<String> {
    let (_, token) = split(pasted).filter(|(_, token)| !is_meant_as(Subject::Mod, token))?;
    Some(slug(token.rsplit_once('-').map_or(&token, |(name, _)| name)))
}

/// Fails, with the cause, if the link's mod is broken, or is only named and is not in force.
pub fn unpack(pasted: &str, in_force: &Rules) -> Result<Unpacked, String> {
    let Some((link, token)) = split(pasted) else {
        return Ok(Unpacked { rules: in_force.clone(), link: pasted.into(), notice: None });
    };
    if !["battle=", "puzzle=grim"].iter().any(|start| link.to_lowercase().starts_with(start)) {
        return Err("only a link to a fight or to a home-made puzzle can come with a mod".into());
    }
    if let Some(name) = mod_named_in(pasted) {
        return match in_force.ranch.modded() {
            Some(own) if token.ends_with(&format!("-{}", check_of(own))) => {
                Ok(Unpacked { rules: in_force.clone(), link, notice: None })
            }
            Some(own) if slug(&own.name()) == name => Err(format!(
                "it was made with another version of the mod \"{name}\"; ask its sender for their file"
            )),
            _ => Err(format!(
                "it needs the mod \"{}\", which is too large for a link; ask its sender for the file",
                excerpt(&name)
            )),
        };
    }
    let broken = |cause: &dyn ToString| format!("its mod cannot be used: {}", cause.to_string());
    let text = text_of_code(&token).map_err(|error| broken(&error))?;
    let sent = serde_json::from_slice::<Value>(&text).and_then(|it| Mod::deserialize(&it));
    let sent = sent.map_err(|error| broken(&excerpt(&error.to_string())))?;
    let rules = Rules::with_ranch_mod(&sent).map_err(|error| broken(&error))?;
    let text = format!("This comes with the mod {}. {}", sent.name(), summary(&rules).join(" "));
    let notice = Event::of(Notice::Mod { name: sent.name() }, Tone::Note, text);
    Ok(Unpacked { rules, link, notice: Some(notice) })
}
