//! `check`, `train` and `add`.

use std::io::{BufRead, BufReader};

use serde_json::json;

use crate::sandbox::{LAMPS, QUICK, Sandbox, assert_has, json_lines};

const BLINDS: &str = "\
text,intent
open the blinds,blinds_open
raise the blinds,blinds_open
pull the blinds up,blinds_open
draw back the curtains,blinds_open
open the curtains please,blinds_open
";

#[test]
fn check_counts_and_dumps() {
    let sandbox = Sandbox::new();
    assert_has(&sandbox.succeed("check lamps.yml"), "16 examples (0 out of domain), 2 intents");
    let rows = json_lines(&sandbox.succeed("check lamps.yml --dump"));
    let first =
        json!({"text": "switch on the hall lamp", "intent": "lamp_on", "slots": {"room": "hall"}});
    assert_eq!((rows.len(), &rows[0]), (16, &first));
}

#[test]
fn broken_data_is_refused_and_the_old_model_stays() {
    let sandbox = Sandbox::new();
    sandbox.write("old.tdm", "old");
    sandbox.write("unreadable.jsonl", "{\"text\": \"on\", \"intent\": \"a\"}\n{\"text\": ");
    sandbox
        .write("unlisted.yml", format!("{LAMPS}- slot: room\n  closed: true\n  values: [hall]\n"));
    sandbox.fail("train unreadable.jsonl -o old.tdm", 1, "unreadable.jsonl:2");
    sandbox.fail("train unlisted.yml -o old.tdm", 1, "nothing was trained");
    assert_has(&sandbox.fail("check unlisted.yml", 1, "has errors").output, "kitchen");
    assert_eq!(sandbox.text("old.tdm"), "old");
}

#[test]
fn an_interrupted_training_leaves_the_folder_as_it_was() {
    let sandbox = Sandbox::new();
    sandbox.write("old.tdm", "old");
    let mut child = sandbox.command("train lamps.yml -o old.tdm --effort 100").spawn().unwrap();
    let mut lines = BufReader::new(child.stderr.take().unwrap()).lines().map(Result::unwrap);
    let first_stage = lines.by_ref().skip_while(|line| !line.contains("0 errors")).nth(1);
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(first_stage.is_some_and(|line| !line.starts_with("error")));
    assert_eq!(sandbox.text("old.tdm"), "old");
    assert_eq!(sandbox.path("").read_dir().unwrap().count(), 2);
}

#[test]
fn the_seed_decides_the_model() {
    let sandbox = Sandbox::new();
    let [first, again, other] = [1, 1, 2].map(|seed| {
        sandbox.succeed(&format!("train lamps.yml -o lamps.tdm --effort 0.02 --seed {seed}"));
        sandbox.read("lamps.tdm")
    });
    assert!(first == again && first != other);
}

