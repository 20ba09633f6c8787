//! The most that a dataset may hold. More is refused before it costs time or memory.

/// Examples in a dataset, those made from templates included.
pub const EXAMPLES: usize = 2_000_000;
/// Bytes in one file.
pub const FILE_BYTES: u64 = 512 << 20;
/// Levels of nesting in JSON, YAML and templates.
pub const DEPTH: usize = 32;
/// Bytes in a sentence, a template, a name or a value.
pub const TEXT_BYTES: usize = 4096;
/// Slot values in one example.
pub const LABELS: usize = 64;
/// Problems that one failed read shows; the rest are counted.
pub const SHOWN_PROBLEMS: usize = 20;
