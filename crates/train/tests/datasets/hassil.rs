//! Home Assistant's templates.

use std::collections::BTreeSet;

use tingdong::{Language, ValueKind};
use tingdong_train::dataset::{self, Dataset, ReadError};

use super::{assert_noted, brief, read};

/// One intent `A` with this block, after these top-level keys.
fn custom(shared: &str, block: &str) -> Result<Dataset, ReadError> {
    read("a.yaml", format!("language: en\n{shared}\nintents:\n  A:\n    data:\n    - {block}"))
}

fn sorted(dataset: &Dataset) -> Vec<String> {
    Vec::from_iter(BTreeSet::from_iter(brief(dataset)))
}

#[test]
fn templates_expand_as_hassil_reads_them() {
    let cases: [(&str, &[&str]); 7] = [
        ("fan[s] (on|off)", &["fan off", "fan on", "fans off", "fans on"]),
        ("go (a;b;c)", &["go a b c", "go a c b", "go b a c", "go b c a", "go c a b", "go c b a"]),
        ("up;[<now>]", &["now up", "up", "up now"]),
        ("[big](lamp)", &["biglamp", "lamp"]),
        (
            "to {10..35,10:level}",
            &["to 10 | level=10@10", "to 20 | level=20@20", "to 30 | level=30@30"],
        ),
        ("{@hue} {hue:tint}", &["red red | tint=red@red"]),
        (r"a\; \(b\)", &["a; (b)"]),
    ];
    for (template, expected) in cases {
        let shared = "expansion_rules: {now: now}\nlists: {hue: {values: [red]}}";
        let dataset = custom(shared, &format!("sentences: ['{template}']")).unwrap();
        let expected = Vec::from_iter(expected.iter().map(|it| format!("A: {it}")));
        assert_eq!(sorted(&dataset), expected, "{template}");
    }
}

#[test]
fn our_own_templates_permute_inside_brackets_only() {
    let dataset =
        read("a.yml", "nlu:\n- intent: A\n  templates: |\n    - so; (a;b)\n    - (开;灯)").unwrap();
    assert_eq!(sorted(&dataset), ["A: so; a b", "A: so; b a", "A: 开灯", "A: 灯开"]);
}

#[test]
fn lists_say_what_their_slots_are() {
    let shared = "lists:
  hue: {values: [{in: '(crimson|red)', out: r}]}
  down: {range: {from: -2, to: 2, step: 2, multiplier: -1}}
  heat: {range: {from: 20, to: 20, fractions: halves}}
  note: {wildcard: true}";
    let block = "{sentences: ['{hue}', 'less {down:step}', 'heat {heat}', 'say {note}'], slots: {by: voice}}";
    let dataset = custom(shared, block).unwrap();
    let lines = sorted(&dataset);
    for line in [
        "A: crimson | hue=r@crimson | by=voice",
        "A: less -2 | step=-2@-2 | by=voice | step_multiplier=-1",
        "A: heat 20.5 | heat=20.5@20.5 | by=voice",
    ] {
        assert!(lines.iter().any(|it| it == line), "{line}: {lines:?}");
    }
    assert!(lines.iter().filter(|it| it.contains("| note=")).count() > 20);
    let slots = &dataset.slots;
    assert!(slots["hue"].closed && slots["hue"].values["r"] == ["crimson", "red"]);
    assert_eq!(
        (slots["step"].kind, slots["step"].range),
        (Some(ValueKind::Number), Some([-2.0, 2.0]))
    );
    assert!(
        slots["by"].inferred && slots["step_multiplier"].inferred && !slots.contains_key("note")
    );
}

#[test]
fn a_folder_finds_the_rules_lists_and_schema_beside_it() {
    let root = tempfile::tempdir().unwrap();
    for (name, text) in [
        (
            "intents.yaml",
            "Secure:
  description: Locks a door
  slots: {name: {required: false}, area: {required: false}}
  slot_combinations:
    named: {slots: [name], name_domain_groups: {doors: [lock]}}
    placed: {slots: [name, area]}",
        ),
        ("rules/zh-CN/a.yaml", "language: zh-CN\nexpansion_rules: {lock: 锁上}"),
        ("rules/en/a.yaml", "language: en\nexpansion_rules: {lock: lock}"),
        ("lists/a.yaml", "lists: {level: {range: {from: 1, to: 1}}}"),
        ("sentences/zh-CN/_common.yaml", "language: zh-CN\nskip_words: [劳驾]"),
        (
            "sentences/zh-CN/Secure/named.yaml",
            "language: zh-CN
data:
- {sentences: ['<lock>{name}', '<lock>{level}'], name_domains: doors, inferred_domain: lock}",
        ),
    ] {
        let path = root.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
    }
    let dataset = dataset::read(&[root.path().join("sentences/zh-CN")]).unwrap();
    assert_eq!(dataset.language, Some(Language::Zh));
    let intent = &dataset.intents["Secure"];
    assert_eq!(intent.description.as_deref(), Some("Locks a door"));
    assert_eq!(intent.required, ["name"]);
    assert_noted(&dataset, "no combination");
    assert!(dataset.examples.iter().any(|example| example.text.starts_with("劳驾")));
    for example in &dataset.examples {
        let [name, domain] = &example.labels[..] else { panic!("{example:?}") };
        assert!(
            example.text.contains("锁上") && name.value.ends_with(['门', '锁', '柜']),
            "{example:?}"
        );
        assert_eq!((&*name.slot, &*domain.slot, &*domain.value), ("name", "domain", "lock"));
    }
}

#[test]
fn what_cannot_be_expanded_is_refused_at_its_template() {
    let doubling = (0..20).map(|at| format!("r{at}: '<r{0}><r{0}>'", at + 1));
    let doubling = format!("expansion_rules: {{{}, r20: a}}", Vec::from_iter(doubling).join(", "));
    for (shared, template, words) in [
        ("", "<nope>", "no file has the rule `<nope>`"),
        ("", "{nope}", "no file has the list `{nope}`"),
        ("", "(a", "has no `)`"),
        ("expansion_rules: {a: 'x <a>'}", "<a>", "contain themselves"),
        (&doubling, "<r0>", "over the limit"),
    ] {
        let error = custom(shared, &format!("sentences: ['{template}']")).unwrap_err().to_string();
        assert!(error.contains("a.yaml:6") && error.contains(words), "{error}");
    }
}
