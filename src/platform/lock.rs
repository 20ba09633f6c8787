//! A lock for work outside a parse.

use std::ops::DerefMut;
use std::sync::{Mutex, PoisonError};

#[derive(Default)]
pub(crate) struct Lock<T>(Mutex<T>);

impl<T> Lock<T> {
    /// A panic under the lock does not poison it, so keep what it guards whole at every step.
    pub fn lock(&self) -> impl DerefMut<Target = T> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
