//! The measurements that `cargo xtask bench` takes inside the engine. Each prints one JSON value.

mod clock;
mod kernels;
mod lengths;
mod paths;
mod phrases;
mod slowest;

use std::error::Error;
use std::{env, fs};

use serde_json::Value;
use tingdong::Model;

const USAGE: &str = "\
usage: timings MODEL sentences FILE [SENSITIVITY]
       timings MODEL paths FILE
       timings MODEL lengths TOKENS...
       timings MODEL slowest SECONDS
       timings MODEL kernels";

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    let arguments = Vec::from_iter(env::args().skip(1));
    let arguments = Vec::from_iter(arguments.iter().map(String::as_str));
    let (model, command) = arguments.split_first().ok_or(USAGE)?;
    let model = Model::open(model)?;
    let report = match *command {
        ["sentences", file] => sentences(&model, file, tingdong::DEFAULT_SENSITIVITY)?,
        ["sentences", file, sensitivity] => sentences(&model, file, sensitivity.parse()?)?,
        ["paths", file] => paths::measure(&model, &lines(file)?)?,
        ["lengths", ref tokens @ ..] => {
            let measure = |tokens: &&str| lengths::measure(&model, tokens.parse()?);
            tokens.iter().map(measure).collect::<Result<_>>()?
        }
        ["slowest", seconds] => slowest::search(&model, seconds.parse()?)?,
        ["kernels"] => kernels::measure(&model)?,
        _ => return Err(USAGE.into()),
    };
    println!("{report}");
    Ok(())
}

fn sentences(model: &Model, file: &str, sensitivity: f32) -> Result<Value> {
    let mut parser = model.parser();
    parser.set_sensitivity(None, sensitivity)?;
    clock::measure(&mut parser, &lines(file)?, &Default::default())
}

fn lines(file: &str) -> Result<Vec<String>> {
    Ok(fs::read_to_string(file)?.lines().map(String::from).collect())
}
