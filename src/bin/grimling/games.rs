//! Each game's command and flags.

use std::ffi::OsString;
use std::path::Path;
use std::time::UNIX_EPOCH;

use clap::{Args, Subcommand, ValueHint};
use grimling::Rules;
use grimling::internal::duel::{DuelFlags, GauntletFlags, Side};
use grimling::internal::haunt::{Difficulty, HauntFlags};
use grimling::internal::ranch::{ClimbFlags, RanchFlags};
use grimling::internal::session::{Launch, Link, holds_link};
use grimling::internal::text::excerpt;
use grimling::internal::{Day, Event};

use crate::args::Options;
use crate::failure::Failure;
use crate::mods;
use crate::position::{self, Source};
use crate::puzzle::PuzzleArgs;

#[derive(Subcommand)]
pub enum GameCommand {
    /// Fight the Monster, from level 1 to 10
    #[command(
        after_help = "Examples:\n  grimling duel\n  grimling duel --level 5 --health-ups 1 --first monster"
    )]
    Duel(DuelArgs),
    /// Duel ten foes in a row, each with a trick, on one life
    #[command(after_help = "Examples:\n  grimling gauntlet\n  grimling gauntlet --card 4821")]
    Gauntlet {
        /// The number of a card that someone has shared, or its link: its foes and its rewards
        #[arg(long, value_name = "N", allow_negative_numbers = true)]
        card: Option<String>,
    },
    /// Clear a house of three ghosts and a boss
    #[command(
        after_help = "Examples:\n  grimling haunt\n  grimling haunt --difficulty hard --name Wren"
    )]
    Haunt {
        /// How haunted the house is
        #[arg(long, ignore_case = true)]
        difficulty: Option<Difficulty>,
        /// The hunter's name
        #[arg(long)]
        name: Option<String>,
    },
    /// Catch, raise and breed monsters, up to the summit
    #[command(after_help = "Examples:\n  grimling ranch\n  grimling ranch --name Wren")]
    Ranch {
        /// The keeper's name
        #[arg(long)]
        name: Option<String>,
    },
    /// Play one ranch fight, from a code or a TOML file, or fight a friend's team
    #[command(
        after_help = "Type share in any ranch fight for its code, or at home for your team's. A team's code sets\nyour saved ranch team against it, at matched levels, or lends you one. Nothing is saved.\n\nExamples:\n  grimling battle examples/positions/toll.toml\n  grimling battle fight.toml --seed 7 --plain"
    )]
    Battle {
        /// A file, or a code or a link, however it was pasted
        #[arg(required = true, value_hint = ValueHint::FilePath)]
        position: Vec<OsString>,
        #[command(flatten)]
        under: ModArg,
    },
    /// Take three generations up a mountain, with one life
    #[command(
        after_help = "Examples:\n  grimling climb\n  grimling climb --tier 3\n  grimling climb --daily\n  grimling climb --day 2027-03-14"
    )]
    Climb {
        /// The tier, earned or not; each adds a hardship
        #[arg(long, value_name = "N", allow_negative_numbers = true)]
        tier: Option<u32>,
        /// Today's climb (in UTC), which is the same for everyone
        #[arg(long, conflicts_with = "day")]
        daily: bool,
        /// The daily climb of another date
        #[arg(long, value_name = "YYYY-MM-DD")]
        day: Option<Day>,
        /// The number of a mountain that someone has shared
        #[arg(long, value_name = "N")]
        mountain: Option<u32>,
        /// A friend's daily climb, as its code or link: check its score, and compare after your own
        #[arg(long, value_name = "CODE", conflicts_with_all = ["tier", "mountain"])]
        run: Option<String>,
    },
    /// Find the certain win in a ranch fight
    #[command(
        after_help = "Examples:\n  grimling puzzle\n  grimling puzzle 17\n  grimling puzzle --daily\n  grimling puzzle --day 2027-03-14\n  grimling puzzle --mistakes"
    )]
    Puzzle(PuzzleArgs),
    /// Play whatever a friend has sent: a mod's file, a link, a command, a code or a whole result
    #[command(
        after_help = "Examples:\n  grimling open Puzzle 17\n  grimling open bees.toml\n  grimling open 'https://example.org/#gauntlet&card=4821'"
    )]
    Open {
        /// The file, or the text, in quotes if it has an & in it
        #[arg(required = true, value_hint = ValueHint::FilePath)]
        pasted: Vec<String>,
        #[command(flatten)]
        under: ModArg,
    },
}

