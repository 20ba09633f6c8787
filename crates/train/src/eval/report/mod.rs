//! An evaluation as one HTML page, with no script and nothing to fetch.
//!
//! `maud` escapes every value, so a sentence that contains markup stays text.

mod confusion;
mod mistakes;
mod tradeoff;

use maud::{DOCTYPE, Markup, PreEscaped, html};
use tingdong::{Language, Model};

use super::{Comparison, Curve, Metric, Outcome, Scores, VoteTable};

/// What stands for "no intent" among the intents' names.
const NO_INTENT: &str = "(no intent)";
/// The most sentences in one list, so that a browser can open the page of any dataset.
const MOST_LISTED: usize = 200;

/// What the page shows.
pub struct Report<'a> {
    pub title: &'a str,
    pub language: Language,
    /// Cross-validation has no single model.
    pub model: Option<&'a Model>,
    pub outcomes: &'a [Outcome<'a>],
    pub curve: &'a Curve,
    pub comparison: Option<&'a Comparison<'a>>,
}

impl Report<'_> {
    pub fn html(&self) -> String {
        let scores = Scores::new(self.outcomes);
        let mistakes = mistakes::Mistakes::new(self.outcomes);
        let sections = [
            Some(("changes", "Against the old model")).zip(self.comparison.map(changes)),
            Some((("kinds", "Kinds of sentence"), kinds(&scores))),
            Some((("intents", "Intents, worst first"), intents(&scores, &mistakes))),
            Some((("confusion", "Confusion"), confusion::section(self.outcomes, &mistakes))),
            Some((("sensitivity", "Sensitivity"), tradeoff::section(self.curve, &scores.all))),
            Some(("votes", "Vote weights")).zip(self.model.map(votes)),
            Some((("mistakes", "Wrong sentences"), mistakes.section())),
        ];
        let page = html! {
            (DOCTYPE)
            // The language picks the right forms of Han characters.
            html lang=(self.language.code()) {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    meta http-equiv="Content-Security-Policy"
                        content="default-src 'none'; style-src 'unsafe-inline'";
                    title { (self.title) }
                    style { (PreEscaped(include_str!("style.css"))) }
                }
                body {
                    (self.header(&scores))
                    nav { @for ((id, name), _) in sections.iter().flatten() {
                        a href={ "#" (id) } { (name) }
                    } }
                    @for ((id, name), body) in sections.iter().flatten() {
                        section id=(id) { h2 { (name) } (body) }
                    }
                }
            }
        };
        page.into_string()
    }

    fn header(&self, scores: &Scores) -> Markup {
        html! {
            h1 { (self.title) }
            p.quiet {
                (scores.all.rows()) " sentences of " (scores.intents.len()) " intents. "
                @if let Some(model) = self.model {
                    "Model " (model.metadata().label) " " (format!("{:08x}", model.content_hash()))
                    ", threshold " (format!("{:.3}", model.metadata().threshold)) ". "
                }
                "Scores are percentages."
            }
            div.cards { @for metric in Metric::ALL {
                div {
                    code { (metric.name()) }
                    strong { (scores.all.shown(metric)) }
                    @if let Some(comparison) = self.comparison {
                        span { "was " (comparison.before.shown(metric)) }
                    }
                    span.quiet { (metric.meaning()) }
                }
            } }
        }
    }
}

fn kinds(scores: &Scores) -> Markup {
    html! {
        div.scroll.fit { table.list {
            thead { tr {
                th { "Kind" } th.number { "rows" }
                @for metric in Metric::ACTIONS { th.number title=(metric.meaning()) { (metric.name()) } }
                th {}
            } }
            @for (name, tally) in scores.kinds_worst_first() { tr {
                td { (name) }
                td.number { (tally.rows()) }
                @for metric in Metric::ACTIONS { td.number { (tally.shown(metric)) } }
                td { div.bar { div style={ "width:" (tally.shown(Metric::Right)) "%" } {} } }
            } }
        } }
    }
}

fn intents(scores: &Scores, mistakes: &mistakes::Mistakes) -> Markup {
    html! {
        div.scroll.fit { table.list {
            thead { tr {
                th { "Intent" } th.number { "rows" }
                @for metric in Metric::BY_INTENT { th.number title=(metric.meaning()) { (metric.name()) } }
                th {}
            } }
            @for (name, tally) in scores.worst_first() { tr {
                td { (mistakes.link(Some(name))) }
                td.number { (tally.rows()) }
                @for metric in Metric::BY_INTENT { td.number { (tally.shown(metric)) } }
                td { div.bar { div style={ "width:" (tally.shown(Metric::Sentence)) "%" } {} } }
            } }
        } }
    }
}

fn votes(model: &Model) -> Markup {
    let tables = VoteTable::all(model);
    html! {
        p.quiet {
            @if tables.is_empty() {
                "No intent of this model has a vote. Only few-shot intents with slots do."
            } @else {
                "A few-shot intent's slots are voted on by its own slot model (the first row) and by "
                "models transferred from other intents. Each slot's column sums to 100."
            }
        }
        div.maps { @for VoteTable { intent, sources, slots } in &tables {
            table.heat {
                caption { (intent) }
                tr { td {} @for (slot, _) in slots { th.upright { span { (slot) } } } }
                @for (row, source) in sources.iter().enumerate() { tr {
                    th { (source) }
                    @for (_, weights) in slots {
                        td style=(shade(weights[row])) { (format!("{:.0}", 100.0 * weights[row])) }
                    }
                } }
            }
        } }
    }
}

/// A cell's colour for a share of one. The root keeps small shares visible.
fn shade(share: f32) -> String {
    format!("--share:{:.2}", share.sqrt())
}

fn changes(comparison: &Comparison) -> Markup {
    html! {
        @for incompatibility in &comparison.incompatibilities {
            p.alert { "Incompatible: " (incompatibility) "." }
        }
        p { (comparison.summary()) "." }
        @if !comparison.changes.is_empty() {
            div.scroll { table.list {
                thead { tr { th {} th { "Sentence" } th { "Before" } th { "After" } } }
                @for change in comparison.changes.iter().take(MOST_LISTED) { tr {
                    td.whole { (change.verdict.name()) }
                    td { (change.text) } td { (change.before) } td { (change.after) }
                } }
            } }
            (unlisted(comparison.changes.len()))
        }
    }
}

fn unlisted(count: usize) -> Markup {
    html! { @if count > MOST_LISTED { p.quiet { "And " (count - MOST_LISTED) " more." } } }
}
