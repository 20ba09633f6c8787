//! Sentences written another way, misheard, joined and negated.

use std::hint::black_box;
use std::time::Instant;

use anyhow::Result;
use fastrand::Rng;
use tingdong::is_negated;
use tingdong::text::{MAX_BYTES, Words};
use tingdong::{Language, Options, Parser, Reason};
use tingdong_train::dataset::{Example, read_lines};
use tingdong_train::eval::{Outcome, evaluate};

use crate::names::Mishearer;
use crate::{Figures, Task, percent, share};

const PAIRS: usize = 2000;
/// MASSIVE's intent for chat, on which a speaker does nothing.
const CHAT: &str = "general_quirky";

pub fn measure(task: &Task) -> Result<Figures> {
    let parser = &mut task.model.parser();
    let mut figures = rewritten(task, parser);
    figures.extend(joined(task, parser));
    figures.extend(negated(task, parser));
    figures.extend(remarks(task, parser)?);
    figures.extend(times(task, parser));
    Ok(figures)
}

/// The percent of right intents and of wholly right sentences.
pub fn accuracy(parser: &mut Parser, examples: &[Example]) -> [f64; 2] {
    let outcomes = evaluate(parser, examples, &Options::default());
    [Outcome::has_right_intent, Outcome::is_right]
        .map(|test| percent(outcomes.iter().filter(|it| test(it)).count(), outcomes.len()))
}

/// Each intent of a sentence; none if it is refused.
fn intents(parser: &mut Parser, text: &str) -> Vec<Result<String, Reason>> {
    let answer = parser.parse(text);
    let commands = answer.iter().flat_map(|answer| answer.commands());
    commands.map(|command| command.intent.map(str::to_owned)).collect()
}

fn rewritten(task: &Task, parser: &mut Parser) -> Figures {
    let (rng, mishearer) = (&mut Rng::with_seed(1), Mishearer::new(task));
    let plain = accuracy(parser, &task.scored);
    let mut change = |rewrite: &mut dyn FnMut(&str) -> String| {
        let rewrite = |it: &Example| Example { text: rewrite(&it.text), ..it.clone() };
        let examples = Vec::from_iter(task.scored.iter().map(rewrite));
        format!("{:+.1}", accuracy(parser, &examples)[0] - plain[0])
    };
    let traditional = match task.language {
        Language::Zh => change(&mut |text| hanconv::s2tw(text)),
        Language::En => "n/a".to_owned(),
    };
    let punctuated = change(&mut |text| punctuate(task.language, text, rng));
    let upper = change(&mut str::to_uppercase);
    let misheard = change(&mut |text| mishearer.mishear(text, rng).unwrap_or(text.to_owned()));
    vec![
        ("Intents right", format!("{:.1}% of {}", plain[0], task.scored.len())),
        ("Sentences wholly right", format!("{:.1}%", plain[1])),
        ("Points of intents: Traditional characters", traditional),
        ("Points of intents: a comma anywhere and a final mark", punctuated),
        ("Points of intents: upper case", upper),
        ("Points of intents: one homophone or like-sounding spelling", misheard),
    ]
}

fn punctuate(language: Language, text: &str, rng: &mut Rng) -> String {
    let (comma, ends) = match language {
        Language::Zh => ("，", ["。", "？", "！"]),
        Language::En => (",", [".", "?", "!"]),
    };
    let places = text.char_indices().skip(1).filter(|&(_, c)| c == ' ' || !c.is_ascii());
    let at = rng.choice(Vec::from_iter(places)).map_or(text.len(), |(at, _)| at);
    [&text[..at], comma, &text[at..], ends[rng.usize(..ends.len())]].concat()
}

fn joined(task: &Task, parser: &mut Parser) -> Figures {
    let conjunctions = match task.language {
        Language::Zh => ["然后", "并且", "，再", "，还有"],
        Language::En => [" and ", " and then ", " then ", " and also "],
    };
    let alone = Vec::from_iter(task.scored.iter().map(|it| intents(parser, &it.text)));
    let labelled = |at: usize| task.scored[at].intent.clone().ok_or(Reason::OutOfDomain);
    let rng = &mut Rng::with_seed(2);
    let (mut all, mut of_right) = (Vec::new(), Vec::new());
    for conjunction in conjunctions.iter().cycle().take(PAIRS) {
        let pair = [(); 2].map(|()| rng.usize(..task.scored.len()));
        let text = pair.map(|at| task.scored[at].text.as_str()).join(conjunction);
        let is_right = intents(parser, &text) == pair.map(labelled);
        all.push(is_right);
        of_right.extend(pair.iter().all(|&at| alone[at] == [labelled(at)]).then_some(is_right));
    }
    vec![
        ("Joined pairs with both intents", share(all)),
        ("The same, where each is right alone", share(of_right)),
        ("Single sentences split", share(alone.iter().map(|intents| intents.len() > 1))),
    ]
}

