//! External data, which only ever comes from the model's own weights.

use std::ops::Range;

use tingdong_bundle::Part;
use tract_onnx::pb::tensor_proto::DataLocation;
use tract_onnx::pb::{GraphProto, TensorProto};
use tract_onnx::tract_hir::internal::*;

/// Tensors may overlap, but a graph may not ask for more than this many times the weights.
const MAX_COPIES: usize = 2;

/// Where in the weights a tensor lies; `None` for one that is stored in the graph.
pub fn range(tensor: &TensorProto, weights: &[u8]) -> TractResult<Option<Range<usize>>> {
    if tensor.data_location != Some(DataLocation::External.into()) {
        return Ok(None);
    }
    let entry = |key| tensor.external_data.iter().find(|it| it.key == key).map(|it| &it.value);
    let number = |key| entry(key).map(|text| text.parse::<usize>()).transpose();
    let (name, file) = (&tensor.name, Part::Weights.file_name());
    ensure!(entry("location") == Some(&file), "tensor {name:?} is in a file other than {file}");
    let start = number("offset")?.unwrap_or(0);
    let end = number("length")?.map_or(weights.len(), |length| start.saturating_add(length));
    ensure!(weights.get(start..end).is_some(), "tensor {name:?} lies outside {file}");
    Ok(Some(start..end))
}

/// Copies every external tensor into the graph.
pub fn inline(graph: &mut GraphProto, weights: &[u8]) -> TractResult<()> {
    let mut allowance = weights.len().saturating_mul(MAX_COPIES);
    let mut graphs = vec![graph];
    while let Some(graph) = graphs.pop() {
        let mut tensors: Vec<_> = graph.initializer.iter_mut().collect();
        for attribute in graph.node.iter_mut().flat_map(|node| &mut node.attribute) {
            tensors.extend(&mut attribute.t);
            graphs.extend(&mut attribute.g);
        }
        for tensor in tensors {
            let Some(range) = range(tensor, weights)? else { continue };
            allowance =
                allowance.checked_sub(range.len()).context("its tensors overlap too much")?;
            tensor.raw_data = weights[range].into();
            tensor.data_location = None;
        }
    }
    Ok(())
}
