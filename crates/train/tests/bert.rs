//! Pretrained encoders: reading a checkpoint, its features, fine-tuning and export.

#[path = "common/tiny_bert.rs"]
mod tiny_bert;

use std::fs;
use std::path::Path;
use std::sync::Arc;

use safetensors::Dtype;
use serde_json::{Value, json};
use tingdong::text::MAX_TOKENS;
use tingdong_train::Silent;
use tingdong_train::autodiff::{AdamW, Matrix, Parameters, Tape, add_scaled, constant, dot, value};
use tingdong_train::bert::{BertEncoder, Checkpoint};
use tingdong_train::quantize::WeightsWriter;
use tiny_bert::{HIDDEN, LAYERS};
use tract_onnx::prelude::*;

const WIDTH: usize = 16;
const SENTENCES: &[&[u32]] = &[&[4, 9, 30, 9, 51], &[], &[70], &[12, 13, 40]];

fn load(edit: impl FnOnce(&Path)) -> anyhow::Result<Arc<Checkpoint>> {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join("tiny");
    tiny_bert::write(&folder, &["play", "##ing", "听"]);
    edit(&folder);
    Checkpoint::load(folder.to_str().unwrap()).map(Arc::new)
}

fn tiny() -> Arc<Checkpoint> {
    load(|_| ()).unwrap()
}

fn configure(key: &'static str, value: Value) -> impl FnOnce(&Path) {
    move |folder| {
        let path = folder.join("config.json");
        let mut config: Value = serde_json::from_slice(&fs::read(&path).unwrap()).unwrap();
        config[key] = value;
        fs::write(path, config.to_string()).unwrap();
    }
}

fn encoder(checkpoint: Arc<Checkpoint>, tuned: usize) -> anyhow::Result<(BertEncoder, Parameters)> {
    let (mut parameters, mut rng) = (Parameters::default(), fastrand::Rng::with_seed(3));
    Ok((BertEncoder::new(checkpoint, tuned, WIDTH, &mut parameters, &mut rng)?, parameters))
}

fn encode(encoder: &BertEncoder, parameters: &Parameters, sentences: &[&[u32]]) -> Matrix {
    value(&encoder.encode(&mut Tape::reading(parameters), sentences))
}

/// Pulls the outputs toward one; gives the gradient's length before the first step.
fn train(encoder: &BertEncoder, parameters: &mut Parameters, steps: usize) -> f32 {
    let mut optimizer = AdamW::new(parameters);
    let step = |_| {
        let mut tape = Tape::learning(parameters);
        let vectors = encoder.encode(&mut tape, SENTENCES);
        let [rows, width] = vectors.dims();
        let error = vectors + constant(Matrix::new(rows, width, vec![-1.0; rows * width]));
        let (gradients, _) = tape.backward(error.clone() * error, None);
        optimizer.step(parameters, &gradients, 0.02);
        gradients.length()
    };
    (0..steps).map(step).collect::<Vec<_>>()[0]
}

/// The length of the difference, as a share of `expected`'s.
fn distance(found: &[f32], expected: &[f32]) -> f32 {
    assert_eq!(found.len(), expected.len());
    let mut difference = found.to_vec();
    add_scaled(&mut difference, expected, -1.0);
    (dot(&difference, &difference) / dot(expected, expected)).sqrt()
}

#[test]
fn a_folder_gives_its_name_sizes_and_tokens() {
    let checkpoint = tiny();
    assert_eq!(
        (checkpoint.name(), checkpoint.hidden(), checkpoint.layers()),
        ("tiny", HIDDEN, LAYERS)
    );
    assert_eq!(checkpoint.input_embeddings().rows(), checkpoint.pieces().len());
    let check = |checkpoint: &Checkpoint, expected: &str| {
        let tokens = checkpoint.tokenize("Playing听懂 ab").unwrap();
        let pieces: Vec<_> =
            tokens.iter().map(|&id| &checkpoint.pieces()[id as usize][..]).collect();
        assert_eq!(pieces.join(" "), expected);
    };
    check(&checkpoint, "play ##ing 听 [UNK] a ##b");
    let cased = r#"{"do_lower_case": false}"#;
    let cased = load(|folder| fs::write(folder.join("tokenizer_config.json"), cased).unwrap());
    check(&cased.unwrap(), "[UNK] 听 [UNK] a ##b");
}

#[test]
fn other_tensor_names_and_types_give_the_same_features() {
    let features =
        |checkpoint: &Checkpoint| checkpoint.features(SENTENCES, LAYERS, &Silent).remove(0);
    let original = |name: &str| {
        format!("bert.{name}")
            .replace("Norm.weight", "Norm.gamma")
            .replace("Norm.bias", "Norm.beta")
    };
    for (kind, tolerance) in [(Dtype::F32, 0.0), (Dtype::F16, 0.04), (Dtype::BF16, 0.05)] {
        let other = load(|folder| tiny_bert::write_weights(folder, kind, original)).unwrap();
        let distance = distance(features(&other).values(), features(&tiny()).values());
        assert!(distance <= tolerance, "{kind:?}: {distance}");
    }
}

