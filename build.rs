//! Generates the tables and packs the models that the engine includes.

use std::env;
use std::error::Error;
use std::path::PathBuf;

#[path = "build/han_tables.rs"]
mod han_tables;
#[path = "build/models.rs"]
mod models;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build");
    let out_dir = PathBuf::from(env::var_os("OUT_DIR").ok_or("cargo did not set OUT_DIR")?);
    han_tables::write(&out_dir)?;
    models::embed(&out_dir)?;
    Ok(())
}
