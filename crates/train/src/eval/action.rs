//! An answer as a program reads it, which is from its JSON.

use std::fmt;

use serde::Deserialize;
use serde_json::Value;
use tingdong::Answer;
use tingdong::values::{Grain, LocalTime};

/// One command of an answer.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
pub struct Action {
    pub intent: Option<String>,
    pub reason: Option<String>,
    pub slots: Vec<Argument>,
    /// The required slots that it lacks.
    #[serde(default)]
    pub missing: Vec<String>,
}

/// One value of one slot.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
pub struct Argument {
    pub name: String,
    pub value: String,
    /// Null where the words resolve to nothing.
    #[serde(default)]
    pub resolved: Value,
}

impl Action {
    /// Every command of an answer, in the order spoken.
    pub fn all(answer: &Answer) -> Vec<Self> {
        #[derive(Deserialize)]
        struct Whole {
            #[serde(flatten)]
            first: Action,
            #[serde(default)]
            then: Vec<Action>,
        }
        let Whole { first, then } =
            serde_json::from_str(&answer.json().to_string()).expect("the engine writes sound JSON");
        [first].into_iter().chain(then).collect()
    }
}

impl Argument {
    pub(super) fn is_of_kind(&self, kind: tingdong::ValueKind) -> bool {
        self.resolved["kind"] == kind.name()
    }

    pub(super) fn start(&self) -> Option<LocalTime> {
        self.resolved["value"].as_str()?.parse().ok()
    }

    pub(super) fn grain(&self) -> Option<Grain> {
        use Grain::*;
        let grains = [Second, Minute, Hour, PartOfDay, Day, Week, Month, Year];
        grains.into_iter().find(|grain| self.resolved["grain"] == grain.name())
    }

    pub(super) fn weekdays(&self) -> impl Iterator<Item = u64> {
        self.resolved["weekdays"].as_array().into_iter().flatten().filter_map(Value::as_u64)
    }
}

/// `timer_set duration="an hour" (3600)`, or in brackets why there is no intent.
impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.intent {
            Some(intent) => f.write_str(intent)?,
            None => write!(f, "({})", self.reason.as_deref().unwrap_or_default())?,
        }
        for Argument { name, value, resolved } in &self.slots {
            write!(f, " {name}=\"{value}\"")?;
            let parts =
                ["weekdays", "value", "from", "to"].iter().filter_map(|key| resolved.get(key));
            for part in parts {
                write!(f, " ({})", part.to_string().trim_matches('"'))?;
            }
        }
        if !self.missing.is_empty() {
            write!(f, " missing={}", self.missing.join(","))?;
        }
        Ok(())
    }
}
