//! The files that `--catalog` takes.

use tingdong::catalog::Catalog;
use tingdong_train::dataset::{self, ReadError};

fn read(name: &str, text: &str) -> Result<Catalog, ReadError> {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join(name), text).unwrap();
    dataset::read_catalog(folder.path().join(name))
}

#[test]
fn an_entry_has_the_index_of_its_line() {
    let text = r#"{"name": "Fan"}

{"name": "Lamp", "id": 7, "aliases": ["light"], "with": {"room": ["den", "study"]}, "intents": ["on"]}"#;
    let catalog = read("a.jsonl", text).unwrap();
    assert_eq!([0, 1, 2].map(|at| catalog.name(at)), ["Fan", "", "Lamp"]);
    assert_eq!((catalog.id(0), catalog.id(2)), (None, Some("7")));
    assert!(catalog.with(2).eq([("room", "den"), ("room", "study")]));
    assert!(catalog.intents(2).eq(["on"]));
    assert_eq!(read("a.txt", " {Fan} \n\nLamp").unwrap().name(0), "{Fan}");
}

#[test]
fn a_faulty_entry_is_refused_with_its_line() {
    for (row, words) in [
        (r#"{"id": "a"}"#, "`name` is missing"),
        (r#"{"name": "a", "intent": ["on"]}"#, "no `intent`"),
        (r#"{"name": "a", "intents": []}"#, "leave `intents` out"),
        (r#"{"name": "a", "with": ["den"]}"#, "`key: value`"),
        ("Lamp", "invalid JSON"),
    ] {
        let error =
            read("a.jsonl", &format!("{{\"name\": \"b\"}}\n{row}")).unwrap_err().to_string();
        assert!(error.contains("a.jsonl:2") && error.contains(words), "{error}");
    }
}
