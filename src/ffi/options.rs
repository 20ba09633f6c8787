//! What the caller knows about one sentence.

use alloc::vec::Vec;
use core::ffi::c_char;

use super::boundary::{array, name, optional_name};
use super::{tingdong_datetime, tingdong_status};
use crate::{Model, Options};

/// What you know about one sentence. Leave a field zero or NULL when you do not know it.
#[repr(C)]
pub struct tingdong_parse_options {
    pub size: usize,
    /// The local time. Without it, dates and times that depend on it stay unresolved.
    pub now: *const tingdong_datetime,
    /// If there are any, only these intents come back. A sentence for another gets
    /// `TINGDONG_REASON_NOT_ALLOWED`: it is never bent into the nearest one that is allowed.
    pub allow: *const *const c_char,
    pub allow_count: usize,
    /// These intents never come back.
    pub deny: *const *const c_char,
    pub deny_count: usize,
    /// The intent is this one; only its slots are read.
    pub known_intent: *const c_char,
    /// The speaker has just asked for this slot of this intent, so a bare value answers it.
    /// A change of subject is still recognised. Set both or neither.
    pub expect_intent: *const c_char,
    pub expect_slot: *const c_char,
}

/// Room for the lists of intents, so that reading them allocates nothing.
///
/// The names are borrowed from `model`, so none outlives its text. They are lent out for less.
pub(super) struct IntentLists {
    allow: Vec<&'static str>,
    deny: Vec<&'static str>,
    model: Model,
}

impl IntentLists {
    pub fn new(model: &Model) -> Self {
        let room = || Vec::with_capacity(model.metadata().intents.len());
        Self { allow: room(), deny: room(), model: model.clone() }
    }

    pub fn bytes(&self) -> usize {
        (self.allow.capacity() + self.deny.capacity()) * size_of::<&str>()
    }

    /// Each pointer in `given` is null or valid for as long as the result is used.
    pub unsafe fn read(
        &mut self,
        given: &tingdong_parse_options,
    ) -> Result<Options<'_>, tingdong_status> {
        let model = &self.model;
        // SAFETY: the caller vouches for the pointers, and each helper checks for null.
        unsafe {
            let now = given.now.as_ref().map(|now| now.to_local_time());
            Ok(Options {
                now: now.map(|now| now.ok_or(tingdong_status::InvalidArgument)).transpose()?,
                allow: fill(&mut self.allow, model, array(given.allow, given.allow_count)?)?,
                deny: fill(&mut self.deny, model, array(given.deny, given.deny_count)?)?,
                known_intent: optional_name(given.known_intent)?,
                expect: match (given.expect_intent, given.expect_slot) {
                    (intent, slot) if intent.is_null() && slot.is_null() => None,
                    (intent, slot) => Some((name(intent)?, name(slot)?)),
                },
            })
        }
    }
}

/// Keeps each of the model's intents once at most, so `list` never outgrows its room.
///
/// `model` stays open for as long as `list` is kept.
unsafe fn fill<'l>(
    list: &'l mut Vec<&'static str>,
    model: &Model,
    names: &[*const c_char],
) -> Result<&'l [&'l str], tingdong_status> {
    list.clear();
    for &intent in names {
        // SAFETY: the caller vouches for the strings.
        let index = model.intent_index(unsafe { name(intent) }?)?;
        // SAFETY: a model's metadata neither moves nor changes while it is open.
        let intent =
            unsafe { &*core::ptr::from_ref(model.metadata().intents[index].name.as_str()) };
        if !list.contains(&intent) {
            list.push(intent);
        }
    }
    Ok(list)
}
