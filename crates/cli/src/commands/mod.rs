//! The commands, one a file.

mod add;
mod bench;
mod check;
mod eval;
mod export;
mod inspect;
mod pack;
mod parse;
mod resolve;
mod suggest;
mod train;

use anyhow::Result;
use clap::CommandFactory;

/// On-device intent and slot parsing for Chinese and English voice commands
#[derive(clap::Parser)]
#[command(name = "tingdong", version, after_help = EXAMPLES)]
pub enum Tingdong {
    Parse(parse::Parse),
    Check(check::Check),
    Train(train::Train),
    Add(add::Add),
    Eval(Box<eval::Eval>),
    Suggest(suggest::Suggest),
    Resolve(resolve::Resolve),
    Inspect(inspect::Inspect),
    Export(export::Export),
    Pack(pack::Pack),
    Bench(bench::Bench),
    /// Print a shell's completion script
    #[command(after_help = "Example:\n  source <(tingdong completions bash)")]
    Completions {
        shell: clap_complete::Shell,
    },
}

const EXAMPLES: &str = "\
Examples:
  tingdong parse \"明天早上七点叫我起床\"
  tingdong parse --json \"play some jazz in the kitchen\"
  tingdong check skill.yml
  tingdong train skill.yml -o skill.tdm
  tingdong eval skill.tdm test.yml --report report.html

A MODEL is zh or en (built in), a .tdm file or a model folder.";

impl Tingdong {
    pub fn run(self) -> Result<()> {
        match self {
            Self::Parse(command) => command.run(),
            Self::Check(command) => command.run(),
            Self::Train(command) => command.run(),
            Self::Add(command) => command.run(),
            Self::Eval(command) => command.run(),
            Self::Suggest(command) => command.run(),
            Self::Resolve(command) => command.run(),
            Self::Inspect(command) => command.run(),
            Self::Export(command) => command.run(),
            Self::Pack(command) => command.run(),
            Self::Bench(command) => command.run(),
            Self::Completions { shell } => {
                // The generator panics on a closed pipe, so it writes to memory.
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Self::command(), "tingdong", &mut script);
                let written = std::io::Write::write_all(&mut std::io::stdout(), &script);
                crate::terminal::unless_closed(written.map_err(Into::into))
            }
        }
    }
}

#[test]
fn the_arguments_are_consistent() {
    Tingdong::command().debug_assert();
}