#[test]
fn add_teaches_corrects_and_removes() {
    let sandbox = Sandbox::with_model();
    let intent = |model: &str, text: &str| {
        sandbox.json(&format!("parse --json -m {model} '{text}'"))["intent"].clone()
    };
    sandbox.write("blinds.csv", BLINDS);
    sandbox.succeed(&format!("add lamps.tdm blinds.csv -o taught.tdm {QUICK}"));
    assert_eq!(intent("taught.tdm", "raise the blinds"), "blinds_open");
    assert_eq!(intent("taught.tdm", "boil the kettle"), "kettle_boil");

    sandbox.write("complaint.jsonl", r#"{"text": "boil the kettle", "intent": null}"#);
    sandbox.succeed(&format!("add taught.tdm complaint.jsonl -o corrected.tdm {QUICK}"));
    assert_eq!(intent("corrected.tdm", "boil the kettle"), json!(null));
    assert_eq!(intent("corrected.tdm", "heat up the kettle"), "kettle_boil");

    sandbox.succeed(&format!("add corrected.tdm --remove lamp_on -o removed.tdm {QUICK}"));
    assert_ne!(intent("removed.tdm", "light up the study"), "lamp_on");
    assert_has(&sandbox.succeed("inspect removed.tdm"), "label first");
    sandbox.fail("add lamps.tdm --remove lamp -o none.tdm", 1, "lamp");
}

#[test]
fn add_names_overlaps_and_replaces_or_keeps_in_one_step() {
    let sandbox = Sandbox::with_model();
    let intents = |model: &str| {
        let shown = sandbox.succeed(&format!("inspect {model}"));
        let rows = shown.lines().filter(|line| line.contains(" few-shot "));
        rows.map(|line| line.split(' ').next().unwrap().to_owned()).collect::<Vec<_>>()
    };
    let lamps = LAMPS.split("- intent: kettle_boil").next().unwrap();
    sandbox.write("same.yml", lamps);
    sandbox.write("lights.yml", lamps.replace("lamp_on", "light"));
    let add = |arguments: &str| {
        let run = sandbox.run(&format!("add lamps.tdm {arguments} -o new.tdm --effort 0.02"), "");
        assert_eq!(run.status, Some(0), "{}", run.errors);
        run.errors
    };
    let told = add("lights.yml");
    assert_has(&told, "light overlaps lamp_on, which now answers 8 of its 8 examples");
    assert_has(&told, "--remove lamp_on");
    for (arguments, left) in [
        ("lights.yml --remove lamp_*", &["kettle_boil", "light"][..]),
        ("lights.yml --remove lamp_on,kettle_boil", &["light"]),
        ("lights.yml --keep kettle*", &["kettle_boil", "light"]),
        ("same.yml --remove *", &["lamp_on"]),
        ("--keep *_on", &["lamp_on"]),
    ] {
        assert!(!add(arguments).contains("overlaps"), "{arguments}");
        assert_eq!(intents("new.tdm"), left, "{arguments}");
    }
    sandbox.fail("add lamps.tdm --keep oven_* -o none.tdm", 1, "no intent oven_*");
}

#[test]
fn training_names_the_examples_that_it_could_not_learn() {
    let sandbox = Sandbox::new();
    // No model can give one sentence's words to two rooms.
    let rows = ["hall", "study"].map(|room| {
        json!({"text": "light up the hall by the study", "intent": "lamp_on", "slots": {"room": room}})
    });
    sandbox.write("clash.jsonl", rows.map(|row| row.to_string()).join("\n"));
    let run = sandbox.run(&format!("train lamps.yml clash.jsonl -o new.tdm {QUICK}"), "");
    assert_eq!(run.status, Some(0), "{}", run.errors);
    assert_has(&run.errors, "wrong: light up the hall by the study (clash.jsonl:");
    assert_has(&run.errors, "of its 18 examples right");
    assert!(!run.errors.contains("boil the kettle"), "{}", run.errors);
}

#[test]
fn training_starts_from_the_chosen_base() {
    let sandbox = Sandbox::with_model();
    sandbox.write("blinds.csv", BLINDS);
    sandbox.write("large.yml", format!("{LAMPS}- intent: lamp_on\n  few_shot: false\n"));
    sandbox.succeed("train large.yml -o large.tdm --effort 0.02");
    sandbox.succeed("train lamps.yml --base large.tdm -o again.tdm --effort 0.02");
    let shown = sandbox.succeed("inspect again.tdm");
    assert!(shown.contains("base/lamp_on") && !shown.contains("shipped/"), "{shown}");

    // This base has no slots to hand down.
    sandbox.succeed("train blinds.csv -o blinds.tdm --effort 0.02");
    sandbox.succeed(&format!("train lamps.yml --base blinds.tdm -o new.tdm {QUICK}"));
    assert_has(&sandbox.succeed("parse -m new.tdm 'light up the study'"), "room=\"study\"");

    sandbox.succeed("pack lamps.tdm -o device.tdm --no-host-data");
    sandbox.fail("train lamps.yml --base device.tdm -o none.tdm", 1, "host data");
    sandbox.fail("train lamps.yml --base zh -o none.tdm", 1, "the base is for zh");
    sandbox.fail("train lamps.yml --base lamps.tdm -o lamps.tdm", 1, "also an input");
}
