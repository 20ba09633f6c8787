//! Parsers, and parsing into a result or a JSON buffer.

use alloc::boxed::Box;
use alloc::sync::Arc;
use core::ffi::c_char;
use core::fmt::{self, Write};
use core::mem::MaybeUninit;

use super::boundary::{array, create, guard, optional_name, required, room, sized};
use super::model_info::Description;
use super::options::IntentLists;
use super::{
    tingdong_catalogs, tingdong_model, tingdong_parse_options, tingdong_result, tingdong_status,
};
use crate::{Answer, Options, Parser};

/// One thread's scratch memory and settings for one model.
pub struct tingdong_parser {
    parser: Parser,
    lists: IntentLists,
    description: Arc<Description>,
}

#[repr(C)]
pub struct tingdong_intent_score {
    /// Valid until the parser is freed.
    pub intent: *const c_char,
    pub probability: f32,
}

/// Makes a parser, with all the memory that its parses will need. It keeps the model open.
#[unsafe(no_mangle)]
pub extern "C" fn tingdong_parser_new(
    model: Option<&tingdong_model>,
    parser: Option<&mut MaybeUninit<*mut tingdong_parser>>,
) -> tingdong_status {
    create(parser, || {
        let tingdong_model { model, description } = required(model)?;
        let description = Arc::clone(description);
        Ok(tingdong_parser { parser: model.parser(), lists: IntentLists::new(model), description })
    })
}

/// Sets how readily an intent, or every intent if it is NULL, is accepted: from 0 (only when
/// nearly certain) through the default 0.5 to 1 (whenever it is the likeliest).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tingdong_parser_set_sensitivity(
    parser: Option<&mut tingdong_parser>,
    intent: *const c_char,
    sensitivity: f32,
) -> tingdong_status {
    guard(|| {
        // SAFETY: the header asks for a C string or NULL.
        let intent = unsafe { optional_name(intent) }?;
        Ok(required(parser)?.parser.set_sensitivity(intent, sensitivity)?)
    })
}

/// Makes the parser use these catalogs, and follow every later change to them. A list for a
/// slot that the model lacks is `TINGDONG_STATUS_UNKNOWN_SLOT` now, and ignored if it comes later.
#[unsafe(no_mangle)]
pub extern "C" fn tingdong_parser_set_catalogs(
    parser: Option<&mut tingdong_parser>,
    catalogs: Option<&tingdong_catalogs>,
) -> tingdong_status {
    guard(|| Ok(required(parser)?.parser.set_catalogs(required(catalogs)?.0.clone())?))
}

/// Parses the `length` bytes at `text` into `result`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tingdong_parse(
    parser: Option<&mut tingdong_parser>,
    text: *const c_char,
    length: usize,
    options: *const tingdong_parse_options,
    result: Option<&mut tingdong_result>,
) -> tingdong_status {
    // SAFETY: the header asks for this many bytes and for sized options.
    unsafe {
        parse_into(text, length, result, |text, result| {
            required(parser)?.parse(text, options, &mut |answer| result.fill(answer))
        })
    }
}

/// Has `parse` fill a result from the `length` bytes at `text`, and empties it on failure.
pub(super) unsafe fn parse_into(
    text: *const c_char,
    length: usize,
    result: Option<&mut tingdong_result>,
    parse: impl FnOnce(&[u8], &mut tingdong_result) -> Result<(), tingdong_status>,
) -> tingdong_status {
    let Some(result) = result else { return tingdong_status::NullArgument };
    let mut sentence = [0; crate::text::MAX_BYTES];
    let status = guard(|| {
        // SAFETY: the caller vouches for the bytes.
        let given = unsafe { array(text.cast::<u8>(), length) }?;
        // The text may be a value from this very result, which `fill` overwrites.
        let sentence = sentence.get_mut(..length).ok_or(tingdong_status::TextTooLong)?;
        sentence.copy_from_slice(given);
        parse(sentence, result)
    });
    if status != tingdong_status::Ok {
        result.clear();
    }
    status
}

