//! Takes the layers that our kernels can run out of a graph, before tract copies their weights.

use std::collections::{HashMap, HashSet};

use tract_onnx::pb::{GraphProto, NodeProto};

use super::operators::Operator;
use super::patterns::Matcher;

/// Leaves a placeholder for each layer found. Gives the placeholders' outputs and operators.
pub fn use_kernels(graph: &mut GraphProto, weights: &[u8]) -> Vec<(String, Operator)> {
    let matcher = Matcher::new(graph, weights);
    let mut placeholders = HashMap::new();
    let mut operators = Vec::new();

    // Walking back from the outputs meets a whole layer before its parts, and all that is needed.
    let mut needed = HashSet::new();
    let mut pending: Vec<&str> = graph.output.iter().map(|output| &output.name[..]).collect();
    while let Some(value) = pending.pop() {
        if !needed.insert(value.to_owned()) {
            continue;
        }
        if let Some((operator, input)) = matcher.layer(value) {
            let placeholder = NodeProto {
                op_type: "Identity".into(),
                input: vec![input.into()],
                output: vec![value.into()],
                ..Default::default()
            };
            placeholders.insert(placeholder.output.clone(), placeholder);
            operators.push((value.into(), operator));
            pending.push(input);
        } else if let Some(node) = matcher.producer(value) {
            add_inputs(node, &mut pending);
        }
    }

    graph.node.retain(|node| node.output.iter().any(|output| needed.contains(output)));
    for node in &mut graph.node {
        if let Some(placeholder) = placeholders.remove(&node.output) {
            *node = placeholder;
        }
    }
    // Older graphs list their initializers among their inputs too.
    let constants: HashSet<_> = graph.initializer.iter().map(|tensor| &tensor.name).collect();
    graph.input.retain(|input| !constants.contains(&input.name));
    graph.initializer.retain(|tensor| needed.contains(&tensor.name));
    operators
}

/// A node's inputs include whatever its subgraphs name.
fn add_inputs<'a>(node: &'a NodeProto, values: &mut Vec<&'a str>) {
    values.extend(node.input.iter().map(String::as_str));
    for body in node.attribute.iter().flat_map(|attribute| &attribute.g) {
        values.extend(body.output.iter().map(|output| &output.name[..]));
        body.node.iter().for_each(|node| add_inputs(node, values));
    }
}