#[derive(Args)]
pub struct ModArg {
    /// The mod that came with a code: the whole of a small one, or the name of one given by --rules
    #[arg(long = "mod", value_name = "MOD")]
    token: Option<String>,
}

impl ModArg {
    pub fn after(&self, pasted: &str) -> String {
        self.token.iter().fold(pasted.into(), |pasted, token| format!("{pasted} --mod {token}"))
    }

    /// For a command that has been given no code.
    fn refuse_any(&self) -> Result<(), Failure> {
        let cause = "--mod goes with a code; give a mod's file with --rules";
        if self.token.is_some() { Err(Failure::Refused(cause.into())) } else { Ok(()) }
    }
}

/// What a command leads to.
pub struct Way {
    pub rules: Rules,
    pub link: Link,
    /// The profile, if it is not the one that the options name.
    pub profile: Option<String>,
    pub notice: Option<Event>,
}

impl Way {
    pub fn to(launch: Option<Launch>, rules: Rules) -> Self {
        Self { rules, link: Link { launch, seed: None }, profile: None, notice: None }
    }
}

impl GameCommand {
    pub fn way(self, rules: Rules, options: &Options) -> Result<Way, Failure> {
        let follow = |pasted: &str| position::follow(pasted, &rules, options);
        // What is given in place of a game's number has to say more than the game's name.
        let follow_in = |game: &str, given: &str| match format!("{game} {given}") {
            pasted if holds_link(&pasted) => follow(&pasted),
            _ => Err(Failure::Refused(format!(
                "there is no such {game}: \"{}\" is neither a whole number nor a link",
                excerpt(given)
            ))),
        };
        let launch = match self {
            Self::Open { pasted, under } => match pasted.join(" ") {
                file if Path::new(&file).is_file() || file.ends_with(".toml") => {
                    under.refuse_any()?;
                    match mods::way_to_guest(file.as_ref(), options)? {
                        Some(way) => return Ok(way),
                        None => position::launch_of_file(file.as_ref(), &rules, options)?,
                    }
                }
                text => return follow(&under.after(&text)),
            },
            Self::Duel(flags) => Launch::duel(flags.into()),
            Self::Gauntlet { card: Some(card) } => return follow_in("gauntlet", &card),
            Self::Gauntlet { card: None } => Launch::gauntlet(GauntletFlags::default()),
            Self::Haunt { difficulty, name } => Launch::haunt(HauntFlags { difficulty, name }),
            Self::Ranch { name } => Launch::ranch(RanchFlags { name }),
            Self::Battle { position, under } => match Source::of(&position)? {
                Source::Pasted(pasted) => return follow(&under.after(&pasted)),
                file => {
                    under.refuse_any()?;
                    Launch::battle(file.read(rules.ranch(), options)?)
                }
            },
            Self::Climb { tier, daily, day, mountain, run } => {
                let day = if daily { Some(today()?) } else { day };
                if let Some(run) = run {
                    let day = day.map(|day| format!("--day {day}")).unwrap_or_default();
                    return follow(&format!("grimling climb {day} --run {run}"));
                }
                Launch::climb(ClimbFlags { tier, day, mountain, ..ClimbFlags::default() })
            }
            Self::Puzzle(args) => match args.pasted() {
                Some(pasted) => return follow_in("puzzle", &args.under.after(&pasted)),
                None => {
                    args.under.refuse_any()?;
                    args.launch()?
                }
            },
        };
        Ok(Way::to(Some(launch), rules))
    }
}

pub fn today() -> Result<Day, Failure> {
    let day = UNIX_EPOCH.elapsed().ok().and_then(|elapsed| Day::at(elapsed.as_secs()));
    day.ok_or_else(|| Failure::Failed("the clock gives no date; name one with --day".into()))
}

#[derive(Args, Clone, Copy, Default, PartialEq)]
pub struct DuelArgs {
    /// The duel's level to start at
    #[arg(long, value_name = "N")]
    level: Option<u32>,
    /// How many of the skipped level-ups go to health; the rest go to attack
    #[arg(long, value_name = "K")]
    health_ups: Option<u32>,
    /// Who hits first in the duel
    #[arg(long, value_name = "SIDE", ignore_case = true)]
    first: Option<Side>,
}

impl From<DuelArgs> for DuelFlags {
    fn from(DuelArgs { level, health_ups, first }: DuelArgs) -> Self {
        Self { level, health_ups, first }
    }
}
