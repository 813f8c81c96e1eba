//! The gauntlet's runs.