/// Parses into one NUL-terminated line of JSON, the same that `tingdong parse --json` prints.
/// `json_length`, which may be NULL, gets its length without the NUL, even with
/// `TINGDONG_STATUS_BUFFER_TOO_SMALL`. On failure the buffer, which must not hold the text,
/// holds an empty string.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tingdong_parse_json(
    parser: Option<&mut tingdong_parser>,
    text: *const c_char,
    length: usize,
    options: *const tingdong_parse_options,
    json: *mut c_char,
    json_capacity: usize,
    json_length: Option<&mut MaybeUninit<usize>>,
) -> tingdong_status {
    // SAFETY: the header asks for a buffer of this capacity, apart from the text.
    let mut buffer = match unsafe { room(json.cast::<u8>(), json_capacity) } {
        Ok(room) => Buffer { room, needed: 0 },
        Err(status) => return status,
    };
    let status = guard(|| {
        let mut write = |answer: &Answer| {
            write!(buffer, "{}\0", answer.json()).map_err(|_| tingdong_status::BufferTooSmall)
        };
        // SAFETY: the header asks for this many bytes and for sized options.
        unsafe { required(parser)?.parse(array(text.cast(), length)?, options, &mut write) }?;
        json_length.map(|json_length| json_length.write(buffer.needed - 1));
        (buffer.needed <= json_capacity).then_some(()).ok_or(tingdong_status::BufferTooSmall)
    });
    if let Some(first) = buffer.room.first_mut().filter(|_| status != tingdong_status::Ok) {
        first.write(0);
    }
    status
}

/// Writes up to `capacity` intents for the last sentence, likeliest first, and gives how many.
/// These are the model's beliefs: sensitivity and the allowed intents do not filter them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tingdong_parser_top_intents(
    parser: Option<&tingdong_parser>,
    scores: *mut tingdong_intent_score,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> tingdong_status {
    guard(|| {
        let (tingdong_parser { parser, description, .. }, count) =
            (required(parser)?, required(count)?);
        let mut written = 0;
        // SAFETY: the header asks for room for this many scores.
        let scores = unsafe { room(scores, capacity) }?;
        for (score, (intent, probability)) in scores.iter_mut().zip(parser.top_intents()) {
            let intent = description.intents[parser.model().intent_index(intent)?].name;
            score.write(tingdong_intent_score { intent, probability });
            written += 1;
        }
        count.write(written);
        Ok(())
    })
}

/// The heap that the parser holds, in bytes. Pages that no sentence has needed are not resident.
/// What tract allocates is not counted.
#[unsafe(no_mangle)]
pub extern "C" fn tingdong_parser_memory(parser: Option<&tingdong_parser>) -> usize {
    parser.map_or(0, |parser| parser.parser.scratch_bytes() + parser.lists.bytes())
}

#[unsafe(no_mangle)]
pub extern "C" fn tingdong_parser_free(parser: Option<Box<tingdong_parser>>) {
    drop(parser);
}

impl tingdong_parser {
    /// Lends the answer to `deliver`: each move of it would cost 12 KB more of a small stack.
    ///
    /// `options` is null or sized, and its pointers are valid during the call.
    unsafe fn parse(
        &mut self,
        text: &[u8],
        options: *const tingdong_parse_options,
        deliver: &mut dyn FnMut(&Answer) -> Result<(), tingdong_status>,
    ) -> Result<(), tingdong_status> {
        // SAFETY: the caller's promise is the same.
        let (parser, options) = unsafe { self.with_options(options) }?;
        let text = core::str::from_utf8(text).map_err(|_| crate::ParseError::InvalidUtf8)?;
        let mut answer = Answer::new(text);
        parser.session().fill(&mut answer, &options, None)?;
        deliver(&answer)
    }

    /// `options` is null or sized, and its pointers are valid while the result is used.
    pub(super) unsafe fn with_options(
        &mut self,
        options: *const tingdong_parse_options,
    ) -> Result<(&mut Parser, Options<'_>), tingdong_status> {
        // SAFETY: the caller's promise is the same.
        let options = unsafe { sized(options)?.map(|given| self.lists.read(given)).transpose() }?;
        Ok((&mut self.parser, options.unwrap_or_default()))
    }
}

/// Takes what fits, and counts all that it is given.
struct Buffer<'a> {
    room: &'a mut [MaybeUninit<u8>],
    needed: usize,
}

impl Write for Buffer<'_> {
    fn write_str(&mut self, part: &str) -> fmt::Result {
        if let Some(room) = self.room.get_mut(self.needed..self.needed + part.len()) {
            room.write_copy_of_slice(part.as_bytes());
        }
        self.needed += part.len();
        Ok(())
    }
}
