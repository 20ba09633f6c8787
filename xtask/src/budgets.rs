//! `targets/budgets.json`: sizes and instruction counts that may not grow unnoticed.

use std::collections::BTreeMap;
use std::fs;

use anyhow::{Result, ensure};

use crate::shell::project;

const FILE: &str = "targets/budgets.json";
const ALLOWED_GROWTH_PERCENT: u64 = 5;

pub type Figures = BTreeMap<String, u64>;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Budgets {
    /// Fail if a figure is over 5% above the committed one.
    Check,
    /// Rewrite the committed figures.
    Update,
}

impl Budgets {
    pub fn apply(self, triple: &str, measured: Figures) -> Result<()> {
        let mut all = committed()?;
        let committed = all.entry(triple.to_owned()).or_default();
        match self {
            Self::Check => {
                let excesses = excesses(committed, &measured).join("\n");
                ensure!(
                    excesses.is_empty(),
                    "{excesses}\nif intended, run with `--budgets update`"
                );
            }
            Self::Update => {
                committed.extend(measured);
                fs::write(project(FILE), serde_json::to_string_pretty(&all)? + "\n")?;
            }
        }
        Ok(())
    }
}

/// The committed figures of each triple.
pub fn committed() -> Result<BTreeMap<String, Figures>> {
    Ok(serde_json::from_slice(&fs::read(project(FILE))?)?)
}

fn excesses(committed: &Figures, measured: &Figures) -> Vec<String> {
    let excess = |(name, &figure): (&String, &u64)| match committed.get(name) {
        None => Some(format!("{name} is not in {FILE}")),
        Some(&budget) => (figure * 100 > budget * (100 + ALLOWED_GROWTH_PERCENT))
            .then(|| format!("{name} grew from {budget} to {figure}")),
    };
    measured.iter().filter_map(excess).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn growth_past_five_percent_or_a_missing_figure_fails() {
        let committed = Figures::from([("size".into(), 1000)]);
        let fails = |name: &str, figure| {
            !excesses(&committed, &Figures::from([(name.into(), figure)])).is_empty()
        };
        assert!(!fails("size", 10) && !fails("size", 1050));
        assert!(fails("size", 1051) && fails("count", 1));
    }
}
