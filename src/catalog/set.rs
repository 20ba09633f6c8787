//! The catalogs of a device, which may change while other threads parse.
//!
//! All the work falls to the thread that changes them: a parse takes no lock and frees nothing.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::sync::{Arc, Weak};
use alloc::vec::Vec;
use core::fmt;
use core::mem;

use super::Catalog;
use super::mailbox::Mailbox;
use crate::platform::Lock;

type BySlot = BTreeMap<String, Arc<Catalog>>;

/// One catalog for each slot that has one. Clones share the same set.
#[derive(Clone, Default)]
pub struct Catalogs(Arc<Lock<Versions>>);

#[derive(Default)]
struct Versions {
    current: Arc<BySlot>,
    /// Held until no snapshot has them, so that no snapshot is the last to let go of one.
    replaced: Vec<Arc<BySlot>>,
    /// One for each snapshot.
    mailboxes: Vec<Weak<Mailbox<BySlot>>>,
}

impl Catalogs {
    /// Gives `slot` this catalog in place of any other. A parse under way keeps the old one.
    pub fn set(&self, slot: &str, catalog: Catalog) {
        self.change(|by_slot| by_slot.insert(slot.into(), Arc::new(catalog)).is_some());
    }

    /// Takes away the catalog of `slot`, and tells whether it had one.
    pub fn remove(&self, slot: &str) -> bool {
        self.change(|by_slot| by_slot.remove(slot).is_some())
    }

    /// Frees the replaced and removed catalogs that every parser has left, which a parser does at
    /// its next parse. [`Self::set`] and [`Self::remove`] do this too.
    pub fn trim(&self) {
        let is_unused = |version: &mut Arc<BySlot>| Arc::strong_count(version) == 1;
        let unused = Vec::from_iter(self.0.lock().replaced.extract_if(.., is_unused));
        // Outside the lock, since a large catalog takes a while.
        drop(unused);
    }

    /// The catalogs as they are now, for one parser.
    pub fn snapshot(&self) -> Snapshot {
        self.snapshot_at(None)
    }

    fn snapshot_at(&self, version: Option<&Arc<BySlot>>) -> Snapshot {
        let (mut versions, mailbox) = (self.0.lock(), Arc::new(Mailbox::new()));
        let by_slot = Arc::clone(version.unwrap_or(&versions.current));
        if !Arc::ptr_eq(&by_slot, &versions.current) {
            mailbox.put(Arc::clone(&versions.current));
        }
        versions.mailboxes.retain(|mailbox| mailbox.strong_count() > 0);
        versions.mailboxes.push(Arc::downgrade(&mailbox));
        Snapshot { by_slot, mailbox, source: self.clone() }
    }

    fn change(&self, edit: impl FnOnce(&mut BySlot) -> bool) -> bool {
        let mut versions = self.0.lock();
        let mut next = BySlot::clone(&versions.current);
        let had_one = edit(&mut next);
        let last = mem::replace(&mut versions.current, Arc::new(next));
        versions.replaced.push(last);
        for mailbox in versions.mailboxes.iter().filter_map(Weak::upgrade) {
            mailbox.put(Arc::clone(&versions.current));
        }
        drop(versions);
        self.trim();
        had_one
    }
}

impl fmt::Debug for Catalogs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.snapshot().fmt(f)
    }
}

/// A view of [`Catalogs`] that stays the same until it is refreshed.
pub struct Snapshot {
    by_slot: Arc<BySlot>,
    mailbox: Arc<Mailbox<BySlot>>,
    source: Catalogs,
}

impl Snapshot {
    /// Catches up with the set, and tells whether it had changed.
    ///
    /// This is one atomic swap: it takes no lock, and neither allocates nor frees.
    pub fn refresh(&mut self) -> bool {
        self.mailbox.take().map(|newest| self.by_slot = newest).is_some()
    }

    pub fn get(&self, slot: &str) -> Option<&Catalog> {
        self.by_slot.get(slot).map(Arc::as_ref)
    }

    /// Each slot's name and catalog, in the order of the names.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &Catalog)> {
        self.by_slot.iter().map(|(slot, catalog)| (slot.as_str(), catalog.as_ref()))
    }
}

impl Clone for Snapshot {
    fn clone(&self) -> Self {
        self.source.snapshot_at(Some(&self.by_slot))
    }
}

impl fmt::Debug for Snapshot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.by_slot.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_refresh_takes_no_lock_and_leaves_the_freeing_to_the_set() {
        let catalogs = Catalogs::default();
        catalogs.set("room", Catalog::new(["Den"]).unwrap());
        let mut snapshot = catalogs.snapshot();
        let first = Arc::downgrade(&snapshot.by_slot["room"]);
        catalogs.set("room", Catalog::new(["Hall"]).unwrap());
        let mut copy = snapshot.clone();

        let locked = catalogs.0.lock();
        for snapshot in [&mut snapshot, &mut copy] {
            assert_eq!(snapshot.get("room").unwrap().name(0), "Den");
            assert!(snapshot.refresh());
            assert_eq!(snapshot.get("room").unwrap().name(0), "Hall");
        }
        drop(locked);
        assert!(first.upgrade().is_some());
        catalogs.trim();
        assert!(first.upgrade().is_none());
    }
}
