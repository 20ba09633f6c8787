//! Datetimes: what was said ([`When`]), and the moment that it means.

mod clock;
mod day;
mod moment;
mod repeat;
mod said;
mod when;
mod written;

pub(super) use clock::{Clock, Leaning, Meridiem, Part};
pub(super) use moment::Moment;
pub(super) use repeat::Repeat;
pub(super) use said::Said;
pub(super) use when::{Bound, Day, Index, Seek, WEEKEND, WORKDAYS, When, weekday};
pub(super) use written::{full_year, written_clock, written_date};
