//! `docs/skills.md`, generated from the shipped models' schema.

use std::fmt::Write;
use std::fs;

use anyhow::{Result, ensure};
use serde::Deserialize;

use crate::data;
use crate::shell::project;

/// An intent that takes all of these can be put off or repeated, which one word says.
const SCHEDULE: [&str; 4] = ["time", "date", "timeofday", "general_frequency"];

const INTRODUCTION: &str = "\
<!-- Generated from models/schema.yml by `cargo xtask skills`. -->
# Built-in skills

Both shipped models, `zh` and `en`, have these intents and [slots](#slots). `tingdong inspect zh` shows the
same, and [`add`](cli.md#add) replaces or removes any of them. The examples are model-written.

- A slot in **bold** is required: a command that lacks it names it as `missing`.
- *Schedule* stands for `time`, `date`, `timeofday` and `general_frequency`, as in 十分钟后关灯.
";

const SLOTS_NOTE: &str = "\
A typed slot resolves to a [value](values.md). A command with a value outside its slot's range is not carried out.
";

/// Writes docs/skills.md from models/schema.yml.
#[derive(clap::Args)]
pub struct Skills {
    /// Write nothing, and fail if the page is stale.
    #[arg(long)]
    check: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Item {
    intent: Option<String>,
    slot: Option<String>,
    description: String,
    #[serde(default)]
    example: Vec<String>,
    #[serde(default)]
    takes: Vec<String>,
    #[serde(default)]
    required: Vec<String>,
    #[serde(default)]
    confirm: bool,
    r#type: Option<String>,
    range: Option<[f64; 2]>,
}

impl Skills {
    pub fn run(self) -> Result<()> {
        let (path, page) =
            (project("docs/skills.md"), page(&data::read(&project("models/schema.yml"))?)?);
        if self.check {
            ensure!(data::read(&path)? == page, "skills.md is stale; run `cargo xtask skills`");
        } else {
            fs::write(path, page)?;
        }
        Ok(())
    }
}

/// The schema's items stand in groups, each after a blank line and a comment that names it.
fn page(schema: &str) -> Result<String> {
    let (mut intents, mut slots) = (String::new(), String::new());
    let mut groups = schema.split("\n\n# ");
    let head = groups.next().unwrap_or_default();
    ensure!(head.trim_end().ends_with("nlu:"), "the schema's first item is in no group");
    for (title, items) in groups.filter_map(|group| group.split_once('\n')) {
        let items: Vec<Item> = serde_saphyr::from_str(items)?;
        if items.iter().all(|item| item.intent.is_some()) {
            write_table(
                &mut intents,
                &format!("## {title}"),
                "Intent | Meaning | Examples | Slots",
                &items,
            )?;
        } else {
            ensure!(
                items.iter().all(|item| item.slot.is_some()),
                "{title} mixes intents and slots"
            );
            write_table(
                &mut slots,
                &format!("### {title}"),
                "Slot | Meaning | Type | Range",
                &items,
            )?;
        }
    }
    Ok(format!("{INTRODUCTION}{intents}\n## Slots\n\n{SLOTS_NOTE}{slots}"))
}

fn write_table(page: &mut String, heading: &str, columns: &str, items: &[Item]) -> Result<()> {
    writeln!(page, "\n{heading}\n\n| {columns} |\n|---|---|---|---|")?;
    for item in items {
        writeln!(page, "| {} |", item.cells().map(|cell| cell.replace('|', "\\|")).join(" | "))?;
    }
    Ok(())
}

impl Item {
    fn cells(&self) -> [String; 4] {
        let confirm = if self.confirm { ". Ask the owner first (`confirm`)" } else { "" };
        let meaning = format!("{}{confirm}", self.description);
        if let Some(intent) = &self.intent {
            return [format!("`{intent}`"), meaning, self.example.join("<br>"), self.slots()];
        }
        let range = self.range.map(|[least, greatest]| format!("{least} to {greatest}"));
        let kind = self.r#type.as_deref().unwrap_or("text").into();
        [
            format!("`{}`", self.slot.as_deref().unwrap_or_default()),
            meaning,
            kind,
            range.unwrap_or_default(),
        ]
    }

    fn slots(&self) -> String {
        let has_schedule = SCHEDULE.iter().all(|slot| self.takes.iter().any(|it| it == slot));
        let optional = self.takes.iter().filter(|slot| {
            !(self.required.contains(slot) || has_schedule && SCHEDULE.contains(&slot.as_str()))
        });
        let required = self.required.iter().map(|slot| format!("**`{slot}`**"));
        let shown = required.chain(optional.map(|slot| format!("`{slot}`")));
        Vec::from_iter(shown.chain(has_schedule.then(|| "*schedule*".into()))).join(" ")
    }
}

#[test]
fn the_page_shows_groups_required_slots_and_ranges() {
    let page = page(
        "nlu:\n\n# Fans\n- intent: fan\n  description: Sets it\n  example: [a|b, c]\n  required: [speed]\n  \
         takes: [room, speed, time, date, timeofday, general_frequency]\n\n\
         # Steps\n- slot: speed\n  description: A step\n  type: number\n  range: [1, 5]\n",
    );
    let page = page.unwrap();
    for line in [
        "## Fans",
        r"| `fan` | Sets it | a\|b<br>c | **`speed`** `room` *schedule* |",
        "| `speed` | A step | number | 1 to 5 |",
    ] {
        assert!(page.lines().any(|it| it == line), "{page}");
    }
}
