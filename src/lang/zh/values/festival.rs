//! Festivals and solar terms by their Chinese names, with the dates kept in mainland China.

use chrono::Weekday::Sun;

use crate::lang::grammar::calendar::Festival::{
    self, Easter, Fixed, Lunar, LunarEve, Nth, Term, Thanksgiving,
};
use crate::lang::grammar::cursor::Cursor;
use crate::lang::grammar::prefixes::Prefixes;
use crate::lang::grammar::time::{Day, When};

/// A name comes before any shorter one that it starts with.
const FESTIVALS: &[(&str, Festival)] = &[
    ("元旦", Fixed(1, 1)),
    ("新年", Fixed(1, 1)),
    ("情人节", Fixed(2, 14)),
    ("女生节", Fixed(3, 7)),
    ("妇女节", Fixed(3, 8)),
    ("三八妇女节", Fixed(3, 8)),
    ("三八节", Fixed(3, 8)),
    ("女神节", Fixed(3, 8)),
    ("植树节", Fixed(3, 12)),
    ("圣帕特里克节", Fixed(3, 17)),
    ("愚人节", Fixed(4, 1)),
    ("地球日", Fixed(4, 22)),
    ("劳动节", Fixed(5, 1)),
    ("五一劳动节", Fixed(5, 1)),
    ("五一", Fixed(5, 1)),
    ("青年节", Fixed(5, 4)),
    ("五四青年节", Fixed(5, 4)),
    ("护士节", Fixed(5, 12)),
    ("儿童节", Fixed(6, 1)),
    ("六一儿童节", Fixed(6, 1)),
    ("六一", Fixed(6, 1)),
    ("建党节", Fixed(7, 1)),
    ("建军节", Fixed(8, 1)),
    ("八一建军节", Fixed(8, 1)),
    ("教师节", Fixed(9, 10)),
    ("国庆", Fixed(10, 1)),
    ("十一国庆", Fixed(10, 1)),
    ("十一假期", Fixed(10, 1)),
    ("万圣夜", Fixed(10, 31)),
    ("万圣节前夜", Fixed(10, 31)),
    ("万圣节", Fixed(10, 31)),
    ("光棍节", Fixed(11, 11)),
    ("双十一", Fixed(11, 11)),
    ("双11", Fixed(11, 11)),
    ("双十二", Fixed(12, 12)),
    ("双12", Fixed(12, 12)),
    ("平安夜", Fixed(12, 24)),
    ("圣诞夜", Fixed(12, 24)),
    ("圣诞", Fixed(12, 25)),
    ("跨年夜", Fixed(12, 31)),
    ("母亲节", Nth(5, 2, Sun)),
    ("父亲节", Nth(6, 3, Sun)),
    ("感恩节", Thanksgiving(0)),
    ("黑色星期五", Thanksgiving(1)),
    ("复活节", Easter(0)),
    ("春节", Lunar(1, 1)),
    ("过年", Lunar(1, 1)),
    ("农历新年", Lunar(1, 1)),
    ("元宵", Lunar(1, 15)),
    ("上元节", Lunar(1, 15)),
    ("龙抬头", Lunar(2, 2)),
    ("上巳节", Lunar(3, 3)),
    ("端午", Lunar(5, 5)),
    ("端阳", Lunar(5, 5)),
    ("七夕情人节", Lunar(7, 7)),
    ("七夕", Lunar(7, 7)),
    ("乞巧节", Lunar(7, 7)),
    ("中元节", Lunar(7, 15)),
    ("鬼节", Lunar(7, 15)),
    ("中秋", Lunar(8, 15)),
    ("重阳", Lunar(9, 9)),
    ("寒衣节", Lunar(10, 1)),
    ("下元节", Lunar(10, 15)),
    ("腊八", Lunar(12, 8)),
    ("小年", Lunar(12, 23)),
    ("除夕", LunarEve),
    ("大年三十", LunarEve),
    ("年三十", LunarEve),
    ("大年夜", LunarEve),
    ("小寒", Term(0)),
    ("大寒", Term(1)),
    ("立春", Term(2)),
    ("雨水", Term(3)),
    ("惊蛰", Term(4)),
    ("春分", Term(5)),
    ("清明", Term(6)),
    ("谷雨", Term(7)),
    ("立夏", Term(8)),
    ("小满", Term(9)),
    ("芒种", Term(10)),
    ("夏至", Term(11)),
    ("小暑", Term(12)),
    ("大暑", Term(13)),
    ("立秋", Term(14)),
    ("处暑", Term(15)),
    ("白露", Term(16)),
    ("秋分", Term(17)),
    ("寒露", Term(18)),
    ("霜降", Term(19)),
    ("立冬", Term(20)),
    ("小雪", Term(21)),
    ("大雪", Term(22)),
    ("冬至", Term(23)),
];

pub(super) static FESTIVAL_STARTS: Prefixes<5> = Prefixes::of(FESTIVALS);

pub(super) fn festival(c: &mut Cursor) -> Option<When> {
    c.any(&["国际", "世界"]);
    let festival = FESTIVAL_STARTS.may_match(*c).then(|| c.pick(FESTIVALS))??;
    c.any(&["节气", "佳节", "节"]);
    c.any(&["当天", "那天", "这天"]);
    Some(When::day(Day::Festival(festival)))
}
