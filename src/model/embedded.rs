//! The models that `build.rs` packed.

use tingdong_bundle::Language;

/// Puts included bytes on a cache line, as they would be in a mapped file.
#[repr(C, align(64))]
struct Aligned<Bytes: ?Sized>(Bytes);

static MODELS: &[(Language, &Aligned<[u8]>)] = include!(concat!(env!("OUT_DIR"), "/embedded.rs"));

pub(super) fn find(language: Language) -> Option<&'static [u8]> {
    MODELS.iter().find(|(found, _)| *found == language).map(|(_, bytes)| &bytes.0)
}
