//! Keeps the engine's calendar table equal to what the calendar libraries compute.
//!
//! The libraries allocate and use floating-point astronomy, so the engine holds only their answers.

use std::fmt::Write;
use std::ops::RangeInclusive;

use tyme4rs::tyme::lunar::{LunarMonth, LunarYear};
use tyme4rs::tyme::solar::SolarTerm;

const TABLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../src/lang/grammar/calendar/table.rs");
const YEARS: RangeInclusive<isize> = 1950..=2100;

/// The day of the month on which `term` falls, 小寒 being term 0.
fn term_day(year: isize, term: usize) -> usize {
    SolarTerm::from_index(year, term as isize + 1).get_solar_day().get_day()
}

fn row(year: isize, earliest: &[usize]) -> String {
    let new_year = LunarMonth::from_ym(year, 1).get_first_julian_day().get_solar_day();
    let new_year = new_year.get_index_in_year();
    let lunar = LunarYear::from_year(year);
    let leap = lunar.get_leap_month();
    let lengths = lunar.get_months().into_iter().map(|month| month.get_day_count());
    let long: usize = lengths.enumerate().map(|(at, days)| (days - 29) << at).sum();
    let easter = computus::gregorian(year as i32).unwrap();
    let easter = (easter.month - 3) * 31 + easter.day - 1;
    let mut terms = 0;
    for (term, earliest) in earliest.iter().enumerate() {
        let late = (term_day(year, term) - earliest) as u64;
        assert!(late < 4, "a term's lateness has two bits");
        terms |= late << (2 * term);
    }
    format!("({new_year}, {leap}, {long:#06x}, {easter}, {terms:#014x})")
}

fn table() -> String {
    let earliest: Vec<_> =
        (0..24).map(|term| YEARS.map(|year| term_day(year, term)).min().unwrap()).collect();
    let mut table = format!(
        "//! Generated from `tyme4rs` and `computus` by `cargo test -p xtask --test calendar`.\n\n\
         pub const FIRST_YEAR: i32 = {};\n\n\
         pub const EARLIEST_TERM_DAYS: [u8; 24] =\n    {earliest:?};\n\n\
         /// The fields of [`super::Year`], in order.\n\
         pub static YEARS: [(u8, u8, u16, u8, u64); {}] = [\n",
        YEARS.start(),
        YEARS.count(),
    );
    for year in YEARS {
        writeln!(table, "    {},", row(year, &earliest)).unwrap();
    }
    table + "];\n"
}

#[test]
fn the_calendar_table_is_current() {
    let table = table();
    if std::fs::read_to_string(TABLE).ok().as_ref() != Some(&table) {
        std::fs::write(TABLE, table).unwrap();
        panic!("{TABLE} was out of date and has been rewritten; commit it");
    }
}
