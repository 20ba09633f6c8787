//! A model's metadata as C structs.

use alloc::vec::Vec;
use core::ffi::{c_char, c_void};

use super::boundary::Strings;
use super::model::contents;
use super::{tingdong_kind, tingdong_status};
use crate::Model;
use crate::metadata::Intent;

#[repr(C)]
pub struct tingdong_slot_info {
    pub name: *const c_char,
    pub kind: tingdong_kind,
    /// Whether it takes listed values only.
    pub closed: bool,
}

#[repr(C)]
pub struct tingdong_intent_info {
    pub name: *const c_char,
    /// The slots that it can have, as indexes into the model's `slots`.
    pub slots: *const u16,
    pub slot_count: usize,
}

#[repr(C)]
pub struct tingdong_model_info {
    /// The name that its maker gave it, such as a release number.
    pub label: *const c_char,
    /// "zh" or "en".
    pub language: *const c_char,
    /// "tract", or the tuned executor's kernels for this CPU, such as "neon-dotprod".
    pub executor: *const c_char,
    /// A CRC-32 of its contents. It tells models apart, but it is no signature.
    pub content_hash: u32,
    /// The memory that it is read from, which all its parsers share.
    pub bytes: *const c_void,
    pub byte_count: usize,
    pub intents: *const tingdong_intent_info,
    pub intent_count: usize,
    pub slots: *const tingdong_slot_info,
    pub slot_count: usize,
}

/// The info, and the heap that it points into.
pub(super) struct Description {
    pub info: tingdong_model_info,
    _strings: Strings,
    pub intents: Vec<tingdong_intent_info>,
    _intent_slots: Vec<Vec<u16>>,
    _slots: Vec<tingdong_slot_info>,
}

// SAFETY: its pointers lead only to memory that nothing writes once it is made.
unsafe impl Send for Description {}
// SAFETY: likewise.
unsafe impl Sync for Description {}

impl Description {
    pub fn new(model: &Model) -> Result<Self, tingdong_status> {
        let metadata = model.metadata();
        let about = [&metadata.label, metadata.language.code(), model.executor_name()];
        let names = (metadata.intents.iter().map(|intent| intent.name.as_str()))
            .chain(metadata.slots.iter().map(|slot| slot.name.as_str()));
        let mut strings = Strings::with_capacity(names.chain(about).map(|s| s.len() + 1).sum());

        let intent_slots = Vec::from_iter(metadata.intents.iter().map(slots_of));
        let (mut intents, mut slots) = (Vec::new(), Vec::new());
        for (intent, own) in metadata.intents.iter().zip(&intent_slots) {
            let name = strings.add(&intent.name)?;
            intents.push(tingdong_intent_info { name, slots: own.as_ptr(), slot_count: own.len() });
        }
        for slot in &metadata.slots {
            let name = strings.add(&slot.name)?;
            slots.push(tingdong_slot_info { name, kind: slot.kind.into(), closed: slot.closed });
        }
        let [label, language, executor] = about.map(|string| strings.add(string));
        let bytes = contents(model);
        let info = tingdong_model_info {
            label: label?,
            language: language?,
            executor: executor?,
            content_hash: model.content_hash(),
            bytes: bytes.as_ptr().cast(),
            byte_count: bytes.len(),
            intents: intents.as_ptr(),
            intent_count: intents.len(),
            slots: slots.as_ptr(),
            slot_count: slots.len(),
        };
        Ok(Self { info, _strings: strings, intents, _intent_slots: intent_slots, _slots: slots })
    }
}

fn slots_of(intent: &Intent) -> Vec<u16> {
    let mut slots = intent.tagged.clone();
    slots.extend(intent.inferred.iter().map(|inferred| inferred.slot));
    slots.sort_unstable();
    slots.dedup();
    slots
}
