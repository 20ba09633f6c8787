//! What the restraint network makes of each word of a sentence.

use tingdong_bundle::restraint::{COLUMNS, Form, Role};

use super::intent::best;
use crate::nn::Scores;
use crate::nn::kernels::Kernels;
use crate::text::{MAX_TOKENS, WordSet, Words};

const FORMS: usize = Form::ALL.len();
/// The log odds that a comma gives a further command. The network reads no punctuation.
const PAUSE: f32 = 2.5;

pub(crate) struct Roles {
    kernels: Kernels,
    /// For each role, the words whose likeliest it is.
    words: [WordSet; Role::ALL.len()],
    /// Each word's score for each form.
    forms: heapless::Vec<[f32; FORMS], MAX_TOKENS>,
}

impl Roles {
    pub(super) fn new() -> Self {
        Self { kernels: Kernels::best(), words: Default::default(), forms: heapless::Vec::new() }
    }

    /// Takes each word's scores from its first token's.
    pub(super) fn read(&mut self, scores: Scores, word_starts: &[u16], words: &Words) {
        self.words.fill(WordSet::EMPTY);
        self.forms.clear();
        for (at, &token) in word_starts.iter().enumerate() {
            let row = &scores.values[usize::from(token) * scores.stride..][..COLUMNS];
            let (roles, forms) = row.split_at(Role::ALL.len());
            let bonus =
                |role| if role == Role::Start && words.pause_before(at) { PAUSE } else { 0.0 };
            let (role, _) =
                best(roles.iter().zip(Role::ALL).map(|(score, role)| score + bonus(role)));
            self.words[role] = self.words[role] | (at..at + 1).into();
            self.forms.extend([core::array::from_fn(|form| forms[form])]);
        }
    }

    pub fn words(&self, role: Role) -> WordSet {
        self.words[role as usize]
    }

    /// The probability of each form, for the clause that these words make.
    pub fn forms(&self, clause: WordSet) -> impl Iterator<Item = (Form, f32)> + Clone + use<> {
        let (mut sums, mut count) = ([0.0; FORMS], 0.0);
        for scores in clause.iter().filter_map(|at| self.forms.get(at)) {
            sums.iter_mut().zip(scores).for_each(|(sum, score)| *sum += score);
            count += 1.0;
        }
        let (_, most) = best(sums.into_iter());
        let mut odds = sums.map(|sum| (sum - most) / f32::max(count, 1.0));
        self.kernels.exp(&mut odds);
        let total: f32 = odds.iter().sum();
        Form::ALL.into_iter().zip(odds.map(|it| it / total))
    }
}
