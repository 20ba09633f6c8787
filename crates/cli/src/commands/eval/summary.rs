//! What `eval` prints. The totals come last, where a terminal leaves them in view.

use std::fmt;

use tingdong_train::eval::{Comparison, Metric, Scores};

use crate::terminal::{Table, printable};

#[derive(serde::Serialize)]
pub struct Summary<'a> {
    #[serde(flatten)]
    pub scores: Scores<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub comparison: Option<&'a Comparison<'a>>,
}

impl fmt::Display for Summary<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { scores, comparison } = self;
        let mut intents = Table::default();
        intents.row(["Intent", "rows"].into_iter().chain(Metric::BY_INTENT.map(Metric::name)));
        for (name, tally) in scores.worst_first() {
            let percents = Metric::BY_INTENT.map(|metric| tally.shown(metric));
            intents.row([name.to_owned(), tally.rows().to_string()].into_iter().chain(percents));
        }
        writeln!(f, "{intents}")?;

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
