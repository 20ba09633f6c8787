//! Which spellings of a name sound alike.

use crate::lang::lexicon::{Phone, Phones, Slip};

/// Cathy and Kathy, Sara and Sarah.
pub(super) fn keeps_sound(slip: &Slip) -> bool {
    let is_vowel = |letter: &u8| is_vowel(*letter);
    // The first vowel and a final one tell names apart: Mandy and Mindy, Maria and Mario.
    let is_unstressed = slip.before.iter().any(is_vowel) && !slip.after.is_empty();
    match slip.letters {
        [[a], [b]] => {
            matches!(&[*a.min(b), *a.max(b)], b"ck" | b"iy" | b"sz")
                || is_unstressed && is_vowel(a) && is_vowel(b)
        }
        [[], [added]] => {
            let last = slip.before.last();
            last == Some(added)
                || *added == b'h' && last.is_some()
                || *added == b'e' && last == Some(&b'i')
                || is_unstressed && is_vowel(added)
        }
        _ => !slip.before.is_empty(),
    }
}

/// Adds the sounds of a word of a name. Vowels after the first are all alike, unless they end the
/// word or a silent e stresses them.
pub(super) fn pronounce(word: &str, phones: &mut Phones) {
    let word = respelt(word).as_bytes();
    // In a word this short, a letter is the whole meaning: Room A, Li, Lu.
    if word.len() <= 2 || !word.iter().all(u8::is_ascii_lowercase) {
        let phone = |&it: &u8| if is_vowel(it) { Phone::Vowel(it) } else { Phone::Consonant(it) };
        return word.iter().map(phone).for_each(|phone| add(phones, phone));
    }
    let word = match word {
        [b'm', b'c', rest @ ..] | [b'm', b'a', b'c', rest @ ..]
            if rest.len() > 2 && rest[0] != b'h' =>
        {
            pronounce("mak", phones);
            rest
        }
        [b'k', b'n', ..] | [b'w', b'r', ..] => &word[1..],
        _ => word,
    };
    let has_silent_e = matches!(word, [start @ .., last, b'e']
        if !is_vowel(*last) && start.iter().copied().any(is_vowel));
    let end = word.len() - usize::from(has_silent_e);
    let (mut at, mut is_first) = (0, true);
    while at < end {
        let vowels = vowel_letters(&word[..end], at);
        if vowels == 0 {
            at += consonant(word, at, phones);
            continue;
        }
        let (letters, rest) = word[at..end].split_at(vowels);
        let is_last = !rest.iter().copied().any(is_vowel);
        vowel(letters, rest, is_first, is_last, has_silent_e && is_last, phones);
        (at, is_first) = (at + vowels, false);
    }
}

/// Common names that no rule reads, as their regular namesakes.
fn respelt(word: &str) -> &str {
    match word {
        "sean" => "shawn",
        "stephen" => "steven",
        "geoff" => "jeff",
        "geoffrey" | "jeffery" => "jeffrey",
        "gerry" => "jerry",
        "gillian" => "jillian",
        "gemma" => "jemma",
        "thomas" => "tomas",
        "thompson" | "thomson" => "tomson",
        "theresa" => "teresa",
        "anthony" => "antony",
        "michael" => "mikel",
        "nicholas" => "nicolas",
        "zach" => "zack",
        "zachary" => "zackary",
        "stewart" => "stuart",
        "leigh" => "lee",
        "hugh" => "hew",
        "louis" => "lewis",
        "meghan" => "megan",
        "katherine" | "catherine" | "katharine" => "kathryn",
        "katelyn" => "caitlin",
        "chloe" | "khloe" => "kloey",
        "zoe" => "zoey",
        "charlotte" => "sharlot",
        "cheryl" => "sheryl",
        "siobhan" => "shivon",
        "niamh" => "neeve",
        "eoin" => "owen",
        "iain" => "ian",
        _ => word,
    }
}

fn is_vowel(letter: u8) -> bool {
    matches!(letter, b'a' | b'e' | b'i' | b'o' | b'u' | b'y')
}

/// A doubled consonant is said once.
fn add(phones: &mut Phones, phone: Phone) {
    let is_doubled = matches!(phone, Phone::Consonant(it) if !it.is_ascii_digit())
        && phones.last() == Some(&phone);
    if !is_doubled {
        // What follows the longest name tells no two apart.
        let _ = phones.push(phone);
    }
}

