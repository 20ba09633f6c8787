//! The owner's own names.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::ffi::c_char;
use core::mem::MaybeUninit;

use super::boundary::{array, create, guard, name, required};
use super::tingdong_status;
use crate::catalog::{Catalog, Catalogs};

/// The owner's own names (contacts, rooms, playlists): one list for each slot that has one.
/// It belongs to no model, so it outlasts updates.
pub struct tingdong_catalogs(pub(super) Catalogs);

#[unsafe(no_mangle)]
pub extern "C" fn tingdong_catalogs_new(
    catalogs: Option<&mut MaybeUninit<*mut tingdong_catalogs>>,
) -> tingdong_status {
    create(catalogs, || Ok(tingdong_catalogs(Catalogs::default())))
}

/// Copies and indexes the names for `slot`, in place of its last list: up to 1,000,000 names of
/// up to 256 bytes. Other threads may be parsing; each sees the new list from its next parse.
/// On failure the last list stays.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tingdong_catalogs_set(
    catalogs: *mut tingdong_catalogs,
    slot: *const c_char,
    names: *const *const c_char,
    name_count: usize,
) -> tingdong_status {
    guard(|| {
        // SAFETY: the header asks for live catalogs, a C string and an array of this many more.
        let (catalogs, slot, names) = unsafe {
            let names = array(names, name_count)?.iter().map(|&listed| name(listed));
            (required(catalogs.as_ref())?, name(slot)?, names.collect::<Result<Vec<_>, _>>()?)
        };
        catalogs.0.set(slot, Catalog::new(names)?);
        Ok(())
    })
}

/// Takes away the list of `slot`, if it has one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tingdong_catalogs_remove(
    catalogs: *mut tingdong_catalogs,
    slot: *const c_char,
) -> tingdong_status {
    guard(|| {
        // SAFETY: the header asks for live catalogs and a C string.
        unsafe { required(catalogs.as_ref())?.0.remove(name(slot)?) };
        Ok(())
    })
}

/// Frees the replaced and removed lists that every parser has left, which a parser does at its
/// next parse. A parse itself frees nothing. Setting or removing a list does this too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tingdong_catalogs_trim(
    catalogs: *mut tingdong_catalogs,
) -> tingdong_status {
    guard(|| {
        // SAFETY: the header asks for live catalogs.
        required(unsafe { catalogs.as_ref() })?.0.trim();
        Ok(())
    })
}

/// Gives up this handle. Parsers that use the lists keep them.
#[unsafe(no_mangle)]
pub extern "C" fn tingdong_catalogs_free(catalogs: Option<Box<tingdong_catalogs>>) {
    drop(catalogs);
}
