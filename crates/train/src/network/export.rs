//! Quantizes trained networks into a model folder.

use std::collections::BTreeMap;

use tingdong::metadata::{self, Metadata, TRANSITION_UNIT, Voter};
use tingdong_bundle::blocks::Block;
use tingdong_bundle::layout::{CompactLayout, SlotNetwork, UNIT_SCALE};
use tingdong_bundle::{Folder, Part};

use super::intent::SHARPNESS;
use super::{Network, Ranges, RestraintNet, Vectors};
use crate::autodiff::{Matrix, Tape};
use crate::course::{Course, Sentence, Span};
use crate::onnx;
use crate::quantize::WeightsWriter;

/// How many sentences the activations' ranges are measured on.
const MEASURED: usize = 256;

/// The ranges of the intent and slot networks.
fn measure(network: &Network, course: &Course) -> Ranges {
    let (sentences, mut ranges) = (measured(course), Ranges::default());
    let (tape, batch) = (&mut Tape::reading(&network.parameters), network.batch(&sentences));
    let Network { intent, slots, .. } = network;
    let x = network.encode(tape, &batch);
    let whole = intent.trunk.followed_by(intent.classifier);
    whole.measure(tape, x.clone(), &batch.sentences, &mut ranges);

    let intent = |sentence: &Sentence| sentence.slots.as_ref().map_or(0, |slots| slots.intent);
    let intents = Vec::from_iter(sentences.iter().map(intent).enumerate());
    let (x, segments) = slots.condition(tape, x, &batch, &intents);
    slots.trunk.measure(tape, x, &segments, &mut ranges);
    ranges
}

/// The sentences that activations are measured on.
fn measured(course: &Course) -> Vec<Sentence> {
    let step = course.sentences.len().div_ceil(MEASURED);
    let mut sentences: Vec<Sentence> = course.sentences.iter().step_by(step).cloned().collect();
    sentences.iter_mut().step_by(4).for_each(|it| it.hints = Vec::<Span>::from(it.spans()));
    sentences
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
        let ranges = network.ranges.clone().unwrap_or_else(|| measure(network, course));
        let mut hints = parameters[network.hints].gather(0..=course.schema.slots.len());
        hints.push(parameters[network.gazetteer_hints].values());
        let hints = writer.table(&hints);
        let intent = intent_network(network, &ranges, &mut writer);
        graphs.insert(
            Part::IntentGraph(index),
            onnx::intent_graph(
                &intent,
                hints.width,
                intents.len() + network.intent.outside_classes,
            ),
        );
        let slots = (index == 0).then(|| slot_network(network, &ranges, &mut intents, &mut writer));
        if let Some(slots) = &slots {
            graphs.extend([
                (Part::SlotGraph, onnx::slot_graph(slots)),
                (Part::HeadGraph, onnx::head_graph(slots)),
            ]);
        }
        let restraint = network
            .restraint
            .as_ref()
            .map(|it| restraint_network(network, it, course, &mut writer));
        if let Some(blocks) = &restraint {
            graphs.insert(Part::RestraintGraph, onnx::restraint_graph(blocks, hints.width));
        }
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
        gazetteer: networks[0].gazetteer_section.clone(),
        host: None,
    };
    folder.metadata.compact =
        compact.map(|layout| CompactLayout { graphs_checksum: folder.graphs_checksum(), ..layout });
    folder
}

fn intent_network(network: &Network, ranges: &Ranges, writer: &mut WeightsWriter) -> Vec<Block> {
    let Network { intent, parameters, .. } = network;
    let mut blocks = intent.trunk.export(parameters, ranges, writer);
    let classifier = parameters[intent.classifier].scaled(SHARPNESS);
    blocks.push(Block::Dense(writer.dense(&classifier, ranges.of(intent.classifier))));
    blocks
}

fn restraint_network(
    network: &Network,
    restraint: &RestraintNet,
    course: &Course,
    writer: &mut WeightsWriter,
) -> Vec<Block> {
    let whole = restraint.trunk.followed_by(restraint.output);
    let ranges = restraint.ranges.clone().unwrap_or_else(|| {
        let (batch, mut ranges) = (network.batch(&measured(course)), Ranges::default());
        let tape = &mut Tape::reading(&network.parameters);
        let x = network.encode(tape, &batch);
        whole.measure(tape, x, &batch.sentences, &mut ranges);
        ranges
    });
    whole.export(&network.parameters, &ranges, writer)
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
        output.push(Matrix::zeros(hidden[0].width() + 1, 1));
    }
    SlotNetwork {
        intents: writer.table(&parameters[slots.intents].gather(0..intents.len())),
        blocks: slots.trunk.export(parameters, ranges, writer),
        heads: hidden.len() as u32,
        hidden: writer.stack(&hidden, UNIT_SCALE),
        output: writer.stack(&output, UNIT_SCALE),
    }
}
