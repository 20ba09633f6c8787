//! With an operating system.

use std::fs::File;
use std::io::ErrorKind;
use std::ops::DerefMut;
use std::sync::{Mutex, PoisonError};

use memmap2::MmapMut;

pub use memmap2::Mmap as Memory;
pub use std::io::Error;
pub use std::path::Path;

pub fn map(path: &Path) -> Result<Memory, Error> {
    let file = File::open(path)?;
    if file.metadata()?.is_dir() {
        return Err(ErrorKind::IsADirectory.into());
    }
    // SAFETY: the map is read-only, and callers are told not to write to a model that is open.
    unsafe { Memory::map(&file) }
}

/// A read-only copy that starts on a cache line.
pub fn copy(bytes: &[u8]) -> Result<Memory, Error> {
    let mut map = MmapMut::map_anon(bytes.len())?;
    map.copy_from_slice(bytes);
    map.make_read_only()
}

/// A lock for work outside a parse.
#[derive(Default)]
pub struct Lock<T>(Mutex<T>);

impl<T> Lock<T> {
    #[cfg(unix)]
    pub const fn new(value: T) -> Self {
        Self(Mutex::new(value))
    }

    /// A panic under the lock does not poison it, so keep what it guards whole at every step.
    pub fn lock(&self) -> impl DerefMut<Target = T> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

// Whether the CPU that is running has a feature.
#[cfg(target_arch = "aarch64")]
pub use std::arch::is_aarch64_feature_detected as cpu_has;
#[cfg(target_arch = "x86_64")]
pub use std::arch::is_x86_feature_detected as cpu_has;

/// The standard library cannot yet detect NEON on 32-bit ARM.
#[cfg(all(target_arch = "arm", target_os = "linux", target_abi = "eabihf"))]
pub fn has_neon() -> bool {
    const HWCAP_NEON: libc::c_ulong = 1 << 12;
    // SAFETY: it only reads the process's auxiliary vector.
    unsafe { libc::getauxval(libc::AT_HWCAP) & HWCAP_NEON != 0 }
}

#[cfg(unix)]
pub use for_c::*;

/// What only the C ABI needs.
#[cfg(unix)]
mod for_c {
    use std::cell::Cell;
    use std::ffi::{CStr, OsStr};
    use std::os::unix::ffi::OsStrExt;
    use std::panic::{self, AssertUnwindSafe};
    use std::sync::Once;

    use super::{Error, Path};

    thread_local! {
        static IS_CONTAINED: Cell<bool> = const { Cell::new(false) };
    }

    pub fn path(name: &CStr) -> &Path {
        Path::new(OsStr::from_bytes(name.to_bytes()))
    }

    /// Keeps these bytes' pages from being evicted.
    pub fn keep_resident(bytes: &[u8]) -> Result<(), Error> {
        // SAFETY: locking changes nothing in the memory, and Linux rounds the range to pages.
        let failed = unsafe { libc::mlock(bytes.as_ptr().cast(), bytes.len()) } != 0;
        if failed { Err(Error::last_os_error()) } else { Ok(()) }
    }

    /// What `body` gives; `None` if it panics.
    pub fn contain_panic<T>(body: impl FnOnce() -> T) -> Option<T> {
        static HOOK: Once = Once::new();
        HOOK.call_once(log_panics_without_their_message);
        let outer = IS_CONTAINED.replace(true);
        let outcome = panic::catch_unwind(AssertUnwindSafe(body));
        IS_CONTAINED.set(outer);
        outcome.ok()
    }

    /// The usual hook prints the message, which can quote the sentence.
    fn log_panics_without_their_message() {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |panic| match panic.location() {
            Some(place) if IS_CONTAINED.get() => log::error!("panicked at {place}"),
            _ => usual(panic),
        }));
    }
}
