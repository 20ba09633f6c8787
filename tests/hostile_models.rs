//! A damaged model is refused. A forged one is refused or works: no panic, no huge allocation.

mod hostile;
mod seeded;

use hostile::{Draft, STRUCTURED_BYTES, VARIANTS, open_and_exercise};
use proptest::prelude::*;
use proptest::test_runner::TestRunner;
use serde_json::{Value, json};
use tingdong::{FormatError, Language, Model, ModelError};
use tingdong_bundle::reseal;

/// Far more than the small model needs, and far less than a forged count would ask for.
const MOST_HEAP_BYTES: u64 = 8 << 20;

fn models() -> [Model; 2] {
    [Model::from_bytes(&Draft::small().write()).unwrap(), Model::embedded(Language::En).unwrap()]
}

fn for_all<S: Strategy>(cases: u32, strategy: S, check: impl Fn(S::Value)) {
    let holds = |value| {
        check(value);
        Ok(())
    };
    TestRunner::new(seeded::cases(cases)).run(&strategy, holds).unwrap();
}

/// Gives whether the file was accepted.
fn check_forged(bytes: &[u8], what: impl std::fmt::Debug) -> bool {
    let mut outcome = None;
    let heap = allocation_counter::measure(|| {
        outcome = std::panic::catch_unwind(|| open_and_exercise(bytes, 0..VARIANTS).is_ok()).ok();
    });
    assert!(heap.bytes_max < MOST_HEAP_BYTES, "{what:?} took {} bytes", heap.bytes_max);
    outcome.unwrap_or_else(|| panic!("{what:?} caused a panic"))
}

#[test]
fn the_small_model_reaches_the_slots_of_both_intents() {
    let [model, _] = models();
    let mut parser = model.parser();
    for intent in ["play", "wake"] {
        let options = tingdong::Options { known_intent: Some(intent), ..Default::default() };
        let has_slots = |text| !parser.parse_with(text, &options).unwrap().slots.is_empty();
        assert!(hostile::SENTENCES.into_iter().any(has_slots), "{intent}");
    }
    assert!(check_forged(model.bytes(), "the small model"));
}

#[test]
fn a_cut_at_any_section_boundary_is_refused() {
    for model in models() {
        let edges = model.bundle().sections().flat_map(|(_, range)| [range.start, range.end]);
        let cuts = edges.flat_map(|edge| edge - 1..=edge + 1).chain(1..=25);
        for cut in cuts.filter(|&cut| cut < model.bytes().len()) {
            let mut bytes = model.bytes()[..cut].to_vec();
            let error = Model::from_bytes(&bytes).unwrap_err();
            assert!(matches!(error, ModelError::Format(FormatError::Damaged(_))), "{cut}: {error}");

            // A forger also mends the stated length and the checksum.
            if let Some(length) = bytes.get_mut(16..20) {
                length.copy_from_slice(&(cut as u32).to_le_bytes());
            }
            reseal(&mut bytes);
            assert!(Model::from_bytes(&bytes).is_err(), "{cut}, resealed");
        }
    }
}

#[test]
fn a_flipped_bit_is_refused() {
    for model in models() {
        let check = |bit: usize| {
            let mut bytes = model.bytes().to_vec();
            bytes[bit / 8] ^= 1 << (bit % 8);
            assert!(Model::from_bytes(&bytes).is_err(), "bit {bit}");
        };
        (0..24 * 8).for_each(check);
        for_all(200, 0..model.bytes().len() * 8, check);
    }
}

/// The JSON pointer of every number under `value`.
fn numbers(value: &Value, path: String) -> Vec<String> {
    match value {
        Value::Number(_) => vec![path],
        Value::Array(items) => {
            (0..).zip(items).flat_map(|(at, item)| numbers(item, format!("{path}/{at}"))).collect()
        }
        Value::Object(fields) => {
            fields.iter().flat_map(|(name, item)| numbers(item, format!("{path}/{name}"))).collect()
        }
        _ => Vec::new(),
    }
}

#[test]
fn any_offset_shape_or_scale_may_be_hostile() {
    let small = Draft::small();
    let fields = json!([small.metadata, small.sections]);
    let hostile =
        json!([0, 1, 3, 16, 64, 1024, 65535, 1 << 30, u32::MAX - 15, u32::MAX, -1.5, 3e38]);
    let mut outcomes = [0; 2];
    for path in numbers(&fields, String::new()) {
        for value in hostile.as_array().unwrap() {
            let (mut forged, mut draft) = (fields.clone(), small.clone());
            *forged.pointer_mut(&path).unwrap() = value.clone();
            // Some values do not fit the field's type.
            let Ok(forged) = serde_json::from_value(forged) else { continue };
            (draft.metadata, draft.sections) = forged;
            outcomes[usize::from(check_forged(&draft.write(), (&path, value)))] += 1;
        }
    }
    assert!(outcomes.iter().all(|&count| count > 100), "refused and accepted: {outcomes:?}");
}

#[test]
fn any_bytes_may_be_hostile() {
    let small = Draft::small().write();
    let edit = (prop_oneof![16..STRUCTURED_BYTES, 16..small.len()], any::<u8>());
    for_all(1000, prop::collection::vec(edit, 1..4), |edits| {
        let mut bytes = small.clone();
        edits.iter().for_each(|&(at, byte)| bytes[at] = byte);
        reseal(&mut bytes);
        check_forged(&bytes, edits);
    });
}

#[test]
fn weights_that_are_not_finite_or_overflow_give_answers() {
    let [model, _] = models();
    let weights = model.bundle().range(tingdong_bundle::Part::Weights).unwrap();
    for value in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, f32::MAX, f32::MIN, 0.0] {
        for start in weights.clone().step_by(64) {
            let mut bytes = model.bytes().to_vec();
            let floats = bytes[start..].chunks_exact_mut(4).take(16);
            floats.for_each(|float| float.copy_from_slice(&value.to_le_bytes()));
            reseal(&mut bytes);
            assert!(check_forged(&bytes, (start, value)));
        }
    }
}
