//! `suggest`.

use serde_json::json;

use crate::sandbox::{Sandbox, assert_has, json_lines};

#[test]
fn suggestions_are_marked_up_and_read_back_as_they_were_heard() {
    let sandbox = Sandbox::with_model();
    let heard = [
        "light up the study",
        "boil [two](lamp) cups: {now} \\ | <ok>",
        "lamp on # please: \"now\"",
        "lamp\u{1b}[2J on\tplease",
    ];
    let long = "on ".repeat(400);
    sandbox.write("heard.txt", format!("{}\n\nLight up the study\n{long}\n", heard.join("\n")));
    let yaml = sandbox.succeed("suggest lamps.tdm heard.txt");
    assert_has(&yaml, "- light up the [study](room)");
    sandbox.write("more.yml", yaml);
    let rows = json_lines(&sandbox.succeed("check more.yml --dump"));
    assert_eq!(rows.len(), heard.len());
    assert!(heard.iter().all(|text| rows.iter().any(|row| row["text"] == *text)), "{rows:?}");
    assert!(
        rows.contains(&json!({"text": heard[0], "intent": "lamp_on", "slots": {"room": "study"}}))
    );

    // The sentence that it was trained on is the least in doubt.
    assert!(!sandbox.succeed("suggest lamps.tdm heard.txt --count 1").contains("study"));
    sandbox.write("blank.txt", "\n\n");
    sandbox.fail("suggest lamps.tdm blank.txt", 1, "no sentence to pick");
}
