//! Hands the newest of a series of values from one thread to another, with no lock.

use alloc::sync::Arc;
use core::marker::PhantomData;
use core::ptr;
use core::sync::atomic::{AtomicPtr, Ordering};

/// Null, or owns one count of an `Arc`.
pub(super) struct Mailbox<T>(AtomicPtr<T>, PhantomData<Arc<T>>);

impl<T> Mailbox<T> {
    pub fn new() -> Self {
        Self(AtomicPtr::default(), PhantomData)
    }

    /// Replaces any value that was not taken.
    pub fn put(&self, value: Arc<T>) {
        self.swap(Arc::into_raw(value).cast_mut());
    }

    pub fn take(&self) -> Option<Arc<T>> {
        self.swap(ptr::null_mut())
    }

    fn swap(&self, new: *mut T) -> Option<Arc<T>> {
        let old = self.0.swap(new, Ordering::AcqRel);
        // SAFETY: it came from `Arc::into_raw`, and the swap gave it to this thread alone.
        (!old.is_null()).then(|| unsafe { Arc::from_raw(old) })
    }
}

impl<T> Drop for Mailbox<T> {
    fn drop(&mut self) {
        self.take();
    }
}
