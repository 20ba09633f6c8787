//! `parse`, `resolve`, `bench` and the help.

use std::io::{BufRead, BufReader, Write};
use std::sync::mpsc;
use std::time::Duration;

use serde_json::json;

use crate::sandbox::{Sandbox, assert_has, json_lines};

#[test]
fn the_script_chooses_the_embedded_model() {
    let input = "明天早上七点叫我起床\nplay some jazz\n";
    let answers = json_lines(&Sandbox::new().run("parse --json", input).succeeded());
    assert_eq!([&answers[0]["intent"], &answers[1]["intent"]], ["alarm_set", "play_music"]);
}

#[test]
fn an_answer_has_offsets_and_typed_values() {
    let sandbox = Sandbox::with_model();
    let answer = sandbox.json("parse -m lamps.tdm --json 'boil two cups of water'");
    let slot = &answer["slots"][0];
    assert_eq!(
        json!([answer["intent"], slot["value"], slot["start"], slot["end"], slot["resolved"]]),
        json!(["kettle_boil", "two", 5, 8, {"kind": "number", "value": 2}])
    );
    let plain = sandbox.succeed("parse -m lamps.tdm 'boil two cups of water'");
    assert!(plain.starts_with("kettle_boil ") && plain.ends_with(" cups=\"two\" (2)\n"), "{plain}");
}

#[test]
fn every_line_gets_exactly_one_line() {
    let sandbox = Sandbox::with_model();
    let long = "灯".repeat(100_000);
    let input =
        [b"\nboil the kettle\r\n\xff\xfe\n", long.as_bytes(), b"\n\x0b\x0c\nlamp on please"]
            .concat();
    let answers = json_lines(&sandbox.run("parse -m lamps.tdm --json", &input).succeeded());
    let found: Vec<_> =
        answers.iter().map(|answer| json!([answer["intent"], answer["error"]])).collect();
    let expected = json!([
        [null, null],
        ["kettle_boil", null],
        [null, "the sentence is not valid UTF-8"],
        [null, "the sentence is longer than 1024 bytes"],
        [null, null],
        ["lamp_on", null],
    ]);
    assert_eq!(json!(found), expected);
    for command in ["parse -m lamps.tdm", "resolve --kind number"] {
        assert_eq!(sandbox.run(command, &input).succeeded().lines().count(), 6, "{command}");
    }
}

#[test]
fn a_refused_argument_fails() {
    let command = format!("parse -m lamps.tdm --json {}", "a".repeat(1025));
    let run = Sandbox::with_model().fail(&command, 1, "longer than 1024 bytes");
    assert_eq!(json_lines(&run.output)[0]["reason"], "refused");
}

