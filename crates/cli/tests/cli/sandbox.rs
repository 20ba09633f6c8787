//! A folder of its own for each test, and the binary run inside it.

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::LazyLock;

use serde_json::Value;

pub const LAMPS: &str = include_str!("lamps.yml");
/// Enough training to learn [`LAMPS`] by heart.
pub const QUICK: &str = "--effort 0.3";

static LAMPS_MODEL: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let sandbox = Sandbox::new();
    sandbox.succeed(&format!("train lamps.yml -o lamps.tdm --label first {QUICK}"));
    sandbox.read("lamps.tdm")
});

pub struct Sandbox(tempfile::TempDir);

pub struct Run {
    pub status: Option<i32>,
    pub output: String,
    pub errors: String,
}

impl Sandbox {
    /// It holds `lamps.yml`.
    pub fn new() -> Self {
        let sandbox = Self(tempfile::tempdir().unwrap());
        sandbox.write("lamps.yml", LAMPS);
        sandbox
    }

    /// It also holds `lamps.tdm`, which is trained once for all tests.
    pub fn with_model() -> Self {
        let sandbox = Self::new();
        sandbox.write("lamps.tdm", &*LAMPS_MODEL);
        sandbox
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub fn text(&self, name: &str) -> String {
        String::from_utf8(self.read(name)).unwrap()
    }

    /// `arguments` are split at spaces, except between single quotes.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_tingdong"));
        for (index, part) in arguments.split('\'').enumerate() {
            if index % 2 == 0 {
                command.args(part.split_whitespace())
            } else {
                command.arg(part)
            };
        }
        command.current_dir(self.0.path()).env_remove("CLICOLOR_FORCE");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn run(&self, arguments: &str, input: impl AsRef<[u8]>) -> Run {
        self.write(".input", input);
        let input = fs::File::open(self.path(".input")).unwrap();
        let ended = self.command(arguments).stdin(input).output().unwrap();
        Run {
            status: ended.status.code(),
            output: String::from_utf8(ended.stdout).unwrap(),
            errors: String::from_utf8(ended.stderr).unwrap(),
        }
    }

    /// Gives standard output.
    #[track_caller]
    pub fn succeed(&self, arguments: &str) -> String {
        self.run(arguments, "").succeeded()
    }

    #[track_caller]
    pub fn json(&self, arguments: &str) -> Value {
        serde_json::from_str(&self.succeed(arguments)).unwrap()
    }

    /// Expects this exit status, and `message` on standard error.
    #[track_caller]
    pub fn fail(&self, arguments: &str, status: i32, message: &str) -> Run {
        let run = self.run(arguments, "");
        assert_eq!(run.status, Some(status), "{arguments}\n{}", run.errors);
        assert_has(&run.errors, message);
        run
    }
}

impl Run {
    #[track_caller]
    pub fn succeeded(self) -> String {
        assert_eq!(self.status, Some(0), "{}", self.errors);
        self.output
    }
}

/// Looks for `wanted`, taking any run of white space for one space.
#[track_caller]
pub fn assert_has(text: &str, wanted: &str) {
    let squeezed = text.split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(squeezed.contains(wanted), "no {wanted:?} in:\n{text}");
}

pub fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}
