//! What the engine asks of an operating system.

mod lock;

pub(crate) use lock::Lock;
