//! Festivals by their English names. Where countries differ, the date is that of the United States.

use chrono::Weekday::{Fri, Mon, Sun};

use crate::lang::grammar::calendar::Festival::{
    self, Easter, Fixed, Lunar, LunarEve, Nth, Thanksgiving,
};
use crate::lang::grammar::cursor::Cursor;
use crate::lang::grammar::prefixes::Prefixes;
use crate::lang::grammar::time::{Day, When};

/// A name comes before any shorter one that it starts with.
const FESTIVALS: &[(&str, Festival)] = &[
    ("new years eve", Fixed(12, 31)),
    ("new year eve", Fixed(12, 31)),
    ("new years", Fixed(1, 1)),
    ("new year", Fixed(1, 1)),
    ("epiphany", Fixed(1, 6)),
    ("australia day", Fixed(1, 26)),
    ("groundhog day", Fixed(2, 2)),
    ("valentines", Fixed(2, 14)),
    ("valentine", Fixed(2, 14)),
    ("womens day", Fixed(3, 8)),
    ("patricks day", Fixed(3, 17)),
    ("patrick day", Fixed(3, 17)),
    ("paddys day", Fixed(3, 17)),
    ("april fools", Fixed(4, 1)),
    ("april fool", Fixed(4, 1)),
    ("all fools", Fixed(4, 1)),
    ("earth day", Fixed(4, 22)),
    ("georges day", Fixed(4, 23)),
    ("anzac day", Fixed(4, 25)),
    ("may day", Fixed(5, 1)),
    ("workers day", Fixed(5, 1)),
    ("cinco de mayo", Fixed(5, 5)),
    ("childrens day", Fixed(6, 1)),
    ("flag day", Fixed(6, 14)),
    ("juneteenth", Fixed(6, 19)),
    ("freedom day", Fixed(6, 19)),
    ("jubilee day", Fixed(6, 19)),
    ("canada day", Fixed(7, 1)),
    ("independence day", Fixed(7, 4)),
    ("bastille day", Fixed(7, 14)),
    ("halloween", Fixed(10, 31)),
    ("all hallows eve", Fixed(10, 31)),
    ("all saints", Fixed(11, 1)),
    ("all souls", Fixed(11, 2)),
    ("guy fawkes", Fixed(11, 5)),
    ("veterans day", Fixed(11, 11)),
    ("remembrance day", Fixed(11, 11)),
    ("armistice day", Fixed(11, 11)),
    ("singles day", Fixed(11, 11)),
    ("christmas eve", Fixed(12, 24)),
    ("xmas eve", Fixed(12, 24)),
    ("christmas", Fixed(12, 25)),
    ("xmas", Fixed(12, 25)),
    ("boxing day", Fixed(12, 26)),
    ("martin luther king jr", Nth(1, 3, Mon)),
    ("martin luther king", Nth(1, 3, Mon)),
    ("mlk", Nth(1, 3, Mon)),
    ("presidents day", Nth(2, 3, Mon)),
    ("washingtons birthday", Nth(2, 3, Mon)),
    ("arbor day", Nth(4, -1, Fri)),
    ("mothers day", Nth(5, 2, Sun)),
    ("memorial day", Nth(5, -1, Mon)),
    ("fathers day", Nth(6, 3, Sun)),
    ("labor day", Nth(9, 1, Mon)),
    ("labour day", Nth(9, 1, Mon)),
    ("columbus day", Nth(10, 2, Mon)),
    ("indigenous peoples day", Nth(10, 2, Mon)),
    ("thanksgiving", Thanksgiving(0)),
    ("thanks giving", Thanksgiving(0)),
    ("black friday", Thanksgiving(1)),
    ("cyber monday", Thanksgiving(4)),
    ("mardi gras", Easter(-47)),
    ("shrove tuesday", Easter(-47)),
    ("pancake day", Easter(-47)),
    ("ash wednesday", Easter(-46)),
    ("palm sunday", Easter(-7)),
    ("maundy thursday", Easter(-3)),
    ("good friday", Easter(-2)),
    ("holy saturday", Easter(-1)),
    ("easter monday", Easter(1)),
    ("easter sunday", Easter(0)),
    ("easter", Easter(0)),
    ("ascension day", Easter(39)),
    ("pentecost", Easter(49)),
    ("whit sunday", Easter(49)),
    ("chinese new years eve", LunarEve),
    ("chinese new year", Lunar(1, 1)),
    ("lunar new year", Lunar(1, 1)),
    ("spring festival", Lunar(1, 1)),
    ("lantern festival", Lunar(1, 15)),
    ("dragon boat festival", Lunar(5, 5)),
    ("mid autumn festival", Lunar(8, 15)),
    ("moon festival", Lunar(8, 15)),
];

pub(super) static FESTIVAL_STARTS: Prefixes<3> = Prefixes::of(FESTIVALS);

pub(super) fn festival(c: &mut Cursor) -> Option<When> {
    c.attempt(|c| {
        c.any(&["saint", "st", "international"]);
        let festival = FESTIVAL_STARTS.may_match(*c).then(|| c.pick(FESTIVALS))??;
        c.eat("day");
        Some(When::day(Day::Festival(festival)))
    })
}
