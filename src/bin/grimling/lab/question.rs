//! Which game the lab is asked about, and how it is played.

use clap::{Args, ValueEnum};
use grimling::Rules;
use grimling::internal::duel::{DuelFlags, Setup, Side};
use grimling::internal::haunt::Difficulty;
use grimling::internal::lab::{Bot, Expedition, Played, Subject};
use serde_json::{Value, json};

use crate::failure::Failure;
use crate::games::DuelArgs;

#[derive(Args)]
pub struct Question {
    /// The game
    #[arg(ignore_case = true)]
    pub game: GameArg,
    #[command(flatten)]
    duel: DuelArgs,
    /// The haunt's difficulty
    #[arg(long, ignore_case = true)]
    difficulty: Option<Difficulty>,
    /// The haunt's boss, by its id or the start of that [default: each is as likely]
    #[arg(long, value_name = "ID")]
    boss: Option<String>,
    /// Accepted as the games accept it; a name changes no odds
    #[arg(long, hide = true)]
    name: Option<String>,
    /// How the player chooses
    #[arg(long, ignore_case = true, default_value = "best")]
    policy: PolicyArg,
}

/// How a bot sets about a whole climb or gauntlet.
#[derive(Args)]
pub struct RunArgs {
    /// The climb: its tier [default: 0]
    #[arg(long, value_name = "N")]
    tier: Option<u32>,
    /// The climb: daily mountains, which are shorter
    #[arg(long, conflicts_with = "tier")]
    daily: bool,
    /// The climb and the gauntlet: take any one of the rewards, each as likely
    #[arg(long)]
    random_rewards: bool,
    /// The climb: set out with these relics
    #[arg(long, value_name = "ID,ID", value_delimiter = ',')]
    relics: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum GameArg {
    Duel,
    Haunt,
    Ranch,
    Climb,
    Gauntlet,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum PolicyArg {
    /// Best play; in the ranch and the climb, the planning bot
    Best,
    /// Any legal answer, each as likely
    Random,
    /// The duel: only the normal attack
    Normal,
    /// The ranch and the climb: plans, but uses only basic attacks
    Basic,
    /// The ranch: plans, but never breeds
    NoBreeding,
    /// The ranch, the climb and the gauntlet: a random attack in every fight
    Flail,
    /// The ranch, the climb and the gauntlet: the biggest number, with no switch and no item. The
    /// haunt: the safest clue, no running, and the most damage to expect
    Greedy,
    /// The climb: shields a big shown blow, and is otherwise greedy
    Turtle,
    /// The climb: plans, but takes no fight that it can avoid
    Shirker,
    /// The ranch, the climb and the gauntlet: what `hint` says in every fight
    Solver,
    /// The climb: the planning bot's fights, and what `hint` says between them
    Advised,
}

impl Question {
    /// Refuses a flag or a policy that belongs to another game.
    fn check(&self) -> Result<(), Failure> {
        use PolicyArg::*;
        let policy_fits = match self.game {
            GameArg::Duel => matches!(self.policy, Best | Random | Normal),
            GameArg::Haunt => matches!(self.policy, Best | Random | Greedy),
            GameArg::Ranch => !matches!(self.policy, Normal | Advised | Turtle | Shirker),
            GameArg::Climb => !matches!(self.policy, Random | Normal | NoBreeding),
            GameArg::Gauntlet => matches!(self.policy, Best | Flail | Greedy | Solver),
        };
        let cause = if self.game != GameArg::Duel && self.duel != DuelArgs::default() {
            "--level, --health-ups and --first are the duel's alone"
        } else if self.game != GameArg::Haunt && self.difficulty.is_some() {
            "--difficulty is the haunt's alone"
        } else if self.game != GameArg::Haunt && self.boss.is_some() {
            "--boss is the haunt's alone"
        } else if !policy_fits && self.game == GameArg::Climb {
            "the climb's policies are advised, turtle, shirker, basic, flail, greedy, best and solver"
        } else if !policy_fits && self.game == GameArg::Gauntlet {
            "the gauntlet's policies are flail, greedy, best and solver"
        } else if !policy_fits {
            "the duel, the haunt and the ranch have the policies best and random; normal is the duel's alone, advised is the climb's, as are turtle and shirker, the haunt has greedy too, and the rest are the ranch's"
        } else {
            return Ok(());
        };
        Err(Failure::Refused(cause.into()))
    }

    /// The bot that is meant, which this game has.
    pub fn bot(&self) -> Result<Bot, Failure> {
        self.check()?;
        Ok(match self.policy {
            PolicyArg::Basic => Bot::Basic,
            PolicyArg::NoBreeding => Bot::NoBreeding,
            PolicyArg::Random => Bot::Random,
            PolicyArg::Flail => Bot::Flail,
            PolicyArg::Greedy => Bot::Greedy,
            PolicyArg::Turtle => Bot::Turtle,
            PolicyArg::Shirker => Bot::Shirker,
            PolicyArg::Solver => Bot::Solver,
            PolicyArg::Advised => Bot::Advised,
            PolicyArg::Best => Bot::Best,
            PolicyArg::Normal => Bot::Normal,
        })
    }

    /// The game that bots are to play, unless it is the duel or the haunt.
    pub fn played(&self, run: &RunArgs, rules: &Rules) -> Result<Option<Played>, Failure> {
        let (game, &RunArgs { tier, daily, random_rewards, ref relics }) = (self.game, run);
        if game != GameArg::Climb && (tier.is_some() || !relics.is_empty()) {
            return Err(Failure::Refused("--tier and --relics are the climb's alone".into()));
        } else if daily && game != GameArg::Climb {
            return Err(Failure::Refused("--daily is the climb's alone".into()));
        } else if random_rewards && !matches!(game, GameArg::Climb | GameArg::Gauntlet) {
            let cause = "--random-rewards is for the climb and the gauntlet alone";
            return Err(Failure::Refused(cause.into()));
        }
        let policy = self.bot()?;
        Ok(match game {
            GameArg::Duel | GameArg::Haunt => None,
            GameArg::Ranch => Some(Played::Ranch(policy)),
            GameArg::Gauntlet => Some(Played::Gauntlet { policy, random_rewards }),
            GameArg::Climb => Some(Played::Climb(Expedition {
                is_daily: daily,
                ..Expedition::new(policy, tier.unwrap_or(0), random_rewards, relics, rules.ranch())
                    .map_err(Failure::Refused)?
            })),
        })
    }

    /// The duel or hunt that is meant, with the lab's defaults.
    pub fn subject(&self) -> Result<Subject, Failure> {
        let policy = self.bot()?;
        let DuelFlags { level, health_ups, first } = self.duel.into();
        let setup = Setup {
            level: level.unwrap_or(1),
            health_ups: health_ups.unwrap_or(0),
            first: first.unwrap_or(Side::Player),
        };
        match self.game {
            GameArg::Duel => Ok(Subject::Duel { setup, policy }),
            GameArg::Haunt => Ok(Subject::Haunt {
                difficulty: self.difficulty.unwrap_or(Difficulty::Medium),
                boss: self.boss.clone(),
                policy,
            }),
            GameArg::Climb => Err(Failure::Refused(
                "a whole climb has no exact odds; have bots play it with `lab sim climb`".into(),
            )),
            GameArg::Gauntlet => Err(Failure::Refused(
                "a whole gauntlet has no exact odds; have bots run it with `lab sim gauntlet`".into(),
            )),
            GameArg::Ranch => Err(Failure::Refused(
                "a whole campaign has no exact odds; give `lab odds ranch` a position, or have bots play it with `lab sim ranch`".into(),
            )),
        }
    }
}

/// What is played and by whom, as a heading and as fields.
pub fn setting(played: &Played, seed: u64) -> (String, Value) {
    let (game, seed) = (played.game(), seed.to_string());
    let careless = |is_random: bool| if is_random { ", with random rewards" } else { "" };
    match *played {
        Played::Ranch(policy) => (
            format!("The ranch, played by {}", policy.describe()),
            json!({ "game": game, "policy": policy, "seed": seed }),
        ),
        Played::Climb(Expedition { policy, tier, is_daily, random_rewards, ref relics }) => {
            let which =
                if is_daily { "daily climb".into() } else { format!("climb at tier {tier}") };
            let carrying = String::from_iter(relics.iter().map(|id| format!(", with {id}")));
            let (bot, careless) = (policy.describe(), careless(random_rewards));
            (
                format!("The {which}, played by {bot}{careless}{carrying}"),
                json!({
                    "game": game, "policy": policy, "seed": seed,
                    "tier": tier, "daily": is_daily, "random_rewards": random_rewards, "relics": relics,
                }),
            )
        }
        Played::Gauntlet { policy, random_rewards } => (
            format!("The gauntlet, {policy} play{}", careless(random_rewards)),
            json!({ "game": game, "policy": policy, "seed": seed, "random_rewards": random_rewards }),
        ),
    }
}
