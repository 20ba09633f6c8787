//! The words of short turns.

use crate::lang::cue::{Cue, Phrasing};

pub(super) static PHRASING: Phrasing = Phrasing {
    cues,
    space: " ",
    adjuncts_lead: false,
    halves: ["am", "pm"],
    article: "the",
    change: ["change", "to"],
};

#[rustfmt::skip]
fn cues(cue: Cue) -> &'static [&'static str] {
    match cue {
        Cue::Yes => &[
            "yes", "yeah", "yep", "yup", "sure", "ok", "okay", "alright", "all right", "correct",
            "right", "that s right", "that s correct", "that s it", "exactly", "of course",
            "certainly", "absolutely", "definitely", "go ahead", "go on", "go for it", "do it",
            "do that", "confirm", "confirmed", "i do", "i am", "i m sure", "sounds good", "fine",
        ],
        Cue::No => &[
            "no", "nope", "nah", "wrong", "that s wrong", "not that", "not now", "not yet",
            "not really", "stop", "neither", "none", "nothing", "nobody", "no one",
        ],
        Cue::GiveUp => &[
            "never mind", "nevermind", "forget it", "forget that", "forget about",
            "changed my mind", "change of plan", "doesn t matter", "does not matter",
            "don t bother", "don t worry", "no need", "leave it", "drop it", "maybe later",
            "another time", "some other time",
        ],
        Cue::Refusable => &[
            "want", "need", "do", "have", "ll", "will", "one", "any", "later", "myself", "skip",
            "all right", "fine",
        ],
        Cue::Aside => &[
            "oh", "ah", "er", "well", "hey", "so", "ok", "okay", "yes", "yeah", "now", "then",
            "just", "maybe", "perhaps", "thanks", "thank you", "i think", "i guess", "let s say",
            "let s do", "let s go with", "say", "can you", "could you", "would you", "will you",
            "let s", "i want", "i d like", "for me", "is fine", "is good", "will do", "should do",
            "would be good", "would be great", "anymore", "any more", "after all", "for now",
        ],
        Cue::Likewise => &[
            "and", "also", "too", "as well", "plus", "what about", "how about", "same", "the same",
            "same thing", "the same thing", "do the same", "do the same thing", "do that",
            "likewise", "another", "another one", "one more", "and one",
        ],
        Cue::Rather => &[
            "no", "nope", "wait", "hang on", "hold on", "sorry", "oops", "actually", "i mean",
            "i meant", "i said", "instead", "rather", "or rather", "better", "scratch that",
            "on second thought", "on second thoughts", "it should be", "that should be",
            "should be", "correction",
        ],
        Cue::Meant => &["i mean", "i meant", "i said"],
        Cue::Change => &[
            "make it", "make that", "change it to", "change that to", "change to", "move it to",
            "move that to", "switch it to", "switch to",
        ],
        Cue::Not => &["not", "instead of", "rather than"],
        Cue::Again => &[
            "again", "do it again", "do that again", "once more", "one more time", "more",
            "a bit more", "a little more", "a little bit more", "some more", "even more",
            "keep going",
        ],
        Cue::Pronoun => &[
            "it", "them", "that", "this", "those", "these", "that one", "this one", "they", "him",
            "her",
        ],
        Cue::Demonstrative => &["that", "this", "those", "these", "her"],
        Cue::Stub => &["one", "ones"],
        Cue::Copula => &["is", "s", "was", "are", "re", "will", "ll", "does", "did", "would"],
        Cue::Action => &[
            "turn", "switch", "put", "set", "make", "change", "bring", "take", "shut", "start",
            "stop", "open", "close", "lock", "unlock", "pause", "resume", "continue", "restart",
            "play", "add", "subtract", "extend", "raise", "lower", "increase", "decrease", "reduce",
            "dim", "brighten", "check", "crank", "draw", "slow", "on", "off",
            "up", "down", "out", "brighter", "dimmer", "darker", "softer",
            "warmer", "cooler", "hotter", "colder", "faster", "slower", "higher", "stronger",
            "weaker", "bright", "dark", "locked", "unlocked", "closed", "running", "left",
            "remaining", "how long", "how much time", "how much longer", "brightness",
            "temperature", "speed", "colour", "color", "mode", "level",
        ],
        Cue::Undo => &["cancel", "delete", "remove", "scrap", "clear", "erase", "get rid of"],
        Cue::Target => &["to", "into"],
        Cue::Small => &[
            "the", "a", "an", "my", "our", "some", "of", "in", "on", "at", "for", "to", "by",
            "from", "with", "about", "around", "is", "are", "s", "i", "ve", "me", "you", "bit",
            "little", "lot", "touch", "much", "even", "slightly", "still", "back", "again", "more",
            "another", "too", "way", "all the way",
        ],
        Cue::Linking => &[
            "the", "a", "an", "my", "our", "some", "of", "in", "on", "at", "for", "to", "by",
            "from", "with", "about", "around", "s",
        ],
        Cue::Everything => &["all", "every", "everything", "everywhere", "whole", "entire"],
        Cue::Last => &["last", "latter"],
        Cue::Numbered => &["number", "option"],
    }
}
