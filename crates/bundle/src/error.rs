/// Why some bytes are not a usable model.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FormatError {
    #[error("this is not a Tingdong model file")]
    Foreign,
    #[error(
        "the model has format version {found}, newer than this engine's {supported}; update the engine"
    )]
    Newer { found: u32, supported: u32 },
    #[error("the model is damaged: {0}")]
    Damaged(&'static str),
    #[error("the model's bytes must start at an address that is a multiple of 4")]
    Misaligned,
}

pub(crate) fn ensure(holds: bool, otherwise: &'static str) -> Result<(), FormatError> {
    if holds { Ok(()) } else { Err(FormatError::Damaged(otherwise)) }
}
