//! One turn: how it stands to the earlier command, what it comes to, and what is left open.

use super::defaults::Defaults;
use super::frame::Frame;
use super::turn::Turn;
use super::{Memory, Pending, action, change, fragment, outcome, reply};
use crate::answer::{Answer, Ask, Follows, MAX_COMMANDS, Reason};
use crate::lang::Cue::*;

/// Turns the answer for the turn's words alone into the conversation's, and remembers it.
#[inline(never)]
pub(super) fn answer<'a>(
    turn: &mut Turn<'a, '_>,
    answer: &mut Answer<'a>,
    frames: &'a mut [Frame; MAX_COMMANDS],
    memory: &mut Option<Memory>,
    defaults: &Defaults,
) {
    let mut standing = None;
    if let Some(earlier) = memory {
        let is_asked = earlier.pending.is_some();
        if is_asked && reply::gives_up(turn, &earlier.frame)
            || turn.is_only(GiveUp, &[Aside, Rather])
        {
            *memory = None;
            return answer.withdraw(turn.words.span(turn.all()));
        }
        answer.follows = follow(turn, earlier, answer, &mut frames[0]);
        if answer.follows == Some(Follows::Amendment)
            && let Some(change) = change::of(turn, &earlier.frame, &frames[0])
        {
            standing = Some(core::mem::replace(&mut frames[0], change));
        }
    }
    memory.take_if(|it| it.pending == Some(Pending::Rest));
    if answer.follows.is_some() && answer.commands().len() > 1 {
        answer.withdraw(turn.words.span(turn.all()));
    }
    let mut is_understood = false;
    for (index, frame) in frames.iter_mut().enumerate().take(answer.commands().len()) {
        let mut is_joined = index == 0 && answer.follows.is_some();
        if !is_joined
            && let Some(earlier) = memory
            && act(turn, earlier, answer, index, frame)
        {
            is_joined = true;
            answer.follows = answer.follows.or((index == 0).then_some(Follows::Action));
        }
        if is_joined || take_own(turn, answer, index, frame) {
            is_understood = true;
            conclude(turn, answer, index, frame, is_joined, memory, defaults);
        }
    }
    match (answer.intent, memory.as_mut().zip(standing)) {
        // What stands after a change is the thing at its new time.
        (Ok(_), Some((memory, standing))) if answer.ask.is_none() => {
            memory.frame = standing;
            memory.frame.age();
        }
        (Err(reason), _) if !is_understood => pass_over(turn, reason, memory),
        _ => {}
    }
}

/// Keeps or forgets the earlier command after a turn that gave none.
#[inline(never)]
fn pass_over(turn: &Turn, reason: Reason, memory: &mut Option<Memory>) {
    let is_noise = matches!(reason, Reason::OutOfDomain | Reason::Empty | Reason::CutOff);
    memory.take_if(|it| match it.pending {
        // After a refusal, "it" would be the thing that was refused.
        None => !is_noise,
        // A later "yes" may be to anything.
        Some(Pending::Confirm) => true,
        Some(_) => core::mem::replace(&mut it.is_retry, true) || reason == Reason::Negated,
    });
    let breaks_off = reason == Reason::CutOff
        || is_noise
            && [Target, Linking].iter().any(|&cue| turn.words.ending(cue, turn.all()).is_some());
    if breaks_off
        && memory.as_ref().is_none_or(|it| it.pending.is_none())
        && let Ok(text) = turn.text[turn.words.span(turn.all())].try_into()
    {
        remember(turn, memory, &Frame { text, ..Frame::default() }, Some(Pending::Rest), None);
    }
}

fn remember(
    turn: &Turn,
    memory: &mut Option<Memory>,
    frame: &Frame,
    pending: Option<Pending>,
    hour: Option<u32>,
) {
    let (model, heard) = (turn.session.model.bundle().checksum, turn.options.now);
    let new = Memory { frame: frame.clone(), pending, is_retry: false, hour, model, heard };
    memory.insert(new).frame.age();
}

