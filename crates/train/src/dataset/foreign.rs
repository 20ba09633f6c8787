//! Files of other tools that are not read, known only so that the user is told what they are.

use super::tree::Node;

const READ: &str = "Rasa, Snips, Home Assistant, JSON Lines, CSV, .xlsx and BIO files are";

pub(super) const RHASSPY: &str = "a Rhasspy sentences file";

/// Says what a file is, and what is read.
pub(super) fn refusal(what: &str) -> String {
    format!("this is {what}, which is not read; {READ}")
}

/// Whether the text starts with a line such as `[SetTimer]`, and goes on.
pub(super) fn is_rhasspy(text: &str) -> bool {
    let mut lines = text
        .lines()
        .map(str::trim)
        .filter(|line| !line.is_empty() && !line.starts_with(['#', ';']));
    let section = lines.next().and_then(|line| line.strip_prefix('[')?.strip_suffix(']'));
    section.is_some_and(|name| name.chars().all(|c| c.is_alphanumeric() || "_-.".contains(c)))
        && lines.next().is_some()
}

pub(super) fn name(document: &Node) -> Option<&'static str> {
    let first = document.items().first()?;
    let has = |keys: &[&str]| keys.iter().any(|key| first.get(key).is_some());
    let dialogflow = [
        "isTemplate",
        "userSays",
        "webhookUsed",
        "trainingPhrases",
        "mlMinConfidence",
        "isOverridable",
        "defaultLanguageCode",
    ];
    let has_sentences =
        |node: &Node| node.list("data").iter().any(|item| item.get("sentences").is_some());
    let intents =
        first.get("intents").and_then(|intents| intents.entries().ok()).unwrap_or_default();
    if has(&["interactionModel", "languageModel"]) {
        Some("an Alexa interaction model")
    } else if has(&dialogflow) || has(&["value"]) && has(&["synonyms"]) {
        Some("part of a Dialogflow agent")
    } else if has_sentences(first) || intents.iter().any(|(_, intent)| has_sentences(intent)) {
        Some("a Home Assistant sentences file with no `language`")
    } else {
        None
    }
}
