use tingdong_bundle::Bundle;

use super::Networks;
use crate::{Model, ModelError};

pub enum Plans {}

impl Plans {
    pub fn load(_: &Bundle, _: &[u8]) -> Result<Self, ModelError> {
        Err(ModelError::Onnx("not written yet".into()))
    }

    pub fn networks(&self, _: &Model) -> Box<dyn Networks> {
        match *self {}
    }
}
