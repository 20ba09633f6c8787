//! Writes examples in the authoring format, so that reading them gives the same examples.

use std::collections::BTreeMap;

use serde_json::json;

use super::template::SPECIAL;
use super::{Dataset, Example, Label};

impl Dataset {
    /// The language and the examples, by intent. Declarations are left out.
    pub fn examples_as_yaml(&self) -> String {
        let mut groups = BTreeMap::<_, Vec<_>>::new();
        for example in &self.examples {
            let intent = example.intent.as_deref();
            groups.entry((intent.is_none(), intent)).or_default().push(example);
        }
        let mut yaml = format!("language: {}\nnlu:\n", self.language().code());
        for ((_, intent), examples) in groups {
            yaml += &format!("- intent: {}\n", intent.map_or("null".into(), scalar));
            // Only a template can escape a bracket, and only a quoted one a control character.
            let (plain, awkward): (Vec<_>, Vec<_>) =
                examples.into_iter().partition(|it| is_plain(it));
            if !plain.is_empty() {
                yaml += "  examples: |\n";
                yaml.extend(plain.iter().map(|it| format!("    - {}\n", marked(it, &[]))));
            }
            if !awkward.is_empty() {
                yaml += "  templates:\n";
                yaml.extend(
                    awkward.iter().map(|it| format!("  - {}\n", quoted(&marked(it, &SPECIAL)))),
                );
            }
        }
        yaml
    }
}

fn is_plain(example: &Example) -> bool {
    !example.text.contains(['[', ']']) && !marked(example, &[]).contains(is_unprintable)
}

/// What YAML forbids or reads as a line's end, and what would reorder a line on screen.
fn is_unprintable(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}')
}

/// The text with its marks, and a backslash before each of `escaped`. Unsaid values follow it.
fn marked(example: &Example, escaped: &[char]) -> String {
    let Example { text, labels, .. } = example;
    let escape = |words: &str| -> String {
        words
            .chars()
            .flat_map(|c| escaped.contains(&c).then_some('\\').into_iter().chain([c]))
            .collect()
    };
    let mut labels: Vec<_> = labels.iter().collect();
    labels.sort_by_key(|label| label.span.as_ref().map(|span| span.start));
    let (mut line, mut unsaid, mut done) = (String::new(), String::new(), 0);
    for label in labels {
        match label.span.clone().filter(|span| span.start >= done) {
            Some(span) => {
                let (before, words) = (escape(&text[done..span.start]), &text[span.clone()]);
                line += &format!("{before}[{}]{}", escape(words), tag(label, words));
                done = span.end;
            }
            None => unsaid += &format!("[]{}", tag(label, "")),
        }
    }
    line + &escape(&text[done..]) + &unsaid
}

fn tag(Label { slot, value, .. }: &Label, words: &str) -> String {
    match (is_word(slot), value == words) {
        (true, true) => format!("({slot})"),
        (true, false) if value.chars().all(|c| c.is_alphanumeric() || c == ' ') => {
            format!("({slot}:{value})")
        }
        _ => json!({"entity": slot, "value": value}).to_string(),
    }
}

fn is_word(name: &str) -> bool {
    name.starts_with(char::is_alphabetic)
        && name.chars().all(|c| c.is_alphanumeric() || "_-./".contains(c))
}

fn scalar(name: &str) -> String {
    if is_word(name) && !name.eq_ignore_ascii_case("null") { name.into() } else { quoted(name) }
}

fn quoted(text: &str) -> String {
    let spelt = |c| match c {
        '"' | '\\' => format!("\\{c}"),
        _ if is_unprintable(c) => format!("\\u{:04x}", u32::from(c)),
        _ => c.to_string(),
    };
    format!("\"{}\"", text.chars().map(spelt).collect::<String>())
}
