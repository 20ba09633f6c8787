//! Datetimes: what was said ([`When`]), and the moment that it means.

mod clock;
mod day;
mod moment;
mod repeat;
mod said;
mod when;
mod written;

pub(crate) use clock::{Clock, Leaning, Meridiem, Part};
pub(crate) use moment::Moment;
pub(crate) use repeat::Repeat;
pub(crate) use said::Said;
pub(crate) use when::{Bound, Day, Index, Seek, WEEKEND, WORKDAYS, When, weekday};
pub(crate) use written::{full_year, written_clock, written_date};
