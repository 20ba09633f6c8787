//! Which entry some words name.

use core::ops::Range;

use super::Catalog;
use super::index::Key;
use super::sound::{self, Keys, Likeness, Piece};
use super::spelling::Spelling;
use crate::text::Words;

/// The most entries that an ambiguous answer lists.
pub const MAX_CANDIDATES: usize = 8;
/// The most entries compared for one look-up, which bounds its time in any catalog.
const MAX_COMPARED: usize = 128;
/// The most that are ranked, which costs far less.
const MAX_RANKED: usize = 2048;
/// With more two-character names than this, up to three syllables too often sound like a name by
/// chance: they then need one character right, and no near-homophone.
const MAX_SHORT_NAMES_BLURRED: usize = 100;

/// How many names are tried for a neighbour, and how rare having one must be: 2%.
const SAMPLE: usize = 1000;
const CLOSE_ONE_IN: usize = 50;

/// Indexes of entries, in the order of the list.
pub type Candidates = heapless::Vec<usize, MAX_CANDIDATES>;

/// The answer to [`Catalog::lookup`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Lookup {
    /// One entry fits best. `exact` is false for a near miss.
    Found {
        index: usize,
        exact: bool,
    },
    /// Several entries fit equally well. With `more`, others may fit that are not listed here.
    Ambiguous {
        candidates: Candidates,
        more: bool,
    },
    Missing,
}

impl Lookup {
    /// The entries that it names.
    pub fn candidates(&self) -> Candidates {
        match self {
            Self::Found { index, .. } => Candidates::from_array([*index]),
            Self::Ambiguous { candidates, .. } => candidates.clone(),
            Self::Missing => Candidates::new(),
        }
    }
}

/// How well an entry fits, best first.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Fit {
    Exact,
    SameNumbers,
    Homophone,
    Blurred,
    Misspelt,
}

impl From<Likeness> for Fit {
    fn from(likeness: Likeness) -> Self {
        match likeness {
            Likeness { blurred: 1.., .. } => Self::Blurred,
            Likeness { homophones: 1.., .. } => Self::Homophone,
            _ => Self::SameNumbers,
        }
    }
}

impl Catalog {
    /// The entry that these words name.
    ///
    /// An exact match wins. After it come the same numbers said another way, homophones,
    /// near-homophones and misspellings. A tie is reported, never settled.
    pub fn lookup(&self, words: &Words, range: Range<usize>) -> Lookup {
        self.lookup_ranked(words, range, |_| ())
    }

    /// Of the entries that fit equally well, it keeps those of the least rank.
    pub(crate) fn lookup_ranked<R: Ord + Copy>(
        &self,
        words: &Words,
        range: Range<usize>,
        rank: impl Fn(usize) -> R,
    ) -> Lookup {
        let range = range.start..range.end.min(words.len());
        let mut search = Search::new(self, &rank);
        search.exactly(words, range.clone());
        if search.best.is_empty() {
            sound::for_each_reading(words, range.clone(), |said| search.by_sound(said));
        }
        if search.best.is_empty()
            && let Some(said) = Spelling::of(words, range)
        {
            search.by_spelling(&said);
            search.by_pronunciation(&said);
        }
        search.finish()
    }

    /// The entries that are this very value.
    #[inline(never)] // Keeps its words off the stack of the other look-ups.
    pub(crate) fn lookup_value<R: Ord + Copy>(
        &self,
        value: &str,
        rank: impl Fn(usize) -> R,
    ) -> Lookup {
        let (mut words, mut search) = (Words::default(), Search::new(self, &rank));
        if words.read(value).is_ok() {
            search.exactly(&words, 0..words.len());
        }
        search.finish()
    }

    /// Whether some entry is these very words.
    pub(crate) fn has_exactly(&self, words: &Words, range: Range<usize>) -> bool {
        self.exact.get(Key::of_words(words.slice(range))).next().is_some()
    }

    /// Whether so many names are one slip from another that unlisted ones often will be too.
    pub(super) fn has_close_spellings(&self) -> bool {
        let mut words = Words::default();
        let has_neighbour = |index: usize| {
            let name = self.read_form(index, &mut words)?;
            let mut search = Search::new(self, &|_| ());
            search.by_spelling(&Spelling::of(name, 0..name.len())?);
            Some(search.best.iter().any(|&other| self.name(other) != self.name(index)))
        };
        let sample = (0..self.len()).step_by(self.len() / SAMPLE + 1);
        let close = sample.clone().filter_map(has_neighbour);
        close.filter(|&is_close| is_close).count() > (sample.len() / CLOSE_ONE_IN).max(2)
    }

    /// Reads a name's or an alias's words again, which takes less memory than keeping them.
    pub(super) fn read_form<'a>(&self, form: usize, scratch: &'a mut Words) -> Option<&'a Words> {
        scratch.read(self.form(form)).ok().map(|()| &*scratch)
    }
}

