//! The rows and cells of a table.

/// A row with at least one filled cell.
pub(super) struct Row {
    pub at: usize,
    /// The filled cells, from left to right.
    pub cells: Vec<Cell>,
    /// How many cells it has, empty ones included.
    pub width: usize,
}

pub(super) struct Cell {
    pub column: usize,
    pub at: usize,
    /// Trimmed.
    pub text: String,
}

impl Row {
    pub fn cell(&self, column: usize) -> Option<&Cell> {
        self.cells.binary_search_by_key(&column, |cell| cell.column).ok().map(|at| &self.cells[at])
    }

    pub fn same_as(&self, other: &Row) -> bool {
        self.cells.iter().map(|cell| &cell.text).eq(other.cells.iter().map(|cell| &cell.text))
    }
}
