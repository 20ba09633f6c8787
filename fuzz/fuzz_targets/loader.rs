//! Any file with a valid checksum is refused, or opens and parses.
//!
//! The input is XORed onto a small valid model, so an empty corpus already starts deep in the loader.

#![no_main]

#[path = "../../tests/hostile/mod.rs"]
mod hostile;

use std::sync::LazyLock;

static SMALL: LazyLock<Vec<u8>> = LazyLock::new(|| hostile::Draft::small().write());

// Each edit is an offset and the bytes to XOR there.
libfuzzer_sys::fuzz_target!(|edits: Vec<(u16, Vec<u8>)>| {
    let mut bytes = SMALL.clone();
    for (offset, changes) in edits {
        let target = &mut bytes[usize::from(offset) % SMALL.len()..];
        target.iter_mut().zip(changes).for_each(|(byte, change)| *byte ^= change);
    }
    tingdong_bundle::reseal(&mut bytes);
    let _refused = hostile::open_and_exercise(&bytes);
});
