//! Where training starts: a shipped model's knowledge, fitted with a course's intents and slots.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use tingdong::Language;
use tingdong_bundle::host::SlotProfile;
use tingdong_bundle::{Folder, Metadata};

use super::pseudo::likeliest;
use super::transfer::{self, Source};
use crate::autodiff::{Matrix, add_scaled, dot, normalise};
use crate::course::{Course, Schema};
use crate::network::{Network, Vectors};

/// What a shipped model's intents are called as sources of a vote.
const SHIPPED_PREFIX: &str = "shipped/";
const CHOSEN_PREFIX: &str = "base/";

/// A compact model to learn from.
pub struct Base {
    pub network: Network,
    pub sources: Vec<Source>,
}

impl Base {
    /// The user's model, or else the shipped one.
    pub fn chosen(model: Option<&Folder>, language: Language, rng: &mut Rng) -> Result<Self> {
        let Some(model) = model else { return Self::shipped(language, rng) };
        let (theirs, ours) = (model.metadata.language.code(), language.code());
        ensure!(theirs == ours, "the base is for {theirs}, but the data is in {ours}");
        Self::new(model, CHOSEN_PREFIX, rng).context("this model cannot be a base")
    }

    pub fn shipped(language: Language, rng: &mut Rng) -> Result<Self> {
        let source =
            tingdong::Source::embedded(language).context("training starts from a shipped model")?;
        Self::new(&Folder::unpack(source.bytes())?, SHIPPED_PREFIX, rng)
    }

    pub fn new(folder: &Folder, prefix: &str, rng: &mut Rng) -> Result<Self> {
        let network = Network::restore(folder, rng)?;
        let host = folder
            .host
            .as_ref()
            .context("the model was packed without its host data, which training needs")?;
        let mut sources = Source::all(&network, &folder.metadata.intents, &host.profiles, prefix);
        sources.extend(host.practice.as_ref().and_then(|practice| {
            let head = network.slots.unflatten(
                &network.parameters,
                &practice.hidden,
                &practice.columns,
                1 + 2 * practice.slots.len(),
            )?;
            Some(Source {
                name: format!("{SHIPPED_PREFIX}practice"),
                slots: practice.slots.clone(),
                head,
            })
        }));
        Ok(Self { sources, network })
    }

    pub fn embeddings(&self) -> &Matrix {
        match self.network.encoder.vectors {
            Vectors::Table(table) => &self.network.parameters[table],
            Vectors::Pretrained(_) => unreachable!("a base is compact"),
        }
    }

    /// A copy of the networks with no intents and no slots, and what a typical one of each had.
    pub fn emptied(&self) -> (Network, Typical) {
        let mut network = self.network.clone();
        let typical = Typical::of(&network);
        network.slots.clear(&mut network.parameters);
        network.parameters[network.hints] = network.parameters[network.hints].gather([0]);
        network.ranges = None;
        (network, typical)
    }
}

/// The mean rows of a network's tables, which new rows start from.
pub struct Typical {
    hint: Vec<f32>,
    intent: Vec<f32>,
}

impl Typical {
    pub fn of(network: &Network) -> Self {
        let hints = &network.parameters[network.hints];
        Self {
            hint: hints.gather(1..hints.rows()).mean_row(),
            intent: network.parameters[network.slots.intents].mean_row(),
        }
    }
}

/// Gives the slot network a hint for each slot, and a vector and a head for each intent, that it lacks.
pub fn enrol(
    network: &mut Network,
    course: &Course,
    typical: &Typical,
    profiles: &BTreeMap<String, Vec<SlotProfile>>,
    sources: &[Source],
    rng: &mut Rng,
) {
    let Network { parameters, slots, hints, .. } = network;
    while parameters[*hints].rows() <= course.schema.slots.len() {
        parameters[*hints].push(&typical.hint);
    }
    for intent in &course.schema.intents[slots.heads.len()..] {
        parameters[slots.intents].push(&typical.intent);
        let head = (intent.columns() > 1).then(|| {
            let start = transfer::blend(
                parameters[slots.shared_hidden].clone(),
                intent.columns(),
                &profiles[&intent.name],
                sources,
                rng,
            );
            let head = slots.add_head(parameters, intent, None, start);
            slots.start_from_shared(parameters, &head);
            head
        });
        slots.heads.push(head.into_iter().collect());
    }
}

/// Gives each intent that `base` had too its former class, vector and head.
pub fn inherit(network: &mut Network, schema: &Schema, base: &Network, old: &Metadata) {
    let Network { parameters, slots, intent: intent_net, .. } = network;
    let former_classes = base.parameters[base.intent.classifier].transposed();
    let mut classes = parameters[intent_net.classifier].transposed();
    // The base's columns have grown longer than a new one starts.
    let length = former_classes.iter().map(|it| dot(it, it).sqrt()).sum::<f32>()
        / former_classes.rows() as f32;
    classes = classes.scaled(length);
    let outside =
        (schema.intents.len()..classes.rows()).zip(former_classes.iter().skip(old.intents.len()));
    outside.for_each(|(class, former)| classes.row_mut(class).copy_from_slice(former));
    for (index, intent) in schema.intents.iter().enumerate() {
        let Some(former) = old.intents.iter().position(|it| it.name == intent.name) else {
            continue;
        };
        classes.row_mut(index).copy_from_slice(former_classes.row(former));
        parameters[slots.intents]
            .row_mut(index)
            .copy_from_slice(base.parameters[base.slots.intents].row(former));
        let (Some(new), Some(head)) =
            (slots.heads[index].first(), base.slots.heads[former].first())
        else {
            continue;
        };
        let (mut start, head) =
            (slots.fold(parameters, new), base.slots.fold(&base.parameters, head));
        let mut copy = |to: usize, from: usize| {
            // A model file keeps no transition vectors, so the new ones stay.
            let weights = ..=head.hidden.width();
            start.columns.row_mut(to)[weights].copy_from_slice(&head.columns.row(from)[weights]);
        };
        copy(0, 0);
        for (to, &slot) in intent.tagged.iter().enumerate() {
            let is_same =
                |&it: &u16| old.slots[usize::from(it)].name == schema.slots[usize::from(slot)].name;
            if let Some(from) = old.intents[former].tagged.iter().position(is_same) {
                [1, 2].into_iter().for_each(|tag| copy(2 * to + tag, 2 * from + tag));
            }
        }
        start.hidden = head.hidden;
        slots.heads[index][0] = slots.add_head(parameters, intent, None, start);
    }
    parameters[intent_net.classifier] = classes.transposed();
}

/// A classifier's column that scores the cosine to the mean of some vectors.
pub fn prototype(vectors: &Matrix) -> Vec<f32> {
    let mut column = vectors.mean_row();
    normalise(&mut column);
    column.push(0.0);
    column
}

/// Prototypes for `count` themes of some unit vectors, by spherical k-means.
pub fn themes(vectors: &Matrix, count: usize, rng: &mut Rng) -> Vec<Vec<f32>> {
    let mut centres = Matrix::random(count, vectors.width(), 1.0, rng);
    for _ in 0..8 {
        let cosines = vectors.view().times(centres.view().t());
        centres = centres.scaled(1e-3);
        for (vector, cosines) in vectors.iter().zip(cosines.iter()) {
            add_scaled(centres.row_mut(likeliest(cosines)), vector, 1.0);
        }
        centres.iter_mut().for_each(|centre| {
            normalise(centre);
        });
    }
    (0..count).map(|theme| prototype(&centres.gather([theme]))).collect()
}
