//! Datetimes: what was said ([`When`]), and the moment that it means.

mod clock;
mod day;
mod moment;
mod when;
mod written;

pub(super) use clock::{Clock, Meridiem, Part};
pub(super) use when::{Day, Index, Seek, WEEKEND, WORKDAYS, When, weekday};
pub(super) use written::{full_year, written_clock, written_date};
