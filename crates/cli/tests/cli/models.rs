//! `inspect`, `export` and `pack`, and the care that every command takes over its output.

use crate::sandbox::{LAMPS, Sandbox, assert_has};

#[test]
fn inspect_shows_intents_types_votes_and_sizes() {
    let sandbox = Sandbox::with_model();
    let shown = sandbox.succeed("inspect lamps.tdm");
    let total = format!("total {}", sandbox.read("lamps.tdm").len());
    for wanted in [
        "label first",
        "lamp_on 8 few-shot no room",
        "cups number 1 to 8",
        "kettle_boil Boils water put the kettle on",
        "kettle_boil 8 few-shot yes cups",
        "lamp_on.room ",
        &total,
    ] {
        assert_has(&shown, wanted);
    }
}

#[test]
fn a_folder_runs_like_its_file_and_packs_back_to_it() {
    let sandbox = Sandbox::with_model();
    for _ in ["new", "replaced"] {
        sandbox.succeed("export lamps.tdm folder");
    }
    sandbox.succeed("pack folder -o again.tdm");
    assert!(sandbox.read("again.tdm") == sandbox.read("lamps.tdm"));
    let answer =
        |model: &str| sandbox.json(&format!("parse --json -m {model} 'light up the study'"));
    assert_eq!(answer("folder"), answer("lamps.tdm"));

    sandbox.succeed("pack lamps.tdm -o device.tdm --no-host-data --label 1.4");
    assert_eq!(answer("device.tdm"), answer("lamps.tdm"));
    assert!(sandbox.read("device.tdm").len() < sandbox.read("lamps.tdm").len());
    assert_has(&sandbox.succeed("inspect device.tdm"), "label 1.4");
    sandbox.fail("export device.tdm folder", 1, "holds host data");
}

#[test]
fn outputs_that_would_lose_something_are_refused_at_once() {
    let sandbox = Sandbox::with_model();
    let model = sandbox.read("lamps.tdm");
    sandbox.succeed("export lamps.tdm folder");
    sandbox.write("heard.txt", "boil it");
    for (command, message) in [
        ("train lamps.yml -o ./lamps.yml", "also an input"),
        ("train . -o lamps.yml", "also an input"),
        ("train lamps.yml --unlabelled heard.txt -o heard.txt", "also an input"),
        ("train lamps.yml -o missing/lamps.tdm", "its folder cannot be opened"),
        ("train lamps.yml -o folder", "not a regular file"),
        ("train lamps.yml -o new/", "names a folder"),
        ("add lamps.tdm lamps.yml -o folder/../lamps.tdm", "also an input"),
        ("pack folder -o folder/weights.bin", "also an input"),
        ("export folder folder", "also the input"),
        ("export lamps.tdm .", "neither empty nor a model folder"),
        ("eval lamps.tdm lamps.yml --report lamps.tdm", "also an input"),
        ("eval lamps.tdm lamps.yml --expected lamps.yml", "also an input"),
        ("eval --folds 2 lamps.yml --encoder folder --report folder/model.json", "also an input"),
        ("eval lamps.tdm lamps.yml --expected out --report ./out", "the same file"),
    ] {
        let run = sandbox.fail(command, 1, message);
        assert_eq!(run.errors.lines().count(), 1, "work began: {}", run.errors);
    }
    assert!(sandbox.read("lamps.tdm") == model && sandbox.text("lamps.yml") == LAMPS);
}

#[cfg(unix)]
#[test]
fn a_link_is_followed() {
    let sandbox = Sandbox::with_model();
    sandbox.write("release.tdm", "old");
    for (target, link) in [("lamps.tdm", "input.tdm"), ("release.tdm", "current.tdm")] {
        std::os::unix::fs::symlink(target, sandbox.path(link)).unwrap();
    }
    sandbox.fail("pack lamps.tdm -o input.tdm", 1, "also an input");
    sandbox.succeed("pack lamps.tdm -o current.tdm");
    assert!(sandbox.read("release.tdm") == sandbox.read("lamps.tdm"));
}

#[cfg(unix)]
#[test]
fn a_killed_export_loses_nothing_and_blocks_no_retry() {
    let sandbox = Sandbox::with_model();
    sandbox.succeed("export lamps.tdm old");
    sandbox.write("old/notes.txt", "mine");
    for folder in ["old", "new"] {
        let mut limited = std::process::Command::new("sh");
        limited.args(["-c", r#"ulimit -c 0; ulimit -f 1000; exec "$0" export zh "$1""#]);
        limited.arg(env!("CARGO_BIN_EXE_tingdong")).arg(sandbox.path(folder));
        assert!(!limited.output().unwrap().status.success());
    }
    sandbox.succeed("pack old -o again.tdm");
    assert!(sandbox.read("again.tdm") == sandbox.read("lamps.tdm"));
    for folder in ["old", "new"] {
        sandbox.succeed(&format!("export zh {folder}"));
        let mut entries = sandbox.path(folder).read_dir().unwrap().flatten();
        assert!(entries.all(|entry| !entry.file_name().to_string_lossy().starts_with('.')));
    }
    assert_eq!(sandbox.text("old/notes.txt"), "mine");
}

#[test]
fn an_edit_cannot_set_the_executors_apart() {
    let sandbox = Sandbox::with_model();
    sandbox.succeed("export lamps.tdm folder");
    let mut file: serde_json::Value =
        serde_json::from_str(&sandbox.text("folder/model.json")).unwrap();
    file["model"]["label"] = "edited".into();
    sandbox.write("folder/model.json", file.to_string());
    let run = sandbox.run("pack folder -o out.tdm", "");
    assert!(run.status == Some(0) && !run.errors.contains("warning"), "{}", run.errors);

    file["model"]["compact"]["slots"]["hidden"]["input_scale"] = 0.5.into();
    sandbox.write("folder/model.json", file.to_string());
    sandbox.fail("pack folder -o out.tdm", 1, "`compact` was edited");

    // The graph gains a `doc_string`.
    sandbox.write(
        "folder/intent.onnx",
        [&sandbox.read("folder/intent.onnx")[..], b"\x32\x01a"].concat(),
    );
    assert_has(&sandbox.run("pack folder -o out.tdm", "").errors, "lost its tuned executor");
}
