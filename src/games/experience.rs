//! The curve on which everyone gains levels.

/// The experience in total that a level takes: `curve` × L × (L − 1).
pub fn total_for(level: u32, curve: u32) -> u32 {
    curve.saturating_mul(level).saturating_mul(level.saturating_sub(1))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_curve_is_ten_l_squared_less_ten_l() {
        assert_eq!([1, 2, 3, 10].map(|level| total_for(level, 10)), [0, 20, 60, 900]);
    }
}
