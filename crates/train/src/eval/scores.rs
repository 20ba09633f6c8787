//! From outcomes to percentages.

use std::collections::BTreeMap;

use serde::ser::{Serialize, SerializeMap, Serializer};

use super::curve::Rates;
use super::outcome::{Outcome, values};

/// One way to score a set of outcomes, as a percentage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Metric {
    Overall,
    Sentence,
    Intent,
    SlotF1,
    FalseReject,
    OodRecall,
    AcceptedWrong,
}

impl Metric {
    pub const ALL: [Self; 7] = [
        Self::Overall,
        Self::Sentence,
        Self::Intent,
        Self::SlotF1,
        Self::FalseReject,
        Self::OodRecall,
        Self::AcceptedWrong,
    ];
    /// Those that say something of their own about one intent's examples.
    pub const BY_INTENT: [Self; 5] =
        [Self::Sentence, Self::Intent, Self::SlotF1, Self::FalseReject, Self::AcceptedWrong];

    /// The name used on the command line and in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Overall => "overall",
            Self::Sentence => "sentence",
            Self::Intent => "intent",
            Self::SlotF1 => "slot_f1",
            Self::FalseReject => "false_reject",
            Self::OodRecall => "ood_recall",
            Self::AcceptedWrong => "accepted_wrong",
        }
    }

    pub fn meaning(self) -> &'static str {
        match self {
            Self::Overall => "all sentences: wholly right, or rightly turned away",
            Self::Sentence => "valid sentences: right intent and exactly the right slots",
            Self::Intent => "valid sentences: right intent",
            Self::SlotF1 => "slot values: F1",
            Self::FalseReject => "valid sentences: turned away",
            Self::OodRecall => "out-of-domain sentences: turned away",
            Self::AcceptedWrong => "all sentences: given an intent, yet not wholly right",
        }
    }

    pub fn lower_is_better(self) -> bool {
        matches!(self, Self::FalseReject | Self::AcceptedWrong)
    }
}

/// The counts behind every [`Metric`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    inside: usize,
    right_intents: usize,
    exact: usize,
    false_rejects: usize,
    outside: usize,
    rejected: usize,
    /// Values wanted plus values found.
    values: usize,
    hits: usize,
}

impl Tally {
    fn add(&mut self, outcome: &Outcome) {
        let right_intent = usize::from(outcome.has_right_intent());
        if outcome.example.intent.is_none() {
            self.outside += 1;
            self.rejected += right_intent;
            return;
        }
        let (wanted, found) = (values(&outcome.example.labels), values(&outcome.found.labels));
        self.inside += 1;
        self.right_intents += right_intent;
        self.exact += usize::from(outcome.is_right());
        self.false_rejects += usize::from(outcome.found.intent.is_err());
        self.values += wanted.len() + found.len();
        // Under a wrong intent every slot is wrong.
        self.hits += right_intent * wanted.intersection(&found).count();
    }

    pub fn rows(&self) -> usize {
        self.inside + self.outside
    }

    /// To one decimal; `None` when no example bears on it.
    pub fn percent(&self, metric: Metric) -> Option<f64> {
        let right = self.exact + self.rejected;
        match metric {
            Metric::Overall => percent(right, self.rows()),
            Metric::Sentence => percent(self.exact, self.inside),
            Metric::Intent => percent(self.right_intents, self.inside),
            Metric::SlotF1 => percent(2 * self.hits, self.values),
            Metric::FalseReject => percent(self.false_rejects, self.inside),
            Metric::OodRecall => percent(self.rejected, self.outside),
            Metric::AcceptedWrong => percent(self.rows() - right - self.false_rejects, self.rows()),
        }
    }

    /// Where these outcomes stand on the curve of false accepts against false rejects.
    pub(super) fn rates(&self) -> Rates {
        Rates {
            false_reject: self.percent(Metric::FalseReject),
            false_accept: percent(self.outside - self.rejected, self.outside),
            wrong_intent: percent(
                self.inside - self.right_intents - self.false_rejects,
                self.inside,
            ),
        }
    }

    /// [`Self::percent`] for a table, with a dash for none.
    pub fn shown(&self, metric: Metric) -> String {
        shown(self.percent(metric))
    }
}

pub(super) fn shown(percent: Option<f64>) -> String {
    percent.map_or("-".into(), |percent| format!("{percent:.1}"))
}

/// Formatting rounds the exact value, where multiplying by ten and rounding would round twice.
pub(super) fn percent(part: usize, whole: usize) -> Option<f64> {
    (whole > 0).then(|| format!("{:.1}", 100.0 * part as f64 / whole as f64))?.parse().ok()
}

impl Serialize for Tally {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("rows", &self.rows())?;
        for metric in Metric::ALL {
            map.serialize_entry(metric.name(), &self.percent(metric))?;
        }
        map.end()
    }
}

/// The scores of all the examples, and of each intent's.
#[derive(Clone, Debug, Default, serde::Serialize)]
pub struct Scores<'a> {
    #[serde(flatten)]
    pub all: Tally,
    pub intents: BTreeMap<&'a str, Tally>,
}

impl<'a> Scores<'a> {
    pub fn new(outcomes: &[Outcome<'a>]) -> Self {
        let mut scores = Self::default();
        for outcome in outcomes {
            scores.all.add(outcome);
            if let Some(intent) = &outcome.example.intent {
                scores.intents.entry(intent).or_default().add(outcome);
            }
        }
        scores
    }

    /// The intents, from the one with the smallest share of sentences right.
    pub fn worst_first(&self) -> Vec<(&'a str, Tally)> {
        let mut intents: Vec<_> =
            self.intents.iter().map(|(name, tally)| (*name, *tally)).collect();
        intents.sort_by(|(_, a), (_, b)| (a.exact * b.inside).cmp(&(b.exact * a.inside)));
        intents
    }
}
