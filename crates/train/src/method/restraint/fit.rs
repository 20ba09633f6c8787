//! Trains the restraint network on commands in frames. The other networks stay as they are.

use std::collections::BTreeMap;

use fastrand::Rng;
use tingdong_bundle::Vocabulary;
use tingdong_bundle::restraint::{COLUMNS, Form, Role};

use super::frames::{Command, Frames};
use super::opposites::Opposites;
use super::utterance::{Forms, Target, Utterance};
use crate::Progress;
use crate::autodiff::ops::choice_loss;
use crate::autodiff::{AdamW, Matrix, Tape, constant, value};
use crate::course::{Class, Course, Sentence, Span, Word};
use crate::method::augment::Augmenter;
use crate::method::fit::schedule;
use crate::method::lexicon::Lexicon;
use crate::network::{Network, Noise};

const BATCH: usize = 48;
const ADAPTING_RATE: f32 = 5e-4;
const DROPOUT: f32 = 0.15;
/// What a word's role counts for. A sentence's form counts for one, shared among its words.
const ROLE_WEIGHT: f32 = 0.3;
/// The share of sentences that get a wake word or other fillers around them.
const WOKEN: f32 = 0.12;
/// The share of words that are replaced by the unknown piece.
const DROPPED: f32 = 0.02;
/// The share of sentences in which a catalog seems to list some words.
const HINTED: f32 = 0.08;
/// Longer sentences cost time and teach no more.
const MOST_WORDS: usize = 48;