#[test]
fn what_is_not_a_whole_bert_is_refused() {
    fn check(edit: impl FnOnce(&Path), expected: &str) {
        let error = load(edit).and_then(|checkpoint| encoder(checkpoint, 0)).err().expect(expected);
        assert!(format!("{error:#}").contains(expected), "{error:#}");
    }
    check(configure("model_type", json!("nezha")), "the architecture is NEZHA");
    check(configure("use_relative_position", json!(true)), "the architecture is NEZHA");
    check(configure("model_type", json!("xlm-roberta")), "the architecture is xlm-roberta");
    check(configure("position_embedding_type", json!("relative_key")), "relative_key positions");
    check(configure("hidden_act", json!("relu")), "the activation is relu");
    check(configure("num_attention_heads", json!(0)), "0 heads");
    check(configure("hidden_size", json!(40)), "multiples of 16");
    check(configure("hidden_size", json!(64)), "has the shape [300, 32], not [300, 64]");
    check(configure("num_hidden_layers", json!(3)), "no tensor encoder.layer.2.");
    check(configure("max_position_embeddings", json!(64)), "it has 64 positions");
    let remove = |file| move |folder: &Path| fs::remove_file(folder.join(file)).unwrap();
    check(remove("config.json"), "no config.json");
    check(remove("vocab.txt"), "neither tokenizer.json nor vocab.txt");
    check(remove("model.safetensors"), "convert its weights with");
    let put = |file, text: String| move |folder: &Path| fs::write(folder.join(file), text).unwrap();
    check(put("model.safetensors", "cut short".into()), "in model.safetensors");
    check(put("vocab.txt", "[UNK]\na".into()), "neither [CLS] and [SEP]");
    let vocab = ["<unk>", "<s>", "</s>", "a"].map(|piece| json!([piece, -1.0]));
    let unigram =
        json!({"version": "1.0", "model": {"type": "Unigram", "unk_id": 0, "vocab": vocab}});
    check(put("tokenizer.json", unigram.to_string()), "only WordPiece");
    let error = Checkpoint::load("./no/such/folder").err().unwrap();
    assert!(format!("{error:#}").contains("neither a folder nor"), "{error:#}");
}

#[test]
fn features_depend_on_neither_the_batch_nor_the_threads() {
    let (checkpoint, mut rng) = (tiny(), fastrand::Rng::with_seed(5));
    let lengths = (0..40).chain([700, 0, 298, 299]);
    let sentences: Vec<Vec<u32>> =
        lengths.map(|n| (0..n).map(|_| rng.u32(..70)).collect()).collect();
    let sentences: Vec<_> = sentences.iter().map(Vec::as_slice).collect();
    let pool = rayon::ThreadPoolBuilder::new().num_threads(3).build().unwrap();
    let together = pool.install(|| checkpoint.features(&sentences, LAYERS, &Silent));
    assert_eq!(together.len(), sentences.len());
    for (sentence, together) in sentences.iter().zip(together) {
        assert_eq!((together.rows(), together.width()), (sentence.len() + 2, HIDDEN));
        assert_eq!(
            together.values(),
            checkpoint.features(&[sentence], LAYERS, &Silent)[0].values()
        );
    }
}

#[test]
fn frozen_layers_compute_what_tuned_ones_start_from() {
    let start = |tuned| {
        let (encoder, parameters) = encoder(tiny(), tuned).unwrap();
        encode(&encoder, &parameters, SENTENCES)
    };
    let exact = start(LAYERS + 1);
    assert_eq!((exact.rows(), exact.width()), (9, WIDTH));
    let variance = dot(exact.values(), exact.values()) / exact.values().len() as f32;
    assert!((0.6..1.6).contains(&variance), "{variance}");
    for tuned in 0..LAYERS {
        let distance = distance(start(tuned).values(), exact.values());
        assert!(distance < 0.04, "{tuned} tuned: {distance}");
    }
}

#[test]
fn each_tuned_layer_takes_gradients_and_the_encoder_learns() {
    let mut shorter = 0.0;
    for tuned in 0..=LAYERS {
        let (encoder, mut parameters) = encoder(tiny(), tuned).unwrap();
        let length = train(&encoder, &mut parameters, 60);
        assert!(length > 1.05 * shorter, "{tuned} tuned: {length} after {shorter}");
        shorter = length;
        let distance =
            distance(encode(&encoder, &parameters, SENTENCES).values(), &[1.0; 9 * WIDTH]);
        assert!(distance < 0.2, "{tuned} tuned: {distance}");
    }
}

#[test]
fn the_exported_graph_computes_what_encode_does() {
    let longest: Vec<u32> = (0..MAX_TOKENS as u32).map(|at| at % 70).collect();
    for tuned in 0..=LAYERS {
        let (encoder, mut parameters) = encoder(tiny(), tuned).unwrap();
        train(&encoder, &mut parameters, 20);
        let hints = Matrix::random(3, WIDTH, 0.3, &mut fastrand::Rng::with_seed(9));
        let (mut writer, folder) = (WeightsWriter::default(), tempfile::tempdir().unwrap());
        let graph = encoder.export(&parameters, &writer.table(&hints), &mut writer);
        let path = folder.path().join("encoder.onnx");
        fs::write(&path, graph).unwrap();
        fs::write(path.with_file_name("weights.bin"), writer.bytes).unwrap();
        let model = tract_onnx::onnx().model_for_path(path).unwrap();
        let model = model.into_optimized().unwrap().into_runnable().unwrap();
        for sentence in [SENTENCES[0], SENTENCES[2], &longest] {
            let hinted = (0..sentence.len()).map(|at| at % 3);
            let mut expected = encode(&encoder, &parameters, &[sentence]);
            add_scaled(expected.values_mut(), hints.gather(hinted.clone()).values(), 1.0);
            let inputs: [Vec<i64>; 2] = [
                sentence.iter().map(|&id| id.into()).collect(),
                hinted.map(|h| h as i64).collect(),
            ];
            let found =
                model.run(inputs.iter().map(|list| tensor1(list).into()).collect()).unwrap();
            assert_eq!(found[0].shape(), [sentence.len(), WIDTH]);
            let distance = distance(found[0].view().as_slice().unwrap(), expected.values());
            assert!(distance < 0.04, "{tuned} tuned, {} tokens: {distance}", sentence.len());
        }
    }
}