#[test]
fn a_line_is_answered_while_the_next_is_still_arriving() {
    let sandbox = Sandbox::with_model();
    let mut child = sandbox.command("parse -m lamps.tdm").spawn().unwrap();
    let (mut input, output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let (sender, answers) = mpsc::channel();
    std::thread::spawn(move || {
        BufReader::new(output).lines().try_for_each(|line| sender.send(line))
    });
    for (sent, intent) in [("boil the kettle\nlamp on", "kettle_boil"), (" please\n", "lamp_on")] {
        input.write_all(sent.as_bytes()).unwrap();
        // The limit only turns a hang into a failure.
        assert_has(&answers.recv_timeout(Duration::from_secs(120)).unwrap().unwrap(), intent);
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_pipe_is_quiet_and_hides_no_failure() {
    let sandbox = Sandbox::with_model();
    for (command, status) in [
        ("parse -m lamps.tdm hello", 0),
        ("parse -m lamps.tdm --vote hello", 0),
        ("resolve --kind number two", 0),
        ("inspect lamps.tdm", 0),
        ("completions bash", 0),
        ("eval lamps.tdm lamps.yml --min ood_recall=1", 1),
    ] {
        let (_, closed) = std::io::pipe().unwrap();
        let ended = sandbox.command(command).stdout(closed).output().unwrap();
        assert_eq!(
            (ended.status.code(), ended.stderr.is_empty()),
            (Some(status), status == 0),
            "{command}"
        );
    }
}

#[test]
fn the_allow_list_and_the_sensitivity_apply() {
    let sandbox = Sandbox::with_model();
    let answer = sandbox.json("parse -m lamps.tdm --json --intent lamp_on 'boil the kettle'");
    assert_eq!(json!([answer["intent"], answer["reason"]]), json!([null, "not_allowed"]));

    let accepted = |settings: &str| {
        let command = format!("parse -m lamps.tdm --json {settings} 'polish my shoes'");
        sandbox.json(&command)["intent"].is_string()
    };
    assert!(!accepted("--sensitivity 0"));
    assert!(accepted("--sensitivity 1"));
    assert!(accepted("--sensitivity lamp_on=1 --sensitivity kettle_boil=1 --sensitivity 0"));
}

#[test]
fn a_catalog_and_an_expected_slot_apply() {
    let sandbox = Sandbox::with_model();
    sandbox.write("rooms.txt", "attic\r\nKitchen\r\n");
    let listed = sandbox
        .json("parse -m lamps.tdm --json --catalog room=rooms.txt 'put the kitchen lamp on'");
    assert_eq!(
        json!([listed["slots"][0]["value"], listed["slots"][0]["catalog"]["index"]]),
        json!(["Kitchen", 1])
    );
    let reply = sandbox.json("parse -m lamps.tdm --json --expect kettle_boil.cups seven");
    assert_eq!(
        json!([reply["intent"], reply["slots"][0]["resolved"]["value"]]),
        json!(["kettle_boil", 7])
    );
    let too_many = sandbox.json("parse -m lamps.tdm --json --expect kettle_boil.cups nine");
    assert_eq!(too_many["reason"], "bad_value");
}

#[test]
fn wrong_settings_are_named() {
    let sandbox = Sandbox::with_model();
    for (arguments, status, message) in [
        ("-m lamps.tdm --intent lamp", 1, "no intent \"lamp\""),
        ("-m lamps.tdm --sensitivity lamp=1", 1, "no intent \"lamp\""),
        ("-m lamps.tdm --catalog rooms=lamps.yml", 1, "no slot \"rooms\""),
        ("-m lamps.tdm --catalog room=missing.txt", 1, "missing.txt"),
        ("-m lamps.tdm --expect lamp_on.cups", 1, "not an INTENT.SLOT"),
        ("--expect alarm_set.cups seven", 1, "no slot alarm_set.cups"),
        ("--catalog room", 2, "SLOT=FILE"),
        ("--sensitivity 1.5", 2, "from 0 to 1"),
        ("--sensitivity NaN", 2, "from 0 to 1"),
        ("--now yesterday", 2, "a local time such as"),
        ("-m missing.tdm", 1, "cannot open the model missing.tdm"),
        ("-m lamps.yml", 1, "not a Tingdong model"),
    ] {
        sandbox.fail(&format!("parse {arguments}"), status, message);
    }
}

#[test]
fn the_vote_is_shown_and_control_characters_are_not() {
    let shown = Sandbox::with_model()
        .succeed("parse -m lamps.tdm --vote 'boil two \x1b\u{9b}cups of water'");
    assert_has(&shown, r"boil two \u001b\u009bcups");
    assert_has(&shown, "(its own) cups two");
    assert_has(&shown, "likeliest: kettle_boil");
}

#[test]
fn resolve_answers_each_line() {
    let sandbox = Sandbox::new();
    let answers = json_lines(
        &sandbox.run("resolve --kind duration", "半小时\nblue\nten seconds").succeeded(),
    );
    let seconds = |value: u32| json!({"kind": "duration", "value": value});
    assert_eq!(answers, [seconds(1800), json!(null), seconds(10)]);
    let time =
        sandbox.json("resolve --lang zh --kind datetime --now 2027-01-02T08:00:00 明天早上七点");
    assert_eq!(time["value"], "2027-01-03T07:00:00");
}

#[test]
fn bench_counts_parses_and_finds_no_allocation() {
    let sandbox = Sandbox::with_model();
    sandbox.write("heard.txt", format!("boil two cups\n\nlamp on\n{}", "a".repeat(2000)));
    let figures = sandbox.json("bench -m lamps.tdm heard.txt --rounds 3 --json");
    let found = ["sentences", "refused", "parses", "allocations_per_parse"]
        .map(|key| figures[key].as_f64());
    assert_eq!(found, [3.0, 1.0, 6.0, 0.0].map(Some));
    sandbox.write("blank.txt", "\n\n");
    sandbox.fail("bench blank.txt", 1, "no sentences");
}

#[test]
fn every_command_has_an_example_and_completes() {
    let sandbox = Sandbox::new();
    let script = sandbox.succeed("completions fish");
    for command in "parse check train add eval resolve inspect export pack bench".split(' ') {
        assert_has(
            &sandbox.succeed(&format!("{command} --help")),
            &format!(": tingdong {command} "),
        );
        assert_has(&sandbox.succeed(&format!("{command} -h")), "Example");
        assert_has(&script, &format!("-a \"{command}\""));
    }
}

#[test]
fn lines_are_turns_until_a_blank_one() {
    let input = "定个闹钟\n7:30\n\n定个闹钟\n\n7:30\n关灯\n";
    let command = "parse --json --dialogue --default house_place=书房";
    let answers = json_lines(&Sandbox::new().run(command, input).succeeded());
    assert_eq!(answers[0]["ask"], json!({"kind": "missing", "command": 0, "slot": "time"}));
    assert_eq!([&answers[1]["intent"], &answers[1]["follows"]], ["alarm_set", "reply"]);
    assert_eq!(answers[5].get("follows"), None);
    assert_eq!(answers[6]["slots"].as_array().unwrap().last().unwrap()["origin"], "default");
}
