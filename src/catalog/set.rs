//! The catalogs of a device, which may change while other threads parse.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::Catalog;

type BySlot = BTreeMap<String, Arc<Catalog>>;

/// One catalog for each slot that has one. Clones share the same set.
#[derive(Clone, Debug, Default)]
pub struct Catalogs(Arc<Shared>);

#[derive(Debug, Default)]
struct Shared {
    /// Counts changes. It is written under the lock, which orders everything else.
    version: AtomicUsize,
    current: Mutex<Arc<BySlot>>,
}

impl Catalogs {
    /// Gives `slot` this catalog in place of any other. A parse under way keeps the old one.
    pub fn set(&self, slot: &str, catalog: Catalog) {
        let (slot, catalog) = (slot.to_owned(), Arc::new(catalog));
        self.change(|by_slot| by_slot.insert(slot, catalog));
    }

    /// Takes away the catalog of `slot`, and tells whether it had one.
    pub fn remove(&self, slot: &str) -> bool {
        self.change(|by_slot| by_slot.remove(slot)).is_some()
    }

    /// The catalogs as they are now, for one parser.
    pub fn snapshot(&self) -> Snapshot {
        let (version, by_slot) = self.current();
        Snapshot { source: self.clone(), version, by_slot }
    }

    /// Returns what `edit` displaced, so that it is freed outside the lock.
    fn change<T>(&self, edit: impl FnOnce(&mut BySlot) -> T) -> T {
        let mut current = self.lock();
        self.0.version.fetch_add(1, Ordering::Relaxed);
        edit(Arc::make_mut(&mut current))
    }

    fn current(&self) -> (usize, Arc<BySlot>) {
        let current = self.lock();
        (self.0.version.load(Ordering::Relaxed), Arc::clone(&current))
    }

    fn lock(&self) -> MutexGuard<'_, Arc<BySlot>> {
        // An edit is one map operation, so a poisoned lock still guards a whole map.
        self.0.current.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A view of [`Catalogs`] that stays the same until it is refreshed.
#[derive(Clone, Debug)]
pub struct Snapshot {
    source: Catalogs,
    version: usize,
    by_slot: Arc<BySlot>,
}

impl Snapshot {
    /// Catches up with the set, and tells whether it had changed.
    ///
    /// This never allocates, and is one atomic load when nothing changed. The last snapshot to
    /// leave a replaced catalog frees it.
    pub fn refresh(&mut self) -> bool {
        let changed = self.source.0.version.load(Ordering::Relaxed) != self.version;
        if changed {
            (self.version, self.by_slot) = self.source.current();
        }
        changed
    }

    pub fn get(&self, slot: &str) -> Option<&Catalog> {
        self.by_slot.get(slot).map(Arc::as_ref)
    }

    /// Each slot's name and catalog, in the order of the names.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &Catalog)> {
        self.by_slot.iter().map(|(slot, catalog)| (slot.as_str(), catalog.as_ref()))
    }
}
