//! Rebuilds a shipped model: `shipped_models DATA_DIR zh|en WORK_DIR [SKILL_STEPS RESTRAINT_STEPS]`.
//!
//! Each stage leaves a model folder in `WORK_DIR`: `base`, `skills`, then `model`. A stage whose
//! folder is there already is skipped, so a run can resume.

mod base;
mod data;
mod massive;

use std::path::Path;

use anyhow::{Result, bail};
use tingdong::Language;
use tingdong_bundle::Folder;
use tingdong_train::Progress;

use crate::data::Data;

const SKILL_STEPS: usize = 18_000;
const RESTRAINT_STEPS: usize = 20_000;

struct Lines;

impl Progress for Lines {
    fn stage(&self, name: &str, steps: usize) {
        eprintln!("{name}: {steps} steps");
    }

    fn note(&self, message: &str) {
        eprintln!("{message}");
    }
}

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [data, code, work, steps @ ..] = &arguments[..] else {
        bail!("usage: shipped_models DATA_DIR zh|en WORK_DIR [SKILL_STEPS RESTRAINT_STEPS]")
    };
    let Some(language) = [Language::Zh, Language::En].into_iter().find(|it| it.code() == code)
    else {
        bail!("the language is zh or en")
    };
    let steps = |nth: usize, usual| steps.get(nth).map_or(Ok(usual), |steps| steps.parse());
    let (data, work) = (Data { folder: data.into(), language }, Path::new(work));
    let stage = |name: &str, make: &dyn Fn() -> Result<Folder>| {
        let path = work.join(name);
        if !path.join("model.json").exists() {
            let mut folder = make()?;
            folder.metadata.label = format!("tingdong-{code}");
            folder.write(&path)?;
        }
        anyhow::Ok(Folder::read(&path)?)
    };
    let home = data.home()?;
    let base = stage("base", &|| base::recipe(&data, work)?.run(&Lines))?;
    let skills = stage("skills", &|| home.learn_skills(&base, steps(0, SKILL_STEPS)?, &Lines))?;
    stage("model", &|| home.learn_restraint(&skills, steps(1, RESTRAINT_STEPS)?, &Lines))?;
    Ok(())
}
