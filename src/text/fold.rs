//! One character to its normal form.

use unicode_normalization::char::{decompose_compatible, is_combining_mark};

use crate::lang::{self, is_han};

/// Emits the normal form of `c`: compatibility and full-width forms spelled out, accents stripped,
/// lower case, Simplified. A combining mark emits nothing. Folding twice changes nothing more.
#[inline]
pub fn fold(c: char, mut emit: impl FnMut(char)) {
    if c.is_ascii() {
        emit(c.to_ascii_lowercase());
    } else if matches!(c, '\u{4E00}'..='\u{9FFF}') {
        // No character of this block decomposes.
        emit(standard_form(c));
    } else {
        fold_rare(c, &mut emit);
    }
}

/// Whether `c` folds to digits that must not join those beside it: 1½ is not 11/2, nor 10² 102.
#[inline]
pub(crate) fn stands_apart(c: char) -> bool {
    matches!(c, '²' | '³' | '¹' | '¼'..='¾' | '⁰'..='⁹' | '₀'..='₉' | '⅐'..='⅟' | '①'..='⒛')
}

fn standard_form(c: char) -> char {
    (lang::of_char(c).standard_form)(c)
}

fn fold_rare(c: char, emit: &mut dyn FnMut(char)) {
    // Hangul syllables would fall apart into their letters.
    if matches!(c, '。' | '、' | '가'..='힣') {
        return emit(c);
    }
    decompose_compatible(c, |part| match part {
        _ if part.is_ascii() => emit(part.to_ascii_lowercase()),
        _ if is_han(part) => emit(standard_form(part)),
        _ if is_combining_mark(part) => {}
        _ => part.to_lowercase().for_each(|lower| match plain_spelling(lower) {
            Some(plain) => plain.chars().for_each(&mut *emit),
            None => emit(lower),
        }),
    });
}

/// Look-alikes and accented letters that Unicode does not decompose.
fn plain_spelling(c: char) -> Option<&'static str> {
    Some(match c {
        'ß' => "ss",
        'æ' => "ae",
        'œ' => "oe",
        'ø' => "o",
        'ł' => "l",
        'đ' => "d",
        'ı' => "i",
        'ς' => "σ",
        'ʼ' | 'ʻ' => "'",
        '‐' | '‒' | '–' | '−' => "-",
        '⁄' | '∕' => "/",
        '∶' => ":",
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn folded(text: &str) -> String {
        let mut result = String::new();
        text.chars().for_each(|c| fold(c, |c| result.push(c)));
        result
    }

    #[test]
    fn variants_fold_to_one_form() {
        for (text, expected) in [
            ("ＦＭ１０１：", "fm101:"),
            ("Beyoncé Bjørk STRAẞE İ", "beyonce bjork strasse i"),
            ("℃ﬁ½", "°cfi1/2"),
            ("請把臥室裡的燈關掉，後天幾點", "请把卧室里的灯关掉,后天几点"),
            ("妳說甚麼 衞視 汙水", "你说甚么 卫视 污水"),
            ("\u{2F00}\u{F902}", "一车"),
        ] {
            assert_eq!(folded(text), expected);
        }
    }

    #[test]
    fn simplified_text_is_left_alone() {
        let text = "著名乾隆哪吒大阪慰藉覆盖瞭望什么幺吃皂群床才核台只峰抬";
        assert_eq!(folded(text), text);
    }

    #[test]
    fn folding_is_idempotent() {
        for c in '\0'..='\u{323FF}' {
            fold(c, |once| fold(once, |twice| assert_eq!(once, twice, "{c:?}")));
        }
    }
}
