//! What the `grimling` program, its tests and its benchmarks need of the library.
//!
//! This is not public API: any release may change or remove any of it.

pub use crate::engine::day::Day;
pub use crate::engine::event::Tone;
pub use crate::engine::prompt::{Choice, Input, Prompt};
pub use crate::engine::sorting::Sorting;
pub use crate::engine::wordless::without_words;
pub use crate::session::Event;

pub mod text {
    pub use crate::engine::text::{
        NAME_LIMIT, count, decode, excerpt, is_control, name_length, percent, percent_to,
        printable, short_of_certain,
    };
}

pub mod duel {
    pub use crate::games::duel::gauntlet::GauntletFlags;
    pub use crate::games::duel::{Duel, DuelFlags, Setup, Side};
}

pub mod haunt {
    pub use crate::games::haunt::{Difficulty, HauntFlags};
}

pub mod ranch {
    pub use crate::games::ranch::RanchFlags;
    pub use crate::games::ranch::battle::{Action, Battle, Encounter, Position, State};
    pub use crate::games::ranch::climb::ClimbFlags;
    pub use crate::games::ranch::position::{Subject, Team, seal};
    pub use crate::games::ranch::puzzle::PuzzleFlags;
    pub use crate::games::ranch::skirmish::SkirmishFlags;
}

pub mod lab {
    pub use crate::lab::batches::Progress;
    pub use crate::lab::bot::Bot;
    pub use crate::lab::check::Check;
    pub use crate::lab::climb::Expedition;
    pub use crate::lab::climb::chance::Fit;
    pub use crate::lab::duel_kernel::DuelTables;
    pub use crate::lab::estimate::{Estimate, interval};
    pub use crate::lab::evidence::{Change, Gain};
    pub use crate::lab::gauntlet::Runs;
    pub use crate::lab::haunt_balance::haunt_balance;
    pub use crate::lab::rank::{
        Climbed, Hinted, Mountains, Ranking, Thing, Worth, check as check_worth,
    };
    pub use crate::lab::report::{report, report_games};
    pub use crate::lab::solver::Effort;
    pub use crate::lab::subject::{NamedOdds, Subject, duel};
    pub use crate::lab::sweep::{PacePoint, Played, Point, Sweep};

    pub mod puzzles {
        pub use crate::games::ranch::battle::Goal;
        pub use crate::games::ranch::puzzle::pack::{Puzzle, built_in, read, write};
        pub use crate::lab::puzzles::{Finder, Harvest};
    }

    pub mod ranch {
        pub use crate::lab::coach::ranch::hint::{PositionOdds, hint_at};
        pub use crate::lab::coach::ranch::par::par;
        pub use crate::lab::ranch::ambition::Ambition;
        pub use crate::lab::ranch::crowd::crowded;
        pub use crate::lab::ranch::evolution::check as check_evolution;
        pub use crate::lab::ranch::matchups::check as check_matchups;
        pub use crate::lab::ranch::pace::{Pace, Playthrough};
        pub use crate::lab::ranch::principles::check as check_principles;
        pub use crate::lab::ranch::sample::positions;
        pub use crate::lab::ranch::search::{Budget, Search};
        pub use crate::lab::ranch::spar::{Recipe, spar};
        pub use crate::lab::ranch::tactics::careful;
    }
}

pub mod rulebook {
    pub use crate::rulebook::{
        Contents, Label, Layer, POSITION_FILE_LIMIT, RULES_FILE_LIMIT, bundle, describe_left_out,
        differences, left_out, load, notes, read_position, schema, show, slug, sources, summary,
    };
}

pub mod stage {
    pub use crate::stage::*;
}

pub mod tab {
    pub use crate::tab::{Home, ModFile, SaveFile, Step, Tab, check_recording, load_mods};
}

pub mod session {
    pub use crate::session::{
        Given, Goal, Home, Launch, Link, Notice, Opening, PUZZLES_FILE_LIMIT, Profile,
        ProfileError, Recorded, ReplayError, Reply, STORED_FILE_LIMIT, Session, Snapshots,
        Unpacked, View, holds_link, is_recording, link_in, mod_named_in, parse_seed, replay,
        unpack, warning, whole_length,
    };
}

pub mod terminal {
    pub use crate::terminal::{Colours, Frame, Key, Message, Model, Settings};
}
