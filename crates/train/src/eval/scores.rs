//! From outcomes to percentages.

use std::collections::BTreeMap;

use serde::ser::{Serialize, SerializeMap, Serializer};

use super::judge::Judgement;
use super::labels::values;
use super::outcome::Outcome;

const TO_DO: &str = "to do";
const TO_LEAVE: &str = "to leave";

/// One way to score a set of outcomes, as a percentage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Metric {
    Right,
    Missed,
    Wrong,
    Overall,
    Sentence,
    Intent,
    SlotF1,
    FalseReject,
    OodRecall,
    AcceptedWrong,
}

impl Metric {
    pub const ALL: [Self; 10] = [
        Self::Right,
        Self::Missed,
        Self::Wrong,
        Self::Overall,
        Self::Sentence,
        Self::Intent,
        Self::SlotF1,
        Self::FalseReject,
        Self::OodRecall,
        Self::AcceptedWrong,
    ];
    /// Those that judge what a speaker would do. They sum to 100.
    pub const ACTIONS: [Self; 3] = [Self::Right, Self::Missed, Self::Wrong];
    /// Those that say something of their own about one intent's examples.
    pub const BY_INTENT: [Self; 6] = [
        Self::Sentence,
        Self::Intent,
        Self::SlotF1,
        Self::FalseReject,
        Self::AcceptedWrong,
        Self::Wrong,
    ];

    /// The name used on the command line and in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Right => "right",
            Self::Missed => "missed",
            Self::Wrong => "wrong",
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
            Self::Right => "all sentences: the speaker does just what was meant",
            Self::Missed => "all sentences: it does nothing, or a part, or has to ask",
            Self::Wrong => "all sentences: it does something that was not meant",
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
        matches!(self, Self::Missed | Self::Wrong | Self::FalseReject | Self::AcceptedWrong)
    }
}

/// The counts behind every [`Metric`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    right: usize,
    wrong: usize,
    accepted_wrong: usize,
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
        let is_wrong = outcome.judgement == Judgement::Wrong;
        self.right += usize::from(outcome.judgement == Judgement::Right);
        self.wrong += usize::from(is_wrong);
        self.accepted_wrong +=
            usize::from(is_wrong || !outcome.is_right() && !outcome.is_false_reject());
        if outcome.example.intent.is_none() {
            self.outside += 1;
            self.rejected += right_intent;
            return;
        }
        self.inside += 1;
        self.right_intents += right_intent;
        self.exact += usize::from(outcome.is_right());
        self.false_rejects += usize::from(outcome.is_false_reject());
        // Expected actions name only the slots that matter, so they give no F1.
        if outcome.example.expected.is_some() {
            return;
        }
        let (wanted, found) = (values(&outcome.example.labels), values(&outcome.found.labels));
        self.values += wanted.len() + found.len();
        // Under a wrong intent every slot is wrong.
        self.hits += right_intent * wanted.intersection(&found).count();
    }

    pub fn rows(&self) -> usize {
        self.inside + self.outside
    }

    /// To one decimal; `None` when no example bears on it.
    pub fn percent(&self, metric: Metric) -> Option<f64> {
        match metric {
            Metric::Right => percent(self.right, self.rows()),
            Metric::Missed => percent(self.rows() - self.right - self.wrong, self.rows()),
            Metric::Wrong => percent(self.wrong, self.rows()),
            Metric::Overall => percent(self.exact + self.rejected, self.rows()),
            Metric::Sentence => percent(self.exact, self.inside),
            Metric::Intent => percent(self.right_intents, self.inside),
            Metric::SlotF1 => percent(2 * self.hits, self.values),
            Metric::FalseReject => percent(self.false_rejects, self.inside),
            Metric::OodRecall => percent(self.rejected, self.outside),
            Metric::AcceptedWrong => percent(self.accepted_wrong, self.rows()),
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

/// The percentages at one sensitivity; `None` where no example bears on one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rates {
    /// Valid sentences that are turned away.
    pub false_reject: Option<f64>,
    /// Out-of-domain sentences that get an intent.
    pub false_accept: Option<f64>,
    /// Valid sentences that get another intent than their own.
    pub wrong_intent: Option<f64>,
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

/// The scores of all the examples, of each intent's, and of each kind's.
#[derive(Clone, Debug, Default, serde::Serialize)]
pub struct Scores<'a> {
    #[serde(flatten)]
    pub all: Tally,
    pub intents: BTreeMap<&'a str, Tally>,
    /// The kinds that rows give themselves, and "to do" and "to leave".
    pub kinds: BTreeMap<&'a str, Tally>,
}

impl<'a> Scores<'a> {
    pub fn new(outcomes: &[Outcome<'a>]) -> Self {
        let mut scores = Self::default();
        for outcome in outcomes {
            scores.all.add(outcome);
            if let Some(intent) = &outcome.example.intent {
                scores.intents.entry(intent).or_default().add(outcome);
            }
            let side = if outcome.example.intent.is_some() { TO_DO } else { TO_LEAVE };
            let own = outcome.example.expected.as_ref().and_then(|it| it.kind.as_deref());
            for kind in own.filter(|&kind| kind != side).into_iter().chain([side]) {
                scores.kinds.entry(kind).or_default().add(outcome);
            }
        }
        scores
    }

    /// The rows' own kinds, from the one with the smallest share right, then the two sides.
    pub fn kinds_worst_first(&self) -> Vec<(&'a str, Tally)> {
        let mut kinds: Vec<_> = self.kinds.iter().map(|(name, tally)| (*name, *tally)).collect();
        kinds.sort_by(|(_, a), (_, b)| (a.right * b.rows()).cmp(&(b.right * a.rows())));
        kinds.sort_by_key(|(name, _)| [TO_DO, TO_LEAVE].iter().position(|side| side == name));
        kinds
    }

    /// The intents, from the one with the smallest share of sentences right.
    pub fn worst_first(&self) -> Vec<(&'a str, Tally)> {
        let mut intents: Vec<_> =
            self.intents.iter().map(|(name, tally)| (*name, *tally)).collect();
        intents.sort_by(|(_, a), (_, b)| (a.exact * b.inside).cmp(&(b.exact * a.inside)));
        intents
    }
}
