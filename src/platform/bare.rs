//! With a heap and nothing more.

use alloc::vec::Vec;
use core::ops::Deref;

use tingdong_bundle::ALIGNMENT;

pub use alloc::collections::TryReserveError as Error;
/// It spins, so tasks of different priorities on one core must not contend for it.
pub use spin::mutex::SpinMutex as Lock;

/// Bytes on the heap that start on a cache line.
pub struct Memory {
    padded: Vec<u8>,
    start: usize,
}

impl Deref for Memory {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.padded[self.start..]
    }
}

pub fn copy(bytes: &[u8]) -> Result<Memory, Error> {
    let mut padded = Vec::<u8>::new();
    padded.try_reserve_exact(bytes.len() + ALIGNMENT - 1)?;
    let start = padded.as_ptr().addr().wrapping_neg() % ALIGNMENT;
    padded.resize(start, 0);
    padded.extend_from_slice(bytes);
    Ok(Memory { padded, start })
}

/// Whether the build's target promises a feature of the CPU.
#[cfg(any(target_arch = "aarch64", target_arch = "x86_64"))]
macro_rules! cpu_has {
    ($feature:tt) => {
        cfg!(target_feature = $feature)
    };
}
#[cfg(any(target_arch = "aarch64", target_arch = "x86_64"))]
pub(crate) use cpu_has;

#[cfg(all(target_arch = "arm", target_os = "linux", target_abi = "eabihf"))]
pub fn has_neon() -> bool {
    cfg!(target_feature = "neon")
}

/// Nothing is ever evicted.
#[cfg(target_os = "none")]
pub fn keep_resident(_: &[u8]) -> Result<(), Error> {
    Ok(())
}

/// Nothing unwinds: a panic goes to the firmware's panic handler.
#[cfg(target_os = "none")]
pub fn contain_panic<T>(body: impl FnOnce() -> T) -> Option<T> {
    Some(body())
}
