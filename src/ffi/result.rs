//! An answer as C structs, in memory that the caller owns.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::ffi::c_char;
use core::mem::MaybeUninit;

use super::boundary::{Strings, c_string, create};
use super::{tingdong_resolved, tingdong_status};
use crate::{
    Answer, Ask, Command, Follows, Listed, MAX_COMMANDS, MAX_MISSING, MAX_SLOTS, Origin, Reason,
    Slot,
};

/// The most bytes in a sentence.
pub const TINGDONG_MAX_TEXT_BYTES: usize = 1024;
/// The most catalog entries that an ambiguous match names.
pub const TINGDONG_MAX_CANDIDATES: usize = 4;
const _: () = assert!(TINGDONG_MAX_TEXT_BYTES == crate::text::MAX_BYTES);
const _: () = assert!(TINGDONG_MAX_CANDIDATES == crate::MAX_CANDIDATES);

/// Enough for every slot to have the longest catalog entry, and an id and a name as long.
const STRING_BYTES: usize = MAX_COMMANDS * MAX_SLOTS * 3 * crate::catalog::MAX_NAME_BYTES;

/// Why a command has no intent.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum tingdong_reason {
    /// It has one.
    None = 0,
    /// It has no word that the model knows.
    Empty = 1,
    /// It is not a request that the model was taught.
    OutOfDomain = 2,
    /// No intent is likely enough to act on.
    Unsure = 3,
    /// Its intent was not allowed for this call, or by a catalog entry that it names.
    NotAllowed = 4,
    /// It says not to do something, or makes an exception.
    Negated = 5,
    /// It gives a closed slot a value that is not listed.
    Unlisted = 6,
    /// It asks about an action or reports one, and does not ask for it.
    NotARequest = 7,
    /// It breaks off before it says what is wanted.
    CutOff = 8,
    /// It ends by taking the request back.
    Withdrawn = 9,
    /// It is to be done only if or when something happens.
    Conditional = 10,
    /// It has a time or an amount that its intent has no slot for.
    UnusedValue = 11,
    /// A typed slot's words are no such value, or one outside the slot's range.
    BadValue = 12,
    /// In a conversation, its intent is one that the owner must confirm first.
    Unconfirmed = 13,
}

/// What a conversation needs to know about a command.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum tingdong_ask {
    Nothing = 0,
    /// What the value of `ask_slot` is.
    Missing = 1,
    /// Which of its `entries` the first ambiguous value of `ask_slot` is. Name them in their order.
    Which = 2,
    /// Whether to carry out its `guess`.
    Confirm = 3,
}

/// How a command comes from that of an earlier turn.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum tingdong_follows {
    Nothing = 0,
    /// It is the one that the speaker asked about.
    Reply = 1,
    /// It is the same request once more, perhaps for another value.
    Again = 2,
    /// It is meant in place of the earlier one, which may have to be undone.
    Amendment = 3,
    /// It is a new action on the same thing.
    Action = 4,
}

/// Where a value comes from.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum tingdong_origin {
    /// This sentence.
    Said = 0,
    /// An earlier command of the conversation.
    Inherited = 1,
    /// The conversation's defaults.
    Default = 2,
}

/// How a slot's words relate to its catalog.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum tingdong_match {
    /// The slot has no catalog, or the words are not in it.
    None = 0,
    Exact = 1,
    /// One entry sounds alike or is spelt nearly so.
    Near = 2,
    /// Several entries fit equally well; ask which. The value is the words as said.
    Ambiguous = 3,
}

/// One value of one slot.
#[repr(C)]
pub struct tingdong_slot {
    pub name: *const c_char,
    /// The listed or canonical form where there is one, else the words as said.
    pub value: *const c_char,
    /// It differs from `strlen` only if the sentence held a NUL.
    pub value_length: usize,
    /// The bytes of the sentence that say it. Both are -1 for a value that was inferred.
    pub start: i32,
    pub end: i32,
    pub confidence: f32,
    pub resolved: tingdong_resolved,
    pub catalog_match: tingdong_match,
    /// Positions in the list given to `tingdong_catalogs_set`: one, or several if ambiguous.
    pub entries: [u32; TINGDONG_MAX_CANDIDATES],
    pub entry_count: usize,
    /// The id of the one entry that matches, or NULL.
    pub id: *const c_char,
    /// For a value that is not from this sentence, `start` and `end` are -1.
    pub origin: tingdong_origin,
}

