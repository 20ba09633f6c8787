//! What the hostile-model tests and the fuzz targets share: a model of a few kilobytes, a writer
//! that checks nothing, and what must hold for any model and any sentence.

use std::ops::Range;

use tingdong::catalog::{Catalog, Catalogs};
use tingdong::metadata::*;
use tingdong::values::LocalTime;
use tingdong::{Model, ModelError, Options, Parser};
use tingdong_bundle::blocks::Block;
use tingdong_bundle::layout::*;
use tingdong_bundle::{ALIGNMENT, FORMAT_VERSION, Gazetteer, Part, Vocabulary, reseal};

pub const PIECES: [&str; 12] =
    ["[UNK]", "play", "jazz", "at", "seven", "and", "then", "##s", "七", "点", "关", "灯"];
const WIDTH: u32 = 16;
const KINDS: u16 = 2;
/// The header, the manifest, the vocabulary and the gazetteer come first, within this many bytes.
pub const STRUCTURED_BYTES: usize = 1200;
/// For each of two intents: no options, that intent known, and one of its slots expected.
pub const VARIANTS: u8 = 6;
pub const SENTENCES: [&str; 6] = [
    "play jazz at seven",
    "七点关灯",
    "play plays and then jazz",
    "don't play anna",
    "seven",
    "jazz jazz",
];

/// A model before it is written, so that any field can be made wrong.
#[derive(Clone)]
pub struct Draft {
    pub metadata: Metadata,
    pub votes: Vec<Vec<u8>>,
    pub sections: Vec<(Part, Range<u32>)>,
    body: Vec<u8>,
}

impl Draft {
    /// It uses every field of the format: a vote, inferred, typed and closed slots, a correction.
    pub fn small() -> Self {
        Self::knowing(&PIECES)
    }

    /// The small model with another vocabulary.
    pub fn knowing(pieces: &[&str]) -> Self {
        let mut weights = Weights::default();
        let compact = Some(weights.layout(pieces.len() as u32));
        let transitions = weights.bytes(8 * 7);
        let voter = |head, source: Option<&str>| Voter {
            head,
            source: source.map(String::from),
            transitions,
        };
        let intent = |name: &str, voters| Intent {
            name: name.into(),
            examples: 10,
            few_shot: true,
            required: vec![1],
            tagged: vec![0, 1, 2],
            inferred: vec![InferredSlot { slot: 2, values: vec!["on".into(), "off".into()] }],
            voters,
            ..Intent::default()
        };
        let slot = |name: &str| Slot { name: name.into(), ..Slot::default() };
        let key = |text: &str| tingdong::text::key_of(text.split(' '));
        let metadata = Metadata {
            label: "small".into(),
            language: Language::En,
            encoders: vec![Encoder { name: "none".into() }],
            intents: vec![
                intent("play", vec![voter(0, None)]),
                intent("wake", vec![voter(1, None), voter(0, Some("play"))]),
            ],
            outside_classes: 1,
            threshold: 0.1,
            doubt: 1.0,
            restraint: true,
            slots: vec![
                slot("name"),
                Slot { kind: Some(ValueKind::Datetime), ..slot("time") },
                Slot {
                    closed: true,
                    values: vec!["Jazz".into()],
                    synonyms: vec![(key("jazz"), 0)],
                    ..slot("mode")
                },
            ],
            corrections: vec![Correction {
                key: key("jazz jazz"),
                intent: Some(0),
                slots: vec![CorrectedSlot { slot: 0, words: Some((0, 1)), value: None }],
            }],
            compact,
        };

        let pieces = Vec::from_iter(pieces.iter().map(|&piece| String::from(piece)));
        let vocabulary = Vocabulary::build(&pieces).expect("it has [UNK]");
        let graphs = Part::graphs(&metadata).map(|part| (part, b"not a graph".to_vec()));
        let votes = vec![Vec::new(), vec![128; 2 * 4]];
        let mut draft = Self { metadata, votes, sections: Vec::new(), body: Vec::new() };
        let names = [("jazz", 0), ("jazz", 1), ("七 点", 0)];
        let names = names.map(|(name, kind)| (Gazetteer::shorten(key(name)), kind));
        let gazetteer = Gazetteer::build(1, KINDS, names.into());
        let parts = [(Part::Vocabulary(0), vocabulary), (Part::Gazetteer, gazetteer)]
            .into_iter()
            .chain(graphs);
        for (part, contents) in parts.chain([(Part::Weights, weights.0)]) {
            let start = draft.body.len().next_multiple_of(ALIGNMENT);
            draft.body.resize(start, 0);
            draft.body.extend(contents);
            draft.sections.push((part, start as u32..draft.body.len() as u32));
        }
        draft
    }

    /// The file, with a valid checksum.
    pub fn write(&self) -> Vec<u8> {
        let manifest = postcard::to_allocvec(&(&self.metadata, &self.votes, &self.sections));
        let manifest = manifest.expect("a manifest can be written");
        let body_start = (24 + manifest.len()).next_multiple_of(ALIGNMENT);
        let lengths = [body_start + self.body.len(), manifest.len()].map(|length| length as u32);
        let mut bytes = b"\x89TDM\r\n\x1a\n".to_vec();
        bytes.extend([FORMAT_VERSION, 0].into_iter().chain(lengths).flat_map(u32::to_le_bytes));
        bytes.extend(manifest);
        bytes.resize(body_start, 0);
        bytes.extend(&self.body);
        reseal(&mut bytes);
        bytes
    }
}

