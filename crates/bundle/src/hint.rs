//! What the networks are told about a word besides its tokens, and how a model numbers it.

/// Evidence that a word is part of a name. Each has a row in the model's table of hints.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    /// This slot's catalog lists the name.
    Catalog { slot: u16 },
    /// The gazetteer has the name, as one of this kind. `inside` is false for its first word.
    Gazetteer { kind: u16, inside: bool },
}

impl Hint {
    /// The row for a word in a model of this many slots: first one for no hint, then one for each
    /// slot, then two for each of the gazetteer's kinds. A catalog outranks the gazetteer.
    pub fn row(catalog: Option<Self>, gazetteer: Option<Self>, slots: usize) -> usize {
        match catalog.or(gazetteer) {
            None => 0,
            Some(Self::Catalog { slot }) => 1 + usize::from(slot),
            Some(Self::Gazetteer { kind, inside }) => {
                1 + slots + 2 * usize::from(kind) + usize::from(inside)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_are_those_that_released_models_were_trained_with() {
        let catalog = Some(Hint::Catalog { slot: 2 });
        let name = |kind, inside| Some(Hint::Gazetteer { kind, inside });
        let hints = [
            (None, None),
            (catalog, name(0, false)),
            (None, name(0, false)),
            (None, name(1, true)),
        ];
        assert_eq!(hints.map(|(catalog, name)| Hint::row(catalog, name, 5)), [0, 3, 6, 9]);
    }
}
