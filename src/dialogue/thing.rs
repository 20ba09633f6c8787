//! What a command was about: its words without the action. "The kitchen lights", 客厅的灯.

use core::ops::Range;

use tingdong_bundle::metadata::Metadata;

use super::frame::{Frame, Value};
use super::turn::{cued, words_at};
use crate::lang::Cue::*;
use crate::lang::WordClass::Determiner;
use crate::text::{WordSet, Words};
use crate::values::{holds_times, scan, time_parts};

const MAX_RUNS: usize = 8;

pub(super) struct Thing {
    /// The bytes of the command's sentence that name it.
    runs: heapless::Vec<Range<usize>, MAX_RUNS>,
    pub has_article: bool,
    /// Its last words that no slot has, such as "lights".
    pub head: Option<Range<usize>>,
}

impl Thing {
    #[inline(never)]
    pub fn of(metadata: &Metadata, frame: &Frame, with_times: bool) -> Option<Self> {
        let words = &mut Words::default();
        words.read(&frame.text).ok()?;
        let (words, all) = (&*words, 0..words.len());
        let at = |value: &Value| words_at(words, value.span().into_iter());
        let mut named = WordSet::EMPTY;
        let mut valued = words_at(words, scan(metadata.language, &frame.text).map(|it| it.span));
        for value in &frame.values {
            let before = 0..at(value).extent().start;
            let is_setting = words.ending(Target, before).is_some() && !with_times;
            let kind = value.kind(metadata);
            if kind.map_or(!is_setting, |kind| with_times && holds_times(kind)) {
                named = named | at(value);
            }
            valued = valued | at(value);
        }
        let idle = [Action, Undo, Small, Aside, Likewise, Pronoun];
        let rest = (WordSet::from(all.clone()) - valued).runs();
        let untagged = rest.fold(WordSet::EMPTY, |set, run| {
            set | (WordSet::from(run.clone()) - cued(words, run, &idle))
        });
        let content = named | untagged;
        let extent = content.extent();
        let links = (cued(words, extent.clone(), &[Small]) - valued).runs();
        let links = links.filter(|run| content.contains(run.end));
        let kept = links.fold(content, |set, run| set | run.into());
        Some(Self {
            runs: kept.runs().map(|run| words.span(run)).take(MAX_RUNS).collect(),
            has_article: words.ending(Determiner, 0..extent.start).is_some(),
            head: untagged.runs().last().map(|run| words.span(run)),
        })
    }

    /// Only the words that say when.
    pub fn times_of(metadata: &Metadata, frame: &Frame) -> Self {
        let parts = time_parts(metadata.language, &frame.text, frame.tagged(metadata));
        let runs = parts.into_iter().map(|(span, _)| span).take(MAX_RUNS).collect();
        Self { runs, has_article: false, head: None }
    }

    pub fn extent(&self) -> Option<Range<usize>> {
        Some(self.runs.first()?.start..self.runs.last()?.end)
    }

    /// `frame` with no other words, if it has any.
    pub fn cut_from(&self, frame: &Frame, space: &str) -> Option<Frame> {
        let (mut frame, mut end) = (frame.clone(), frame.text.len());
        frame.values.retain(|value| self.runs.iter().any(|run| value.overlaps(run)));
        for (index, run) in self.runs.iter().rev().enumerate() {
            let joint = if index > 0 { space } else { "" };
            if frame.text.get(run.end..end)? != joint {
                frame.splice(run.end..end, joint, "")?;
            }
            end = run.start;
        }
        frame.splice(0..end, "", "")?;
        (!frame.text.is_empty()).then_some(frame)
    }
}
