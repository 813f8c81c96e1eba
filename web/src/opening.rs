//! How a sitting begins. The game and the coach's twin of it begin alike.

use grimling::Rules;
use grimling::internal::Day;
use grimling::internal::session::{
    self, Launch, Link, Profile, Reply, Session, parse_seed, warning,
};
use serde::Deserialize;
use wasm_bindgen::prelude::*;

use crate::files::Mods;

#[derive(Deserialize)]
pub struct Opening {
    /// One that `read_save` has passed.
    save: Option<String>,
    seed: String,
    /// Seconds since 1970.
    pub now: u64,
    place: Place,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Place {
    Title,
    Link(String),
    /// The id of a saved game.
    Saved(String),
    /// Its name. Its bytes come beside the JSON.
    File(String),
}

impl Opening {
    /// Whatever cannot be opened leads to the title menu, with a warning.
    pub fn begin(&self, mods: &Mods, file: &[u8]) -> Result<(Session, Reply), String> {
        let save = self.save.as_ref().map(|text| Profile::from_bytes(text.as_bytes()));
        let profile = save.transpose().map_err(|error| error.to_string())?.unwrap_or_default();
        let mut warnings: Vec<String> = Vec::new();
        let rules = mods.rules().unwrap_or_else(|cause| {
            warnings.push(format!("Your mods are not in force, because {cause}"));
            Rules::built_in()
        });
        let own_seed = parse_seed(&self.seed)?;
        let open = |Link { launch, seed }: Link| {
            let (rules, profile, seed) = (rules.clone(), profile.clone(), seed.unwrap_or(own_seed));
            Session::visit(session::Opening { rules, profile, seed, launch, is_recorded: false })
        };
        let title = || Link { launch: None, seed: None };
        let (what, wanted) = match &self.place {
            Place::Title | Place::Saved(_) => ("game", Ok(title())),
            Place::Link(text) => ("link", Link::read(text, Day::at(self.now), &profile, &rules)),
            Place::File(name) => {
                let launch = Launch::of_file(name, file, &profile, &rules);
                ("file", launch.map(|launch| Link { launch: Some(launch), seed: None }))
            }
        };
        let (mut session, mut reply) = wanted.and_then(open).or_else(|cause| {
            let cause = cause.trim_end_matches('.');
            warnings.push(format!("This {what} cannot be opened: {cause}."));
            open(title())
        })?;
        set_date(&mut session, self.now);
        if let Place::Saved(id) = &self.place {
            reply.events.extend(session.pick_up(id).into_iter().flat_map(|picked| picked.events));
        }
        reply.insert_early(warnings.into_iter().map(warning));
        Ok((session, reply))
    }
}

/// The link for what a friend has sent.
#[wasm_bindgen(js_name = linkIn)]
pub fn link_in(pasted: &str) -> String {
    session::link_in(pasted)
}

/// A page may stay open for days.
pub fn set_date(session: &mut Session, now: u64) {
    Day::at(now).into_iter().flat_map(Launch::dated).for_each(|launch| session.preset(launch));
}
