//! Quantizes trained networks into a model folder.

use std::collections::BTreeMap;

use tingdong::metadata::{self, Metadata, TRANSITION_UNIT, Voter};
use tingdong_bundle::layout::{self, CompactLayout, IntentNetwork, Lstm, SlotNetwork, UNIT_SCALE};
use tingdong_bundle::{Folder, Part};

use super::intent::SHARPNESS;
use super::slots::HEAD_WIDTH;
use super::trunk::{STATE, Trunk};
use super::{Network, Noise, RestraintNet, Vectors};
use crate::autodiff::{Matrix, Tape, Var, value};
use crate::course::{Course, Sentence, Span};
use crate::onnx;
use crate::quantize::WeightsWriter;

/// How many sentences the activations' ranges are measured on.
const MEASURED: usize = 256;

/// The scale at which each layer's input is quantized.
#[derive(Clone, Copy, Debug)]
pub struct Ranges {
    /// The convolution's, then the LSTM's.
    pub intent_trunk: [f32; 2],
    pub slot_trunk: [f32; 2],
    pub projection: f32,
    pub hidden: [f32; 2],
    pub classifier: f32,
}

impl Ranges {
    fn measure(network: &Network, course: &Course) -> Self {
        let sentences = measured(course);
        let (mut tape, batch) = (Tape::reading(&network.parameters), network.batch(&sentences));
        let x = network.encode(&mut tape, &batch);
        let reading =
            network.intent.read(&mut tape, x.clone(), &batch.sentences, &mut Noise::none());
        let intents: Vec<_> = sentences
            .iter()
            .map(|sentence| sentence.slots.as_ref().map_or(0, |slots| slots.intent))
            .enumerate()
            .collect();
        let (told, segments) = network.slots.condition(&mut tape, x.clone(), &batch, &intents);
        let context =
            network.slots.trunk.read(&mut tape, told.clone(), &segments, &mut Noise::none());
        Self {
            intent_trunk: [&x, &reading.mixed].map(scale),
            slot_trunk: [&told, &context.mixed].map(scale),
            projection: scale(&reading.pooled),
            hidden: reading.hidden.each_ref().map(scale),
            classifier: scale(&reading.sentence),
        }
    }
}

/// The sentences that activations are measured on.
fn measured(course: &Course) -> Vec<Sentence> {
    let step = course.sentences.len().div_ceil(MEASURED);
    let mut sentences: Vec<Sentence> = course.sentences.iter().step_by(step).cloned().collect();
    sentences.iter_mut().step_by(4).for_each(|it| it.hints = Vec::<Span>::from(it.spans()));
    sentences
}

fn scale(activations: &Var) -> f32 {
    value(activations).largest().max(1e-6) * UNIT_SCALE
}

/// A model of `course`'s intents. Every network votes on the intent, and the first reads the slots.
///
/// The label, the threshold, the corrections and the host data are the caller's to fill in.
pub fn export(networks: &[Network], course: &Course) -> Folder {
    let mut writer = WeightsWriter::default();
    let mut graphs = BTreeMap::new();
    let mut intents = course.schema.intents.clone();
    let mut compact = None;
    for (index, network) in networks.iter().enumerate() {
        let (index, parameters) = (index as u8, &network.parameters);
        let ranges = network.ranges.unwrap_or_else(|| Ranges::measure(network, course));
        let mut hints = parameters[network.hints].gather(0..=course.schema.slots.len());
        hints.push(parameters[network.marks].values());
        let hints = writer.table(&hints);
        let intent = intent_network(network, &ranges, &mut writer);
        graphs.insert(
            Part::IntentGraph(index),
            onnx::intent_graph(&intent, intents.len() + network.intent.outside_classes),
        );
        let slots = (index == 0).then(|| slot_network(network, &ranges, &mut intents, &mut writer));
        if let Some(slots) = &slots {
            graphs.extend([
                (Part::SlotGraph, onnx::slot_graph(slots)),
                (Part::HeadGraph, onnx::head_graph(slots)),
            ]);
        }
        let restraint =
            network.restraint.map(|it| restraint_network(network, it, course, &mut writer));
        graphs.extend(restraint.map(|it| (Part::RestraintGraph, onnx::restraint_graph(&it))));
        let encoder = match &network.encoder.vectors {
            Vectors::Pretrained(bert) => bert.export(parameters, &hints, &mut writer),
            Vectors::Table(table) => {
                let embeddings = writer.table(&parameters[*table]);
                compact = slots.map(|slots| CompactLayout {
                    graphs_checksum: 0,
                    embeddings,
                    hints,
                    intent,
                    slots,
                    restraint,
                });
                onnx::table_encoder(&embeddings, &hints)
            }
        };
        graphs.insert(Part::EncoderGraph(index), encoder);
    }
    let mut folder = Folder {
        metadata: Metadata {
            label: String::new(),
            language: course.language,
            encoders: networks
                .iter()
                .map(|network| metadata::Encoder { name: network.encoder.name.clone() })
                .collect(),
            intents,
            outside_classes: networks[0].intent.outside_classes as u16,
            threshold: 0.0,
            doubt: 1.0,
            slots: course.schema.slots.clone(),
            corrections: Vec::new(),
            restraint: networks[0].restraint.is_some(),
            compact: None,
        },
        vocabularies: networks.iter().map(|network| network.encoder.pieces.to_vec()).collect(),
        graphs,
        weights: writer.bytes,
        gazetteer: networks[0].gazetteer.clone(),
        host: None,
    };
    folder.metadata.compact =
        compact.map(|layout| CompactLayout { graphs_checksum: folder.graphs_checksum(), ..layout });
    folder
}

