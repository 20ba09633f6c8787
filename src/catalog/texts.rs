//! Many short strings in two allocations.

use alloc::string::String;
use alloc::vec::Vec;

#[derive(Default)]
pub(super) struct Texts {
    /// The strings, end to end.
    all: String,
    ends: Vec<u32>,
}

impl Texts {
    pub fn len(&self) -> usize {
        self.ends.len()
    }

    /// Adds a string at `index`, which is past the last. Those between are empty.
    pub fn put(&mut self, index: usize, text: &str) {
        self.ends.resize(index, self.all.len() as u32);
        self.all.push_str(text);
        self.ends.push(self.all.len() as u32);
    }

    /// Empty for an index past the end.
    pub fn get(&self, index: usize) -> &str {
        let Some(&end) = self.ends.get(index) else { return "" };
        let start = index.checked_sub(1).map_or(0, |last| self.ends[last]);
        &self.all[start as usize..end as usize]
    }

    pub fn shrink_to_fit(&mut self) {
        self.all.shrink_to_fit();
        self.ends.shrink_to_fit();
    }
}
