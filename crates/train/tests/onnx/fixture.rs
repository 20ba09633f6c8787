//! A small compact model with seeded random weights, and ways to edit and run it.

use fastrand::Rng;
use prost::Message;
use tingdong::text::key_of;
use tingdong::{Executor, Model, ModelError, Source};
use tingdong_bundle::blocks::Block;
use tingdong_bundle::layout::{CompactLayout, Lstm, SlotNetwork, UNIT_SCALE, WINDOW};
use tingdong_bundle::metadata::{Encoder, InferredSlot, Intent, Manner, Slot, Voter};
use tingdong_bundle::{Folder, Gazetteer, HostData, Language, Metadata, Part, Vocabulary};
use tingdong_train::autodiff::Matrix;
use tingdong_train::onnx::{self, DataType, Dim, Graph, Value};
use tingdong_train::quantize::WeightsWriter;
use tract_onnx::pb::{GraphProto, ModelProto};

pub const WIDTH: usize = 32;
pub const STATE: usize = 16;
const INTENTS: usize = 3;
/// One class is out of domain.
pub const CLASSES: usize = INTENTS + 1;
const TAGS: usize = 5;
const PIECES: usize = 27;

/// A layer whose outputs are about `gain` times as large as its inputs.
pub fn layer(inputs: usize, outputs: usize, gain: f32, rng: &mut Rng) -> Matrix {
    Matrix::random(inputs + 1, outputs, gain / (inputs as f32).sqrt(), rng)
}

pub fn bilstm(
    inputs: usize,
    state: usize,
    scale: f32,
    weights: &mut WeightsWriter,
    rng: &mut Rng,
) -> [Lstm; 2] {
    [(); 2].map(|()| {
        let mut recurrent = layer(state, 4 * state, 1.0, rng);
        recurrent.row_mut(state).fill(0.0);
        Lstm {
            input: weights.dense(&layer(inputs, 4 * state, 2.0, rng), scale),
            recurrent: weights.dense(&recurrent, UNIT_SCALE),
        }
    })
}

fn trunk(weights: &mut WeightsWriter, rng: &mut Rng) -> Vec<Block> {
    vec![
        Block::Convolution(weights.dense(&layer(WINDOW * WIDTH, WIDTH, 1.0, rng), 0.021)),
        Block::BiLstm(bilstm(WIDTH, STATE, 0.033, weights, rng)),
    ]
}

fn layout(weights: &mut WeightsWriter, marks: usize, rng: &mut Rng) -> CompactLayout {
    let [embeddings, hints, intents] = [(PIECES, 1.0), (4 + marks, 0.5), (INTENTS, 0.5)]
        .map(|(rows, deviation)| weights.table(&Matrix::random(rows, WIDTH, deviation, rng)));
    let mut intent = trunk(weights, rng);
    intent.extend([
        Block::Pool,
        Block::Dense(weights.dense(&layer(WIDTH + 4 * STATE, WIDTH, 1.0, rng), 0.023)),
        Block::Residual(weights.dense(&layer(WIDTH, WIDTH, 1.0, rng), 0.027)),
        Block::Residual(weights.dense(&layer(WIDTH, WIDTH, 1.0, rng), 0.027)),
        Block::UnitLength,
        Block::Dense(weights.dense(&layer(WIDTH, CLASSES, 10.0, rng), 0.0043)),
    ]);
    let blocks = trunk(weights, rng);
    let [hidden, output] = [(2 * STATE, STATE), (STATE, TAGS + 2)].map(|(inputs, outputs)| {
        weights.stack(&[(); INTENTS].map(|()| layer(inputs, outputs, 3.0, rng)), UNIT_SCALE)
    });
    let slots = SlotNetwork { intents, blocks, heads: INTENTS as u32, hidden, output };
    CompactLayout { graphs_checksum: 0, embeddings, hints, intent, slots, restraint: None }
}

/// Its words are the letters.
pub fn compact(seed: u64) -> Folder {
    let names = [("ab", 1), ("c", 0), ("def", 0)]
        .map(|(name, kind)| (Gazetteer::shorten(key_of([name])), kind));
    compact_with(seed, Some(Gazetteer::build(1, 2, names.into())))
}

pub fn compact_with(seed: u64, gazetteer: Option<Vec<u8>>) -> Folder {
    let mut weights = WeightsWriter::default();
    let marks =
        gazetteer.as_ref().map_or(0, |section| Gazetteer::new(section).unwrap().hint_rows());
    let layout = layout(&mut weights, marks, &mut Rng::with_seed(seed));
    let transitions = weights.tensor(&[0i8; TAGS * (TAGS + 1)]);
    let intent = |head| Intent {
        name: format!("intent{head}"),
        examples: 100,
        few_shot: false,
        manners: [&[Manner::Negator][..], &Manner::OF_VALUES].concat(),
        tagged: vec![0, 1],
        inferred: vec![InferredSlot { slot: 2, values: vec!["on".into(), "off".into()] }],
        voters: vec![Voter { head, source: None, transitions }],
        ..Intent::default()
    };
    let letters = ('a'..='z').map(String::from);
    let mut folder = Folder {
        metadata: Metadata {
            label: "random".into(),
            language: Language::En,
            encoders: vec![Encoder { name: "table".into() }],
            intents: (0..INTENTS as u32).map(intent).collect(),
            outside_classes: 1,
            threshold: 0.0,
            doubt: 1.0,
            restraint: false,
            slots: ["x", "y", "z"].map(|name| Slot { name: name.into(), ..Slot::default() }).into(),
            corrections: Vec::new(),
            compact: Some(layout),
        },
        vocabularies: vec![letters.chain([Vocabulary::UNKNOWN.into()]).collect()],
        graphs: Default::default(),
        weights: weights.bytes,
        gazetteer,
        host: None,
    };
    write_graphs(&mut folder);
    folder
}

