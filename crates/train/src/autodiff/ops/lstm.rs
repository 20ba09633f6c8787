//! A BiLSTM over sentences of any lengths, with no padding.

use std::ops::Range;

use super::Segments;
use super::layers::{affine_forward, derive_input, derive_layer, sigmoid_in_place, tanh_in_place};
use crate::autodiff::{Matrix, Var, View, add_scaled, fused, multiply};

/// Each token's forward then backward state.
///
/// A direction's matrix has the recurrent rows, then the input rows, then the bias. Its columns
/// are the input, output, forget and cell gates.
pub fn bilstm(x: Var, [forward, backward]: [Var; 2], sentences: &Segments) -> Var {
    let learns = [&forward, &backward].map(Var::takes_gradient);
    fused([x, forward, backward], |[x, forward, backward]| {
        let state = forward.width() / 4;
        let passes: [Pass; 2] = rayon::join(
            || Pass::run(&x, forward, sentences, false),
            || Pass::run(&x, backward, sentences, true),
        )
        .into();
        let mut y = Matrix::zeros(x.rows(), 2 * state);
        for (side, pass) in passes.iter().enumerate() {
            for (&row, states) in pass.order.iter().zip(pass.states.chunks(state)) {
                y.row_mut(row)[side * state..][..state].copy_from_slice(states);
            }
        }
        (y, move |dy: Matrix| {
            let ((dx_forward, dforward), (dx_backward, dbackward)) = rayon::join(
                || passes[0].derive(&dy, 0, learns[0]),
                || passes[1].derive(&dy, state, learns[1]),
            );
            let mut dx = Matrix::zeros(x.rows(), x.width());
            for (pass, ordered) in passes.iter().zip([dx_forward, dx_backward]) {
                pass.order
                    .iter()
                    .zip(ordered.iter())
                    .for_each(|(&row, values)| add_scaled(dx.row_mut(row), values, 1.0));
            }
            [dx, dforward, dbackward]
        })
    })
}

/// One direction. Its rows are ordered by time step, longest sentence first, so that a step's
/// sentences are a prefix of the step before.
struct Pass {
    layer: Matrix,
    /// The batch's row for each of ours.
    order: Vec<usize>,
    steps: Vec<Range<usize>>,
    inputs: Matrix,
    /// After their activation.
    gates: Vec<f32>,
    cells: Vec<f32>,
    squashed_cells: Vec<f32>,
    states: Vec<f32>,
}

impl Pass {
    fn run(x: &Matrix, layer: Matrix, sentences: &Segments, backward: bool) -> Self {
        let (order, steps) = schedule(sentences, backward);
        let (state, wide) = (layer.width() / 4, layer.width());
        let (recurrent, input_layer) = layer.values().split_at(state * wide);
        let inputs = x.gather(order.iter().copied());
        let mut gates = vec![0.0; order.len() * wide];
        affine_forward(&mut gates, inputs.view(), input_layer, wide);
        let [mut cells, mut squashed_cells, mut states] =
            [(); 3].map(|()| vec![0.0; order.len() * state]);

        for (time, rows) in steps.iter().enumerate() {
            let now = rows.start * state..rows.end * state;
            let gates = &mut gates[rows.start * wide..rows.end * wide];
            if time > 0 {
                let before = steps[time - 1].start * state;
                multiply(
                    gates,
                    View::new(&states[before..][..now.len()], state),
                    View::new(recurrent, wide),
                );
                cells.copy_within(before..before + now.len(), now.start);
            }
            for (gates, cell) in gates.chunks_mut(wide).zip(cells[now.clone()].chunks_mut(state)) {
                let (sigmoids, candidate) = gates.split_at_mut(3 * state);
                sigmoid_in_place(sigmoids);
                tanh_in_place(candidate);
                let (input, forget) = (&sigmoids[..state], &sigmoids[2 * state..]);
                for (((cell, input), forget), candidate) in
                    cell.iter_mut().zip(input).zip(forget).zip(&*candidate)
                {
                    *cell = forget * *cell + input * candidate;
                }
            }
            let squashed = &mut squashed_cells[now.clone()];
            squashed.copy_from_slice(&cells[now.clone()]);
            tanh_in_place(squashed);
            for ((out, squashed), gates) in
                states[now].chunks_mut(state).zip(squashed.chunks(state)).zip(gates.chunks(wide))
            {
                out.iter_mut()
                    .zip(squashed)
                    .zip(&gates[state..])
                    .for_each(|((out, cell), output)| *out = output * cell);
            }
        }
        Self { layer, order, steps, inputs, gates, cells, squashed_cells, states }
    }

