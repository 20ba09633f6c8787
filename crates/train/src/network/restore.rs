//! Turns a compact model back into trainable networks. Exporting them gives the same model.

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use tingdong::metadata::TRANSITION_UNIT;
use tingdong_bundle::layout::{self, Dense};
use tingdong_bundle::{Folder, restraint};

use super::intent::SHARPNESS;
use super::slots::{COLUMN_WIDTH, HEAD_WIDTH};
use super::trunk::{STATE, Trunk};
use super::{Encoder, FoldedHead, Network, Ranges, RestraintNet, Vectors};
use crate::autodiff::{Id, Matrix, Parameters};
use crate::quantize::WeightsReader;

impl Network {
    /// `folder` has passed the loader's checks.
    pub fn restore(folder: &Folder, rng: &mut Rng) -> Result<Self> {
        let metadata = &folder.metadata;
        let layout = metadata
            .compact
            .context("only a compact model with the trainer's own graphs can be trained further")?;
        let (weights, intent, slots) =
            (WeightsReader(&folder.weights), layout.intent, layout.slots);
        let whole = |dense: &Dense| weights.dense(dense, dense.outputs as usize);

        let mut parameters = Parameters::default();
        let table = Vectors::Table(parameters.add(weights.table(&layout.embeddings), 1.0));
        let encoder = Encoder::new(
            &metadata.encoders[0].name,
            &folder.vocabularies[0],
            layout.embeddings.width as usize,
            table,
        )?;
        let mut network = Self::new(parameters, encoder, rng);

        let hidden_layers: Vec<Matrix> =
            (0..slots.heads).map(|head| whole(&slots.hidden.nth(head))).collect();
        let own_heads = metadata
            .intents
            .iter()
            .filter_map(|intent| intent.voters.first())
            .map(|voter| voter.head as usize);
        let typical = own_heads.chain([0]).map(|head| hidden_layers[head].values());
        let typical = Matrix::from_rows(hidden_layers[0].values().len(), typical).mean_row();
        let mut layers = vec![
            (network.intent.projection, whole(&intent.projection)),
            (network.intent.hidden[0], whole(&intent.hidden[0])),
            (network.intent.hidden[1], whole(&intent.hidden[1])),
            (
                network.slots.shared_hidden,
                Matrix::new(hidden_layers[0].rows(), hidden_layers[0].width(), typical),
            ),
        ];
        let trunks = [
            trunk(&network.intent.trunk, &intent.trunk, &whole),
            trunk(&network.slots.trunk, &slots.trunk, &whole),
        ];
        let scales = |trunk: layout::Trunk| {
            [trunk.convolution.input_scale, trunk.directions[0].input.input_scale]
        };
        if let Some(stored) = layout.restraint {
            let restraint = RestraintNet::new(&mut network.parameters, network.slots.trunk, rng);
            layers.extend(trunk(&restraint.trunk, &stored.trunk, &whole));
            layers.push((restraint.output, weights.dense(&stored.output, restraint::COLUMNS)));
            network.restraint =
                Some(RestraintNet { ranges: Some(scales(stored.trunk)), ..restraint });
        }
        for (id, layer) in layers.into_iter().chain(trunks.into_iter().flatten()) {
            let expected = &network.parameters[id];
            ensure!(
                (layer.rows(), layer.width()) == (expected.rows(), expected.width()),
                "the model's layers have unusual sizes"
            );
            network.parameters[id] = layer;
        }
        network.intent.outside_classes = usize::from(metadata.outside_classes);
        let classifier = weights
            .dense(&intent.classifier, metadata.intents.len() + network.intent.outside_classes);
        network.parameters[network.intent.classifier] = classifier.scaled(1.0 / SHARPNESS);
        let hints = weights.table(&layout.hints);
        network.parameters[network.hints] = hints.gather(0..=metadata.slots.len());
        network.parameters[network.marks] = hints.gather(metadata.slots.len() + 1..hints.rows());
        network.gazetteer.clone_from(&folder.gazetteer);
        network.parameters[network.slots.intents] = weights.table(&slots.intents);

        for intent in &metadata.intents {
            let heads = intent.voters.iter().map(|voter| {
                let count = if voter.source.is_none() { intent.columns() } else { intent.tags() };
                let mut columns = Matrix::zeros(count, COLUMN_WIDTH);
                let stored = weights.dense(&slots.output.nth(voter.head), count).transposed();
                columns
                    .iter_mut()
                    .zip(stored.iter())
                    .for_each(|(column, stored)| column[..=HEAD_WIDTH].copy_from_slice(stored));
                let transitions = (0..intent.tags().pow(2))
                    .map(|at| weights.int8(voter.transitions, at) * TRANSITION_UNIT);
                let hidden = hidden_layers[voter.head as usize].clone();
                let start =
                    FoldedHead { hidden, columns, stored_transitions: Some(transitions.collect()) };
                network.slots.add_head(&mut network.parameters, intent, voter.source.clone(), start)
            });
            let heads = heads.collect();
            network.slots.heads.push(heads);
        }
        network.ranges = Some(Ranges {
            intent_trunk: scales(intent.trunk),
            slot_trunk: scales(slots.trunk),
            projection: intent.projection.input_scale,
            hidden: intent.hidden.map(|layer| layer.input_scale),
            classifier: intent.classifier.input_scale,
        });
        Ok(network)
    }
}

fn trunk(
    ids: &Trunk,
    stored: &layout::Trunk,
    whole: &impl Fn(&Dense) -> Matrix,
) -> [(Id, Matrix); 3] {
    let direction = |side: usize| {
        let (recurrent, input) =
            (whole(&stored.directions[side].recurrent), whole(&stored.directions[side].input));
        (
            ids.directions[side],
            Matrix::from_rows(input.width(), recurrent.iter().take(STATE).chain(input.iter())),
        )
    };
    [(ids.convolution, whole(&stored.convolution)), direction(0), direction(1)]
}