/// Puts into `frame` what the whole turn makes of the earlier command, if it is about that.
#[inline(never)]
fn follow(
    turn: &mut Turn,
    earlier: &Memory,
    answer: &Answer,
    frame: &mut Frame,
) -> Option<Follows> {
    frame.clone_from(&earlier.frame);
    match &earlier.pending {
        Some(Pending::Confirm) if reply::is_yes(turn) => {
            (frame.is_confirmed, frame.doubt, frame.confidence) = (true, None, 1.0);
            return Some(Follows::Reply);
        }
        Some(Pending::Which { slot, nth, candidates }) => {
            if let Some(chosen) = reply::choice(turn, *slot, candidates) {
                frame.values.iter_mut().filter(|it| it.slot() == *slot).nth(*nth)?.chosen =
                    Some(chosen);
                return Some(Follows::Reply);
            }
        }
        None if turn.is_only(Again, &[Aside, Likewise]) => return Some(Follows::Again),
        // A command with no value may have been the start of a longer one.
        None | Some(Pending::Rest) if earlier.frame.values.is_empty() => {
            let whole = fragment::complete(turn, &earlier.frame);
            if whole.is_some() || earlier.pending.is_some() {
                *frame = whole?;
                return Some(Follows::Reply);
            }
        }
        _ => {}
    }
    let own = turn.trial(answer, 0);
    let filled = |turn: &mut Turn| {
        let slot = earlier.missing().filter(|_| answer.commands().len() == 1)?;
        Some((reply::fill(turn, earlier, slot)?, Follows::Reply))
    };
    let follows;
    (*frame, follows) = fragment::follow(turn, earlier, own.as_ref()).or_else(|| filled(turn))?;
    Some(follows)
}

/// Puts into `frame` one command of the turn, if it is a new action on the earlier thing.
#[inline(never)]
fn act(
    turn: &mut Turn,
    earlier: &Memory,
    answer: &Answer,
    index: usize,
    frame: &mut Frame,
) -> bool {
    let command = &answer.commands()[index];
    let clause = if answer.commands().len() == 1 { turn.all() } else { command.words.extent() };
    // Within one sentence, only a pronoun reaches back.
    let is_refused = matches!(command.intent, Err(Reason::Negated | Reason::Withdrawn));
    let may_act = (!is_refused || turn.words.have(Undo, clause.clone()))
        && (index == 0 || turn.words.have(Pronoun, clause.clone()));
    let own = turn.trial(answer, index);
    let acted = may_act.then(|| action::follow(turn, &earlier.frame, clause, own.as_ref()));
    acted.flatten().map(|acted| *frame = acted).is_some()
}

/// Puts into `frame` one command of the turn as it stands, if it has an intent or a guess.
#[inline(never)]
fn take_own(turn: &Turn, answer: &Answer, index: usize, frame: &mut Frame) -> bool {
    let given = &answer.commands()[index];
    let own =
        Frame::of(turn.session.model, turn.text, turn.words, answer.guess(index).unwrap_or(given));
    own.map(|own| *frame = Frame { doubt: given.intent.err(), ..own }).is_some()
}

/// Makes `frame` the answer's command at `index`, asks what it leaves open, and remembers it.
#[inline(never)]
fn conclude<'a>(
    turn: &mut Turn<'a, '_>,
    answer: &mut Answer<'a>,
    index: usize,
    frame: &'a mut Frame,
    is_joined: bool,
    memory: &mut Option<Memory>,
    defaults: &Defaults,
) {
    let metadata = turn.metadata;
    let is_filled = defaults.fill(turn, frame);
    let frame = &*frame;
    if is_joined || is_filled {
        match outcome::command(turn, frame) {
            Ok((command, stop)) => answer.replace(index, command, stop),
            Err(_) => return answer.refuse(index, Reason::BadValue),
        }
    }
    let given = &answer.commands()[index];
    let command = answer.guess(index).unwrap_or(given);
    let (is_possible, hour) = (command.intent.is_ok(), outcome::hour(command));
    let mut pending = match given.intent {
        Ok(_) => outcome::question(turn, given),
        Err(_) => is_possible.then_some(Pending::Confirm),
    };
    let needs_yes = metadata.intents[frame.intent].confirm && !frame.is_confirmed;
    if needs_yes && given.intent.is_ok() && pending.is_none() {
        answer.refuse(index, Reason::Unconfirmed);
        pending = answer.guess(index).map(|_| Pending::Confirm);
        if pending.is_none() {
            return;
        }
    }
    // One question is open at a time. After a value that cannot be used, it stays the same one.
    if answer.ask.is_some() || !is_possible {
        return;
    }
    let name = |slot: &u16| metadata.slots[usize::from(*slot)].name.as_str();
    answer.ask = pending.as_ref().and_then(|pending| match pending {
        Pending::Missing(slot) => Some(Ask::Missing { command: index, slot: name(slot) }),
        Pending::Which { slot, .. } => Some(Ask::Which { command: index, slot: name(slot) }),
        Pending::Confirm => Some(Ask::Confirm { command: index }),
        Pending::Rest => None,
    });
    remember(turn, memory, frame, pending, hour);
}