    /// The gradients of `inputs` and, if it learns, `layer`, from this direction's columns of `dy`.
    fn derive(&self, dy: &Matrix, first_column: usize, learns: bool) -> (Matrix, Matrix) {
        let (state, wide) = (self.layer.width() / 4, self.layer.width());
        let (recurrent, input_layer) = self.layer.values().split_at(state * wide);
        let mut dstates = Matrix::from_rows(
            state,
            self.order.iter().map(|&row| &dy.row(row)[first_column..][..state]),
        );
        let dstates = dstates.values_mut();
        let mut dgates = vec![0.0; self.gates.len()];
        let mut dcells = vec![0.0; self.steps[0].len() * state];
        let mut states_before = vec![0.0; self.states.len() - dcells.len()];
        let no_cell = vec![0.0; state];
        let recurrent_t = transposed(recurrent, wide);

        for (time, rows) in self.steps.iter().enumerate().rev() {
            let before = time.checked_sub(1).map(|time| self.steps[time].start * state);
            for (sentence, row) in rows.clone().enumerate() {
                derive_cell(
                    &self.gates[row * wide..][..wide],
                    before.map_or(&no_cell, |before| {
                        &self.cells[before + sentence * state..][..state]
                    }),
                    &self.squashed_cells[row * state..][..state],
                    &dstates[row * state..][..state],
                    &mut dcells[sentence * state..][..state],
                    &mut dgates[row * wide..][..wide],
                );
            }
            if let Some(before) = before {
                let before = before..before + rows.len() * state;
                let dgates = View::new(&dgates[rows.start * wide..rows.end * wide], wide);
                multiply(&mut dstates[before.clone()], dgates, View::new(&recurrent_t, state));
                states_before[rows.start * state - dcells.len()..][..before.len()]
                    .copy_from_slice(&self.states[before]);
            }
        }

        let mut dinputs = Matrix::zeros(self.inputs.rows(), self.inputs.width());
        derive_input(&dgates, wide, input_layer, dinputs.values_mut());
        let mut dlayer = Matrix::zeros(if learns { self.layer.rows() } else { 0 }, wide);
        if learns {
            let (drecurrent, dinput_layer) = dlayer.values_mut().split_at_mut(state * wide);
            // The first step has no state before it.
            let later = View::new(&dgates[self.steps[0].len() * wide..], wide);
            multiply(drecurrent, View::new(&states_before, state).t(), later);
            derive_layer(&dgates, wide, self.inputs.view(), dinput_layer);
        }
        (dinputs, dlayer)
    }
}

/// One token's step back in time. `dcell` comes from the later token and goes on to the earlier.
fn derive_cell(
    gates: &[f32],
    cell_before: &[f32],
    squashed: &[f32],
    dstate: &[f32],
    dcell: &mut [f32],
    dgates: &mut [f32],
) {
    let n = dcell.len();
    let [input, output, forget, candidate] = std::array::from_fn(|gate| &gates[gate * n..][..n]);
    let mut parts = dgates.chunks_exact_mut(n);
    let [dinput, doutput, dforget, dcandidate] =
        std::array::from_fn(|_| &mut parts.next().expect("four gates")[..n]);
    let (cell_before, squashed, dstate) = (&cell_before[..n], &squashed[..n], &dstate[..n]);
    for i in 0..n {
        let total = dcell[i] + dstate[i] * output[i] * (1.0 - squashed[i] * squashed[i]);
        // Denormals would slow every product that follows.
        let total = if total.abs() > 1e-15 { total } else { 0.0 };
        dinput[i] = total * candidate[i] * input[i] * (1.0 - input[i]);
        doutput[i] = dstate[i] * squashed[i] * output[i] * (1.0 - output[i]);
        dforget[i] = total * cell_before[i] * forget[i] * (1.0 - forget[i]);
        dcandidate[i] = total * input[i] * (1.0 - candidate[i] * candidate[i]);
        dcell[i] = total * forget[i];
    }
}

/// Made once a pass, or every time step's product would repack the matrix.
fn transposed(values: &[f32], width: usize) -> Vec<f32> {
    const TILE: usize = 8;
    let rows = values.len() / width;
    let mut out = vec![0.0; values.len()];
    for (band, values) in values.chunks(TILE * width).enumerate() {
        for (column, out) in out.chunks_mut(rows).enumerate() {
            out[band * TILE..]
                .iter_mut()
                .zip(values.chunks_exact(width))
                .for_each(|(out, row)| *out = row[column]);
        }
    }
    out
}

fn schedule(sentences: &Segments, backward: bool) -> (Vec<usize>, Vec<Range<usize>>) {
    let mut by_length: Vec<_> = sentences.iter().collect();
    by_length.sort_by_key(|rows| std::cmp::Reverse(rows.len()));
    let (mut order, mut steps) = (Vec::new(), Vec::new());
    for time in 0..by_length[0].len() {
        let start = order.len();
        let running = by_length.iter().take_while(|rows| rows.len() > time);
        order.extend(
            running.map(|rows| if backward { rows.end - 1 - time } else { rows.start + time }),
        );
        steps.push(start..order.len());
    }
    (order, steps)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::autodiff::assert_gradients;

    #[test]
    fn derivatives_match_finite_differences() {
        let sentences = Segments::of([2, 4, 1]);
        assert_gradients([[7, 3], [6, 8], [6, 8]], |[x, forward, backward]| {
            bilstm(x, [forward, backward], &sentences)
        });
    }
}
