//! Statuses, their messages, and which error becomes which.

use core::ffi::{CStr, c_char};

use crate::catalog::CatalogError;
use crate::text::TextError;
use crate::{FormatError, ModelError, ParseError};

/// How a call went. A sentence that was not understood is still `TINGDONG_STATUS_OK`.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum tingdong_status {
    Ok = 0,
    NullArgument = 1,
    /// An unknown flag or level, an impossible date or length, or a sensitivity outside 0 to 1.
    InvalidArgument = 2,
    WrongOptionsSize = 3,
    BufferTooSmall = 4,
    /// A bug in the library, logged with its place. The objects involved can still be used.
    Panic = 5,
    /// The log has the system's reason.
    IoError = 100,
    NotAModel = 101,
    /// As after a firmware rollback: the file may be sound, but it needs a later engine.
    ModelTooNew = 102,
    ModelDamaged = 103,
    ModelMisaligned = 104,
    NeedsFullBuild = 105,
    OnnxFailed = 106,
    NotEmbedded = 107,
    LockFailed = 108,
    InvalidUtf8 = 200,
    TextTooLong = 201,
    TooManyTokens = 202,
    TooManySlots = 203,
    TooManyCommands = 204,
    ResultTooLarge = 205,
    UnknownIntent = 300,
    UnknownSlot = 301,
    TooManyNames = 302,
    NameTooLong = 303,
}

use tingdong_status as Status;

static MESSAGES: &[(Status, &CStr)] = &[
    (Status::Ok, c"success"),
    (Status::NullArgument, c"a required argument is NULL"),
    (Status::InvalidArgument, c"an argument is out of range"),
    (Status::WrongOptionsSize, c"the options' size field is unset or from a newer header"),
    (Status::BufferTooSmall, c"the buffer is too small"),
    (Status::Panic, c"the library met a bug of its own"),
    (Status::IoError, c"the model file cannot be read"),
    (Status::NotAModel, c"this is not a Tingdong model file"),
    (Status::ModelTooNew, c"the model is newer than this engine"),
    (Status::ModelDamaged, c"the model is damaged"),
    (Status::ModelMisaligned, c"the model's address is not a multiple of 4"),
    (Status::NeedsFullBuild, c"this needs the ONNX executor, which the lean build leaves out"),
    (Status::OnnxFailed, c"the ONNX executor failed on this model's graphs"),
    (Status::NotEmbedded, c"this build has no such embedded model"),
    (Status::LockFailed, c"the model cannot be locked in memory; check RLIMIT_MEMLOCK"),
    (Status::InvalidUtf8, c"the text is not valid UTF-8"),
    (Status::TextTooLong, c"the sentence is too long"),
    (Status::TooManyTokens, c"the sentence has too many tokens"),
    (Status::TooManySlots, c"the sentence has more slot values than a command holds"),
    (Status::TooManyCommands, c"the sentence has more commands than a result holds"),
    (Status::ResultTooLarge, c"the names and values are longer than a result holds"),
    (Status::UnknownIntent, c"the model has no such intent"),
    (Status::UnknownSlot, c"the model has no such slot"),
    (Status::TooManyNames, c"the catalog has too many names"),
    (Status::NameTooLong, c"a name in the catalog is too long"),
];

/// A status in English. The string is static and never NULL.
#[unsafe(no_mangle)]
pub extern "C" fn tingdong_status_message(status: i32) -> *const c_char {
    let found = MESSAGES.iter().find(|(known, _)| *known as i32 == status);
    found.map_or(c"unknown status", |(_, message)| message).as_ptr()
}

/// The engine's version, such as "1.2.3". The string is static.
#[unsafe(no_mangle)]
pub extern "C" fn tingdong_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

impl From<ModelError> for Status {
    fn from(error: ModelError) -> Self {
        log::warn!("cannot open a model: {error}");
        match error {
            ModelError::Io(_) => Self::IoError,
            ModelError::Format(FormatError::Foreign) => Self::NotAModel,
            ModelError::Format(FormatError::Newer { .. }) => Self::ModelTooNew,
            ModelError::Format(FormatError::Damaged(_)) => Self::ModelDamaged,
            ModelError::Format(FormatError::Misaligned) => Self::ModelMisaligned,
            ModelError::NeedsOnnx => Self::NeedsFullBuild,
            ModelError::Onnx(_) => Self::OnnxFailed,
            ModelError::NotEmbedded => Self::NotEmbedded,
        }
    }
}

impl From<ParseError> for Status {
    fn from(error: ParseError) -> Self {
        match error {
            ParseError::Text(TextError::TooLong) => Self::TextTooLong,
            ParseError::Text(TextError::TooManyTokens) => Self::TooManyTokens,
            ParseError::InvalidUtf8 => Self::InvalidUtf8,
            ParseError::TooManySlots => Self::TooManySlots,
            ParseError::TooManyCommands => Self::TooManyCommands,
            ParseError::UnknownIntent => Self::UnknownIntent,
            ParseError::UnknownSlot => Self::UnknownSlot,
            ParseError::BadSensitivity | ParseError::BadDefault => Self::InvalidArgument,
            ParseError::Executor => Self::OnnxFailed,
        }
    }
}

impl From<CatalogError> for Status {
    fn from(error: CatalogError) -> Self {
        log::warn!("cannot make a catalog: {error}");
        match error {
            CatalogError::TooManyNames => Self::TooManyNames,
            CatalogError::NameTooLong { .. } => Self::NameTooLong,
        }
    }
}
