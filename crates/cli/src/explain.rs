//! An answer laid out for a person: coloured spans, runner-up intents and how the vote went.

use std::io::Write;
use std::ops::Range;

use anyhow::Result;
use console::{Color, Style, style};
use tingdong::metadata::Intent;
use tingdong::text::Words;
use tingdong::{Command, Dialogue, Listed, Model, Options, Origin, ParseError, Parser, Slot};
use tingdong_train::eval::VoteTable;

use crate::answers;
use crate::terminal::{Table, printable};

const COLOURS: [Color; 5] = [Color::Cyan, Color::Yellow, Color::Green, Color::Magenta, Color::Blue];
const LIKELIEST_SHOWN: usize = 3;

/// For each voter of one command, its probability of each tag at each word.
type Ballots = Vec<Vec<f32>>;

/// Parses `text` and writes whole lines about it. Gives the refusal, if it met one.
pub fn explain(
    parser: &mut Parser,
    dialogue: Option<&mut Dialogue>,
    text: &str,
    options: &Options,
    show_vote: bool,
    output: &mut dyn Write,
) -> Result<Option<ParseError>> {
    let model = parser.model().clone();
    let mut votes = Vec::<Ballots>::new();
    let mut observer = |voter: usize, probabilities: &[f32]| match votes.last_mut() {
        Some(ballots) if voter > 0 => ballots.push(probabilities.to_vec()),
        _ => votes.push(vec![probabilities.to_vec()]),
    };
    let hear = |parser| match dialogue {
        Some(dialogue) => dialogue.hear_observing(parser, text, options, Some(&mut observer)),
        None => Parser::parse_observing(parser, text, options, &mut observer),
    };
    let answer = match hear(&mut *parser) {
        Ok(answer) => answer,
        Err(refusal) => return Ok(Some(refusal)),
    };
    for command in answer.commands() {
        write_command(text, command, output)?;
        if show_vote
            && answer.follows.is_none()
            && let Ok(intent) = command.intent
        {
            let intent = &model.metadata().intents[model.intent_index(intent)?];
            let words = word_spans(text, &command.span)?;
            // A corrected sentence and an intent without slots have no ballots.
            let fits = |ballots: &Ballots| {
                ballots.len() == intent.voters.len()
                    && ballots[0].len() == words.len() * intent.tags()
            };
            let ballots = votes.iter().position(fits).map(|at| votes.remove(at));
            let table = ballots.map(|ballots| vote(&model, intent, &ballots, text, &words));
            for line in table.map_or("no slot model ran".into(), |table| table.to_string()).lines()
            {
                writeln!(output, "    {line}")?;
            }
        }
    }
    if let Some(question) = answers::question(&answer) {
        writeln!(output, "  {}", style(question).bold())?;
    }
    // The probabilities are those of the first command's own words.
    let is_single = answer.commands().len() == 1 && answer.follows.is_none();
    drop(answer);
    let likeliest: Vec<_> = (parser.top_intents().take(LIKELIEST_SHOWN))
        .map(|(intent, probability)| format!("{} {probability:.2}", printable(intent)))
        .collect();
    if is_single && !likeliest.is_empty() {
        writeln!(output, "  {}", style(format!("likeliest: {}", likeliest.join(", "))).dim())?;
    }
    Ok(None)
}

fn write_command(text: &str, command: &Command, output: &mut dyn Write) -> Result<()> {
    let colour = |slot: usize| Style::new().fg(COLOURS[slot % COLOURS.len()]);
    let heading = if command.intent.is_ok() { Style::new().bold() } else { Style::new().red() };
    write!(output, "{} {:.2}  ", heading.apply_to(answers::intent(command)), command.confidence)?;
    let mut done = command.span.start;
    for (index, slot) in command.slots.iter().enumerate() {
        if let Some(span) = slot.span.clone().filter(|span| span.start >= done) {
            let marked = colour(index).underlined().apply_to(printable(&text[span.clone()]));
            write!(output, "{}{marked}", printable(&text[done..span.start]))?;
            done = span.end;
        }
    }
    writeln!(output, "{}", printable(text.get(done..command.span.end).unwrap_or_default()))?;

    let mut table = Table::default();
    for slot in &command.slots {
        table.row([slot.name, slot.value, &format!("{:.2}", slot.confidence), &remark(slot)]);
    }
    for (index, line) in table.to_string().lines().enumerate() {
        writeln!(output, "  {}", colour(index).apply_to(line))?;
    }
    Ok(())
}

