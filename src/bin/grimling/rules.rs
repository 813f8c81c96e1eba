//! The rules in force, and the `rules` command.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::Subcommand;
use grimling::Rules;
use grimling::internal::rulebook::{self, Layer, RULES_FILE_LIMIT};
use grimling::internal::text::count;
use serde_json::json;

use crate::args::Options;
use crate::failure::Failure;
use crate::mods::{self, PackArgs};
use crate::{files, output};

#[derive(Subcommand)]
pub enum RulesCommand {
    /// Print the rules in force, as TOML
    #[command(after_help = "Examples:\n  grimling rules show --set duel.player.health=40")]
    Show,
    /// List what the mods in force change
    #[command(after_help = "Examples:\n  grimling rules diff my-mod.toml")]
    Diff {
        /// More rules files, as with --rules
        files: Vec<PathBuf>,
    },
    /// Print the JSON Schema of a rules file, for editors
    #[command(after_help = "Examples:\n  grimling rules schema > grimling.schema.json")]
    Schema,
    /// Report all that is wrong with the rules
    #[command(after_help = "Examples:\n  grimling rules check my-mod.toml")]
    Check {
        /// More rules files, as with --rules
        files: Vec<PathBuf>,
    },
    /// Put a mod, its drawings and its puzzles into one file, to send to a friend
    #[command(
        after_help = "Examples:\n  grimling rules pack bees.toml --drawings art --puzzles bees.txt --out bees-1.toml"
    )]
    Pack(PackArgs),
}

pub fn layer(path: &Path) -> Result<Layer, Failure> {
    Ok(Layer::file(&path.to_string_lossy(), &files::read_up_to(path, RULES_FILE_LIMIT)?))
}

/// Each `--rules` file, then each `--set`.
pub fn read_layers(options: &Options) -> Result<Vec<Layer>, Failure> {
    let files = options.rules.iter().map(|path| layer(path));
    files.chain(options.settings.iter().map(|setting| Ok(Layer::setting(setting)))).collect()
}

/// The rules for a command that says itself what was left out of them.
pub fn load(options: &Options) -> Result<Rules, Failure> {
    Ok(rulebook::load(&read_layers(options)?)?)
}

pub fn in_force(options: &Options) -> Result<Rules, Failure> {
    load(options).inspect(note_left_out)
}

/// For a command that lays more over them.
pub fn layers(options: &Options) -> Result<Vec<Layer>, Failure> {
    let layers = read_layers(options)?;
    rulebook::load(&layers).iter().for_each(note_left_out);
    Ok(layers)
}

fn note_left_out(rules: &Rules) {
    if let Some(note) = rulebook::describe_left_out(&rulebook::left_out(rules), 10) {
        // A closed standard error is no reason to withhold the result.
        _ = writeln!(io::stderr(), "note: {note}");
    }
}

pub fn run(command: RulesCommand, mut options: Options) -> Result<(), Failure> {
    match command {
        RulesCommand::Show => {
            let toml = rulebook::show(&in_force(&options)?);
            output::either(&options, &json!({ "type": "rules", "toml": toml }), &toml)
        }
        RulesCommand::Diff { files } => {
            options.rules.extend(files);
            diff(&load(&options)?, &options)
        }
        RulesCommand::Pack(args) => mods::pack(args, &options),
        RulesCommand::Schema => {
            let schema = rulebook::schema();
            output::either(&options, &schema, &format!("{schema:#}"))
        }
        RulesCommand::Check { files } => {
            options.rules.extend(files);
            let rules = load(&options)?;
            let (left_out, notes) = (rulebook::left_out(&rules), rulebook::notes(&rules));
            let note = rulebook::describe_left_out(&left_out, usize::MAX);
            let note = Vec::from_iter(note.into_iter().chain(notes.clone())).join("\n");
            output::either(
                &options,
                &json!({ "type": "rules_check", "ok": true, "left_out": left_out, "notes": notes }),
                &format!("The rules are sound.\n{note}"),
            )
        }
    }
}

fn diff(rules: &Rules, options: &Options) -> Result<(), Failure> {
    let (changes, sources) = (rulebook::differences(rules), rulebook::sources(rules));
    let left_out = rulebook::left_out(rules);
    let heading = match changes.len() as u64 {
        0 if left_out.is_empty() => "Nothing is changed: these are the built-in rules.".to_owned(),
        many => {
            format!("{} to the built-in rules, by {}", count(many, "change"), sources.join(", "))
        }
    };
    let lines = [heading].into_iter().chain(changes.iter().map(|change| change.describe()));
    let lines = lines.chain(rulebook::describe_left_out(&left_out, usize::MAX));
    let object = json!({ "type": "rules_diff", "sources": sources, "changes": changes, "left_out": left_out });
    output::either(options, &object, &Vec::from_iter(lines).join("\n"))
}