enum Source {
    Command,
    Talk,
    Scrap,
    /// Our own sentences of a group, as they are.
    Written(&'static str),
    Frame(&'static str),
}

/// How often each source is drawn from.
const MIX: [(Source, u32); 29] = [
    (Source::Command, 31),
    (Source::Scrap, 2),
    (Source::Frame("reworded.delayed"), 2),
    (Source::Frame("reworded.polite"), 4),
    (Source::Frame("request.explained"), 3),
    (Source::Talk, 7),
    (Source::Written("request"), 6),
    (Source::Written("statement"), 3),
    (Source::Written("overheard"), 4),
    (Source::Written("negated"), 1),
    (Source::Written("question"), 1),
    (Source::Written("cut"), 1),
    (Source::Frame("statement.reported"), 6),
    (Source::Frame("statement.state"), 1),
    (Source::Frame("negated.refused"), 4),
    (Source::Frame("question.about"), 3),
    (Source::Frame("question.state"), 3),
    (Source::Frame("cut.short"), 2),
    (Source::Frame("request.several"), 5),
    (Source::Frame("request.run_on"), 4),
    (Source::Frame("request.three"), 1),
    (Source::Frame("request.mixed"), 1),
    (Source::Frame("request.shared"), 2),
    (Source::Frame("request.corrected"), 8),
    (Source::Frame("request.restarted"), 2),
    (Source::Frame("request.cancelled"), 3),
    (Source::Frame("request.conditional"), 3),
    (Source::Frame("request.excepting"), 2),
    (Source::Frame("request.items"), 2),
];

/// What the restraint network learns from.
pub struct Lessons<'a> {
    pub frames: &'a Frames,
    pub course: &'a Course,
    pub lexicon: &'a Lexicon,
    /// Sets of whole commands with their targets. Each set is drawn from equally often.
    pub commands: Vec<Vec<(&'a Sentence, Target)>>,
    /// What people said to each other.
    pub talk: &'a [Sentence],
}

impl<'a> Lessons<'a> {
    /// A command that is taught as `forms`, and whose words are all its own.
    pub fn command(sentence: &'a Sentence, forms: Forms) -> (&'a Sentence, Target) {
        (sentence, Target { forms, ..Target::REQUEST })
    }

    /// Fits a skill's inherited network to its examples, so that what was taught is not stopped.
    pub fn adapt(
        frames: &Frames,
        course: &Course,
        lexicon: &Lexicon,
        network: &mut Network,
        effort: f32,
        rng: &mut Rng,
        progress: &dyn Progress,
    ) {
        let taught = |sentence| {
            let &Sentence { class: Class::Intent(intent), .. } = sentence else { return None };
            let takes =
                |manner: Option<_>| manner.is_none_or(|it| course.schema.intents[intent].takes(it));
            let forms = Forms::of(Form::ALL.into_iter().filter(|form| takes(form.manner())));
            let is_plain =
                Role::ALL.iter().all(|role| role.manner().is_none() || !takes(role.manner()));
            Some((sentence, Target { role: is_plain.then_some(Role::Command), forms }))
        };
        // Our own plain commands keep it from forgetting those of other skills.
        let plain = frames
            .group("request")
            .iter()
            .filter(|it| it.targets.iter().all(|&it| it == Target::REQUEST));
        let plain = Vec::from_iter(plain.map(|it| Sentence::new(it.words.clone(), Class::Unknown)));
        let commands = vec![
            course.sentences.iter().filter_map(taught).collect(),
            plain.iter().map(|it| Lessons::command(it, Forms::REQUEST)).collect(),
        ];
        let steps = (45.0 * (course.sentences.len() as f32).powf(0.35) * effort).ceil() as usize;
        Lessons { frames, course, lexicon, commands, talk: &[] }.run(
            network,
            steps,
            ADAPTING_RATE,
            rng,
            progress,
        );
    }

    pub fn run(
        &self,
        network: &mut Network,
        steps: usize,
        rate: f32,
        rng: &mut Rng,
        progress: &dyn Progress,
    ) {
        let Some(restraint) = network.restraint.clone() else { return };
        network.parameters.freeze();
        restraint.ids().for_each(|id| network.parameters.set_rate(id, 1.0));
        progress.stage("restraint", steps);
        let (drawer, mut optimizer) = (Drawer::new(self), AdamW::new(&network.parameters));
        for step in 0..steps {
            let utterances = std::iter::repeat_with(|| drawer.utterance(rng)).flatten();
            let utterances = Vec::from_iter(utterances.take(BATCH));
            let sentences = Vec::from_iter(utterances.iter().map(|it| self.heard(it, rng)));
            let batch = network.batch(&sentences);
            let x = value(&network.encode(&mut Tape::reading(&network.parameters), &batch));

            let mut tape = Tape::learning(&network.parameters);
            let noise = &mut Noise { dropout: DROPOUT, rng: rng.fork() };
            let scores = restraint.read(&mut tape, constant(x), &batch, noise);
            let [roles, forms] = targets(&utterances);
            let loss = choice_loss(scores.clone(), 0..roles.width(), &roles)
                + choice_loss(scores, roles.width()..COLUMNS, &forms);
            let (gradients, _) = tape.backward(loss * (1.0 / BATCH as f32), None);
            let rate = rate * schedule((step as f32 + 0.5) / steps as f32);
            optimizer.step(&mut network.parameters, &gradients, rate);
            progress.advance(1);
        }
    }

    /// An utterance as a recogniser and a catalog might hand it over.
    fn heard(&self, utterance: &Utterance, rng: &mut Rng) -> Sentence {
        let mut sentence = Sentence::new(utterance.words.clone(), Class::Unknown);
        let (count, slots) = (sentence.words.len(), self.course.schema.slots.len());
        if count > 4 {
            let at = rng.usize(..count);
            let misheard = self.lexicon.mishear(&sentence.words[at], rng);
            if let Some(word) = misheard.filter(|_| rng.f32() < self.lexicon.misheard_share / 2.0) {
                sentence.words[at] = word;
            }
            let dropped = sentence.words.iter_mut().filter(|_| rng.f32() < DROPPED);
            dropped.for_each(|word| *word = Vocabulary::UNKNOWN.into());
        }
        if slots > 0 && rng.f32() < HINTED {
            let (slot, start) = (rng.usize(..slots) as u16, rng.usize(..count));
            sentence.hints.push(Span { slot, words: start..start + rng.usize(1..=3) });
        }
        sentence
    }
}

/// A row a word: the weight of each role that is right, and of each form.
fn targets(utterances: &[Utterance]) -> [Matrix; 2] {
    let all = || {
        utterances.iter().flat_map(|it| it.targets.iter().map(|target| (target, it.words.len())))
    };
    let roles = all()
        .map(|(target, _)| Role::ALL.map(|it| f32::from(target.role == Some(it)) * ROLE_WEIGHT));
    let forms = all()
        .map(|(target, words)| Form::ALL.map(|it| f32::from(target.forms.has(it)) / words as f32));
    [Matrix::from_rows(Role::ALL.len(), roles), Matrix::from_rows(Form::ALL.len(), forms)]
}

struct Drawer<'a> {
    lessons: &'a Lessons<'a>,
    augmenter: Augmenter<'a>,
    opposites: Opposites,
    values: BTreeMap<u16, Vec<&'a [Word]>>,
}

impl<'a> Drawer<'a> {
    fn new(lessons: &'a Lessons) -> Self {
        let mut values = BTreeMap::<_, Vec<_>>::new();
        lessons
            .course
            .values()
            .for_each(|(_, slot, value)| values.entry(slot).or_default().push(value));
        let augmenter = Augmenter::new(lessons.course, lessons.lexicon);
        Self { lessons, augmenter, opposites: Opposites::new(lessons.frames.lang), values }
    }