/// How many letters from `start` on spell one vowel.
fn vowel_letters(word: &[u8], start: usize) -> usize {
    let is_vowel_at = |at: usize| word.get(at).copied().is_some_and(is_vowel);
    let mut at = start;
    loop {
        at += match word[at..] {
            [b'y', ..] if at == 0 && is_vowel_at(1) => return 0,
            _ if is_vowel_at(at) => 1,
            [b'g', b'h', ..] if at > start => 2,
            [b'h' | b'w', ..] if at > start && !is_vowel_at(at + 1) => 1,
            _ => return at - start,
        };
    }
}

/// `rest` is what is said of the word after it.
fn vowel(
    letters: &[u8],
    rest: &[u8],
    is_first: bool,
    is_last: bool,
    is_before_silent_e: bool,
    phones: &mut Phones,
) {
    const WEAK: u8 = b'*';
    let mut say = |sounds: &[u8]| sounds.iter().for_each(|&it| add(phones, Phone::Vowel(it)));
    let letters = match letters {
        [vowel @ .., b'h'] if !vowel.ends_with(b"g") => vowel,
        _ => letters,
    };
    let ends_word = rest.is_empty();
    // Capitals are the long vowels.
    let sound = match letters {
        b"y" | b"i" | b"ie" | b"ey" | b"eigh" if ends_word && !is_first => b'E',
        b"o" | b"ow" if ends_word && !is_first => b'O',
        b"y" | b"ie" | b"ye" if ends_word => b'I',
        b"ai" | b"ay" | b"ae" | b"ey" | b"eigh" | b"aigh" => b'A',
        b"ee" | b"ea" | b"ei" => b'E',
        b"ie" if is_first => b'E',
        b"igh" => b'I',
        b"oa" | b"oe" => b'O',
        b"oo" | b"ew" | b"ue" | b"ui" | b"eu" => b'U',
        b"au" | b"aw" | b"augh" => b'W',
        b"ou" | b"ow" => b'Q',
        b"oi" | b"oy" => b'Y',
        b"y" => b'i',
        &[letter] => letter,
        // Two syllables: Brian, Julien, Maria.
        [head, .., last] => {
            let head = if *head == b'y' { b'i' } else { *head };
            // Danielle is not Daniel, but Marianne is Mary Ann.
            let is_stressed = ends_word || is_before_silent_e && *last != b'a';
            return say(&[head, if is_stressed { *last } else { WEAK }]);
        }
        [] => return,
    };
    let is_plain = sound.is_ascii_lowercase();
    match rest {
        [_] if is_before_silent_e => say(&[sound.to_ascii_uppercase()]),
        // Spelling shows the length of a vowel only in a last syllable: Haley, Hailey.
        _ if is_first && !is_last => say(&[sound.to_ascii_lowercase()]),
        _ if is_first || ends_word || is_before_silent_e || !is_plain => say(&[sound]),
        // Barbara, Barbra.
        [b'r', next, ..] if is_vowel(*next) => {}
        _ => say(&[WEAK]),
    }
}

/// Adds the consonant at `at`, and tells how many letters spell it.
fn consonant(word: &[u8], at: usize, phones: &mut Phones) -> usize {
    // Capitals are the sounds of ch, sh and th.
    let (sounds, letters): (&[u8], _) = match &word[at..] {
        [b'p', b'h', ..] => (b"f", 2),
        [b's', b'c', b'h', b'm' | b'n' | b'w' | b'l', ..] => (b"S", 3),
        [b's', b'h', ..] => (b"S", 2),
        [b't', b'c', b'h', ..] => (b"C", 3),
        [b't', b'h', ..] => (b"T", 2),
        [b'c', b'h', b'r' | b'l', ..] | [b'k', b'h', ..] => (b"k", 2),
        [b'c', b'h', ..] => (b"C", 2),
        [b'c', b'e' | b'i' | b'y', ..] => (b"s", 1),
        [b'q', b'u', b'e'] => (b"k", 2),
        [b'q', b'u', ..] => (b"kw", 2),
        [b'c' | b'q', ..] => (b"k", 1),
        [b'x', ..] => (b"ks", 1),
        [b'z', ..] if at > 0 => (b"s", 1),
        [b'd', b'g', ..] => (b"j", 2),
        [b'g', b'e'] => (b"j", 1),
        [b'd', b't'] => (b"t", 2),
        [b'm', b'b'] | [b'w' | b'r' | b'g', b'h', ..] => (&word[at..=at], 2),
        _ => (&word[at..=at], 1),
    };
    sounds.iter().for_each(|&sound| add(phones, Phone::Consonant(sound)));
    letters
}
