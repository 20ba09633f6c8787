//! Makes a catalog, an entry at a time.

use super::index::{IndexBuilder, Key};
use super::spelling::Spelling;
use super::texts::Texts;
use super::traits::TraitsBuilder;
use super::{Catalog, CatalogError, Entry, FIRST_ALIAS, MAX_NAME_BYTES, MAX_NAMES, sound};
use crate::text::{Words, is_han};
use alloc::vec::Vec;

/// For entries that are not all in memory at once, as when they are read from a file.
#[derive(Default)]
pub struct CatalogBuilder {
    names: Texts,
    ids: Texts,
    aliases: Texts,
    alias_owners: Vec<u32>,
    traits: TraitsBuilder,
    exact: IndexBuilder,
    sounds: IndexBuilder,
    spellings: IndexBuilder,
    most_bytes: usize,
    most_pieces: usize,
    short_names: usize,
    words: Words,
}

impl CatalogBuilder {
    /// Adds the next entry. One that is refused changes nothing.
    pub fn add(&mut self, entry: &Entry) -> Result<(), CatalogError> {
        let index = self.names.len();
        if index + self.aliases.len() + entry.aliases.len() >= MAX_NAMES {
            return Err(CatalogError::TooManyNames);
        }
        let is_long = |text: &str| text.len() > MAX_NAME_BYTES;
        let mut is_unreadable = |name: &str| is_long(name) || self.words.read(name).is_err();
        if entry.id.is_some_and(is_long)
            || entry.with.iter().any(|(_, value)| is_long(value))
            || entry.aliases.iter().any(|alias| is_unreadable(alias))
            || is_unreadable(entry.name)
        {
            return Err(CatalogError::NameTooLong { index });
        }
        self.index_words(index);
        self.names.put(index, entry.name);
        for alias in entry.aliases {
            self.words.read(alias).expect("it was read above");
            self.index_words(FIRST_ALIAS + self.aliases.len());
            self.aliases.put(self.aliases.len(), alias);
            self.alias_owners.push(index as u32);
        }
        if let Some(id) = entry.id {
            self.ids.put(index, id);
        }
        self.traits.add(index, entry, &mut self.words);
        Ok(())
    }

    /// Lists a form under the words that were read last.
    fn index_words(&mut self, form: usize) {
        let words = &self.words;
        if words.is_empty() {
            return;
        }
        self.short_names +=
            usize::from(words.len() == 2 && words.iter().all(|w| w.starts_with(is_han)));
        self.exact.add(Key::of_words(words.iter()), form);
        self.most_bytes = self.most_bytes.max(words.iter().map(str::len).sum());
        sound::for_each_reading(words, 0..words.len(), |reading| {
            sound::Keys::of(reading).iter().for_each(|key| self.sounds.add(key, form));
            self.most_pieces = self.most_pieces.max(reading.len());
        });
        if let Some(spelling) = Spelling::of(words, 0..words.len()) {
            spelling.for_each_own_key(|key| self.spellings.add(key, form));
        }
    }

    pub fn finish(mut self) -> Catalog {
        for texts in [&mut self.names, &mut self.ids, &mut self.aliases] {
            texts.shrink_to_fit();
        }
        let catalog = Catalog {
            names: self.names,
            ids: self.ids,
            aliases: self.aliases,
            alias_owners: self.alias_owners,
            traits: self.traits.table,
            exact: self.exact.finish(),
            sounds: self.sounds.finish(),
            spellings: self.spellings.finish(),
            most_bytes: self.most_bytes,
            most_pieces: self.most_pieces,
            short_names: self.short_names,
            by_ear: false,
            is_exclusive: false,
        };
        Catalog { by_ear: catalog.has_close_spellings(), ..catalog }
    }
}