/// One thing that the speaker was asked to do.
#[repr(C)]
pub struct tingdong_command {
    /// NULL if it was not understood; `reason` then says why.
    pub intent: *const c_char,
    pub reason: tingdong_reason,
    /// The probability that the whole command is right; without an intent, that its refusal is.
    pub confidence: f32,
    /// The bytes of the sentence that say it.
    pub start: i32,
    pub end: i32,
    /// Values that were said, in the order spoken, then inferred ones. A name may repeat.
    pub slots: *const tingdong_slot,
    pub slot_count: usize,
    /// The names of the required slots that it lacks. Ask for them before carrying it out.
    pub missing: *const *const c_char,
    pub missing_count: usize,
    /// What a command with no intent would have been, or NULL. Ask before carrying it out.
    pub guess: *const tingdong_command,
    /// In a conversation, what to ask the owner now, and about which slot, if any. At most one
    /// command of a turn has a question.
    pub ask: tingdong_ask,
    pub ask_slot: *const c_char,
    pub follows: tingdong_follows,
}

/// Room for one answer. It holds copies, so what you read from it stays valid until you parse
/// into this result again or free it, whatever happens to the text, parser, model or catalogs.
pub struct tingdong_result {
    // Commands point into the others. None of them ever grows.
    commands: Vec<tingdong_command>,
    guesses: Vec<tingdong_command>,
    missing: Vec<*const c_char>,
    slots: Vec<tingdong_slot>,
    strings: Strings,
}

/// Makes an empty result, which suits any parser.
#[unsafe(no_mangle)]
pub extern "C" fn tingdong_result_new(
    result: Option<&mut MaybeUninit<*mut tingdong_result>>,
) -> tingdong_status {
    create(result, || {
        Ok(tingdong_result {
            commands: Vec::with_capacity(MAX_COMMANDS),
            guesses: Vec::with_capacity(MAX_COMMANDS),
            missing: Vec::with_capacity(MAX_COMMANDS * MAX_MISSING),
            slots: Vec::with_capacity(MAX_COMMANDS * MAX_SLOTS),
            strings: Strings::with_capacity(STRING_BYTES),
        })
    })
}

/// At least 1 after a parse that succeeded, else 0.
#[unsafe(no_mangle)]
pub extern "C" fn tingdong_result_command_count(result: Option<&tingdong_result>) -> usize {
    result.map_or(0, |result| result.commands.len())
}

/// The commands in the order spoken; NULL past the last.
#[unsafe(no_mangle)]
pub extern "C" fn tingdong_result_command(
    result: Option<&tingdong_result>,
    index: usize,
) -> Option<&tingdong_command> {
    result?.commands.get(index)
}

