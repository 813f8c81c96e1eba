//! `lab spar`.

use clap::Args;
use grimling::internal::lab::ranch::{Recipe, spar};

use crate::args::Options;
use crate::failure::Failure;
use crate::{output, rules};

#[derive(Args)]
pub struct SparArgs {
    /// The monster that goes first, as level=1..100,element=E,secondary=E|none,ratio=0..1.
    /// In place of element, type=ID names its type, and line=ID the young type that it grew from
    #[arg(value_name = "MONSTER")]
    first: String,
    /// The other. Keys left out are level=1,element=fire,secondary=none,ratio=0.5
    #[arg(value_name = "MONSTER")]
    second: String,
}

pub fn run(args: &SparArgs, options: &Options) -> Result<(), Failure> {
    let rules = rules::in_force(options)?;
    let read = |which: &str, text: &str| {
        Recipe::parse(text, rules.ranch())
            .map_err(|fault| Failure::Refused(format!("the {which} monster: {fault}")))
    };
    let recipes = [read("first", &args.first)?, read("second", &args.second)?];
    let told = spar(recipes, rules.ranch());
    told.iter().try_for_each(|event| output::either(options, event, &event.text))
}
