//! Prints reports as Markdown, ready for the docs.

use std::fmt::Display;

/// Prints a heading and the head of a table. Its rows follow as they are measured.
pub fn table(title: &str, note: &str, columns: &[&str]) {
    println!("\n## {title}\n\n{note}\n");
    row(columns);
    println!("|{}", "---|".repeat(columns.len()));
}

pub fn row(cells: impl IntoIterator<Item: Display>) {
    let cells = cells.into_iter().map(|cell| cell.to_string().replace('|', "\\|"));
    println!("| {} |", Vec::from_iter(cells).join(" | "));
}

/// One decimal, or a dash for a figure that nothing bears on.
pub fn decimal(figure: impl Into<Option<f64>>) -> String {
    figure.into().map_or("-".into(), |figure| format!("{figure:.1}"))
}

/// What a figure must reach, and what we aim for.
#[derive(Clone, Copy)]
pub enum Goal {
    AtLeast(f64, f64),
    AtMost(f64, f64),
}

impl Goal {
    pub const COLUMNS: [&str; 3] = ["Must", "Aim", "Meets"];

    /// The cells under [`Self::COLUMNS`].
    pub fn cells(self, figure: f64) -> [String; 3] {
        let (sign, must, aim) = match self {
            Self::AtLeast(must, aim) => (1.0, must, aim),
            Self::AtMost(must, aim) => (-1.0, must, aim),
        };
        let met =
            [(aim, "aim"), (must, "must")].into_iter().find(|(it, _)| sign * figure >= sign * it);
        [must.to_string(), aim.to_string(), met.map_or("**neither**", |(_, name)| name).into()]
    }
}

#[test]
fn a_goal_is_met_from_its_own_side() {
    let met = |goal: Goal| [1.0, 2.0, 4.0, 5.0, f64::NAN].map(|it| goal.cells(it)[2].clone());
    let none = "**neither**";
    assert_eq!(met(Goal::AtLeast(2.0, 4.0)), [none, "must", "aim", "aim", none]);
    assert_eq!(met(Goal::AtMost(4.0, 2.0)), ["aim", "aim", "must", none, none]);
}