/// The command's first value of the slot with this name, or NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tingdong_command_slot(
    command: Option<&tingdong_command>,
    name: *const c_char,
) -> Option<&tingdong_slot> {
    let command = command?;
    // SAFETY: the header asks for a C string, and a command's pointers are those that `fill` wrote.
    unsafe {
        let name = c_string(name)?;
        let slots = core::slice::from_raw_parts(command.slots, command.slot_count);
        slots.iter().find(|slot| c_string(slot.name) == Some(name))
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn tingdong_result_free(result: Option<Box<tingdong_result>>) {
    drop(result);
}

impl tingdong_result {
    pub(super) fn clear(&mut self) {
        self.commands.clear();
        self.guesses.clear();
        self.missing.clear();
        self.slots.clear();
        self.strings.clear();
    }

    pub(super) fn fill(&mut self, answer: &Answer) -> Result<(), tingdong_status> {
        self.clear();
        for (index, command) in answer.commands().iter().enumerate() {
            let mut copy = self.copy(command)?;
            if let Some(guess) = answer.guess(index) {
                let guess = self.copy(guess)?;
                copy.guess = self.guesses.as_ptr().wrapping_add(self.guesses.len());
                self.guesses.push(guess);
            }
            self.commands.push(copy);
        }
        self.commands[0].follows = answer.follows.map_or(tingdong_follows::Nothing, Into::into);
        if let Some(ask) = answer.ask {
            let (_, index, slot) = ask.parts();
            let slot = slot.map_or(Ok(core::ptr::null()), |slot| self.strings.add(slot))?;
            (self.commands[index].ask, self.commands[index].ask_slot) = (ask.into(), slot);
        }
        Ok(())
    }

    fn copy(&mut self, command: &Command) -> Result<tingdong_command, tingdong_status> {
        let (first_slot, first_missing) = (self.slots.len(), self.missing.len());
        for slot in &command.slots {
            self.slots.push(copy_slot(slot, &mut self.strings)?);
        }
        for name in &command.missing {
            self.missing.push(self.strings.add(name)?);
        }
        let (intent, reason) = match command.intent {
            Ok(intent) => (self.strings.add(intent)?, tingdong_reason::None),
            Err(reason) => (core::ptr::null(), reason.into()),
        };
        Ok(tingdong_command {
            intent,
            reason,
            confidence: command.confidence,
            start: command.span.start as i32,
            end: command.span.end as i32,
            slots: self.slots.as_ptr().wrapping_add(first_slot),
            slot_count: command.slots.len(),
            missing: self.missing.as_ptr().wrapping_add(first_missing),
            missing_count: command.missing.len(),
            guess: core::ptr::null(),
            ask: tingdong_ask::Nothing,
            ask_slot: core::ptr::null(),
            follows: tingdong_follows::Nothing,
        })
    }
}

fn copy_slot(slot: &Slot, strings: &mut Strings) -> Result<tingdong_slot, tingdong_status> {
    let (catalog_match, listed) = match &slot.listed {
        None => (tingdong_match::None, &[][..]),
        Some(Listed::Entry { index, exact }) => {
            let how = if *exact { tingdong_match::Exact } else { tingdong_match::Near };
            (how, core::slice::from_ref(index))
        }
        Some(Listed::Ambiguous { candidates }) => (tingdong_match::Ambiguous, &candidates[..]),
    };
    let mut entries = [0; TINGDONG_MAX_CANDIDATES];
    entries[..listed.len()].copy_from_slice(listed);
    let (start, end) =
        slot.span.as_ref().map_or((-1, -1), |span| (span.start as i32, span.end as i32));
    Ok(tingdong_slot {
        name: strings.add(slot.name)?,
        value: strings.add(slot.value)?,
        value_length: slot.value.len(),
        start,
        end,
        confidence: slot.confidence,
        resolved: slot.resolved.map(Into::into).unwrap_or_default(),
        catalog_match,
        entries,
        entry_count: listed.len(),
        id: slot.id.map_or(Ok(core::ptr::null()), |id| strings.add(id))?,
        origin: match slot.origin {
            Origin::Said => tingdong_origin::Said,
            Origin::Inherited => tingdong_origin::Inherited,
            Origin::Default => tingdong_origin::Default,
        },
    })
}

impl From<Reason> for tingdong_reason {
    fn from(reason: Reason) -> Self {
        match reason {
            Reason::Empty => Self::Empty,
            Reason::OutOfDomain => Self::OutOfDomain,
            Reason::Unsure => Self::Unsure,
            Reason::NotAllowed => Self::NotAllowed,
            Reason::Negated => Self::Negated,
            Reason::Unlisted => Self::Unlisted,
            Reason::NotARequest => Self::NotARequest,
            Reason::CutOff => Self::CutOff,
            Reason::Withdrawn => Self::Withdrawn,
            Reason::Conditional => Self::Conditional,
            Reason::UnusedValue => Self::UnusedValue,
            Reason::BadValue => Self::BadValue,
            Reason::Unconfirmed => Self::Unconfirmed,
        }
    }
}

impl From<Ask<'_>> for tingdong_ask {
    fn from(ask: Ask) -> Self {
        match ask {
            Ask::Missing { .. } => Self::Missing,
            Ask::Which { .. } => Self::Which,
            Ask::Confirm { .. } => Self::Confirm,
        }
    }
}

impl From<Follows> for tingdong_follows {
    fn from(follows: Follows) -> Self {
        match follows {
            Follows::Reply => Self::Reply,
            Follows::Again => Self::Again,
            Follows::Amendment => Self::Amendment,
            Follows::Action => Self::Action,
        }
    }
}
