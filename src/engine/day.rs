//! A date, for the games that are the same for everyone on one.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use time::{Date, Month, OffsetDateTime};

use super::text::excerpt;

pub const DAYS_IN_A_WEEK: usize = 7;

/// Written as `2027-03-14`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
pub struct Day(Date);

impl Day {
    /// The date in UTC, so many seconds after 1970 began.
    pub fn at(seconds: u64) -> Option<Self> {
        Some(Self(OffsetDateTime::from_unix_timestamp(seconds.try_into().ok()?).ok()?.date()))
    }

    /// It rises by one each day.
    pub fn ordinal(self) -> i32 {
        self.0.to_julian_day()
    }

    /// A number that rises by one each Monday, and the days since that Monday.
    pub fn week_and_weekday(self) -> (usize, usize) {
        // Julian day 0 was a Monday.
        let days = self.ordinal().unsigned_abs() as usize;
        (days / DAYS_IN_A_WEEK, days % DAYS_IN_A_WEEK)
    }

    /// Its digits as one number.
    pub fn number(self) -> u32 {
        let (year, month, day) = self.0.to_calendar_date();
        year.unsigned_abs() * 10_000 + month as u32 * 100 + u32::from(day)
    }
}

impl FromStr for Day {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let parts: Vec<&str> = text.trim().split('-').collect();
        let is_digits = |part: &&str| part.bytes().all(|byte| byte.is_ascii_digit());
        if !parts.iter().map(|part| part.len()).eq([4, 2, 2]) || !parts.iter().all(is_digits) {
            return Err(format!("\"{}\" is not a date written as YYYY-MM-DD", excerpt(text)));
        }
        let number = |place: usize| parts[place].parse::<i32>().unwrap_or_default();
        let month = Month::try_from(number(1) as u8)
            .map_err(|_| format!("there is no month {}", parts[1]))?;
        Date::from_calendar_date(number(0), month, number(2) as u8)
            .map(Self)
            .map_err(|_| format!("{month} {} has no day {}", parts[0], parts[2]))
    }
}

impl TryFrom<String> for Day {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<Day> for String {
    fn from(day: Day) -> Self {
        day.to_string()
    }
}

impl fmt::Display for Day {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}

#[test]
fn a_day_is_a_real_date_in_utc() {
    let read = |text: &str| text.parse::<Day>().map(Day::number);
    assert_eq!(read("2028-02-29"), Ok(20_280_229));
    assert_eq!(read("2027-02-29"), Err("February 2027 has no day 29".into()));
    assert_eq!(read("2027-13-01"), Err("there is no month 13".into()));
    assert!(["", "27-1-1", "2027/01/01", "+027-01-01"].iter().all(|text| read(text).is_err()));
    let days = [86_399, 86_400].map(|seconds| Day::at(seconds).unwrap().to_string());
    assert_eq!(days, ["1970-01-01", "1970-01-02"]);
}
