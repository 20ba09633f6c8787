//! Times whole parses of a list of sentences.

use std::hint::black_box;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tingdong::text::{MAX_TOKENS, Words};
use tingdong::{Model, Options, Parser};
use tingdong_bundle::{Part, Vocabulary};

use crate::Result;

const LEAST_PASSES: usize = 3;
const LEAST_TIME: Duration = Duration::from_millis(100);

/// How long this thread has run. It is slow to read, but a parse of milliseconds needs it, since the
/// scheduler of a busy machine interrupts every one.
pub fn thread_time() -> Duration {
    let mut now = libc::timespec::default();
    // SAFETY: the call only writes to `now`.
    let status = unsafe { libc::clock_gettime(libc::CLOCK_THREAD_CPUTIME_ID, &mut now) };
    assert_eq!(status, 0, "this system has no clock for a thread");
    Duration::new(now.tv_sec as u64, now.tv_nsec as u32)
}

fn microseconds(parser: &mut Parser, text: &str, options: &Options) -> f64 {
    let start = Instant::now();
    black_box(&parser.parse_with(black_box(text), options));
    start.elapsed().as_secs_f64() * 1e6
}

/// A sentence's time is its median over several passes, so the percentiles describe the sentences
/// rather than the scheduler. A pass takes them in turn, so none finds the caches as it left them.
pub fn measure(parser: &mut Parser, sentences: &[String], options: &Options) -> Result<Value> {
    if sentences.is_empty() {
        return Err("there is no sentence to time".into());
    }
    let mut understood = 0;
    let allocations = allocation_counter::measure(|| {
        for text in sentences {
            let answer = parser.parse_with(text, options);
            understood += usize::from(answer.is_ok_and(|answer| answer.intent.is_ok()));
        }
    });

    let mut passes = Vec::<Vec<f64>>::new();
    let start = Instant::now();
    while passes.len() < LEAST_PASSES || start.elapsed() < LEAST_TIME {
        passes.push(sentences.iter().map(|text| microseconds(parser, text, options)).collect());
    }
    let typical = |at: usize| percentile(passes.iter().map(|pass| pass[at]), 50);
    let times = Vec::from_iter((0..sentences.len()).map(typical));
    let least = |at: usize| passes.iter().map(|pass| pass[at]).fold(f64::INFINITY, f64::min);
    let count = sentences.len() as f64;
    let tokens: usize = sentences.iter().filter_map(|text| tokens(parser.model(), text)).sum();
    Ok(json!({
        "executor": parser.model().executor_name(),
        "intents": parser.model().metadata().intents.len(),
        "sentences": sentences.len(),
        "understood_percent": 100.0 * understood as f64 / count,
        "tokens": tokens as f64 / count,
        "median_us": percentile(times.iter().copied(), 50),
        "p99_us": percentile(times.iter().copied(), 99),
        "bulk_us": (0..sentences.len()).map(least).sum::<f64>() / count,
        "allocations": allocations.count_total as f64 / count,
        "private_kb": private_kilobytes(),
    }))
}

/// How many tokens the text is; `None` past a limit.
pub fn tokens(model: &Model, text: &str) -> Option<usize> {
    let section = model.bundle().section(model.bytes(), Part::Vocabulary(0));
    let vocabulary = section.and_then(Vocabulary::new).ok()?;
    let (mut words, mut ids) = (Words::default(), [0; MAX_TOKENS]);
    words.read(text).ok()?;
    words.iter().try_fold(0, |count, word| Some(count + vocabulary.split(word, &mut ids[count..])?))
}

fn percentile(values: impl Iterator<Item = f64>, percent: usize) -> f64 {
    let mut values = Vec::from_iter(values);
    values.sort_by(f64::total_cmp);
    values[(values.len() * percent).div_ceil(100) - 1]
}

/// Only Linux tells.
fn private_kilobytes() -> Option<u64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    status.split_once("RssAnon:")?.1.split_whitespace().next()?.parse().ok()
}
