//! The owner's own names (contacts, devices, rooms, playlists), loaded at run time.
//!
//! ```
//! use tingdong::catalog::{Catalog, Lookup};
//! use tingdong::text::Words;
//!
//! let contacts = Catalog::new(["李雷", "张山"])?;
//! let mut words = Words::default();
//! words.read("打电话给张珊")?;
//! assert_eq!(contacts.lookup(&words, 4..6), Lookup::Found { index: 1, exact: false });
//! assert_eq!(contacts.name(1), "张山");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod builder;
mod index;
mod lookup;
mod mailbox;
mod numerals;
mod scan;
mod set;
mod sound;
mod spelling;
mod texts;
mod traits;

use alloc::vec::Vec;
use core::fmt;

pub use builder::CatalogBuilder;
pub use lookup::{Candidates, Lookup, MAX_CANDIDATES};
pub use scan::Match;
pub use set::{Catalogs, Snapshot};

pub(crate) use traits::{Companion, key_of_text};

use index::Index;
use texts::Texts;
use traits::TraitsTable;

/// The most names that a catalog may have, aliases included.
pub const MAX_NAMES: usize = 1_000_000;
/// The most bytes that a name, an alias, an id or a value in `with` may have.
pub const MAX_NAME_BYTES: usize = 256;
/// The indexes hold forms: a name has its entry's number, and the aliases count from this one.
const FIRST_ALIAS: usize = MAX_NAMES;

/// Why a list of names was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CatalogError {
    #[error("the catalog has more than {MAX_NAMES} names")]
    TooManyNames,
    #[error("the entry at index {index} has a name or an id of over {MAX_NAME_BYTES} bytes")]
    NameTooLong { index: usize },
}

/// One thing of the owner's. All but its name may be left to [`Entry::named`].
#[derive(Clone, Copy, Default)]
pub struct Entry<'a> {
    pub name: &'a str,
    /// Your own key for it, which comes back with a match.
    pub id: Option<&'a str>,
    /// Other things that the owner calls it.
    pub aliases: &'a [&'a str],
    /// Other slots, and their values that it goes with, such as its room. A slot may repeat.
    pub with: &'a [(&'a str, &'a str)],
    /// If there are any, only these intents are carried out on it.
    pub intents: &'a [&'a str],
}

impl<'a> Entry<'a> {
    pub fn named(name: &'a str) -> Self {
        Self { name, ..Self::default() }
    }
}

/// An immutable list of entries, indexed by how they are written, sound and may be misspelt.
///
/// Only building one allocates.
pub struct Catalog {
    names: Texts,
    ids: Texts,
    aliases: Texts,
    /// The entry of each alias.
    alias_owners: Vec<u32>,
    traits: TraitsTable,
    exact: Index,
    sounds: Index,
    spellings: Index,
    /// The longest name's normal form in bytes, and the longest reading in pieces: a scan looks
    /// no further than these from each word.
    most_bytes: usize,
    most_pieces: usize,
    /// How many names are two Han characters. The more there are, the likelier it is that any
    /// two syllables sound like one of them by chance.
    short_names: usize,
    /// Whether a misspelling must sound like the name.
    by_ear: bool,
    is_exclusive: bool,
}

impl Catalog {
    /// Indexes `names`. An entry's index is its position among them.
    ///
    /// A name with no words, such as a blank one, keeps its position and matches nothing.
    pub fn new(names: impl IntoIterator<Item: AsRef<str>>) -> Result<Self, CatalogError> {
        let mut builder = CatalogBuilder::default();
        names.into_iter().try_for_each(|name| builder.add(&Entry::named(name.as_ref())))?;
        Ok(builder.finish())
    }

    /// Like [`Self::new`], for entries that say more than their names.
    pub fn from_entries<'a>(
        entries: impl IntoIterator<Item = Entry<'a>>,
    ) -> Result<Self, CatalogError> {
        let mut builder = CatalogBuilder::default();
        entries.into_iter().try_for_each(|entry| builder.add(&entry))?;
        Ok(builder.finish())
    }

    /// Makes it the only source of its slot's values. A command with any other, even one that the
    /// model lists, is refused as [`Unlisted`](crate::Reason::Unlisted).
    pub fn exclusive(self) -> Self {
        Self { is_exclusive: true, ..self }
    }

    pub fn is_exclusive(&self) -> bool {
        self.is_exclusive
    }

    /// How many entries were listed, blank ones included.
    pub fn len(&self) -> usize {
        self.names.len()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// A name in its listed spelling; empty for an index past the end.
    pub fn name(&self, index: usize) -> &str {
        self.names.get(index)
    }

    /// An empty id is none.
    pub fn id(&self, index: usize) -> Option<&str> {
        Some(self.ids.get(index)).filter(|id| !id.is_empty())
    }

    /// Each other slot and value that an entry goes with.
    pub fn with(&self, index: usize) -> impl Iterator<Item = (&str, &str)> + Clone {
        self.companions(index).iter().map(|it| (&*it.slot, &*it.value))
    }

    /// The intents that an entry allows; none if it allows all.
    pub fn intents(&self, index: usize) -> impl ExactSizeIterator<Item = &str> + Clone {
        self.traits.get(index).intents.iter().map(|intent| &**intent)
    }

    pub fn allows(&self, index: usize, intent: &str) -> bool {
        self.intents(index).len() == 0 || self.intents(index).any(|allowed| allowed == intent)
    }

    /// The slots that its entries go with. One may repeat.
    pub fn named_slots(&self) -> impl Iterator<Item = &str> {
        self.traits.distinct.iter().flat_map(|traits| &traits.with).map(|it| &*it.slot)
    }

    /// The intents that its entries allow by name. One may repeat.
    pub fn named_intents(&self) -> impl Iterator<Item = &str> {
        self.traits.distinct.iter().flat_map(|traits| &traits.intents).map(|it| &**it)
    }

    pub(crate) fn companions(&self, index: usize) -> &[Companion] {
        &self.traits.get(index).with
    }

    /// Whether any entry goes with a value or limits its intents.
    pub(crate) fn has_traits(&self) -> bool {
        self.traits.distinct.len() > 1
    }

    fn form(&self, form: usize) -> &str {
        form.checked_sub(FIRST_ALIAS).map_or_else(|| self.name(form), |at| self.aliases.get(at))
    }

    fn owner(&self, form: usize) -> usize {
        form.checked_sub(FIRST_ALIAS).map_or(form, |at| self.alias_owners[at] as usize)
    }
}

/// Shows no names: they are the owner's private data.
impl fmt::Debug for Catalog {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Catalog").field("len", &self.len()).finish_non_exhaustive()
    }
}
