//! The most that a dataset may hold. More is refused before it costs time or memory.

/// Examples in a dataset, those made from templates included.
pub const EXAMPLES: usize = 2_000_000;
/// Bytes of examples and listed values, once templates are expanded and lists are shared out.
pub const DATASET_BYTES: usize = 1 << 30;
/// Bytes in one file, and in a workbook once it is unpacked.
pub const FILE_BYTES: u64 = 512 << 20;
/// Levels of nesting in JSON, YAML and templates.
pub const DEPTH: usize = 32;
/// Bytes that the aliases of a YAML file may copy.
pub const ALIAS_BYTES: usize = 16 << 20;
/// Bytes of a YAML file that are parsed again, after each quoted text that had to be indented.
pub const REPARSED_BYTES: usize = 256 << 20;
/// Bytes in a sentence, a template, a name or a value.
pub const TEXT_BYTES: usize = 4096;
/// Parts of a template, once its rules and lists are put in their places.
pub const TEMPLATE_PARTS: usize = 100_000;
/// Slot values in one example.
pub const LABELS: usize = 64;
/// Examples drawn from one template.
pub const SAMPLES: usize = 10_000;
