//! What `eval` prints. The totals come last, where a terminal leaves them in view.

use std::fmt;

use tingdong_train::eval::{Comparison, Metric, Mistake, Scores};

use crate::terminal::{Table, described, printable};

#[derive(serde::Serialize)]
pub struct Summary<'a> {
    #[serde(flatten)]
    pub scores: Scores<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub comparison: Option<&'a Comparison<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mistakes: Option<Vec<Mistake<'a>>>,
}

impl fmt::Display for Summary<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { scores, comparison, mistakes } = self;
        for mistake in mistakes.iter().flatten() {
            writeln!(f, "{}", described(mistake))?;
        }
        let mut intents = Table::default();
        intents.row(["Intent", "rows"].into_iter().chain(Metric::BY_INTENT.map(Metric::name)));
        for (name, tally) in scores.worst_first() {
            let percents = Metric::BY_INTENT.map(|metric| tally.shown(metric));
            intents.row([name.to_owned(), tally.rows().to_string()].into_iter().chain(percents));
        }
        writeln!(f, "{intents}")?;

        let mut kinds = Table::default();
        kinds.row(["Kind", "rows"].into_iter().chain(Metric::ACTIONS.map(Metric::name)));
        for (name, tally) in scores.kinds_worst_first() {
            let percents = Metric::ACTIONS.map(|metric| tally.shown(metric));
            kinds.row([name.to_owned(), tally.rows().to_string()].into_iter().chain(percents));
        }
        writeln!(f, "{kinds}")?;

        if let Some(comparison) = comparison {
            for change in &comparison.changes {
                writeln!(f, "{}: {}", change.verdict.name(), printable(change.text))?;
                writeln!(f, "  - {}\n  + {}", printable(&change.before), printable(&change.after))?;
            }
            writeln!(f, "{}\n", comparison.summary())?;
        }

        let mut totals = Table::default();
        totals.row(["rows", &scores.all.rows().to_string()]);
        for metric in Metric::ALL {
            let before = comparison.map(|old| format!("was {:>5}", old.before.shown(metric)));
            let cells = [metric.name().to_owned(), scores.all.shown(metric)].into_iter();
            totals.row(cells.chain(before).chain([metric.meaning().to_owned()]));
        }
        totals.fmt(f)
    }
}
