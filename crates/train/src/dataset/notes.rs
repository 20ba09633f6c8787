//! What reading left out or interpreted, said once for each file.

use std::collections::HashMap;
use std::sync::Arc;

use super::{Origin, Problem};

/// Different notes kept; the rest are counted.
const KEPT: usize = 200;

#[derive(Default)]
pub(super) struct Notes {
    /// Each note at its first place, with how many places it has.
    list: Vec<(Problem, usize)>,
    index: HashMap<(Arc<str>, String), usize>,
    omitted: usize,
}

impl Notes {
    pub fn add(&mut self, origin: Origin, message: impl Into<String>) {
        let key = (origin.file.clone(), message.into());
        if let Some(&at) = self.index.get(&key) {
            self.list[at].1 += 1;
        } else if self.list.len() < KEPT {
            self.list.push((Problem::new(origin, key.1.as_str()), 1));
            self.index.insert(key, self.list.len() - 1);
        } else {
            self.omitted += 1;
        }
    }

    pub fn into_lines(self) -> Vec<String> {
        let lines = self.list.into_iter().map(|(note, places)| match places {
            1 => note.to_string(),
            _ => format!("{note} ({places} places)"),
        });
        lines.chain((self.omitted > 0).then(|| format!("... and {} more", self.omitted))).collect()
    }
}