fn negated(task: &Task, parser: &mut Parser) -> Figures {
    let (prefixes, verbs): (_, &[&str]) = match task.language {
        Language::Zh => {
            (["不要", "别", "请不要"], &["播放", "打开", "关", "把", "设", "删除", "发"])
        }
        Language::En => (
            ["don't ", "do not ", "please don't "],
            &["play ", "turn ", "set ", "add ", "remove ", "delete ", "send "],
        ),
    };
    let (mut refused, mut repeated, mut words) = (Vec::new(), Vec::new(), Words::default());
    for (example, prefix) in task.scored.iter().zip(prefixes.iter().cycle()) {
        let plain = intents(parser, &example.text);
        refused.push(plain.contains(&Err(Reason::Negated)));
        let is_order = verbs.iter().any(|verb| example.text.starts_with(verb))
            && words.read(&example.text).is_ok_and(|()| !is_negated(&words, 0..words.len()));
        if let ([Ok(_)], true) = (&plain[..], is_order) {
            repeated
                .push(intents(parser, &format!("{prefix}{}", example.text)).contains(&plain[0]));
        }
    }
    vec![
        ("Ordinary sentences refused as negated", share(refused)),
        ("Negated commands that come back as that command", share(repeated)),
    ]
}

/// Our own sentences that use the skills' words and ask for nothing. No training sees these.
fn remarks(task: &Task, parser: &mut Parser) -> Result<Figures> {
    let (root, code) = (env!("CARGO_MANIFEST_DIR"), task.language.code());
    let lines = read_lines(format!("{root}/../../models/sentences/{code}-remarks-unseen.txt"))?;
    let is_idle =
        |intent: &Result<String, Reason>| intent.as_ref().ok().is_none_or(|it| it == CHAT);
    let declined = lines.iter().map(|line| intents(parser, line).iter().all(is_idle));
    Ok(vec![("Remarks about the skills' subjects turned away", share(declined))])
}

/// The seconds that a parse takes: the least of a few, since other work only adds to it.
pub fn seconds(parser: &mut Parser, text: &str) -> f64 {
    let once = |_| {
        let start = Instant::now();
        black_box(parser.parse(black_box(text)).is_ok());
        start.elapsed().as_secs_f64()
    };
    (0..3).map(once).fold(f64::INFINITY, f64::min)
}

fn times(task: &Task, parser: &mut Parser) -> Figures {
    let mut usual = Vec::from_iter(task.scored.iter().map(|it| seconds(parser, &it.text)));
    usual.sort_by(f64::total_cmp);
    let (sixteen, pieces): (_, &[&str]) = match task.language {
        Language::Zh => (
            "明天早上七点半提醒我去公司开个会",
            &[
                "关灯",
                "然后",
                "不要",
                "播放音乐",
                "，",
                "再",
                "和",
                "提醒我",
                "今天天气怎么样",
                "的",
                "它",
            ],
        ),
        Language::En => (
            "remind me to go to the office for a meeting at seven in the morning tomorrow",
            &["play ", "and ", "then ", "don't ", "a ", ", ", "set ", "it ", "is ", "me ", "to "],
        ),
    };
    let (rng, mut words) = (&mut Rng::with_seed(3), Words::default());
    let mut longest = || {
        let used = Vec::from_iter(pieces.iter().filter(|_| rng.bool()).chain(&pieces[..1]));
        let mut text = String::new();
        loop {
            let longer = format!("{text}{}", used[rng.usize(..used.len())]);
            if longer.len() > MAX_BYTES || words.read(&longer).is_err() {
                return text;
            }
            text = longer;
        }
    };
    let slowest = (0..60).map(|_| seconds(parser, &longest())).fold(0.0, f64::max);
    let tail = usual[usual.len() * 99 / 100] / usual[usual.len() / 2];
    vec![
        ("Parse time, 99th percentile over the median", format!("{tail:.1}×")),
        (
            "Slowest of 60 longest inputs, in parses of 16 tokens",
            format!("{:.0}", slowest / seconds(parser, sixteen)),
        ),
    ]
}
