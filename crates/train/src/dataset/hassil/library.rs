//! The rules, lists and skip words that templates draw on.

use std::collections::{BTreeSet, HashMap};

use tingdong::Language;

use super::parse;
use crate::dataset::builder::{Builder, language_of_code};
use crate::dataset::job::{Numbers, Part};
use crate::dataset::problem::Parsed;
use crate::dataset::source::Source;
use crate::dataset::tree::Node;
use crate::dataset::yaml;
use crate::lang;

#[derive(Default)]
pub(super) struct Library {
    pub language: Option<Language>,
    pub rules: HashMap<String, Vec<Part>>,
    pub lists: HashMap<String, List>,
    pub skip_words: BTreeSet<String>,
}

pub(super) enum List {
    /// The ways to say each value, and the value where it is not the words.
    Values(Vec<(Vec<Part>, Option<String>)>),
    Range(Range),
    Wildcard,
}

pub(super) struct Range {
    pub numbers: Numbers,
    /// The digits that may follow a decimal point.
    pub tenths: &'static str,
    pub multiplier: Option<String>,
}

impl Library {
    /// Our own names and phrases, as rules, for what only a running Home Assistant can list.
    pub fn stock(language: Option<Language>) -> Self {
        let text = lang::of(language.unwrap_or(Language::En)).hassil_rules();
        let (mut library, mut builder) = (Self::default(), Builder::default());
        let documents = yaml::parse(&builder.open(Source::new("", text.to_owned())));
        let outcome = documents.and_then(|documents| library.read(&documents[0], &mut builder));
        assert!(outcome.is_ok(), "the stock rules are well formed");
        library
    }

    /// Adds what a file or a block defines, in place of anything of the same name.
    pub fn read(&mut self, node: &Node, builder: &mut Builder) -> Parsed {
        self.language =
            node.optional("language", Node::text)?.and_then(language_of_code).or(self.language);
        for (name, rule) in node.optional("expansion_rules", Node::entries)?.unwrap_or_default() {
            self.rules.insert(name.to_owned(), parse(rule, builder)?);
        }
        for (name, list) in node.optional("lists", Node::entries)?.unwrap_or_default() {
            self.lists.insert(name.to_owned(), read_list(list, builder)?);
        }
        for word in node.list("skip_words") {
            self.skip_words.insert(word.text()?.to_owned());
        }
        Ok(())
    }
}

fn read_list(list: &Node, builder: &mut Builder) -> Parsed<List> {
    if let Some(range) = list.get("range") {
        return read_range(range).map(List::Range);
    } else if list.optional("wildcard", Node::flag)? == Some(true) {
        return Ok(List::Wildcard);
    } else if list.list("values").is_empty() {
        return Err(list.fault("a list needs `values`, a `range` or `wildcard: true`"));
    }
    let values = list.list("values").iter().map(|value| {
        let out = value.optional("out", Node::nullable)?.flatten().map(str::to_owned);
        Ok((parse(value.get("in").unwrap_or(value), builder)?, out))
    });
    values.collect::<Parsed<_>>().map(List::Values)
}

fn read_range(range: &Node) -> Parsed<Range> {
    let whole = |node: &Node| {
        node.text()?.parse::<i32>().map_err(|_| node.fault("expected a whole number"))
    };
    let (first, last) = (whole(range.require("from")?)?, whole(range.require("to")?)?);
    let step = range.optional("step", whole)?.unwrap_or(1);
    let numbers = Numbers::new(first.into(), last.into(), step.into());
    let numbers =
        numbers.ok_or_else(|| range.fault("a range must rise, by a `step` of 1 or more"))?;
    let tenths = range.optional("fractions", |node| match node.text()? {
        "halves" => Ok("5"),
        "tenths" => Ok("123456789"),
        _ => Err(node.fault("expected `halves` or `tenths`")),
    })?;
    let multiplier = range.optional("multiplier", |node| {
        node.text()?.parse::<f64>().map_err(|_| node.fault("expected a number"))
    })?;
    let multiplier = multiplier.filter(|&it| it != 1.0).map(|it| it.to_string());
    Ok(Range { numbers, tenths: tenths.unwrap_or_default(), multiplier })
}