/// Visits how `said` compares with each reading of `listed` that it sounds like.
pub(super) fn compare_sounds(said: &[Piece], listed: &Words, mut visit: impl FnMut(Likeness)) {
    sound::for_each_reading(listed, 0..listed.len(), |reading| {
        Likeness::of(said, reading).into_iter().for_each(&mut visit);
    });
}

struct Search<'a, R> {
    catalog: &'a Catalog,
    rank: &'a dyn Fn(usize) -> R,
    scratch: Words,
    best: Candidates,
    /// The fit and the rank of those.
    standing: Option<(Fit, R)>,
    /// Whether more entries have that standing than `best` holds.
    overflowed: bool,
    compared: usize,
    ranked: usize,
}

impl<'a, R: Ord + Copy> Search<'a, R> {
    fn new(catalog: &'a Catalog, rank: &'a dyn Fn(usize) -> R) -> Self {
        let (scratch, best, standing, overflowed, compared, ranked) = Default::default();
        Self { catalog, rank, scratch, best, standing, overflowed, compared, ranked }
    }

    fn exactly(&mut self, words: &Words, range: Range<usize>) {
        let said = words.slice(range);
        let entries = self.catalog.exact.get(Key::of_words(said.clone()));
        self.compare(entries, Fit::Exact, |listed| {
            let listed = listed.iter().flat_map(str::bytes);
            listed.eq(said.clone().flat_map(str::bytes)).then_some(Fit::Exact)
        });
    }

    fn by_sound(&mut self, said: &[Piece]) {
        let is_crowded = said.len() <= 3 && self.catalog.short_names > MAX_SHORT_NAMES_BLURRED;
        let (keys, sounds) = (Keys::of(said), &self.catalog.sounds);
        self.compare(keys.iter().flat_map(|key| sounds.get(key)), Fit::Homophone, |listed| {
            let mut best = None;
            compare_sounds(said, listed, |likeness| {
                if !is_crowded || likeness.same > 0 && likeness.blurred == 0 {
                    let fit = Fit::from(likeness);
                    best = best.filter(|&best| best < fit).or(Some(fit));
                }
            });
            best
        });
    }

    fn by_spelling(&mut self, said: &Spelling) {
        let by_ear = self.catalog.by_ear;
        said.for_each_near_key(|key| {
            self.compare(self.catalog.spellings.get(key), Fit::Misspelt, |listed| {
                let listed = Spelling::of(listed, 0..listed.len())?;
                said.is_near(&listed, by_ear).then_some(Fit::Misspelt)
            });
        });
    }

    fn by_pronunciation(&mut self, said: &Spelling) {
        self.compare(self.catalog.spellings.get(said.sound_key()), Fit::Misspelt, |listed| {
            said.sounds_like(&Spelling::of(listed, 0..listed.len())?).then_some(Fit::Misspelt)
        });
    }

    /// Keeps the entries that `judge` finds best. Once some fit as well as `enough`, it reads only
    /// those that their rank would let in.
    fn compare(
        &mut self,
        forms: impl Iterator<Item = usize>,
        enough: Fit,
        judge: impl Fn(&Words) -> Option<Fit>,
    ) {
        for form in forms {
            let settled = self.standing.filter(|&(fit, _)| fit <= enough).map(|(_, rank)| rank);
            let is_full = self.overflowed && settled.is_some();
            self.ranked += 1;
            if self.is_spent() || is_full && !self.catalog.has_traits() {
                return;
            }
            let index = self.catalog.owner(form);
            let rank = (self.rank)(index);
            if settled.is_some_and(|best| best < rank || best == rank && is_full) {
                continue;
            }
            self.compared += 1;
            let listed = self.catalog.read_form(form, &mut self.scratch);
            let Some(standing) = listed.and_then(&judge).map(|fit| (fit, rank)) else { continue };
            if self.standing.is_none_or(|best| standing < best) {
                self.best.clear();
                (self.standing, self.overflowed) = (Some(standing), false);
            }
            if self.standing == Some(standing)
                && let Err(at) = self.best.binary_search(&index)
            {
                self.overflowed |= self.best.insert(at, index).is_err();
            }
        }
    }

    fn is_spent(&self) -> bool {
        self.compared >= MAX_COMPARED || self.ranked > MAX_RANKED
    }

    fn finish(self) -> Lookup {
        let more = self.overflowed || self.is_spent();
        let exact = matches!(self.standing, Some((Fit::Exact, _)));
        match self.best[..] {
            [] => Lookup::Missing,
            [index] if !more => Lookup::Found { index, exact },
            _ => Lookup::Ambiguous { candidates: self.best, more },
        }
    }
}
