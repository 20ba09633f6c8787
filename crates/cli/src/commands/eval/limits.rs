//! Scores that a run must reach, for a user's own CI.

use anyhow::{Context, Result};
use tingdong_train::eval::{Metric, Tally};

use crate::arguments::named;

#[derive(clap::Args)]
pub struct Limits {
    /// Fail below this percentage. The score is right unless named. Repeatable
    #[arg(long, value_name = "[SCORE=]X", value_parser = |text: &str| limit(text, Metric::Right))]
    min: Vec<(Metric, f64)>,
    /// Fail above this percentage. The score is wrong unless named. Repeatable
    #[arg(long, value_name = "[SCORE=]X", value_parser = |text: &str| limit(text, Metric::Wrong))]
    max: Vec<(Metric, f64)>,
}

/// Only a score that improves in the same direction as `default` can have this kind of limit.
fn limit(text: &str, default: Metric) -> Result<(Metric, f64)> {
    let (name, percent) = named(text);
    let fitting =
        Metric::ALL.into_iter().filter(|m| m.lower_is_better() == default.lower_is_better());
    let names: Vec<_> = fitting.clone().map(Metric::name).collect();
    let metric = name.map_or(Some(default), |name| fitting.clone().find(|m| m.name() == name));
    let percent = percent.parse().ok().filter(|percent| (0.0..=100.0).contains(percent));
    Ok((
        metric.with_context(|| format!("the score must be one of {}", names.join(", ")))?,
        percent.context("write a percentage from 0 to 100")?,
    ))
}

impl Limits {
    /// A limit on a score that the data cannot give is a breach too: it would check nothing.
    pub fn breaches(&self, tally: &Tally) -> Vec<String> {
        let breach = |&(metric, limit): &(Metric, f64)| {
            let name = metric.name();
            match tally.percent(metric) {
                None => Some(format!("{name} has a limit, but no example bears on it")),
                Some(score) if metric.lower_is_better() => (score > limit)
                    .then(|| format!("{name} is {score}, above the maximum of {limit}")),
                Some(score) => (score < limit)
                    .then(|| format!("{name} is {score}, below the minimum of {limit}")),
            }
        };
        self.min.iter().chain(&self.max).filter_map(breach).collect()
    }
}
