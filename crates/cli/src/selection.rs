//! Intents named on the command line: `a,b` and `iot_*`.

use anyhow::{Result, ensure};
use wildmatch::WildMatch;

/// Those of `intents` that any argument names. A name that stands for none is an error.
pub fn select<'a>(intents: &[&'a str], arguments: &[String]) -> Result<Vec<&'a str>> {
    // An intent's own name may hold a comma or a star.
    let is_name = |text: &str| intents.contains(&text);
    let names = arguments.iter().flat_map(|it| {
        if is_name(it) { vec![&**it] } else { it.split(',').map(str::trim).collect() }
    });
    let mut chosen = Vec::new();
    for name in names {
        let (pattern, before) = (WildMatch::new(name), chosen.len());
        let fits =
            |intent: &&str| if is_name(name) { *intent == name } else { pattern.matches(intent) };
        chosen.extend(intents.iter().copied().filter(fits));
        ensure!(
            chosen.len() > before,
            "the model has no intent {name}; `tingdong inspect` lists those it has"
        );
    }
    Ok(intents.iter().copied().filter(|intent| chosen.contains(intent)).collect())
}

#[test]
fn names_lists_and_patterns_select_each_intent_once() {
    let select = |arguments: &[&str]| {
        let arguments: Vec<_> = arguments.iter().map(|&it| it.to_owned()).collect();
        select(&["a_on", "a_off", "b_on", "b*", "c,d"], &arguments).ok()
    };
    assert_eq!(select(&["b_on, a_on", "*_on"]), Some(vec!["a_on", "b_on"]));
    assert_eq!(select(&["a_*"]), Some(vec!["a_on", "a_off"]));
    assert_eq!(select(&["b*", "c,d"]), Some(vec!["b*", "c,d"]));
    assert_eq!([select(&["a"]), select(&["a_on,z*"]), select(&["a_on,"])], [None, None, None]);
}
