//! The wrong sentences, with their spans marked.

use std::collections::BTreeMap;
use std::ops::Range;

use maud::{Markup, html};

use super::{MOST_LISTED, NO_INTENT, unlisted};
use crate::dataset::Label;
use crate::eval::labels::{key, values};
use crate::eval::{Judgement, Outcome};

/// Lists start folded when there are more wrong sentences than this.
const MOST_UNFOLDED: usize = 300;

/// The wrong outcomes of each labelled intent, with the number of that list's anchor.
pub(super) struct Mistakes<'a>(BTreeMap<Option<&'a str>, (usize, Vec<&'a Outcome<'a>>)>);

impl<'a> Mistakes<'a> {
    pub fn new(outcomes: &'a [Outcome<'a>]) -> Self {
        let mut groups = BTreeMap::<_, (_, Vec<_>)>::new();
        for outcome in outcomes.iter().filter(|outcome| outcome.judgement != Judgement::Right) {
            let fresh = (groups.len(), Vec::new());
            groups.entry(outcome.example.intent.as_deref()).or_insert(fresh).1.push(outcome);
        }
        // A confident wrong answer does the most harm, and no answer the least.
        let harm = |outcome: &Outcome| match outcome.judgement {
            Judgement::Wrong => outcome.found.confidence,
            _ => -1.0,
        };
        for (_, group) in groups.values_mut() {
            group.sort_by(|a, b| harm(b).total_cmp(&harm(a)));
        }
        Self(groups)
    }

    /// An intent's name, which leads to its wrong sentences if it has any.
    pub fn link(&self, intent: Option<&str>) -> Markup {
        let name = intent.unwrap_or(NO_INTENT);
        html! {
            @if let Some((anchor, _)) = self.0.get(&intent) {
                a href={ "#wrong-" (anchor) } { (name) }
            } @else { (name) }
        }
    }

    pub fn section(&self) -> Markup {
        let count: usize = self.0.values().map(|(_, group)| group.len()).sum();
        html! {
            p.quiet {
                (count) " in all, wrong before missed, the most confident first. Values are marked where label and answer "
                mark { "agree" } " or " mark.wrong { "differ" } "."
            }
            @for (intent, (anchor, group)) in &self.0 {
                details open[count <= MOST_UNFOLDED] {
                    summary { (intent.unwrap_or(NO_INTENT)) " " span.quiet { (group.len()) } }
                    // A link to something inside a folded list unfolds it.
                    table.list.pairs id={ "wrong-" (anchor) } {
                        @for outcome in group.iter().take(MOST_LISTED) { (rows(outcome)) }
                    }
                    (unlisted(group.len()))
                }
            }
        }
    }
}

fn rows(outcome: &Outcome) -> Markup {
    let Outcome { example, found, actions, judgement } = outcome;
    if let Some(expected) = &example.expected {
        return html! { tbody {
            tr {
                td.quiet { "do" } td { (expected.kind.as_deref().unwrap_or_default()) }
                td { (example.text) br; span.quiet { (outcome.wanted()) } }
                td.quiet.number { (example.origin) }
            }
            tr {
                td.quiet { "answer" } td.alert[*judgement == Judgement::Wrong] { (judgement.name()) }
                td { (outcome.answer()) }
                td.quiet.number { (format!("{:.2}", found.confidence)) }
            }
        } };
    }
    html! { tbody {
        tr {
            td.quiet { "label" }
            td { (example.intent.as_deref().unwrap_or(NO_INTENT)) }
            td { (marked(&example.text, &example.labels, &found.labels)) }
            td.quiet.number { (example.origin) }
        }
        tr {
            td.quiet { "answer" }
            td.alert[!outcome.has_right_intent()] { @match &found.intent {
                Ok(intent) => (intent),
                Err(reason) => { "(" (reason) ")" },
            } }
            td {
                (marked(&example.text, &found.labels, &example.labels))
                @for further in &actions[1..] { br; span.alert { "then " (further) } }
            }
            td.quiet.number { (judgement.name()) (format!(" {:.2}", found.confidence)) }
        }
    } }
}

/// The text with its values marked in place. Unsaid and nested values follow it.
fn marked(text: &str, labels: &[Label], others: &[Label]) -> Markup {
    let others = values(others);
    let mark = |words: &str, label: &Label| {
        html! { mark.wrong[!others.contains(&key(label))] {
            (words) small { (label.slot) @if words != label.value { " = " (label.value) } }
        } }
    };
    let mut placed: Vec<_> = labels.iter().map(|label| (place(text, label), label)).collect();
    placed.sort_by_key(|(span, _)| span.as_ref().map(|span| (span.start, usize::MAX - span.end)));
    let (mut pieces, mut after, mut done) = (Vec::new(), Vec::new(), 0);
    for (span, label) in placed {
        match span.filter(|span| span.start >= done) {
            Some(span) => {
                pieces.push(html! { (&text[done..span.start]) (mark(&text[span.clone()], label)) });
                done = span.end;
            }
            None => after.push(mark(&label.value, label)),
        }
    }
    html! {
        @for piece in pieces { (piece) }
        (&text[done..])
        @for value in after { span.quiet { " + " } (value) }
    }
}

fn place(text: &str, label: &Label) -> Option<Range<usize>> {
    let found = || text.find(&label.value).map(|start| start..start + label.value.len());
    label.span.clone().filter(|span| text.get(span.clone()).is_some()).or_else(found)
}
