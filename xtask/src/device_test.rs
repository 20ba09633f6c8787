//! Runs the harness on an emulated CPU or a board, against this machine's answers.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail, ensure};

use crate::budgets::{Budgets, Figures};
use crate::emulator::Emulator;
use crate::library::{Build, Library};
use crate::profile::Profile;
use crate::shell::{Run, command_line, copy_into, project, work_folder};
use crate::toolchain::{Toolchain, ToolchainArgs};

const HARNESS: &str = "./tingdong-harness";
/// The time for the project's own sentences.
const NOW: &str = "2027-01-02T08:00:00";
/// tract may disagree with the tuned executor on one sentence in this many.
const SENTENCES_A_DISAGREEMENT: usize = 200;

/// Cross-compiles the harness, and checks that each of the triple's CPUs gives this machine's answers.
#[derive(clap::Args)]
pub struct DeviceTest {
    #[command(flatten)]
    toolchain: ToolchainArgs,
    /// Only this CPU of the triple's profiles, such as cortex-a53.
    #[arg(long)]
    cpu: Option<String>,
    /// A command that runs the harness on a board in place of qemu; see targets/ssh-runner.sh.
    #[arg(long, env = "TINGDONG_RUNNER", conflicts_with_all = ["count", "budgets", "kernel_tests"])]
    runner: Option<String>,
    /// Test the full library, running the models on tract.
    #[arg(long, conflicts_with = "count")]
    full: bool,
    /// A .tdm file to test in place of the embedded models.
    #[arg(long, requires = "input")]
    model: Option<PathBuf>,
    /// One sentence a line, for --model.
    #[arg(long, group = "input", requires = "model")]
    sentences: Option<PathBuf>,
    /// The output of `tingdong parse --json`, for --model.
    #[arg(long, group = "input", requires = "model")]
    expected: Option<PathBuf>,
    /// The local time for --sentences, or that --expected was made with.
    #[arg(long, requires = "model", value_parser = one_word)]
    now: Option<String>,
    /// Count the instructions of a mean parse, its JSON included.
    #[arg(long)]
    count: bool,
    /// Hold the lean size and the instruction counts to targets/budgets.json.
    #[arg(long, conflicts_with_all = ["model", "full"])]
    budgets: Option<Budgets>,
    /// Also run the kernels' unit tests, optimised, on each CPU.
    #[arg(long)]
    kernel_tests: bool,
}

/// `NAME.tdm` and `NAME.jsonl` in the folder that goes to the device.
struct Case {
    name: String,
    sentences: usize,
    /// The harness with the arguments that every run of this case has.
    command: Vec<String>,
}

