//! The schedule of `hanoi --since`: one move a second in real time, as the priests of the legend play.

use std::time::Duration;

use chrono::{DateTime, Datelike, NaiveDate, NaiveDateTime, NaiveTime, Timelike, Utc};

/// The moment of the first move: a whole second in UTC, on the Gregorian calendar.
/// It is parsed from `1883-01-01` or `2026-10-12T08:15`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RealtimeSchedule(DateTime<Utc>);

/// When the last move is made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScheduleEnd {
    At(RealtimeSchedule),
    /// Too far off for a date to mean much.
    InYear(i128),
}

impl RealtimeSchedule {
    /// The time from the first move until `now`, which counts from 1970. `None` if that move is yet to come.
    pub fn elapsed(self, now: Duration) -> Option<Duration> {
        let seconds = now.as_secs().checked_add_signed(-self.0.timestamp())?;
        Some(Duration::new(seconds, now.subsec_nanos()))
    }

    pub fn end(self, moves: u128) -> ScheduleEnd {
        /// The seconds in 400 years, after which the Gregorian calendar repeats.
        const CYCLE: i128 = 146_097 * 86_400;

        let seconds = i128::from(self.0.timestamp()).saturating_add_unsigned(moves);
        let at = |seconds: i128| DateTime::from_timestamp(seconds as i64, 0).expect("a year near ours");
        match i128::from(at(seconds.rem_euclid(CYCLE)).year()) + 400 * seconds.div_euclid(CYCLE) {
            ..=9999 => ScheduleEnd::At(Self(at(seconds))),
            year => ScheduleEnd::InYear(year),
        }
    }
}

impl std::fmt::Display for RealtimeSchedule {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let is_midnight = self.0.time() == NaiveTime::MIN;
        self.0.format(if is_midnight { "%Y-%m-%d" } else { "%Y-%m-%d %H:%M UTC" }).fmt(f)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected a day as YYYY-MM-DD, or a moment as YYYY-MM-DDTHH:MM, in UTC unless an offset like +01:00 follows")]
pub struct NoSuchMoment;

impl std::str::FromStr for RealtimeSchedule {
    type Err = NoSuchMoment;

    fn from_str(text: &str) -> Result<Self, NoSuchMoment> {
        let text = text.trim().replacen(' ', "T", 1);
        let with_time = |form: &str| {
            let with_offset = DateTime::parse_from_str(&text, &format!("{form}%#z")).map(|moment| moment.naive_utc());
            with_offset.or_else(|_| NaiveDateTime::parse_from_str(&text, form)).ok()
        };
        let day = text.parse::<NaiveDate>().ok().map(|day| day.and_time(NaiveTime::MIN));
        let moment = day.or_else(|| with_time("%Y-%m-%dT%H:%M")).or_else(|| with_time("%Y-%m-%dT%H:%M:%S"));
        // Or else `25-12-26` would be a day in the year 25.
        let has_full_year = text.trim_start_matches('-').find('-') == Some(4);
        let moment = moment.and_then(|moment| moment.with_nanosecond(0)).filter(|_| has_full_year);
        moment.map(|moment| Self(moment.and_utc())).ok_or(NoSuchMoment)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn since(text: &str) -> RealtimeSchedule {
        text.parse().unwrap()
    }

    #[test]
    fn moments_are_read_in_utc_unless_they_say_otherwise() {
        for text in ["2026-10-12T08:15", "2026-10-12 08:15:00", "2026-10-12T10:15+02:00", "2026-10-12T08:15:00Z"] {
            assert_eq!(since(text).to_string(), "2026-10-12 08:15 UTC", "{text}");
        }
        assert_eq!(since("-0500-03-01").to_string(), "-0500-03-01");
        for text in ["25-12-26", "2026-02-30", "1883", "2026-10-12T25:00", "yesterday", ""] {
            assert_eq!(text.parse::<RealtimeSchedule>(), Err(NoSuchMoment), "{text}");
        }
    }

    #[test]
    fn time_counts_from_before_1970_too_but_not_from_the_future() {
        let now = Duration::from_millis(1500);
        assert_eq!(since("1969-12-31").elapsed(now), Some(Duration::from_millis(86_401_500)));
        assert_eq!(since("1970-01-02").elapsed(now), None);
    }

    /// These are the moments at which Unix time overflows 31 and 63 bits.
    #[test]
    fn the_end_falls_where_the_calendar_has_it() {
        assert_eq!(since("1970-01-01").end((1 << 31) - 1), ScheduleEnd::At(since("2038-01-19T03:14:07")));
        assert_eq!(since("1970-01-01").end((1 << 63) - 1), ScheduleEnd::InYear(292_277_026_596));
    }
}
