//! Folders of `seq.in`, `seq.out` and `label`: words, their BIO tags and the intent, line by line.

use std::path::Path;

use tingdong::text::is_han;

use super::builder::{Builder, too_many_labels};
use super::limits;
use super::marked::Marked;
use super::problem::{Fault, Parsed, Problem};
use super::source::Source;

pub(super) const FILES: [&str; 3] = ["seq.in", "seq.out", "label"];

pub(super) fn read(folder: &Path, builder: &mut Builder) -> Result<(), Problem> {
    let [words, tags, intents] =
        FILES.map(|name| Source::load(&folder.join(name)).map(|source| builder.open(source)));
    let (words, tags, intents) = (words?, tags?, intents?);
    let [sentences, tag_lines, intent_lines] = [&words, &tags, &intents].map(|source| {
        source.lines().filter(|(_, line)| !line.trim().is_empty()).collect::<Vec<_>>()
    });
    for (source, lines) in [(&tags, &tag_lines), (&intents, &intent_lines)] {
        if lines.len() != sentences.len() {
            let message =
                format!("it has {} filled lines, but seq.in has {}", lines.len(), sentences.len());
            return Err(Problem::in_file(&source.name, message));
        }
    }
    for (((at, line), (tags_at, tag_line)), (_, intent)) in
        sentences.into_iter().zip(tag_lines).zip(intent_lines)
    {
        builder.source = tags.clone();
        builder.attempt(|builder| {
            let sentence = mark(line, tag_line, tags_at, builder)?;
            builder.source = words.clone();
            builder.add(at, Some(intent.trim()).filter(|&intent| intent != "null"), sentence)
        });
    }
    Ok(())
}

fn mark(line: &str, tag_line: &str, at: usize, builder: &mut Builder) -> Parsed<Marked> {
    let words: Vec<_> = line.split_whitespace().collect();
    let tags: Vec<_> = tag_line.split_whitespace().collect();
    if words.len() != tags.len() {
        let message = format!("{} tags for the {} words of seq.in", tags.len(), words.len());
        return Err(Fault::new(at, message));
    }
    // Chinese is split into characters or words only for the sake of the tags.
    let by_character =
        line.chars().any(is_han) && words.iter().all(|word| word.chars().count() == 1);
    let mut sentence = Marked::default();
    let mut open = None;
    for (word, tag) in words.into_iter().zip(tags) {
        let tag_at = at + (tag.as_ptr().addr() - tag_line.as_ptr().addr());
        if !(by_character || word.starts_with(is_han) || sentence.text.ends_with(is_han)) {
            sentence.text.push(' ');
        }
        let start = sentence.text.len();
        sentence.text += word;
        open = match tag.split_once(['-', '_']).filter(|(_, slot)| !slot.is_empty()) {
            None if tag == "O" => None,
            Some(("I" | "M" | "E" | "L", slot)) if open == Some(slot) => {
                if let Some(span) = sentence.labels.last_mut().and_then(|label| label.span.as_mut())
                {
                    span.end = sentence.text.len();
                }
                open
            }
            Some((prefix @ ("B" | "S" | "U" | "I"), slot)) => {
                if prefix == "I" {
                    builder.note(tag_at, "an `I-` tag after no `B-` tag starts a value");
                }
                sentence.mark(start, slot, None);
                Some(slot)
            }
            _ => {
                return Err(Fault::new(
                    tag_at,
                    format!("expected `O`, `B-slot` or `I-slot`, found `{tag}`"),
                ));
            }
        };
        if sentence.labels.len() > limits::LABELS {
            return Err(Fault::new(tag_at, too_many_labels()));
        }
    }
    for label in &mut sentence.labels {
        label.value = sentence.text[label.span.clone().unwrap_or_default()].to_owned();
    }
    Ok(sentence)
}
