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

mod index;
mod lookup;
mod mailbox;
mod numerals;
mod scan;
mod set;
mod sound;
mod spelling;

use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use core::fmt;

pub use lookup::{Candidates, Lookup, MAX_CANDIDATES};
pub use scan::Match;
pub use set::{Catalogs, Snapshot};

use crate::text::{Words, is_han};
use index::{Index, IndexBuilder, Key};
use spelling::Spelling;

/// The most names that a catalog may have.
pub const MAX_NAMES: usize = 1_000_000;
/// The most bytes that a name may have.
pub const MAX_NAME_BYTES: usize = 256;

/// Why a list of names was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CatalogError {
    #[error("the catalog has more than {MAX_NAMES} names")]
    TooManyNames,
    #[error("the name at index {index} is longer than {MAX_NAME_BYTES} bytes")]
    NameTooLong { index: usize },
}

/// An immutable list of names, indexed by how they are written, sound and may be misspelt.
///
/// Only building one allocates.
pub struct Catalog {
    /// The names as listed, end to end.
    names: String,
    /// Where each name starts in `names`, then where the last one ends.
    bounds: Vec<u32>,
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
}

impl Catalog {
    /// Indexes `names`. An entry's index is its position among them.
    ///
    /// A name with no words, such as a blank one, keeps its position and matches nothing.
    pub fn new(names: impl IntoIterator<Item: AsRef<str>>) -> Result<Self, CatalogError> {
        let (mut listed, mut bounds) = (String::new(), vec![0]);
        let [mut exact, mut sounds, mut spellings] = <[IndexBuilder; 3]>::default();
        let (mut most_bytes, mut most_pieces, mut short_names) = (0, 0, 0);
        let mut words = Words::default();
        for (index, name) in names.into_iter().enumerate() {
            let name = name.as_ref();
            if index == MAX_NAMES {
                return Err(CatalogError::TooManyNames);
            }
            if name.len() > MAX_NAME_BYTES || words.read(name).is_err() {
                return Err(CatalogError::NameTooLong { index });
            }
            listed.push_str(name);
            bounds.push(listed.len() as u32);
            if words.is_empty() {
                continue;
            }
            short_names +=
                usize::from(words.len() == 2 && words.iter().all(|w| w.starts_with(is_han)));
            let all = 0..words.len();
            exact.add(Key::of_words(words.iter()), index);
            most_bytes = most_bytes.max(words.iter().map(str::len).sum());
            sound::for_each_reading(&words, all.clone(), |reading| {
                sound::Keys::of(reading).iter().for_each(|key| sounds.add(key, index));
                most_pieces = most_pieces.max(reading.len());
            });
            if let Some(spelling) = Spelling::of(&words, all) {
                spelling.for_each_own_key(|key| spellings.add(key, index));
            }
        }
        listed.shrink_to_fit();
        bounds.shrink_to_fit();
        let [exact, sounds, spellings] = [exact, sounds, spellings].map(IndexBuilder::finish);
        let catalog = Self {
            names: listed,
            bounds,
            exact,
            sounds,
            spellings,
            most_bytes,
            most_pieces,
            short_names,
            by_ear: false,
        };
        Ok(Self { by_ear: catalog.has_close_spellings(), ..catalog })
    }

    /// How many names were listed, blank ones included.
    pub fn len(&self) -> usize {
        self.bounds.len() - 1
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// A name in its listed spelling; empty for an index past the end.
    pub fn name(&self, index: usize) -> &str {
        match self.bounds.get(index..) {
            Some(&[start, end, ..]) => &self.names[start as usize..end as usize],
            _ => "",
        }
    }
}

/// Shows no names: they are the owner's private data.
impl fmt::Debug for Catalog {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Catalog").field("len", &self.len()).finish_non_exhaustive()
    }
}
