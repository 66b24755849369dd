//! When a platform says that work came in. Times of files are never used.

use jiff::civil::DateTime;

/// Only times from the same clock can be put in order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Clock {
    Blackboard,
    Brightspace,
    Form,
    Site,
}

/// A time on the course's own clock.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Stamp {
    /// With the month first and with the day first. They differ only for a date such as 3/2/2026.
    readings: [DateTime; 2],
    clock: Clock,
}

impl Stamp {
    pub(super) fn new(clock: Clock, time: DateTime) -> Self {
        Self { clock, readings: [time; 2] }
    }

    /// As Google and Microsoft Forms write it. A zone after it is the owner's own, and is ignored.
    pub(super) fn from_form(text: &str) -> Option<Self> {
        let runs = text.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty());
        let clock_parts = text.split_whitespace().find(|word| word.contains(':'))?.matches(':').count() + 1;
        let numbers: Vec<i16> =
            runs.take(3 + clock_parts.min(3)).map(|run| run.parse().ok()).collect::<Option<_>>()?;
        let [a, b, c, hour, minute, ref second @ ..] = numbers[..] else { return None };
        let mut words = text.split_whitespace().map(|word| word.replace('.', "").to_lowercase());
        let hour = match words.find(|word| word == "am" || word == "pm") {
            Some(half) => hour % 12 + if half == "pm" { 12 } else { 0 },
            None => hour,
        };
        let time = |year: i16, month: i16, day: i16| {
            let small = |number: i16| i8::try_from(number).ok();
            let (year, second) = (if year < 100 { year + 2000 } else { year }, *second.first().unwrap_or(&0));
            DateTime::new(year, small(month)?, small(day)?, small(hour)?, small(minute)?, small(second)?, 0)
                .ok()
        };
        let (first, second) = if a > 31 { (time(a, b, c), None) } else { (time(c, a, b), time(c, b, a)) };
        Some(Self { clock: Clock::Form, readings: [first.or(second)?, second.or(first)?] })
    }

    /// Whether this is the later one however the dates are read.
    pub(super) fn is_after(self, other: Self) -> bool {
        self.clock == other.clock && self.readings.iter().zip(other.readings).all(|(own, other)| *own > other)
    }

    /// The time. A date with two readings, a month or more apart, gets the one nearer to the deadline.
    pub fn time_near(self, deadline: DateTime) -> DateTime {
        let [first, second] = self.readings;
        std::cmp::min_by_key(first, second, |time| time.duration_since(deadline).abs())
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    #[test]
    fn forms_write_one_time_in_many_ways() {
        for text in [
            "2026/03/02 9:14:07 PM EST",
            "2026/03/02 9:14:07 pm GMT+3",
            "3/2/2026 21:14:07",
            "02.03.2026 21:14:07",
            "3/2/26 21:14:07",
            "2026-03-02T21:14:07",
        ] {
            let time = Stamp::from_form(text).unwrap().time_near(date(2026, 3, 5).at(0, 0, 0, 0));
            assert_eq!(time, date(2026, 3, 2).at(21, 14, 7, 0), "{text}");
        }
    }

    #[test]
    fn an_order_that_depends_on_the_reading_is_no_order() {
        let at = |text| Stamp::from_form(text).unwrap();
        assert!(at("3/2/2026 9:00").is_after(at("3/1/2026 10:00")));
        let (one, other) = (at("3/2/2026 9:00"), at("2/3/2026 9:00"));
        assert!(!one.is_after(other) && !other.is_after(one));
    }
}