fn remark(slot: &Slot) -> String {
    let listed = slot.listed.as_ref().map(|listed| match listed {
        Listed::Entry { exact: true, .. } => "in the catalog",
        Listed::Entry { exact: false, .. } => "nearest in the catalog",
        Listed::Ambiguous { .. } => "ambiguous in the catalog",
    });
    let inferred = match slot.origin {
        Origin::Said => slot.span.is_none().then_some("inferred"),
        origin => Some(origin.name()),
    };
    let resolved = slot.resolved.as_ref().map(answers::value);
    [resolved.as_deref(), inferred, listed].into_iter().flatten().collect::<Vec<_>>().join("; ")
}

/// Where each word of a command stands in the text.
fn word_spans(text: &str, command: &Range<usize>) -> Result<Vec<Range<usize>>> {
    let mut words = Words::default();
    words.read(text)?;
    let spans = (0..words.len()).map(|word| words.span(word..word + 1));
    Ok(spans.filter(|span| command.contains(&span.start)).collect())
}

/// What each voter would say alone, how sure it is, and how much that counts.
fn vote(
    model: &Model,
    intent: &Intent,
    ballots: &Ballots,
    text: &str,
    words: &[Range<usize>],
) -> Table {
    let weights = VoteTable::all(model).into_iter().find(|table| table.intent == intent.name);
    let mut table = Table::default();
    table.row(["voter", "slot", "words", "probability", "weight"]);
    for (index, (voter, ballot)) in intent.voters.iter().zip(ballots).enumerate() {
        let mut source = voter.source.as_deref().unwrap_or("(its own)");
        let runs = runs(ballot, intent.tags());
        if runs.is_empty() {
            table.row([source, "-"]);
        }
        for Run { slot, words: run, probability } in runs {
            table.row([
                std::mem::take(&mut source),
                &model.metadata().slots[usize::from(intent.tagged[slot])].name,
                &text[words[run.start].start..words[run.end - 1].end],
                &format!("{probability:.2}"),
                &format!("{:.2}", weights.as_ref().map_or(1.0, |table| table.slots[slot].1[index])),
            ]);
        }
    }
    table
}

/// Neighbouring words whose likeliest tags are of one slot.
#[derive(Debug, PartialEq)]
struct Run {
    /// An index into the intent's tagged slots.
    slot: usize,
    words: Range<usize>,
    /// That of its least likely tag.
    probability: f32,
}

fn runs(ballot: &[f32], tags: usize) -> Vec<Run> {
    let mut runs = Vec::<Run>::new();
    for (word, row) in ballot.chunks(tags).enumerate() {
        let likeliest = row.iter().copied().enumerate().max_by(|a, b| a.1.total_cmp(&b.1));
        let Some((tag @ 1.., probability)) = likeliest else { continue };
        let (slot, continues) = ((tag - 1) / 2, tag % 2 == 0);
        match runs.last_mut() {
            Some(run) if continues && run.slot == slot && run.words.end == word => {
                run.words.end += 1;
                run.probability = run.probability.min(probability);
            }
            _ => runs.push(Run { slot, words: word..word + 1, probability }),
        }
    }
    runs
}

#[test]
fn a_ballot_reads_as_runs_of_its_likeliest_tags() {
    // The tags are O, B-a, I-a, B-b and I-b.
    let ballot = [
        [0.1, 0.9, 0.0, 0.0, 0.0],
        [0.3, 0.0, 0.7, 0.0, 0.0],
        [1.0, 0.0, 0.0, 0.0, 0.0],
        [0.0, 0.0, 0.4, 0.0, 0.6],
    ];
    let expected = [
        Run { slot: 0, words: 0..2, probability: 0.7 },
        Run { slot: 1, words: 3..4, probability: 0.6 },
    ];
    assert_eq!(runs(ballot.as_flattened(), 5), expected);
}