/// Where the harness runs.
enum Device<'a> {
    Emulated(Emulator<'a>),
    Board(&'a str),
    ThisMachine,
}

impl DeviceTest {
    pub fn run(self) -> Result<()> {
        let toolchain = self.toolchain.find()?;
        let profiles = Profile::matching(&toolchain.triple)?;
        let devices = self.devices(&profiles)?;
        let work = work_folder(&format!("device-test-{}", toolchain.triple))?;
        let folder = work.join("device");
        fs::create_dir(&folder)?;
        let build = if self.full { Build::Full } else { Build::Lean };
        let library = Library::build(&toolchain, build, &work)?;
        library.link_harness(&folder.join(HARNESS))?;
        let cases = self.cases(&library, &folder)?;

        let mut figures = Figures::from([("code_bytes".into(), library.code_bytes(&work)?)]);
        for (device, profile) in &devices {
            println!("\n== {}", device.title(*profile));
            for case in &cases {
                self.replay(device, *profile, case, &folder)?;
            }
            let Device::Emulated(emulator) = device else { continue };
            for case in cases.iter().filter(|_| self.count || self.budgets.is_some()) {
                let name = format!("instructions_a_parse/{}/{}", emulator.cpu, case.name);
                figures.insert(name, instructions_a_parse(emulator, case, &folder)?);
            }
            if self.kernel_tests {
                emulator.test_kernels(&toolchain)?;
            }
        }
        println!("\nJUnit reports are in {}", folder.display());
        figures.iter().for_each(|(name, figure)| println!("{name:<40} {figure:>10}"));
        self.budgets.map_or(Ok(()), |budgets| budgets.apply(&toolchain.triple, figures))
    }

    /// Each device, with its profile where that is known.
    fn devices<'a>(
        &'a self,
        profiles: &'a [Profile],
    ) -> Result<Vec<(Device<'a>, Option<&'a Profile>)>> {
        let cpus = Vec::from_iter(profiles.iter().flat_map(|profile| {
            let emulators = profile.emulator.iter();
            emulators.flat_map(move |qemu| qemu.cpus.iter().map(move |cpu| (profile, qemu, cpu)))
        }));
        let mut chosen =
            cpus.iter().filter(|(.., cpu)| self.cpu.as_ref().is_none_or(|wanted| wanted == *cpu));
        if let (Some(wanted), None) = (&self.cpu, chosen.clone().next()) {
            let known = Vec::from_iter(cpus.iter().map(|(.., cpu)| cpu));
            bail!("this triple has no CPU {wanted}; it has {known:?}");
        }
        if let Some(runner) = &self.runner {
            let known = chosen.next().filter(|_| self.cpu.is_some() || profiles.len() == 1);
            return Ok(vec![(Device::Board(runner), known.map(|(profile, ..)| *profile))]);
        }
        if cpus.is_empty() {
            ensure!(!self.count && !self.kernel_tests, "this triple has no emulator");
            return Ok(vec![(Device::ThisMachine, profiles.first())]);
        }
        chosen
            .map(|&(profile, qemu, cpu)| {
                Ok((Device::Emulated(Emulator::new(&qemu.program, cpu)?), Some(profile)))
            })
            .collect()
    }

    /// Puts the models and their expected results in `folder`.
    fn cases(&self, library: &Library, folder: &Path) -> Result<Vec<Case>> {
        let mut inputs = Vec::new();
        if let Some(model) = &self.model {
            fs::copy(model, folder.join("model.tdm")).context("cannot read --model")?;
            inputs.push(("model".to_owned(), self.sentences.clone(), self.now.as_deref()));
        } else {
            for model in library.models()? {
                copy_into(&model, folder)?;
                let language = model.file_stem().unwrap_or_default().display().to_string();
                let sentences = project(&format!("firmware-host/sentences/{language}.txt"));
                inputs.push((language, Some(sentences), Some(NOW)));
            }
        }
        ensure!(!inputs.is_empty(), "no model is embedded; name one with --model");
        let recorder = self.expected.is_none().then(|| host_harness(folder)).transpose()?;

        let case = |(name, sentences, now): (String, Option<PathBuf>, Option<&str>)| {
            let (model, results) = (format!("{name}.tdm"), format!("{name}.jsonl"));
            let now = now.map(|now| format!("--now={now}"));
            let expected = match (&recorder, &self.expected) {
                (Some(recorder), _) => {
                    let mut record = Command::new(recorder);
                    record.arg("--record").args(&now).arg(folder.join(&model));
                    record.args(sentences).read()? + "\n"
                }
                (None, path) => fs::read_to_string(path.as_ref().context("--expected is unset")?)
                    .context("cannot read --expected")?,
            };
            fs::write(folder.join(&results), &expected)?;
            let command = [HARNESS.to_owned(), model, results].into_iter().chain(now).collect();
            Ok(Case { name, sentences: expected.lines().count(), command })
        };
        inputs.into_iter().map(case).collect()
    }

    fn replay(
        &self,
        device: &Device,
        profile: Option<&Profile>,
        case: &Case,
        folder: &Path,
    ) -> Result<()> {
        let mut harness = device.command();
        harness.current_dir(folder).args(&case.command);
        harness.arg(format!("--junit={}-{}.xml", device.name(), case.name));
        if self.full {
            let tolerated = case.sentences.div_ceil(SENTENCES_A_DISAGREEMENT);
            harness.args(["--onnx", "--executor=tract", "--ignore-confidence"]);
            harness.arg(format!("--tolerate={tolerated}"));
        } else if let Some(kernels) = profile.and_then(|profile| profile.kernels.as_ref()) {
            harness.arg(format!("--executor={kernels}"));
        }
        let output = harness.stderr(Stdio::inherit()).output().context("cannot run the runner")?;
        let text = String::from_utf8_lossy(&output.stdout);
        print!("{text}");
        // Some runners, such as an old `adb shell`, lose the exit status.
        let passed = text.contains("\nPASS answers") && !text.contains("\nFAIL ");
        ensure!(passed && output.status.success(), "the harness failed ({})", output.status);
        Ok(())
    }
}

impl Device<'_> {
    fn command(&self) -> Command {
        match self {
            Self::Emulated(emulator) => emulator.command(),
            Self::Board(runner) => command_line(runner),
            Self::ThisMachine => Command::new("env"),
        }
    }

    fn name(&self) -> &str {
        match self {
            Self::Emulated(emulator) => emulator.cpu,
            Self::Board(_) => "board",
            Self::ThisMachine => "host",
        }
    }

    fn title(&self, profile: Option<&Profile>) -> String {
        let class =
            profile.map(|profile| format!(" ({})", profile.description)).unwrap_or_default();
        let caveat = "\nEmulated: the times and memory below are qemu's, not a board's.";
        let caveat = if matches!(self, Self::Emulated(_)) { caveat } else { "" };
        format!("{}{class}{caveat}", self.name())
    }
}

/// The harness on this machine's lean engine, beside `folder`.
fn host_harness(folder: &Path) -> Result<PathBuf> {
    let host = folder.with_file_name("host");
    fs::create_dir(&host)?;
    let harness = host.join(HARNESS);
    Library::build(&Toolchain::host()?, Build::Lean, &host)?.link_harness(&harness)?;
    Ok(harness)
}

/// A second pass over the sentences adds only its parses, so start-up cancels out.
fn instructions_a_parse(emulator: &Emulator, case: &Case, folder: &Path) -> Result<u64> {
    let count = |passes: u32| {
        let command = [&case.command[..], &[format!("--repeat={passes}")]].concat();
        emulator.count_instructions(folder, &command)
    };
    Ok((count(2)? - count(1)?) / case.sentences as u64)
}

/// A runner may pass its arguments through a shell.
fn one_word(time: &str) -> Result<String> {
    let plain = time.chars().all(|c| c.is_ascii_digit() || "-:T".contains(c));
    ensure!(plain, "write it as {NOW}");
    Ok(time.to_owned())
}
