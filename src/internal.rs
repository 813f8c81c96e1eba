//! What the `grimling` program, its tests and its benchmarks need of the library.
//!
//! This is not public API: any release may change or remove any of it.

pub use crate::engine::event::{Event, Tone};
pub use crate::engine::prompt::{Answer, BACK, Choice, Input, PanelLine, Prompt};
pub use crate::engine::records::Records;
pub use crate::engine::section::{Id, Portrait};

pub mod text {
    pub use crate::engine::text::*;
}

pub mod duel {
    pub use crate::games::duel::*;
}

pub mod haunt {
    pub use crate::games::haunt::*;
}

pub mod ranch {
    pub use crate::games::ranch::*;
}

pub mod lab {
    pub use crate::lab::batches::Progress;
    pub use crate::lab::check::Check;
    pub use crate::lab::duel_kernel::DuelTables;
    pub use crate::lab::haunt_balance::haunt_balance;
    pub use crate::lab::report::report;
    pub use crate::lab::simulation::interval;
    pub use crate::lab::subject::{NamedOdds, Play, Subject, duel};
    pub use crate::lab::sweep::{Point, Sweep, nearest};

    pub mod ranch {
        pub use crate::lab::ranch::*;
    }
}

pub mod rulebook {
    pub use crate::rulebook::*;
}

pub mod session {
    pub use crate::session::*;
}
