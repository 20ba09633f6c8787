//! How false accepts trade against false rejects as the sensitivity moves.

use tingdong::{Options, ParseError, Parser};

use super::outcome::evaluate;
use super::scores::{Rates, percent};
use crate::dataset::Example;

/// The sensitivities tried are the multiples of one over this.
const STEPS: usize = 20;

/// Counts at each sensitivity. Several models may add to one curve, as in cross-validation.
#[derive(Clone, Debug, Default)]
pub struct Curve {
    inside: usize,
    outside: usize,
    /// For each step: sentences that are first accepted there.
    steps: [Accepted; STEPS + 1],
}

#[derive(Clone, Copy, Debug, Default)]
struct Accepted {
    inside: usize,
    wrong_intent: usize,
    outside: usize,
}

impl Curve {
    /// Parses the examples again, with one sensitivity for all intents. That uses up the parser.
    pub fn add<'a>(
        &mut self,
        mut parser: Parser,
        examples: impl IntoIterator<Item = &'a Example>,
        options: &Options,
    ) -> Result<(), ParseError> {
        for example in examples {
            // What one sensitivity accepts, every higher one does, so halving finds the first.
            let (mut low, mut high, mut is_right) = (0, STEPS + 1, false);
            while low < high {
                let step = low.midpoint(high);
                parser.set_sensitivity(None, sensitivity(step))?;
                let outcome = &evaluate(&mut parser, [example], options)[0];
                if outcome.is_turned_away() {
                    low = step + 1;
                } else {
                    (high, is_right) = (step, outcome.has_right_intent());
                }
            }
            // A row that allows nothing to be done is never a false reject.
            let is_optional = example.expected.as_ref().is_some_and(|it| it.or_nothing);
            if !is_optional {
                self.count(example.intent.is_some(), low, is_right);
            }
        }
        Ok(())
    }

    /// A sentence that is never accepted has a `first_step` past the last.
    pub(super) fn count(&mut self, is_valid: bool, first_step: usize, is_right: bool) {
        self.inside += usize::from(is_valid);
        self.outside += usize::from(!is_valid);
        if let Some(accepted) = self.steps.get_mut(first_step) {
            accepted.inside += usize::from(is_valid);
            accepted.wrong_intent += usize::from(is_valid && !is_right);
            accepted.outside += usize::from(!is_valid);
        }
    }

    /// Each sensitivity from 0 to 1, with its rates.
    pub fn points(&self) -> Vec<(f32, Rates)> {
        let mut sum = Accepted::default();
        let points = self.steps.iter().enumerate().map(|(step, accepted)| {
            sum.inside += accepted.inside;
            sum.wrong_intent += accepted.wrong_intent;
            sum.outside += accepted.outside;
            let rates = Rates {
                false_reject: percent(self.inside - sum.inside, self.inside),
                false_accept: percent(sum.outside, self.outside),
                wrong_intent: percent(sum.wrong_intent, self.inside),
            };
            (sensitivity(step), rates)
        });
        points.collect()
    }
}

fn sensitivity(step: usize) -> f32 {
    step as f32 / STEPS as f32
}
