//! The owner's own names.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::ffi::c_char;
use core::mem::MaybeUninit;

use super::boundary::{array, create, guard, name, optional_name, required};
use super::tingdong_status;
use crate::catalog::{Catalog, CatalogBuilder, Catalogs, Entry};

/// The catalog is its slot's only source: any other value gets `TINGDONG_REASON_UNLISTED`.
pub const TINGDONG_CATALOG_EXCLUSIVE: u32 = 1;

/// The owner's own names (contacts, rooms, playlists): one list for each slot that has one.
/// It belongs to no model, so it outlasts updates.
pub struct tingdong_catalogs(pub(super) Catalogs);

/// A value of another slot, such as a device's room.
#[repr(C)]
pub struct tingdong_companion {
    pub slot: *const c_char,
    pub value: *const c_char,
}

/// One thing of the owner's. Leave a field other than `name` zero or NULL when it has none.
#[repr(C)]
pub struct tingdong_entry {
    pub name: *const c_char,
    /// Your own key for it, which comes back with a match.
    pub id: *const c_char,
    /// Other things that the owner calls it.
    pub aliases: *const *const c_char,
    pub alias_count: usize,
    /// The values that it goes with, which tell it from its namesakes. A slot may repeat.
    pub with: *const tingdong_companion,
    pub with_count: usize,
    /// If there are any, only these intents are carried out on it.
    pub intents: *const *const c_char,
    pub intent_count: usize,
}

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
        let (catalogs, slot, names) =
            unsafe { (required(catalogs.as_ref())?, name(slot)?, all_names(names, name_count)?) };
        catalogs.0.set(slot, Catalog::new(names)?);
        Ok(())
    })
}

/// Like `tingdong_catalogs_set`, for entries that say more than their names. `entry_size` is
/// `sizeof(tingdong_entry)`, and `flags` is 0 or `TINGDONG_CATALOG_EXCLUSIVE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tingdong_catalogs_set_entries(
    catalogs: *mut tingdong_catalogs,
    slot: *const c_char,
    entries: *const tingdong_entry,
    entry_count: usize,
    entry_size: usize,
    flags: u32,
) -> tingdong_status {
    guard(|| {
        if entry_size != size_of::<tingdong_entry>() {
            return Err(tingdong_status::WrongOptionsSize);
        } else if flags & !TINGDONG_CATALOG_EXCLUSIVE != 0 {
            return Err(tingdong_status::InvalidArgument);
        }
        let mut builder = CatalogBuilder::default();
        // SAFETY: the header asks for live catalogs, C strings, and arrays as long as their counts.
        let (catalogs, slot) = unsafe {
            for entry in array(entries, entry_count)? {
                let with = array(entry.with, entry.with_count)?.iter();
                let with = with.map(|it| Ok((name(it.slot)?, name(it.value)?)));
                builder.add(&Entry {
                    name: name(entry.name)?,
                    id: optional_name(entry.id)?,
                    aliases: &all_names(entry.aliases, entry.alias_count)?,
                    with: &with.collect::<Result<Vec<_>, tingdong_status>>()?,
                    intents: &all_names(entry.intents, entry.intent_count)?,
                })?;
            }
            (required(catalogs.as_ref())?, name(slot)?)
        };
        let catalog = builder.finish();
        catalogs.0.set(slot, if flags == 0 { catalog } else { catalog.exclusive() });
        Ok(())
    })
}

/// `first` is null, or starts `count` C strings that stay unchanged for `'a`.
unsafe fn all_names<'a>(
    first: *const *const c_char,
    count: usize,
) -> Result<Vec<&'a str>, tingdong_status> {
    // SAFETY: the caller's promise is the same.
    unsafe { array(first, count)?.iter().map(|&listed| name(listed)).collect() }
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
