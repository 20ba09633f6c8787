//! Which intents are taken for which.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use maud::{Markup, html};

use super::mistakes::Mistakes;
use super::{NO_INTENT, shade};
use crate::eval::Outcome;

/// The matrix grows with the square of its side, so beyond this it keeps the most confused.
const MOST_INTENTS: usize = 200;
const MOST_PAIRS: usize = 10;

type Intent<'a> = Option<&'a str>;

#[derive(Default)]
struct Totals {
    /// Sentences with this label.
    rows: usize,
    /// Sentences wrongly taken for it, or for another in its place.
    confused: usize,
}

pub(super) fn section(outcomes: &[Outcome], mistakes: &Mistakes) -> Markup {
    let mut cells = BTreeMap::<(Intent, Intent), usize>::new();
    let mut totals = BTreeMap::<Intent, Totals>::new();
    for outcome in outcomes {
        let wanted = outcome.example.intent.as_deref();
        // Expected actions may allow several intents.
        let found = if outcome.has_right_intent() { wanted } else { outcome.found.intent() };
        *cells.entry((wanted, found)).or_default() += 1;
        totals.entry(wanted).or_default().rows += 1;
        for intent in [wanted, found] {
            totals.entry(intent).or_default().confused += usize::from(wanted != found);
        }
    }
    let mut intents: Vec<Intent> = totals.keys().copied().collect();
    intents.sort_by_key(|intent| Reverse(totals[intent].confused));
    intents.truncate(MOST_INTENTS);
    intents.sort();
    let mut pairs: Vec<_> = cells.iter().filter(|((wanted, found), _)| wanted != found).collect();
    pairs.sort_by_key(|(_, count)| Reverse(**count));

    html! {
        @if !pairs.is_empty() {
            table.list {
                thead { tr { th { "Labelled" } th { "Most often taken for" } th.number { "sentences" } } }
                @for ((wanted, found), count) in pairs.iter().take(MOST_PAIRS) { tr {
                    td { (mistakes.link(*wanted)) } td { (name(*found)) } td.number { (count) }
                } }
            }
        }
        p.quiet {
            "A row is a label and a column is an answer. Colour shows the share of the row."
            @if totals.len() > intents.len() {
                " These are the " (intents.len()) " most confused of " (totals.len()) "."
            }
        }
        div.scroll.fit { table.heat.matrix {
            thead { tr { td {} @for &intent in &intents { th.upright { span { (name(intent)) } } } } }
            @for &wanted in &intents {
                @if totals[&wanted].rows > 0 { tr {
                    th { (mistakes.link(wanted)) }
                    @for &found in &intents {
                        @if let Some(&count) = cells.get(&(wanted, found)) {
                            td.wrong[wanted != found]
                                style=(shade(count as f32 / totals[&wanted].rows as f32))
                                title={ (name(wanted)) " → " (name(found)) } { (count) }
                        } @else { td {} }
                    }
                } }
            }
        } }
    }
}

fn name(intent: Intent<'_>) -> &str {
    intent.unwrap_or(NO_INTENT)
}
