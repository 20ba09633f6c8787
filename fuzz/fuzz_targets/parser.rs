//! Any bytes are refused, or get an answer that points into them and is JSON.

#![no_main]

#[expect(dead_code, reason = "the loader's target uses the rest")]
#[path = "../../tests/hostile/mod.rs"]
mod hostile;

use std::cell::RefCell;

use tingdong::values::resolve;
use tingdong::{Language, Model, Parser, ValueKind};

thread_local! {
    static PARSERS: RefCell<[Parser; 2]> = RefCell::new([Language::Zh, Language::En].map(|language| {
        hostile::parser_with_catalog(&Model::embedded(language).expect("the model is embedded"))
    }));
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // Damaged UTF-8 is refused at once, so most mutations of Chinese would reach nothing.
    let text = String::from_utf8_lossy(bytes).replace(char::REPLACEMENT_CHARACTER, "");
    let variant = bytes.iter().fold(0, |sum: u8, &byte| sum.wrapping_add(byte));
    let language = tingdong::text::language_of(&text);
    PARSERS.with_borrow_mut(|parsers| {
        hostile::check_parse(&mut parsers[language as usize], text.as_bytes(), variant)
    });
    // The networks rarely tag noise as a typed slot, so the grammars get it directly.
    for kind in ValueKind::ALL {
        resolve(language, kind, &text, "2027-01-02T08:00:00".parse().ok());
    }
});
