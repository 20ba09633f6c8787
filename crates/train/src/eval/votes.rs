//! A model's vote tables, with names in place of indexes.

use tingdong::Model;
use tingdong_bundle::similarity::FULL_WEIGHT;

/// How much each slot model counts for each slot of one few-shot intent.
#[derive(Clone, Debug, PartialEq)]
pub struct VoteTable<'a> {
    pub intent: &'a str,
    /// The intent that each voter comes from. The first is this intent itself.
    pub sources: Vec<&'a str>,
    /// Each slot with one weight for each source. A slot's weights sum to one.
    pub slots: Vec<(&'a str, Vec<f32>)>,
}

impl<'a> VoteTable<'a> {
    /// One for each intent that has a vote.
    pub fn all(model: &'a Model) -> Vec<Self> {
        let metadata = model.metadata();
        let intents = metadata.intents.iter().zip(&model.bundle().manifest.votes);
        let tables = intents.filter(|(_, votes)| !votes.is_empty()).map(|(intent, votes)| {
            // A voter's row starts with its weight for words outside every slot.
            let rows = votes.chunks(1 + intent.tagged.len());
            let slots = (1..).zip(&intent.tagged).map(|(column, &slot)| {
                let weights =
                    rows.clone().map(|row| f32::from(row[column]) / f32::from(FULL_WEIGHT));
                (metadata.slots[usize::from(slot)].name.as_str(), weights.collect())
            });
            let sources = intent.voters.iter().map(|voter| voter.source.as_deref());
            Self {
                intent: &intent.name,
                sources: sources.map(|source| source.unwrap_or(&intent.name)).collect(),
                slots: slots.collect(),
            }
        });
        tables.filter(|table| !table.slots.is_empty()).collect()
    }
}
