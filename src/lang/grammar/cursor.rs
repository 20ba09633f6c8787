//! The reading position that every grammar moves through normalised text.
//!
//! A rule is a function from `&mut Cursor` to an `Option`. One that fails may leave the cursor
//! anywhere, so a caller with something else to try goes through [`Cursor::attempt`].

#[derive(Clone, Copy)]
pub(crate) struct Cursor<'a> {
    rest: &'a str,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text }
    }

    pub fn is_empty(&self) -> bool {
        self.rest.is_empty()
    }

    pub fn rest(&self) -> &'a str {
        self.rest
    }

    /// How far it has come in `text`, a part of which it reads.
    pub fn offset_in(&self, text: &str) -> usize {
        self.rest.as_ptr().addr() - text.as_ptr().addr()
    }

    /// What it has moved past since it stood at `earlier`.
    pub fn since(&self, earlier: Self) -> &'a str {
        earlier.rest[..self.offset_in(earlier.rest)].trim_end_matches(' ')
    }

    /// Runs `rule` as if the text ended before the first of `phrases`, which must come soon.
    pub fn before_any<T>(
        &mut self,
        phrases: &[&str],
        rule: impl FnOnce(&mut Self) -> Option<T>,
    ) -> Option<T> {
        let mut end = *self;
        (0..6).find(|_| {
            end.step();
            end.sees(|c| c.need_any(phrases))
        })?;
        let mut part = Self::new(end.since(*self));
        let found = rule(&mut part)?;
        self.advance(part.offset_in(self.rest));
        Some(found)
    }

    pub fn peek(&self) -> Option<char> {
        self.rest.chars().next()
    }

    /// Runs `rule`, and moves only if it succeeds.
    pub fn attempt<T>(&mut self, rule: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut trial = *self;
        let found = rule(&mut trial)?;
        *self = trial;
        Some(found)
    }

    /// Whether `rule` would succeed here.
    pub fn sees<T>(mut self, rule: impl FnOnce(&mut Self) -> Option<T>) -> bool {
        rule(&mut self).is_some()
    }

    /// Moves past `phrase` if it comes next and does not end inside a Latin word.
    #[inline(never)]
    pub fn eat(&mut self, phrase: &str) -> bool {
        let Some(after) = self.rest.strip_prefix(phrase) else { return false };
        let letter = |byte: Option<u8>| byte.is_some_and(|byte| byte.is_ascii_lowercase());
        let ends = !(letter(phrase.bytes().last()) && letter(after.bytes().next()));
        if ends {
            self.advance(phrase.len());
        }
        ends
    }

    /// [`Self::eat`] for a phrase that must come next.
    pub fn need(&mut self, phrase: &str) -> Option<()> {
        self.eat(phrase).then_some(())
    }

    /// Moves past the first of `phrases` that comes next.
    #[inline(never)]
    pub fn any(&mut self, phrases: &[&str]) -> bool {
        phrases.iter().any(|phrase| self.may_start(phrase) && self.eat(phrase))
    }

    /// [`Self::any`] where one must come next.
    pub fn need_any(&mut self, phrases: &[&str]) -> Option<()> {
        self.any(phrases).then_some(())
    }

    /// Moves past any number of `phrases`.
    pub fn skip(&mut self, phrases: &[&str]) {
        while self.any(phrases) {}
    }

    /// The meaning of the first phrase in `table` that comes next.
    pub fn pick<T: Copy>(&mut self, table: &[(&str, T)]) -> Option<T> {
        let found = table.iter().find(|(phrase, _)| self.may_start(phrase) && self.eat(phrase));
        found.map(|&(_, meaning)| meaning)
    }

    /// Moves past the next Latin word if `meaning` knows it.
    pub fn word<T>(&mut self, meaning: impl FnOnce(&'a str) -> Option<T>) -> Option<T> {
        let word = self.run(u8::is_ascii_lowercase)?;
        let found = meaning(word)?;
        self.advance(word.len());
        Some(found)
    }

    /// Moves past the next character if `meaning` knows it.
    pub fn character<T>(&mut self, meaning: impl FnOnce(char) -> Option<T>) -> Option<T> {
        let next = self.peek()?;
        let found = meaning(next)?;
        self.advance(next.len_utf8());
        Some(found)
    }

    /// Moves past a run of ASCII digits, giving its value and length.
    pub fn digits(&mut self) -> Option<(u64, usize)> {
        let run = self.run(u8::is_ascii_digit)?;
        let value = run.parse().ok()?;
        self.advance(run.len());
        Some((value, run.len()))
    }

    /// Moves past one word, run of digits or other character.
    pub fn step(&mut self) {
        let run = self.run(u8::is_ascii_alphanumeric).map(str::len);
        self.advance(run.or(self.peek().map(char::len_utf8)).unwrap_or(0));
    }

    fn run(&self, belongs: impl Fn(&u8) -> bool) -> Option<&'a str> {
        let length = self.rest.bytes().take_while(belongs).count();
        self.rest.get(..length).filter(|run| !run.is_empty())
    }

    /// A quick test that spares most phrases a full comparison.
    fn may_start(&self, phrase: &str) -> bool {
        let (rest, phrase) = (self.rest.as_bytes(), phrase.as_bytes());
        rest.first() == phrase.first() && rest.get(phrase.len() - 1) == phrase.last()
    }

    fn advance(&mut self, bytes: usize) {
        let rest = &self.rest[bytes..];
        self.rest = rest.strip_prefix(' ').unwrap_or(rest);
    }
}
