//! Turns a compact model back into trainable networks. Exporting them gives the same model.

use anyhow::{Context, Result, bail};
use fastrand::Rng;
use tingdong::metadata::{Intent, TRANSITION_UNIT};
use tingdong_bundle::blocks::Block;
use tingdong_bundle::layout::{Dense, SlotNetwork};
use tingdong_bundle::{Folder, restraint};

use super::intent::SHARPNESS;
use super::trunk::{Trunk, specs};
use super::{Architecture, Encoder, FoldedHead, Network, Ranges, RestraintNet, Vectors};
use crate::autodiff::{Matrix, Parameters};
use crate::quantize::WeightsReader;

impl Network {
    /// `folder` has passed the loader's checks.
    pub fn restore(folder: &Folder, rng: &mut Rng) -> Result<Self> {
        let (metadata, weights) = (&folder.metadata, WeightsReader(&folder.weights));
        let layout = (metadata.compact.as_ref())
            .context("only a compact model with the trainer's own graphs can be trained further")?;
        let (intent, classifier) = split_output(&layout.intent)?;
        let architecture = Architecture {
            width: layout.embeddings.width as usize,
            intent: specs(intent),
            slots: specs(&layout.slots.blocks),
            head: layout.slots.hidden.outputs as usize,
        };
        let mut parameters = Parameters::default();
        let table = Vectors::Table(parameters.add(weights.table(&layout.embeddings), 1.0));
        let (name, pieces) = (&metadata.encoders[0].name, &folder.vocabularies[0]);
        let encoder = Encoder::new(name, pieces, architecture.width, table)?;
        let mut network = Self::new(parameters, encoder, &architecture, rng)?;

        let (parameters, mut ranges) = (&mut network.parameters, Ranges::default());
        let hints = weights.table(&layout.hints);
        parameters[network.hints] = hints.gather(0..=metadata.slots.len());
        parameters[network.gazetteer_hints] = hints.gather(metadata.slots.len() + 1..hints.rows());
        network.gazetteer_section.clone_from(&folder.gazetteer);

        network.intent.trunk.restore(parameters, intent, weights, &mut ranges);
        network.intent.outside_classes = usize::from(metadata.outside_classes);
        let classes = metadata.intents.len() + network.intent.outside_classes;
        parameters[network.intent.classifier] =
            weights.dense(classifier, classes).scaled(1.0 / SHARPNESS);
        ranges.0.insert(network.intent.classifier, classifier.input_scale);

        parameters[network.slots.intents] = weights.table(&layout.slots.intents);
        network.slots.trunk.restore(parameters, &layout.slots.blocks, weights, &mut ranges);
        network.ranges = Some(ranges);
        network.restore_heads(&layout.slots, &metadata.intents, weights);
        if let Some(blocks) = &layout.restraint {
            network.restore_restraint(blocks, weights, rng)?;
        }
        Ok(network)
    }

    fn restore_heads(&mut self, stored: &SlotNetwork, intents: &[Intent], weights: WeightsReader) {
        let width = stored.hidden.outputs as usize;
        let hidden: Vec<Matrix> =
            (0..stored.heads).map(|head| weights.dense(&stored.hidden.nth(head), width)).collect();
        let own_heads = intents.iter().filter_map(|intent| intent.voters.first());
        let typical = own_heads.map(|it| it.head as usize).chain([0]).map(|it| hidden[it].values());
        let typical = Matrix::from_rows(hidden[0].values().len(), typical).mean_row();
        self.parameters[self.slots.shared_hidden] = Matrix::from_rows(width, [typical]);

        for intent in intents {
            let heads = intent.voters.iter().map(|voter| {
                let count = if voter.source.is_none() { intent.columns() } else { intent.tags() };
                let transitions = (0..intent.tags().pow(2))
                    .map(|at| weights.int8(voter.transitions, at) * TRANSITION_UNIT);
                let start = FoldedHead::stored(
                    hidden[voter.head as usize].clone(),
                    &weights.dense(&stored.output.nth(voter.head), count),
                    transitions.collect(),
                );
                self.slots.add_head(&mut self.parameters, intent, voter.source.clone(), start)
            });
            let heads = heads.collect();
            self.slots.heads.push(heads);
        }
    }

    fn restore_restraint(
        &mut self,
        stored: &[Block],
        weights: WeightsReader,
        rng: &mut Rng,
    ) -> Result<()> {
        let ((blocks, layer), mut ranges) = (split_output(stored)?, Ranges::default());
        let trunk = Trunk::new(&mut self.parameters, self.encoder.width, &specs(blocks), rng)?;
        trunk.restore(&mut self.parameters, blocks, weights, &mut ranges);
        let output = self.parameters.add(weights.dense(layer, restraint::COLUMNS), 1.0);
        ranges.0.insert(output, layer.input_scale);
        self.restraint = Some(RestraintNet { trunk, output, ranges: Some(ranges) });
        Ok(())
    }
}

/// A network's trunk and its output layer.
fn split_output(blocks: &[Block]) -> Result<(&[Block], &Dense)> {
    let [trunk @ .., Block::Dense(output)] = blocks else {
        bail!("only a network that ends in a dense layer can be trained further")
    };
    Ok((trunk, output))
}
