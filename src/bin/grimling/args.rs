//! The options that every command takes.

use std::path::PathBuf;

use clap::Args;
use grimling::internal::session::parse_seed;

use crate::failure::Failure;
use crate::profiles;

pub const GLOBAL: &str = "Options for every command";
pub const USUAL_PROFILE: &str = "default";

#[derive(Args)]
#[command(next_help_heading = GLOBAL)]
pub struct Options {
    /// Play a line at a time, not full screen
    #[arg(long, global = true)]
    pub plain: bool,
    /// Draw the full screen in ASCII only; or set GRIMLING_ASCII=1
    #[arg(long, global = true)]
    pub ascii: bool,
    /// Turn the full screen's animations off; or set GRIMLING_NO_ANIMATION=1
    #[arg(long, global = true)]
    pub no_animation: bool,
    /// Print one JSON object a line
    #[arg(long, global = true)]
    pub json: bool,
    /// With --json, leave out words, and reviews that nobody asked for
    #[arg(long, global = true)]
    pub lean: bool,
    /// Any 64-bit number; the same seed, rules and answers give the same game
    #[arg(long, global = true, value_name = "N", allow_negative_numbers = true, value_parser = parse_seed)]
    pub seed: Option<u64>,
    /// The saved profile to use
    #[arg(long, global = true, value_name = "NAME", default_value = USUAL_PROFILE, value_parser = profiles::parse_name)]
    pub profile: String,
    /// Read and write no profile
    #[arg(long, global = true)]
    pub no_save: bool,
    /// Write a recording for `replay`, or add to the end of one
    #[arg(long, global = true, value_name = "FILE")]
    pub record: Option<PathBuf>,
    #[arg(skip)]
    pub rules: Vec<PathBuf>,
    #[arg(skip)]
    pub settings: Vec<String>,
}

impl Options {
    /// The seed given, or else a random one.
    pub fn seed(&self) -> Result<u64, Failure> {
        self.seed.map_or_else(getrandom::u64, Ok).map_err(|error| {
            Failure::Failed(format!("cannot pick a seed ({error}); give one with --seed"))
        })
    }
}
