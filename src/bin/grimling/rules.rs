//! The rules in force, and the `rules` command.

use grimling::Rules;
use grimling::internal::rulebook::{self, Layer, RULES_FILE_LIMIT};
use serde_json::json;

use crate::args::{Options, RulesCommand};
use crate::failure::Failure;
use crate::{files, output};

/// Each `--rules` file, then each `--set`.
pub fn layers(options: &Options) -> Result<Vec<Layer>, Failure> {
    let files = options.rules.iter().map(|path| {
        let bytes = files::read_up_to(path, RULES_FILE_LIMIT)
            .map_err(|error| Failure::file("read", path, &error))?;
        Ok(Layer::file(&path.to_string_lossy(), &bytes))
    });
    files.chain(options.settings.iter().map(|setting| Ok(Layer::setting(setting)))).collect()
}

pub fn in_force(options: &Options) -> Result<Rules, Failure> {
    Ok(rulebook::load(&layers(options)?)?)
}

pub fn run(command: RulesCommand, mut options: Options) -> Result<(), Failure> {
    match command {
        RulesCommand::Show => {
            let toml = rulebook::show(&in_force(&options)?);
            output::either(&options, &json!({ "type": "rules", "toml": toml }), &toml)
        }
        RulesCommand::Schema => {
            let schema = rulebook::schema();
            output::either(&options, &schema, &format!("{schema:#}"))
        }
        RulesCommand::Check { files } => {
            options.rules.extend(files);
            in_force(&options)?;
            output::either(
                &options,
                &json!({ "type": "rules_check", "ok": true }),
                "The rules are sound.",
            )
        }
    }
}