/// Gives a model the graphs of its layout.
pub fn write_graphs(folder: &mut Folder) {
    let (layout, width) = (layout_of(folder).clone(), WIDTH as u32);
    folder.graphs.extend([
        (Part::EncoderGraph(0), onnx::table_encoder(&layout.embeddings, &layout.hints)),
        (Part::IntentGraph(0), onnx::intent_graph(&layout.intent, width, CLASSES)),
        (Part::SlotGraph, onnx::slot_graph(&layout.slots)),
        (Part::HeadGraph, onnx::head_graph(&layout.slots)),
    ]);
    if let Some(blocks) = &layout.restraint {
        folder.graphs.insert(Part::RestraintGraph, onnx::restraint_graph(blocks, width));
        folder.metadata.restraint = true;
    }
    mark_compact(folder);
}

pub fn layout_of(folder: &Folder) -> &CompactLayout {
    folder.metadata.compact.as_ref().unwrap()
}

/// Makes the model count as compact whatever its graphs, so that tract uses only its own operators.
pub fn mark_compact(folder: &mut Folder) {
    folder.metadata.compact.as_mut().unwrap().graphs_checksum = folder.graphs_checksum();
}

/// Replaces the encoder by what `write` makes of the tokens and of their embeddings.
pub fn set_encoder(folder: &mut Folder, write: impl FnOnce(&Graph, Value, Value) -> Value) {
    let graph = Graph::default();
    let tokens = graph.input("tokens", DataType::Int64, &[Dim::Named("length")]);
    let embedded = graph.lookup(&layout_of(folder).embeddings, tokens);
    let shape = [Dim::Named("length"), Dim::Fixed(WIDTH as u32)];
    graph.output("vectors", write(&graph, tokens, embedded), DataType::Float, &shape);
    folder.graphs.insert(Part::EncoderGraph(0), graph.finish("encoder"));
}

pub fn edit(folder: &mut Folder, part: Part, change: impl FnOnce(&mut GraphProto)) {
    let mut proto = ModelProto::decode(&folder.graphs[&part][..]).unwrap();
    change(proto.graph.as_mut().unwrap());
    folder.graphs.insert(part, proto.encode_to_vec());
}

pub fn source(folder: &Folder) -> Source {
    Source::copy(&folder.pack(HostData::Drop).unwrap()).unwrap()
}

pub fn open(folder: &Folder, executor: Executor) -> Result<Model, ModelError> {
    Model::new(source(folder), executor)
}

/// Sentences of every length up to 14 words, and one of the greatest.
pub fn sentences() -> impl Iterator<Item = String> {
    let mut rng = Rng::with_seed(7);
    let lengths = (1..=14).cycle().take(42).chain([tingdong::text::MAX_TOKENS]);
    lengths.map(move |words| (0..words).flat_map(|_| [rng.lowercase(), ' ']).collect())
}

/// For each sentence, the probabilities of the intents, then of each word's tags.
pub fn probabilities(model: &Model) -> Vec<Vec<f32>> {
    let mut parser = model.parser();
    let parse = |text: String| {
        let mut tags = Vec::new();
        // Random weights may mark more values than an answer holds.
        let error = parser
            .parse_observing(&text, &Default::default(), &mut |_, rows| tags.extend(rows))
            .err();
        assert!(matches!(error, None | Some(tingdong::ParseError::TooManySlots)), "{error:?}");
        [parser.intent_probabilities(), &tags].concat()
    };
    sentences().map(parse).collect()
}

/// A last bit may round one int8 value the other way, so a few sentences may differ a little.
#[track_caller]
pub fn assert_agree(a: &Model, b: &Model) {
    let gap = |(a, b): (Vec<f32>, Vec<f32>)| {
        assert_eq!(a.len(), b.len());
        a.iter().zip(b).map(|(a, b)| (a - b).abs()).max_by(f32::total_cmp).unwrap()
    };
    let gaps: Vec<f32> = probabilities(a).into_iter().zip(probabilities(b)).map(gap).collect();
    assert!(gaps.iter().all(|&gap| gap < 0.1), "{gaps:?}");
    assert!(gaps.iter().filter(|&&gap| gap > 1e-5).count() <= 3, "{gaps:?}");
}
