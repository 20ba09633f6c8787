//! What a user may choose about training. The defaults suit every dataset.

use tingdong::Language;
use tingdong_bundle::Folder;

#[derive(Clone, Debug, Default)]
pub struct Settings {
    pub seed: u64,
    /// Without it, the dataset's own.
    pub language: Option<Language>,
    /// The user's name for the model.
    pub label: String,
    /// A compact model of the same language to start from. Without it, the shipped one.
    pub base: Option<Folder>,
    /// Sentences for self-training.
    pub unlabelled: Vec<String>,
    /// BERT checkpoints, by name or folder, for a full-size model. Without any, it is compact.
    pub encoders: Vec<String>,
    /// How many of an encoder's top layers are fine-tuned; `usize::MAX` is all of it.
    pub tuned_layers: usize,
    /// A checkpoint whose full-size system is trained first and distilled into the model.
    pub teacher: Option<String>,
    /// Keeps the hashes of the examples' values out of the gazetteer.
    pub forget_values: bool,
    pub method: Method,
}

/// The parts of the method. The switches exist to measure what each part is worth.
#[derive(Clone, Debug)]
pub struct Method {
    /// Scales the number of training steps.
    pub effort: f32,
    /// How many many-shot slot models are transferred to a few-shot intent; `usize::MAX` is all.
    /// Without it two, or none where there are so many few-shot intents that the file would swell.
    pub sources: Option<usize>,
    /// δ1: a pseudo-label's class must be likelier than this.
    pub accept_above: f32,
    /// δ2: every other class must be less likely than this.
    pub others_below: f32,
    /// The most rounds of self-training.
    pub rounds: usize,
    /// FGM in the last fit.
    pub adversarial: bool,
    /// False trains one shared trunk on a joint loss, and does not tell it the intent.
    pub serial: bool,
    /// False cuts the slot LSTM's links between tokens.
    pub recurrent: bool,
    /// False tags each word alone.
    pub crf: bool,
}

impl Default for Method {
    fn default() -> Self {
        Self {
            effort: 1.0,
            sources: None,
            accept_above: 0.95,
            others_below: 0.15,
            rounds: 5,
            adversarial: true,
            serial: true,
            recurrent: true,
            crf: true,
        }
    }
}