    fn utterance(&self, rng: &mut Rng) -> Option<Utterance> {
        let frames = self.lessons.frames;
        let mut left = rng.u32(..MIX.iter().map(|(_, share)| share).sum::<u32>());
        let is_drawn =
            |(_, share): &&(Source, u32)| left.checked_sub(*share).map(|it| left = it).is_none();
        let utterance = match MIX.iter().find(is_drawn)?.0 {
            Source::Command => self.command(false, rng).utterance,
            Source::Talk => {
                let words = &rng.choice(self.lessons.talk)?.words;
                Utterance::plain(words, Forms::of_talk(frames.lang, words))
            }
            Source::Scrap => frames.scrap(self.lessons.talk, rng)?,
            Source::Written(group) => rng.choice(frames.group(group))?.clone(),
            Source::Frame(group) => {
                frames.fill(group, |rng| self.command(group == "request.corrected", rng), rng)?
            }
        };
        let is_bare = utterance.targets.iter().all(|it| it.role != Some(Role::Filler));
        if is_bare && rng.f32() < WOKEN {
            let command = Command { utterance, ..Command::default() };
            return frames.fill("request.woken", |_| command.clone(), rng);
        }
        Some(utterance).filter(|it| (1..=MOST_WORDS).contains(&it.words.len()))
    }

    fn command(&self, slips: bool, rng: &mut Rng) -> Command {
        let set = &self.lessons.commands[rng.usize(..self.lessons.commands.len())];
        let (sentence, target) = set[rng.usize(..set.len())];
        let sentence = self.augmenter.with_other_values(sentence, rng);
        let is_typed =
            |span: &Span| self.lessons.course.schema.slots[usize::from(span.slot)].kind.is_some();
        Command {
            has_typed_value: sentence.spans().iter().any(is_typed),
            slip: slips.then(|| self.slip(&sentence, rng)).flatten(),
            utterance: Utterance {
                targets: vec![target; sentence.words.len()],
                words: sentence.words,
            },
        }
    }

    fn slip(
        &self,
        sentence: &Sentence,
        rng: &mut Rng,
    ) -> Option<(std::ops::Range<usize>, Vec<Word>)> {
        let slip = match rng.choice(sentence.spans()).filter(|_| rng.f32() < 0.75) {
            Some(span) => (span.words.clone(), rng.choice(&self.values[&span.slot])?.to_vec()),
            None => self.opposites.slip(sentence, rng)?,
        };
        (sentence.words[slip.0.clone()] != slip.1).then_some(slip)
    }
}
