//! Shows how training is going: a bar on a terminal, plain lines otherwise.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use tingdong_train::Progress;

use crate::terminal::{printable, tell};

const TEMPLATE: &str = "{msg} {wide_bar:.cyan/blue} {percent:>3}% {elapsed}, {eta} left";

/// The bar goes when this is dropped.
pub struct Shown(ProgressBar);

impl Shown {
    pub fn new() -> Self {
        let style = ProgressStyle::with_template(TEMPLATE).expect("the template is well formed");
        Self(ProgressBar::new(0).with_style(style).with_finish(ProgressFinish::AndClear))
    }
}

impl Progress for Shown {
    fn stage(&self, name: &str, steps: usize) {
        if self.0.is_hidden() {
            return tell(name);
        }
        self.0.set_message(printable(name).into_owned());
        self.0.reset();
        self.0.set_length(steps as u64);
    }

    fn advance(&self, steps: usize) {
        self.0.inc(steps as u64);
    }

    fn note(&self, message: &str) {
        self.0.suspend(|| tell(message));
    }
}
