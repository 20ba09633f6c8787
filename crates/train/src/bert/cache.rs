//! Keeps the frozen layers' output, which every epoch would otherwise compute again.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use half::f16;
use half::slice::HalfFloatSliceExt;

use crate::autodiff::Matrix;

/// Once full it takes no more: epochs are cycles, so evicting would only lose what comes next.
pub struct Cache(Mutex<Kept>);

struct Kept {
    sentences: HashMap<Box<[u32]>, Arc<[f16]>>,
    free_bytes: usize,
}

impl Cache {
    pub fn new(bytes: usize) -> Self {
        Self(Mutex::new(Kept { sentences: HashMap::new(), free_bytes: bytes }))
    }

    /// The sentences' rows, one after another. `compute` gets those that are not kept.
    ///
    /// Fresh rows are rounded like kept ones, so no result depends on what the cache holds.
    pub fn rows(
        &self,
        sentences: &[&[u32]],
        width: usize,
        compute: impl FnOnce(&[&[u32]]) -> Vec<Matrix>,
    ) -> Matrix {
        let mut found: HashMap<&[u32], Arc<[f16]>> = HashMap::new();
        let mut missing = Vec::new();
        for &sentence in sentences {
            match self.lock().sentences.get(sentence) {
                Some(rows) => drop(found.insert(sentence, rows.clone())),
                None => missing.push(sentence),
            }
        }
        missing.sort_unstable();
        missing.dedup();
        for (&sentence, rows) in missing.iter().zip(compute(&missing)) {
            let rows: Arc<[f16]> = rows.values().iter().copied().map(f16::from_f32).collect();
            self.lock().keep(sentence, &rows);
            found.insert(sentence, rows);
        }
        let mut values = Vec::new();
        for sentence in sentences {
            values.extend(found[sentence].to_f32_vec());
        }
        Matrix::new(values.len() / width, width, values)
    }

    fn lock(&self) -> MutexGuard<'_, Kept> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Kept {
    fn keep(&mut self, sentence: &[u32], rows: &Arc<[f16]>) {
        let bytes = size_of_val(sentence) + size_of_val(&**rows);
        if bytes <= self.free_bytes
            && self.sentences.insert(sentence.into(), rows.clone()).is_none()
        {
            self.free_bytes -= bytes;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Asks for the same batch twice; `expected` is how many sentences each time computes.
    fn check(bytes: usize, expected: [usize; 2]) {
        let cache = Cache::new(bytes);
        for expected in expected {
            let rows = cache.rows(&[&[2], &[1], &[2]], 1, |missing| {
                assert_eq!(missing.len(), expected);
                missing.iter().map(|s| Matrix::new(1, 1, vec![s[0] as f32 + 1e-5])).collect()
            });
            assert_eq!(rows.values(), [2.0, 1.0, 2.0]);
        }
    }

    #[test]
    fn a_sentence_is_computed_once_while_there_is_room() {
        check(12, [2, 0]);
        check(11, [2, 1]);
        check(0, [2, 2]);
    }
}
