//! Function words and everyday verbs, whatever a model's intents are.

use crate::lang::lexicon::{Around, WordClass};

#[rustfmt::skip]
pub(super) fn expressions(class: WordClass) -> &'static [&'static str] {
    match class {
        WordClass::Preamble => &["hey", "ok", "okay", "now", "just", "kindly", "also"],
        WordClass::Verb => &[
            "add", "begin", "book", "brighten", "buy", "call", "cancel", "change", "check", "clean",
            "clear", "close", "convert", "create", "decrease", "define", "delete", "describe",
            "dim", "disable", "display", "do not", "don t", "dont", "email", "enable", "erase",
            "explain", "find", "get", "give", "go", "help", "i", "increase", "keep", "let", "lets",
            "list", "lock", "look", "lower", "make", "move", "mute", "never", "open", "order",
            "pause", "play", "post", "put", "raise", "read", "recommend", "reduce", "remind",
            "remove", "repeat", "reply", "restart", "resume", "save", "say", "schedule", "search",
            "send", "set", "show", "shut", "skip", "snooze", "start", "stop", "switch", "take",
            "tell", "text", "turn", "tweet", "unlock", "unmute", "wake", "write", "calculate",
            "confirm", "inform", "reserve", "shuffle", "translate", "update",
        ],
        WordClass::QuestionOpener => &[
            "what", "whats", "when", "where", "who", "which", "why", "how", "is", "are", "am i",
            "was", "do", "does", "did", "has", "have", "will it", "will you", "will i",
            "will there", "can", "could", "would", "should",
        ],
        WordClass::QuestionWord => &[],
        WordClass::Determiner => &["the", "a", "an", "my", "some", "all", "of"],
        WordClass::Link => &["me", "for", "in", "on", "off", "up", "down", "to", "at", "about"],
        WordClass::Appliance => &[
            "light", "lights", "lamp", "lamps", "bulb", "fan", "fans", "heater", "camera", "sensor",
            "speaker", "tv", "plug", "socket", "outlet", "switch", "lock", "bell", "blind",
            "blinds", "curtain", "curtains", "thermostat", "alarm",
        ],
        WordClass::LeadingParticle => &["the", "my", "to", "from", "with"],
        WordClass::TrailingParticle => &["s"],
        WordClass::Joiner => &["and"],
        WordClass::Connective => &["and", "then", "and then", "and also"],
        WordClass::Exception => &["but not", "except for", "except", "apart from", "other than"],
        WordClass::Negator => &[
            "don t", "dont", "do not", "never", "not to", "no need to", "no need for", "no longer",
            "shouldn t", "mustn t", "needn t",
        ],
        WordClass::WeakNegator => &[
            "not", "won t",
        ],
        WordClass::BeforeWeakNegator => &[
            "i", "we", "you", "let s", "let us", "rather", "better", "should", "must", "need", "to",
            "prefer", "try", "just",
        ],
        WordClass::FalseNegator => &[
            "never mind",
        ],
        WordClass::Suggester => &[
            "why", "or", "if",
        ],
        WordClass::NoCommand => &[
            "forget", "let me forget", "let us forget", "let me miss", "let me oversleep",
            "you think", "know", "think", "remember", "understand", "care", "like", "have any",
            "have a", "feel", "see", "hear", "sure",
        ],
        WordClass::Embedder => &[
            "remind", "reminder", "tell", "say", "saying", "ask", "tweet", "post", "email", "text",
            "message", "reply", "write", "note", "remember", "that", "which", "who", "if", "when",
            "until", "because", "so", "but", "play", "hear", "listen", "find", "search", "called",
            "named", "song",
        ],
        WordClass::LeadIn => &[
            "make it", "set it", "let s say", "how about", "it s", "it is", "i said", "i mean",
            "i think", "call it", "called", "maybe", "okay", "ok", "oh", "well", "just", "say",
            "yes", "yeah", "for", "at", "to", "in", "on", "by", "with", "about", "around",
        ],
        WordClass::Tail => &[
            "thanks", "thank you", "i think", "i guess", "is fine", "would be good", "then", "s",
        ],
        WordClass::Evasion => &[
            "never mind", "nevermind", "forget it", "forget about it", "cancel that", "cancel",
            "stop", "nothing", "nobody", "no one", "none", "no idea", "nope", "no", "yes", "yeah",
            "okay", "ok", "i don t know", "not sure", "hold on", "hang on", "wait", "sorry",
            "pardon", "huh", "thanks", "thank you", "um", "umm", "uh", "uhh", "uhm", "erm", "hmm",
            "er", "oh", "please", "the", "a",
        ],
    }
}

/// "Er" stays, since it is often part of a name.
pub(super) fn filler_length(word: Around) -> usize {
    matches!(word(0), "um" | "umm" | "uh" | "uhh" | "uhm" | "erm" | "hmm" | "please").into()
}
