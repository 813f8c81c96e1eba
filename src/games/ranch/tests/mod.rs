mod campaign;
mod monsters;
mod table;

use std::sync::LazyLock;

use super::{Element, RanchRules, Ratio, Stats};
use crate::rulebook::Rules;

pub fn rules() -> &'static RanchRules {
    static RULES: LazyLock<Rules> = LazyLock::new(Rules::built_in);
    RULES.ranch()
}

pub fn raised(element: Element, level: u32, ratio: f64) -> Stats {
    Stats::raised(rules(), element, None, level, Ratio::from_f64(ratio).unwrap())
}
