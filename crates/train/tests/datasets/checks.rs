//! What `check` finds, and what it leaves alone.

use tingdong_train::check::{Kind, Report, check};

use crate::read;

/// The report on a sound dataset with these items added.
fn report(items: &str) -> Report {
    let sound = "nlu:
- intent: lamp_on
  templates: ['(switch|turn|put) on [the] {room} (lamp|light)']
- intent: lamp_off
  templates: ['(switch|turn|put) off [the] {room} (lamp|light)']
- intent: 天气
  templates: ['(will it|is it going to) (rain|snow|hail) (today|tonight|tomorrow)']
- {slot: room, closed: true, values: [hall, study]}";
    check(&read("a.yml", format!("{sound}\n{items}")).unwrap())
}

#[test]
fn a_sound_dataset_gets_its_counts_and_nothing_else() {
    let expected = "\
Intent    Examples  Slots
lamp_off        24      1  few-shot
lamp_on         24      1  few-shot
天气            18      0  few-shot

Slot  Labels  Values  Not in text
room      48       2            0  closed, 2 listed

66 examples (0 out of domain), 3 intents, 1 slot, language en: 0 errors, 0 warnings";
    assert_eq!(report("").to_string(), expected);
}

#[test]
fn each_flaw_is_found() {
    let long = "a ".repeat(600);
    let cases = [
        ("lamp_on", "Turn on the [hall](room) lamp!", Kind::Duplicate, "this repeats "),
        ("lamp_on", "turn on the hall lamp", Kind::Contradiction, "no slots here, but `room=hall`"),
        ("null", "will it rain today", Kind::Contradiction, "out of domain here, but `天气`"),
        (
            "lamp_on",
            "is it going to rain or snow tomorrow",
            Kind::LikelyMislabel,
            "reads like `天气`",
        ),
        ("lmap_on", "more light", Kind::MisspeltName, "slip for `lamp_on`"),
        ("Lamp-Off", "less light", Kind::MisspeltName, "slip for `lamp_off`"),
        ("lamp_on", "light the [hall](rooom)", Kind::MisspeltName, "slip for `room`"),
        ("None", "sing", Kind::MisspeltName, "write `null`"),
        ("lamp_on", "light the [hall] (room)", Kind::StrayMarkup, "slot mark"),
        ("lamp_on", "(light|brighten) it", Kind::StrayMarkup, "`templates`"),
        ("lamp_on", "light the caf\u{fffd}", Kind::StrayMarkup, "was lost"),
        ("lamp_on", &long, Kind::Unreadable, "longer than"),
        ("lamp_on", "?!", Kind::Unreadable, "no words"),
        ("null", "I like the [hall](room)", Kind::Ineffective, "out-of-domain"),
        ("sing", "sing", Kind::FewExamples, "has 1 different example;"),
        ("sing", "?!", Kind::NothingToLearn, "no sentence"),
        ("lamp_on", "light the [shed](room)", Kind::NotInClosedList, "`shed` is not among"),
    ];
    for (intent, text, kind, words) in cases {
        let report = report(&format!("- intent: {intent}\n  examples: ['{text}']"));
        let found = report.findings.get(&kind).unwrap_or_else(|| panic!("{text}: {report}"));
        assert!(found.count == 1 && found.shown[0].message.contains(words), "{report}");
        assert_eq!(found.shown[0].origin.line, 10);
        assert_eq!(report.has_errors(), kind.is_error(), "{report}");
    }
}

#[test]
fn declarations_and_scripts_are_checked() {
    let cases = [
        ("- {slot: level, type: number}", "`level` is declared, but no example has it"),
        ("- {intent: 天气, required: [room]}", "requires `room`, but none of its examples has it"),
        ("- {intent: sing, confirm: true}", "`sing` is declared, but has no examples"),
        (
            "- {slot: span, type: duration, range: [1, 3600]}\n- {intent: lamp_on, examples: ['glow [two hours](span)', 'glow [one hour](span)']}",
            "`two hours` is outside the range of `span`, 1 to 3600\n  | glow two hours\n  | ^\n68 examples",
        ),
        ("- {slot: room, values: {den: [nook], loft: [nook]}}", "both `den` and `loft`"),
        ("- {intent: lamp_on, templates: ['[请](开|打开|点亮)灯']}", "a model for each language"),
    ];
    for (item, words) in cases {
        let shown = report(item).to_string();
        assert!(shown.contains(words), "{shown}");
    }
}

#[test]
fn a_template_repeats_other_lines_but_never_itself() {
    let template = "- {intent: lamp_on, templates: ['(G|g)low[!]']}\n";
    assert_eq!(report(template).warnings(), 0);
    assert_eq!(report(&template.repeat(2)).findings[&Kind::Duplicate].count, 4);
}

#[test]
fn a_flood_of_one_kind_is_counted() {
    let shown =
        report(&format!("- {{intent: lamp_on, examples: [{}]}}", "glow, ".repeat(31))).to_string();
    assert!(
        shown.contains("... and 20 more of this kind") && shown.ends_with("30 warnings"),
        "{shown}"
    );
}

#[test]
fn what_goes_against_a_declaration_is_an_error() {
    assert_eq!(report("- {intent: lamp_on, takes: [room], required: [room]}").errors(), 0);
    let cases = [
        ("- {intent: lamp_on, takes: []}", "`room` is not in the `takes` of `lamp_on`"),
        ("- {intent: lamp_on, takes: [room], required: [level]}", "requires `level`"),
        ("- {slot: room, range: [1, 2]}", "must be a quantity"),
    ];
    for (item, words) in cases {
        let report = report(item);
        assert!(report.has_errors() && report.to_string().contains(words), "{report}");
    }
}

#[test]
fn what_no_model_can_hold_is_an_error() {
    let errors = |count: usize, row: fn(usize) -> String| {
        let rows: String = (0..count).map(|n| row(n) + "\n").collect();
        check(&read("a.csv", format!("text,intent,slots\n{rows}")).unwrap()).errors()
    };
    let tagged = |n| format!("go home,a,s{n}=home");
    assert_eq!([errors(127, tagged), errors(128, tagged)], [0, 1]);
    let intents = |n| format!("go {n},i{n},");
    assert_eq!([errors(10_000, intents), errors(10_001, intents)], [0, 1]);
    // An inferred slot has no tags, but a column for each value.
    let inferred = |n| format!("go,a,s{}=v{}", n / 8, n % 8);
    assert_eq!([errors(2047, inferred), errors(2048, inferred)], [0, 1]);
}
