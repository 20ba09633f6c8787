//! Memory that is allocated once, in which a pass puts its results one after another.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

/// Some rows in an [`Arena`].
#[derive(Clone, Copy, Default)]
pub struct Span {
    start: usize,
    end: usize,
    pub rows: usize,
    /// From one row to the next. It is their width too, unless they are overlapping windows.
    pub stride: usize,
}

impl Span {
    pub fn range(self) -> Range<usize> {
        self.start..self.end
    }
}

pub struct Arena<T> {
    values: Vec<T>,
    used: usize,
}

impl<T: Copy + Default> Arena<T> {
    pub fn new(capacity: usize) -> Self {
        Self { values: vec![T::default(); capacity], used: 0 }
    }

    pub fn values(&self) -> &[T] {
        &self.values
    }

    /// Frees all that follows `span`.
    pub fn keep(&mut self, span: Span) {
        self.used = span.end;
    }

    /// New rows, their stale values, and all the values before them.
    pub fn push(&mut self, rows: usize, width: usize) -> (Span, &mut [T], &[T]) {
        let span = Span { start: self.used, end: self.used + rows * width, rows, stride: width };
        self.used = span.end;
        let (earlier, new) = self.values[..span.end].split_at_mut(span.start);
        (span, new, earlier)
    }

    pub fn pair(&mut self, written: Span, read: Span) -> (&mut [T], &[T]) {
        let spans = self.values.get_disjoint_mut([written.range(), read.range()]);
        let [written, read] = spans.expect("two results never overlap");
        (written, read)
    }
}
