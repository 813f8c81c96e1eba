//! A mod as one file: packing it, and playing one that has been sent.

use std::fs;
use std::path::{Path, PathBuf};

use clap::{Args, ValueHint};
use grimling::internal::rulebook::{self, Contents, Label, Layer, RULES_FILE_LIMIT};
use grimling::internal::session::Notice;
use grimling::internal::text::decode;
use grimling::internal::{Event, Tone};
use serde_json::json;

use crate::args::{Options, USUAL_PROFILE};
use crate::failure::{Failure, shown};
use crate::games::Way;
use crate::{destination, files, output, rules};

#[derive(Args)]
pub struct PackArgs {
    /// The mod's rules
    file: PathBuf,
    /// The file to write
    #[arg(long, value_name = "FILE.toml")]
    out: PathBuf,
    /// What players call it [default: its own, or its file's]
    #[arg(long)]
    name: Option<String>,
    /// A sentence or two for whoever is sent it
    #[arg(long, value_name = "TEXT")]
    about: Option<String>,
    /// A folder of SVG files, each named for its creature's id
    #[arg(long, value_name = "FOLDER", value_hint = ValueHint::DirPath)]
    drawings: Option<PathBuf>,
    /// A file from `lab puzzles`
    #[arg(long, value_name = "FILE")]
    puzzles: Option<PathBuf>,
}

pub fn pack(args: PackArgs, options: &Options) -> Result<(), Failure> {
    let PackArgs { file, out, name, about, drawings, puzzles } = args;
    if !(options.rules.is_empty() && options.settings.is_empty()) {
        return Err(Failure::Refused("pack takes one rules file, and no --rules or --set".into()));
    }
    if [&file].into_iter().chain(&puzzles).any(|input| files::is_same(input, &out)) {
        return Err(destination::refusal(&out, "is being packed"));
    }
    destination::check(&out, options)?;
    let drawings = drawings.as_deref().map(drawings_in).transpose()?.unwrap_or_default();
    let contents =
        Contents { name, about, drawings, puzzles: puzzles.as_deref().map(text_of).transpose()? };
    let bytes = files::read_up_to(&file, RULES_FILE_LIMIT)?;
    let (text, rules) =
        rulebook::bundle(&file.to_string_lossy(), &bytes, contents).map_err(Failure::Refused)?;
    fs::write(&out, text).map_err(|error| Failure::file("write", &out, &error))?;
    let (summary, notes) = (rulebook::summary(&rules), rulebook::notes(&rules));
    let words = format!("Wrote {}.\n{}", shown(&out), [&summary[..], &notes].concat().join("\n"));
    let object = json!({ "type": "rules_pack", "out": out.to_string_lossy(), "summary": summary, "notes": notes });
    output::either(options, &object, &words)
}

fn text_of(path: &Path) -> Result<String, Failure> {
    let bytes = files::read_up_to(path, RULES_FILE_LIMIT)?;
    decode(&bytes)
        .map(Into::into)
        .map_err(|error| Failure::Refused(format!("{}: {error}", shown(path))))
}

fn drawings_in(folder: &Path) -> Result<Vec<(String, String)>, Failure> {
    let entries = fs::read_dir(folder).map_err(|error| Failure::file("read", folder, &error))?;
    let is_drawing = |path: &PathBuf| {
        let is_hidden =
            path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
        path.extension().is_some_and(|it| it.eq_ignore_ascii_case("svg")) && !is_hidden
    };
    let mut paths = Vec::from_iter(entries.flatten().map(|entry| entry.path()).filter(is_drawing));
    if paths.is_empty() {
        return Err(Failure::Refused(format!("{} holds no .svg file", shown(folder))));
    }
    paths.sort();
    let id = |path: &Path| path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
    paths.iter().map(|path| Ok((id(path), text_of(path)?))).collect()
}

/// To the title, under a mod that is played apart from the player's own games. There is none if
/// the file is not meant as a mod.
pub fn way_to_guest(file: &Path, options: &Options) -> Result<Option<Way>, Failure> {
    let layer = rules::layer(file)?;
    if !layer.is_mod() {
        return Ok(None);
    }
    let Label { name, about, .. } = layer.label();
    let layers: Vec<Layer> = [layer].into_iter().chain(rules::read_layers(options)?).collect();
    let rules = rulebook::load(&layers)?;
    let profile = match options.profile.as_str() {
        USUAL_PROFILE => format!("mod-{}", rulebook::slug(&name)),
        chosen => chosen.into(),
    };
    let kept = match options.no_save {
        true => "Nothing is saved.".into(),
        false => format!("Its games are saved apart from your own, in the profile {profile}."),
    };
    let lines = [format!("The mod {name}.")].into_iter().chain(about);
    let text = Vec::from_iter(lines.chain(rulebook::summary(&rules)).chain([kept])).join("\n");
    let welcome = Event::of(Notice::Mod { name }, Tone::Note, text);
    Ok(Some(Way { profile: Some(profile), notice: Some(welcome), ..Way::to(None, rules) }))
}
