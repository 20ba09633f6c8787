/// Hears how a long job is going.
pub trait Progress: Sync {
    /// A stage of this many steps begins.
    fn stage(&self, _name: &str, _steps: usize) {}
    fn advance(&self, _steps: usize) {}
    /// Something worth a line of its own, such as a round's count of pseudo-labels.
    fn note(&self, _message: &str) {}
}

/// Ignores it all.
pub struct Silent;

impl Progress for Silent {}
