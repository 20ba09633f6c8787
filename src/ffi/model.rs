//! Opening and closing models, and keeping their pages in memory.

use alloc::boxed::Box;
use alloc::sync::Arc;
use core::ffi::{c_char, c_void};
use core::mem::MaybeUninit;

use super::boundary::{array, create, guard, name, required, sized};
use super::model_info::Description;
use super::{tingdong_model_info, tingdong_status};
use crate::{Executor, Language, Model, Source, platform};

/// Ends the open with `tingdong_model_prefault`.
pub const TINGDONG_OPEN_PREFAULT: u32 = 1;
/// Locks the model in memory, so that no parse waits for flash. Embedded models and your own
/// memory stay locked after the model is freed.
pub const TINGDONG_OPEN_LOCK: u32 = 2;
/// Works on a private copy, so that the original may change, vanish or fail to read afterwards.
pub const TINGDONG_OPEN_COPY: u32 = 4;
/// Runs the model's ONNX graphs even where the tuned executor could. Needs the full build.
pub const TINGDONG_OPEN_ONNX: u32 = 8;
const KNOWN_FLAGS: u32 =
    TINGDONG_OPEN_PREFAULT | TINGDONG_OPEN_LOCK | TINGDONG_OPEN_COPY | TINGDONG_OPEN_ONNX;
const SMALLEST_PAGE: usize = 4096;

#[repr(C)]
pub struct tingdong_open_options {
    pub size: usize,
    /// Any of the `TINGDONG_OPEN_` flags.
    pub flags: u32,
}

/// A checked, immutable model.
pub struct tingdong_model {
    pub(super) model: Model,
    pub(super) description: Arc<Description>,
}

/// Maps and checks a `.tdm` file. To update a file that is open, rename a new one over it:
/// writing to it changes the running model.
#[cfg(unix)]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tingdong_model_open_file(
    path: *const c_char,
    options: *const tingdong_open_options,
    model: Option<&mut MaybeUninit<*mut tingdong_model>>,
) -> tingdong_status {
    // SAFETY: the header asks for a C string and sized options.
    create(model, || unsafe {
        let path = platform::path(required(super::boundary::c_string(path))?);
        open(Source::file(path)?, sized(options)?)
    })
}

/// Opens a model where it lies, such as a mapped flash partition; bytes past its end are ignored.
/// Without `TINGDONG_OPEN_COPY`, the memory must be aligned to 4 bytes (64 is fastest) and stay
/// unchanged until the model and all its parsers are freed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tingdong_model_open_memory(
    bytes: *const c_void,
    length: usize,
    options: *const tingdong_open_options,
    model: Option<&mut MaybeUninit<*mut tingdong_model>>,
) -> tingdong_status {
    // SAFETY: the header asks for sized options, and for bytes that outlive every use of them.
    create(model, || unsafe {
        open(Source::Borrowed(array(bytes.cast(), length)?), sized(options)?)
    })
}

/// Opens the model for "zh" or "en" that was built into the library. A program that never calls
/// this, linked with `--gc-sections`, does not carry those models.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tingdong_model_open_embedded(
    language: *const c_char,
    options: *const tingdong_open_options,
    model: Option<&mut MaybeUninit<*mut tingdong_model>>,
) -> tingdong_status {
    create(model, || {
        // SAFETY: the header asks for a C string and sized options.
        let (code, options) = unsafe { (name(language)?, sized(options)?) };
        let language = [Language::Zh, Language::En].into_iter().find(|known| known.code() == code);
        open(Source::embedded(language.ok_or(tingdong_status::NotEmbedded)?)?, options)
    })
}

/// Reads back whatever pages the kernel has evicted. Call it at the wake word, and the parse that
/// follows will not wait for flash.
#[unsafe(no_mangle)]
pub extern "C" fn tingdong_model_prefault(model: Option<&tingdong_model>) -> tingdong_status {
    guard(|| required(model).map(|model| prefault(&model.model)))
}

/// What the model is and knows. Valid until `tingdong_model_free`.
#[unsafe(no_mangle)]
pub extern "C" fn tingdong_model_get_info(
    model: Option<&tingdong_model>,
) -> Option<&tingdong_model_info> {
    model.map(|model| &model.description.info)
}

/// Gives up this handle. The model stays open until its last parser is freed too.
#[unsafe(no_mangle)]
pub extern "C" fn tingdong_model_free(model: Option<Box<tingdong_model>>) {
    drop(model);
}

fn open(
    source: Source,
    options: Option<&tingdong_open_options>,
) -> Result<tingdong_model, tingdong_status> {
    let has = |flags: u32| options.is_some_and(|options| options.flags & flags != 0);
    if has(!KNOWN_FLAGS) {
        return Err(tingdong_status::InvalidArgument);
    }
    let source = if has(TINGDONG_OPEN_COPY) { Source::copy(source.bytes())? } else { source };
    let executor = if has(TINGDONG_OPEN_ONNX) { Executor::Onnx } else { Executor::Auto };
    let model = Model::new(source, executor)?;
    if has(TINGDONG_OPEN_LOCK) {
        lock(contents(&model))?;
    }
    if has(TINGDONG_OPEN_PREFAULT) {
        prefault(&model);
    }
    Ok(tingdong_model { description: Arc::new(Description::new(&model)?), model })
}

/// The model's bytes without the rest of its flash partition.
pub(super) fn contents(model: &Model) -> &[u8] {
    let end = model.bundle().sections().map(|(_, range)| range.end).max();
    &model.bytes()[..end.unwrap_or(0)]
}

fn prefault(model: &Model) {
    let bytes = contents(model);
    for byte in bytes.iter().step_by(SMALLEST_PAGE).chain(bytes.last()) {
        // SAFETY: it is a reference; the read is volatile only so that it happens.
        unsafe { core::ptr::read_volatile(byte) };
    }
}

fn lock(bytes: &[u8]) -> Result<(), tingdong_status> {
    platform::keep_resident(bytes).map_err(|reason| {
        log::warn!("cannot lock {} bytes: {reason}", bytes.len());
        tingdong_status::LockFailed
    })
}
