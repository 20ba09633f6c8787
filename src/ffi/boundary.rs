//! What every exported function does at the boundary: check arguments and stop panics.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::ffi::{CStr, c_char};
use core::mem::MaybeUninit;

use super::tingdong_status as Status;
use crate::platform::contain_panic;

/// Runs the body of an exported function. A panic becomes a status.
pub fn guard(body: impl FnOnce() -> Result<(), Status>) -> Status {
    // A parse resets all the scratch memory that it reads, so a parser survives a panic.
    contain_panic(body).unwrap_or(Err(Status::Panic)).err().unwrap_or(Status::Ok)
}

pub fn required<T>(argument: Option<T>) -> Result<T, Status> {
    argument.ok_or(Status::NullArgument)
}

/// Hands a new object to the caller, who frees it.
pub fn create<T>(
    out: Option<&mut MaybeUninit<*mut T>>,
    make: impl FnOnce() -> Result<T, Status>,
) -> Status {
    guard(|| {
        required(out)?.write(Box::into_raw(Box::new(make()?)));
        Ok(())
    })
}

/// `string` is null, or ends in NUL and stays unchanged for `'a`.
pub unsafe fn c_string<'a>(string: *const c_char) -> Option<&'a CStr> {
    // SAFETY: it is not null, and the caller vouches for the rest.
    (!string.is_null()).then(|| unsafe { CStr::from_ptr(string) })
}

/// As for [`c_string`].
pub unsafe fn optional_name<'a>(name: *const c_char) -> Result<Option<&'a str>, Status> {
    // SAFETY: the caller's promise is the same.
    unsafe { c_string(name) }.map(CStr::to_str).transpose().map_err(|_| Status::InvalidUtf8)
}

/// As for [`c_string`].
pub unsafe fn name<'a>(name: *const c_char) -> Result<&'a str, Status> {
    // SAFETY: the caller's promise is the same.
    required(unsafe { optional_name(name) }?)
}

/// `first` is null, or starts `count` items that stay unchanged for `'a`.
pub unsafe fn array<'a, T>(first: *const T, count: usize) -> Result<&'a [T], Status> {
    match count {
        0 => Ok(&[]),
        _ if first.is_null() => Err(Status::NullArgument),
        // A negative length, such as a failed `read`'s, arrives as a huge one.
        _ if count > isize::MAX as usize / size_of::<T>() => Err(Status::InvalidArgument),
        // SAFETY: it is not null nor impossibly long, and the caller vouches for the rest.
        _ => Ok(unsafe { core::slice::from_raw_parts(first, count) }),
    }
}

/// `first` is null, or starts room for `count` items that nothing else uses for `'a`.
pub unsafe fn room<'a, T>(first: *mut T, count: usize) -> Result<&'a mut [MaybeUninit<T>], Status> {
    let first = first.cast::<MaybeUninit<T>>();
    // SAFETY: `array` checks the pointer and the count, and the caller vouches for the rest.
    unsafe {
        Ok(match array(first, count)? {
            [] => &mut [],
            _ => core::slice::from_raw_parts_mut(first, count),
        })
    }
}

/// `options` is null, or starts with a `usize` that says how many bytes it has.
///
/// Each options struct has had one size so far. Fields from a newer header are refused, since
/// ignoring one could drop a restriction.
pub unsafe fn sized<'a, T>(options: *const T) -> Result<Option<&'a T>, Status> {
    // SAFETY: only the size is read until it shows that a whole `T` is there.
    unsafe {
        match options.cast::<usize>().as_ref() {
            Some(&size) if size != size_of::<T>() => Err(Status::WrongOptionsSize),
            _ => Ok(options.as_ref()),
        }
    }
}

/// NUL-terminated copies of strings. They never move, because the pool never grows.
pub struct Strings(Vec<u8>);

impl Strings {
    pub fn with_capacity(bytes: usize) -> Self {
        Self(Vec::with_capacity(bytes))
    }

    /// The copy is valid until [`Self::clear`].
    pub fn add(&mut self, string: &str) -> Result<*const c_char, Status> {
        let start = self.0.len();
        if string.len() >= self.0.capacity() - start {
            return Err(Status::ResultTooLarge);
        }
        self.0.extend_from_slice(string.as_bytes());
        self.0.push(0);
        Ok(self.0.as_ptr().wrapping_add(start).cast())
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_a_status() {
        assert_eq!(guard(|| panic!("a bug")), Status::Panic);
        assert_eq!(guard(|| Ok(())), Status::Ok);
    }

    #[test]
    fn a_full_pool_refuses_a_string_and_its_terminator() {
        let mut strings = Strings::with_capacity(8);
        let added = ["four", "abc", "ab", ""].map(|string| strings.add(string).is_ok());
        assert_eq!(added, [true, false, true, false]);
    }
}
