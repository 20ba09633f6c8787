//! Any file with a valid checksum is refused, or opens and parses.
//!
//! The input is a list of edits to a small valid model, so an empty corpus already starts deep in the loader.

#![no_main]

#[path = "../../tests/hostile/mod.rs"]
mod hostile;

use std::sync::LazyLock;

static SMALL: LazyLock<Vec<u8>> = LazyLock::new(|| hostile::Draft::small().write());

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((variant, edits)) = input.split_first() else { return };
    let mut bytes = SMALL.clone();
    for &[high, low, byte] in edits.as_chunks().0 {
        // Most of the file is weights, and three edits in four go to the rest.
        let reach = if high < 192 { hostile::STRUCTURED_BYTES } else { bytes.len() };
        bytes[usize::from(u16::from_be_bytes([high, low])) % reach] = byte;
    }
    tingdong_bundle::reseal(&mut bytes);
    let variant = variant % hostile::VARIANTS;
    let _refused = hostile::open_and_exercise(&bytes, variant..variant + 1);
});
