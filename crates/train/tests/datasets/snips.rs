//! How a bare `[slot]` of Snips's YAML is filled.

use tingdong::ValueKind;
use tingdong::text::language_of;
use tingdong::values::resolve;

use crate::{brief, read};

#[test]
fn an_entity_has_the_values_of_any_utterance() {
    let text =
        "name: a\nutterances: ['air the [to:room]']\n---\nname: b\nutterances: ['in [room](loft)']";
    assert_eq!(brief(&read("a.yml", text).unwrap())[0], "a: air the loft | to=loft@loft");
}

#[test]
fn a_slot_s_entity_holds_before_the_utterance_that_names_it() {
    let text = "name: a\nutterances: ['for [span](an hour)', 'to [goal]', '[span:snips/duration](a day) in [goal:snips/city](Oslo)']";
    let dataset = read("a.yml", text).unwrap();
    assert_eq!(dataset.slots["span"].kind, Some(ValueKind::Duration));
    assert_eq!(brief(&dataset)[1], "a: to Oslo | goal=Oslo@Oslo");
}

#[test]
fn a_built_in_entity_is_filled_with_words_of_its_type() {
    let now = "2027-01-04T09:00:00".parse().ok();
    for entity in
        "number ordinal percentage temperature duration datetime date time datePeriod timePeriod"
            .split(' ')
    {
        for word in ["at", "在"] {
            let utterances: String = (0..20).map(|n| format!("- {word} {n}, [x]\n")).collect();
            let text = format!(
                "name: a\nslots: [{{name: x, entity: snips/{entity}}}]\nutterances:\n{utterances}"
            );
            let dataset = read("a.yml", text).unwrap();
            assert_eq!(dataset.examples.len(), 20);
            for example in &dataset.examples {
                let (kind, value) = (dataset.slots["x"].kind.unwrap(), &example.labels[0].value);
                assert!(resolve(language_of(word), kind, value, now).is_some(), "{value}");
            }
        }
    }
}
