//! The shapes of a model's networks, as a recipe states them.

use tingdong_bundle::blocks::Block;

/// The width of a teacher's sentence vectors, and of the standard intent network's.
pub const SENTENCE_WIDTH: usize = 192;

/// A block with the number of its layer's outputs, or the width of one direction's state.
pub type BlockSpec = Block<usize, usize>;

/// Every width is a multiple of 16.
#[derive(Clone, Debug, PartialEq)]
pub struct Architecture {
    /// The width of a token's vector.
    pub width: usize,
    /// To the sentence's unit vector, which the classifier reads.
    pub intent: Vec<BlockSpec>,
    /// To each token's int8 states, which the heads read. The restraint network has the same blocks.
    pub slots: Vec<BlockSpec>,
    /// The width of a slot head's hidden layer.
    pub head: usize,
}

impl Architecture {
    /// The usual networks over token vectors of this width.
    pub fn standard(width: usize) -> Self {
        let context = [Block::Convolution(width), Block::BiLstm(128)];
        let sentence = [
            Block::Pool,
            Block::Dense(SENTENCE_WIDTH),
            Block::Residual(SENTENCE_WIDTH),
            Block::Residual(SENTENCE_WIDTH),
            Block::UnitLength,
        ];
        Self { width, intent: [&context[..], &sentence].concat(), slots: context.into(), head: 32 }
    }
}

/// That of the shipped models.
impl Default for Architecture {
    fn default() -> Self {
        Self::standard(128)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::autodiff::Parameters;
    use crate::network::{IntentNet, SlotNet};

    #[test]
    fn blocks_that_the_engine_would_refuse_are_refused_before_training() {
        use Block::{BiLstm, Convolution, Dense, Pool, UnitLength};
        let standard = Architecture::standard(16);
        let intent = |blocks: &[_]| Architecture { intent: blocks.into(), ..standard.clone() };
        let slots = |blocks: &[_]| Architecture { slots: blocks.into(), ..standard.clone() };
        for (architecture, expected) in [
            (intent(&[BiLstm(16), UnitLength]), "must pool"),
            (intent(&[BiLstm(16), Pool, Dense(20), UnitLength]), "block 3, Dense(20): a layer's"),
            (slots(&[Convolution(32), BiLstm(16)]), "block 1, Convolution(32): a layer has"),
            (slots(&[BiLstm(16), Dense(16)]), "must end in"),
            (Architecture { head: 20, ..standard.clone() }, "not 20"),
        ] {
            let (parameters, rng) = (&mut Parameters::default(), &mut fastrand::Rng::with_seed(0));
            let made = IntentNet::new(parameters, &architecture, rng)
                .and_then(|_| SlotNet::new(parameters, &architecture, rng));
            let message = made.err().expect("a refusal").to_string();
            assert!(message.contains(expected), "{message}");
        }
    }
}
