//! Networks of any blocks, and what each executor makes of them.

use fastrand::Rng;
use tingdong::Executor::{Auto, Onnx};
use tingdong::Model;
use tingdong::text::MAX_TOKENS;
use tingdong_bundle::blocks::Block::{
    self, BiLstm, Convolution, Dense, Pool, Residual, Tanh, UnitLength,
};
use tingdong_bundle::blocks::{Rows, Shape, trace};
use tingdong_bundle::layout::{UNIT_SCALE, WINDOW};
use tingdong_bundle::{Folder, HostData, restraint};
use tingdong_train::BlockSpec;
use tingdong_train::quantize::WeightsWriter;

use crate::fixture::*;

/// Blocks with random weights, or `None` if they do not fit together.
fn random_blocks(
    specs: &[BlockSpec],
    weights: &mut WeightsWriter,
    rng: &mut Rng,
) -> Option<Vec<Block>> {
    let output = |blocks: &[Block]| trace(blocks, Rows::Floats(Shape::tokens(WIDTH)), 1).ok();
    let mut blocks = Vec::new();
    for spec in specs {
        let (inputs, scale) = match (spec, output(&blocks)?.output) {
            (Convolution(_), rows) => (WINDOW * rows.either().width, 0.023),
            (_, Rows::Floats(rows)) => (rows.width, 0.023),
            (_, Rows::Int8(rows)) => (rows.width, UNIT_SCALE),
        };
        blocks.push(spec.map(
            (&mut *weights, &mut *rng),
            |(weights, rng), &outputs| weights.dense(&layer(inputs, outputs, 1.5, rng), scale),
            |(weights, rng), &state| bilstm(inputs, state, scale, weights, rng),
        ));
    }
    output(&blocks).map(|_| blocks)
}

/// The small model with other networks. Each list is followed by the blocks that its output needs.
fn model_of(intent: &[BlockSpec], slots: &[BlockSpec], restraint: &[BlockSpec]) -> Option<Folder> {
    let mut folder = compact(1);
    let (mut weights, mut rng) = (WeightsWriter { bytes: folder.weights }, Rng::with_seed(3));
    let mut network =
        |specs: &[_], end: &[_]| random_blocks(&[specs, end].concat(), &mut weights, &mut rng);
    let layout = folder.metadata.compact.as_mut().unwrap();
    layout.intent = network(intent, &[UnitLength, Dense(CLASSES.next_multiple_of(16))])?;
    layout.slots.blocks = network(slots, &[BiLstm(STATE)])?;
    layout.restraint = Some(network(restraint, &[Dense(restraint::COLUMNS.next_multiple_of(16))])?);
    folder.weights = weights.bytes;
    write_graphs(&mut folder);
    Some(folder)
}

/// It has every kind of block, each kind that reads rows after both floats and int8.
pub fn deep() -> Folder {
    model_of(
        &[Convolution(WIDTH), BiLstm(16), BiLstm(16), Pool, Dense(16), Residual(16)],
        &[Dense(16), Tanh, Convolution(16), UnitLength, Tanh, Residual(16)],
        &[BiLstm(16), Tanh, UnitLength, Tanh],
    )
    .unwrap()
}

/// For sentences of several lengths, what the restraint, intent and slot networks each give.
pub fn scores(model: &Model) -> Vec<Vec<f32>> {
    let (mut networks, mut rng, mut all) = (model.networks(), Rng::with_seed(5), Vec::new());
    for length in (1..=18).chain([MAX_TOKENS]) {
        let tokens = Vec::from_iter((0..length).map(|_| rng.u32(..26)));
        let hints = Vec::from_iter((0..length).map(|_| rng.u16(..4)));
        let words = Vec::from_iter((0..length as u16).filter(|&it| length > 18 || it % 3 != 1));
        networks.encode(0, &tokens, &hints).unwrap();
        networks.read_slots(length % 3, &words).unwrap();
        // The other networks must leave the slot network's states alone.
        if model.metadata().restraint {
            all.push(networks.restraint_scores().unwrap().values.to_vec());
        }
        all.push(networks.intent_logits(0).unwrap().to_vec());
        let columns = model.metadata().intents[0].columns();
        all.push(networks.head_scores(length as u32 % 3, columns).unwrap().values.to_vec());
    }
    all
}

/// A last bit may round one int8 value the other way, so a few scores may differ a little.
#[track_caller]
pub fn assert_scores_agree(a: &Model, b: &Model) {
    let gap = |(a, b): (Vec<f32>, Vec<f32>)| {
        assert!(a.len() == b.len() && a.iter().any(|score| score.abs() > 1e-3));
        a.iter().zip(b).map(|(a, b)| (a - b).abs()).max_by(f32::total_cmp).unwrap()
    };
    let gaps: Vec<f32> = scores(a).into_iter().zip(scores(b)).map(gap).collect();
    assert!(gaps.iter().all(|&gap| gap < 0.2), "{gaps:?}");
    assert!(gaps.iter().filter(|&&gap| gap > 1e-4).count() <= gaps.len() / 5, "{gaps:?}");
}

#[test]
fn every_block_is_the_same_on_each_executor() {
    let mut folder = deep();
    let [tuned, tract] = [Auto, Onnx].map(|executor| open(&folder, executor).unwrap());
    assert_ne!(tuned.executor_name(), tract.executor_name());
    assert_scores_agree(&tuned, &tract);
    // Without the layout, tract runs the layers on our operators.
    folder.metadata.compact = None;
    assert_scores_agree(&tuned, &open(&folder, Auto).unwrap());
}

#[test]
fn any_blocks_that_fit_run_alike() {
    let mut rng = Rng::with_seed(11);
    let mut specs = || {
        let kinds =
            [Dense(32), Dense(48), Residual(32), Convolution(32), BiLstm(16), Tanh, UnitLength];
        Vec::from_iter((0..rng.usize(..5)).map(|_| rng.choice(kinds).unwrap()))
    };
    let mut draw = || model_of(&[specs(), vec![Tanh, Pool]].concat(), &specs(), &specs());
    for folder in std::iter::repeat_with(&mut draw).flatten().take(8) {
        assert_scores_agree(&open(&folder, Auto).unwrap(), &open(&folder, Onnx).unwrap());
    }
}

#[test]
fn a_network_must_give_what_the_engine_reads() {
    let refusal =
        |folder: Option<Folder>| folder.unwrap().pack(HostData::Drop).unwrap_err().to_string();
    let pooled = [Tanh, Pool];
    let mut float_states = model_of(&pooled, &[], &[]).unwrap();
    float_states.metadata.compact.as_mut().unwrap().slots.blocks.clear();
    let wide = [[Dense(4096)].as_slice(), &[UnitLength; 4], &[Dense(32)]].concat();
    for (folder, expected) in [
        (model_of(&[], &[], &[]), "output has the wrong shape"),
        (model_of(&pooled, &[], &pooled), "output has the wrong shape"),
        (Some(float_states), "output has the wrong shape"),
        (model_of(&pooled, &wide, &[]), "too much memory"),
    ] {
        let message = refusal(folder);
        assert!(message.contains(expected), "{message}");
    }
}