fn intent_network(network: &Network, ranges: &Ranges, writer: &mut WeightsWriter) -> IntentNetwork {
    let (intent, parameters) = (&network.intent, &network.parameters);
    IntentNetwork {
        trunk: trunk(network, &intent.trunk, ranges.intent_trunk, writer),
        projection: writer.dense(&parameters[intent.projection], ranges.projection),
        hidden: [0, 1]
            .map(|layer| writer.dense(&parameters[intent.hidden[layer]], ranges.hidden[layer])),
        classifier: writer
            .dense(&parameters[intent.classifier].scaled(SHARPNESS), ranges.classifier),
    }
}

fn restraint_network(
    network: &Network,
    restraint: RestraintNet,
    course: &Course,
    writer: &mut WeightsWriter,
) -> layout::RestraintNetwork {
    let ranges = restraint.ranges.unwrap_or_else(|| {
        let (mut tape, batch) =
            (Tape::reading(&network.parameters), network.batch(&measured(course)));
        let x = network.encode(&mut tape, &batch);
        let context =
            restraint.trunk.read(&mut tape, x.clone(), &batch.sentences, &mut Noise::none());
        [&x, &context.mixed].map(scale)
    });
    layout::RestraintNetwork {
        trunk: trunk(network, &restraint.trunk, ranges, writer),
        output: writer.dense(&network.parameters[restraint.output], UNIT_SCALE),
    }
}

fn slot_network(
    network: &Network,
    ranges: &Ranges,
    intents: &mut [metadata::Intent],
    writer: &mut WeightsWriter,
) -> SlotNetwork {
    let (slots, parameters) = (&network.slots, &network.parameters);
    let (mut hidden, mut output) = (Vec::new(), Vec::new());
    for (intent, heads) in intents.iter_mut().zip(&slots.heads) {
        intent.voters.clear();
        for head in heads {
            let folded = slots.fold(parameters, head);
            let scores = folded.transitions(intent.tags());
            let quantize =
                |score: &f32| if slots.crf { (score / TRANSITION_UNIT).round() as i8 } else { 0 };
            // The start of a sentence is scored as if it followed an `O`.
            let transitions: Vec<i8> =
                scores.iter().chain(&scores[..intent.tags()]).map(quantize).collect();
            intent.voters.push(Voter {
                head: hidden.len() as u32,
                source: head.source.clone(),
                transitions: writer.tensor(&transitions),
            });
            output.push(folded.output_layer());
            hidden.push(folded.hidden);
        }
    }
    if hidden.is_empty() {
        // No intent uses this head. It keeps the graphs whole, and gives `add` a layer to start from.
        hidden.push(parameters[slots.shared_hidden].clone());
        output.push(Matrix::zeros(HEAD_WIDTH + 1, 1));
    }
    SlotNetwork {
        intents: writer.table(&parameters[slots.intents].gather(0..intents.len())),
        trunk: trunk(network, &slots.trunk, ranges.slot_trunk, writer),
        heads: hidden.len() as u32,
        hidden: writer.stack(&hidden, UNIT_SCALE),
        output: writer.stack(&output, UNIT_SCALE),
    }
}

fn trunk(
    network: &Network,
    trunk: &Trunk,
    scales: [f32; 2],
    writer: &mut WeightsWriter,
) -> layout::Trunk {
    layout::Trunk {
        convolution: writer.dense(&network.parameters[trunk.convolution], scales[0]),
        directions: trunk.directions.map(|id| {
            let layer = &network.parameters[id];
            let mut recurrent = layer.gather(0..=STATE);
            recurrent.row_mut(STATE).fill(0.0);
            Lstm {
                input: writer.dense(&layer.gather(STATE..layer.rows()), scales[1]),
                recurrent: writer.dense(&recurrent, UNIT_SCALE),
            }
        }),
    }
}