/// Arbitrary weights. Each method adds a tensor and gives its offset.
#[derive(Default)]
struct Weights(Vec<u8>);

impl Weights {
    fn bytes(&mut self, count: u32) -> u32 {
        let start = self.0.len() as u32;
        let scrambled = |at: u32| (at.wrapping_mul(at).wrapping_mul(0x9e37_79b1) >> 24) as i8 / 3;
        self.0.extend((start..start + count).map(|at| scrambled(at) as u8));
        start
    }

    fn floats(&mut self, count: u32, value: f32) -> u32 {
        let start = self.0.len() as u32;
        self.0.extend(value.to_le_bytes().repeat(count as usize));
        start
    }

    fn dense(&mut self, inputs: u32, outputs: u32, copies: u32) -> Dense {
        Dense {
            inputs,
            outputs,
            input_scale: UNIT_SCALE,
            weights: self.bytes(inputs * outputs * copies),
            scales: self.floats(outputs * copies, 2e-4),
            bias: self.floats(outputs * copies, 0.0),
        }
    }

    fn table(&mut self, rows: u32) -> Table {
        let values = self.bytes(rows * WIDTH);
        Table { rows, width: WIDTH, values, scales: self.floats(rows, 0.02) }
    }

    /// Layers of one shape share their tensors, which keeps the file small for the fuzzer.
    fn layout(&mut self, pieces: u32) -> CompactLayout {
        let gates = self.dense(WIDTH, 4 * WIDTH, 1);
        let square = self.dense(WIDTH, WIDTH, 2);
        let trunk = [
            Block::Convolution(self.dense(WINDOW as u32 * WIDTH, WIDTH, 1)),
            Block::BiLstm([Lstm { input: gates, recurrent: gates }; 2]),
        ];
        let sentence = [
            Block::Pool,
            Block::Dense(self.dense(5 * WIDTH, WIDTH, 1)),
            Block::Residual(square),
            Block::UnitLength,
            Block::Dense(square),
        ];
        CompactLayout {
            graphs_checksum: 0,
            embeddings: self.table(pieces),
            hints: self.table(4 + 2 * u32::from(KINDS)),
            intent: [&trunk[..], &sentence].concat(),
            slots: SlotNetwork {
                intents: self.table(2),
                blocks: trunk.into(),
                heads: 2,
                hidden: self.dense(2 * WIDTH, WIDTH, 2),
                output: square,
            },
            restraint: Some(
                [&trunk[..], &[Block::Dense(self.dense(2 * WIDTH, WIDTH, 1))]].concat(),
            ),
        }
    }
}

/// Opens a file and, if it is accepted, parses each sentence with some `variants` of options.
pub fn open_and_exercise(bytes: &[u8], variants: Range<u8>) -> Result<(), ModelError> {
    let model = Model::from_bytes(bytes)?;
    let mut parser = parser_with_catalog(&model);
    for sentence in SENTENCES {
        for variant in variants.clone() {
            check_parse(&mut parser, sentence.as_bytes(), variant);
        }
    }
    Ok(())
}

pub fn parser_with_catalog(model: &Model) -> Parser {
    let (mut parser, catalogs) = (model.parser(), Catalogs::default());
    for slot in model.metadata().slots.iter().take(1) {
        let names = ["Anna", "Hanna", "Jazz 2", "张山", "章珊", "客厅的灯"];
        catalogs.set(&slot.name, Catalog::new(names).expect("the names are short"));
    }
    parser.set_catalogs(catalogs).expect("the slot is the model's");
    parser
}

/// Parses with the options that `variant` picks. An answer must point into its sentence and be JSON.
pub fn check_parse(parser: &mut Parser, text: &[u8], variant: u8) {
    let model = parser.model().clone();
    let Metadata { intents, slots, .. } = model.metadata();
    let intent = &intents[usize::from(variant / 3) % intents.len()];
    let slot = intent.tagged.get(usize::from(variant) % intent.tagged.len().max(1));
    let slot = slot.filter(|_| variant % 3 == 2).map(|&slot| &*slots[usize::from(slot)].name);
    let options = Options {
        now: "2027-01-02T08:00:00".parse::<LocalTime>().ok(),
        known_intent: (variant % 3 == 1).then_some(&intent.name),
        expect: slot.map(|slot| (&*intent.name, slot)),
        ..Options::default()
    };
    if let Ok(answer) = parser.parse_bytes(text, &options) {
        for command in answer.commands() {
            let spans = command.slots.iter().filter_map(|slot| slot.span.clone());
            assert!(spans.chain([command.span.clone()]).all(|at| answer.text.get(at).is_some()));
        }
        let json: serde_json::Value =
            serde_json::from_str(&answer.json().to_string()).expect("an answer is JSON");
        assert_eq!(json["text"], answer.text);
    }
    assert!(parser.top_intents().count() <= intents.len());
}
