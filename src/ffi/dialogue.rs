//! Conversations.

use alloc::boxed::Box;
use core::ffi::c_char;
use core::mem::MaybeUninit;

use super::boundary::{create, guard, name, optional_name, required};
use super::parser::parse_into;
use super::{tingdong_parse_options, tingdong_parser, tingdong_result, tingdong_status};
use crate::Dialogue;

/// One conversation: what is missing, and what was said before. It serves one thread at a time,
/// with any parser; a parser of another model starts it anew.
pub struct tingdong_dialogue(Dialogue);

/// Makes a conversation, with all the memory that it will need.
#[unsafe(no_mangle)]
pub extern "C" fn tingdong_dialogue_new(
    dialogue: Option<&mut MaybeUninit<*mut tingdong_dialogue>>,
) -> tingdong_status {
    create(dialogue, || Ok(tingdong_dialogue(Dialogue::new())))
}

/// Sets for how many seconds of the options' `now` a command is remembered; at first 60.
#[unsafe(no_mangle)]
pub extern "C" fn tingdong_dialogue_set_timeout(
    dialogue: Option<&mut tingdong_dialogue>,
    seconds: u32,
) -> tingdong_status {
    guard(|| required(dialogue).map(|dialogue| dialogue.0.set_timeout(seconds)))
}

/// Gives a slot these words in each command that could have it and does not; NULL ends that.
/// Up to 4 slots may have a default, of up to 64 bytes. Both strings are copied.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tingdong_dialogue_set_default(
    dialogue: Option<&mut tingdong_dialogue>,
    slot: *const c_char,
    value: *const c_char,
) -> tingdong_status {
    // SAFETY: the header asks for a C string, and for one or NULL.
    guard(|| unsafe { Ok(required(dialogue)?.0.set_default(name(slot)?, optional_name(value)?)?) })
}

/// Answers the next turn, as `tingdong_parse` answers a sentence. Carry out each command that has
/// an intent, lacks nothing and has no ambiguous value, and put each `ask` to the owner.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tingdong_dialogue_hear(
    dialogue: Option<&mut tingdong_dialogue>,
    parser: Option<&mut tingdong_parser>,
    text: *const c_char,
    length: usize,
    options: *const tingdong_parse_options,
    result: Option<&mut tingdong_result>,
) -> tingdong_status {
    // SAFETY: the header asks for this many bytes and for sized options.
    unsafe {
        parse_into(text, length, result, |text, result| {
            let (parser, options) = required(parser)?.with_options(options)?;
            let text = core::str::from_utf8(text).map_err(|_| tingdong_status::InvalidUtf8)?;
            let answer = required(dialogue)?.0.hear(parser, text, &options);
            result.fill(answer.as_ref().map_err(|&error| error)?)
        })
    }
}

/// Forgets what was said. The defaults and the timeout stay.
#[unsafe(no_mangle)]
pub extern "C" fn tingdong_dialogue_reset(dialogue: Option<&mut tingdong_dialogue>) {
    dialogue.into_iter().for_each(|dialogue| dialogue.0.reset());
}

#[unsafe(no_mangle)]
pub extern "C" fn tingdong_dialogue_free(dialogue: Option<Box<tingdong_dialogue>>) {
    drop(dialogue);
}
