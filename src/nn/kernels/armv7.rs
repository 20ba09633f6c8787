//! 32-bit ARM with NEON, in assembly because its intrinsics are not stable.
//!
//! This NEON flushes denormals to zero, so the compiler will not vectorise floats for it, and the
//! loops here repeat those of [`floats`] operation for operation. In the activations a denormal
//! never reaches the result; elsewhere the rare call that meets one is redone without NEON.

use core::arch::asm;

use tingdong_bundle::layout::BLOCK_OUTPUTS;

use super::floats::{self, Loops, ROUNDER, SMALLEST_CELL, TANH_LIMIT, TANH_P, TANH_Q, UNIT};
use super::strip::{self, GROUP_BYTES, Strip};
use super::{Layer, Set, portable};

pub static SET: Set = Set {
    name: "armv7-neon",
    supported: crate::platform::has_neon,
    dense,
    floats: &Loops { quantize, lstm_gates, tanh_quantize, exp: floats::exp },
};

/// `asm!` that may use every NEON register, whatever the target's baseline is.
///
/// The clobbers name `d` registers: on a target without NEON, LLVM silently ignores `q` ones.
macro_rules! neon {
    ($($line:expr),+; $($operands:tt)*) => {
        asm!(
            ".fpu neon", $($line),+, $($operands)*
            out("d0") _, out("d1") _, out("d2") _, out("d3") _, out("d4") _, out("d5") _,
            out("d6") _, out("d7") _, out("d8") _, out("d9") _, out("d10") _, out("d11") _,
            out("d12") _, out("d13") _, out("d14") _, out("d15") _, out("d16") _, out("d17") _,
            out("d18") _, out("d19") _, out("d20") _, out("d21") _, out("d22") _, out("d23") _,
            out("d24") _, out("d25") _, out("d26") _, out("d27") _, out("d28") _, out("d29") _,
            out("d30") _, out("d31") _,
            options(nostack),
        )
    };
}

/// Runs `work` and tells whether NEON flushed a denormal operand or result meanwhile.
fn flushes(work: impl FnOnce()) -> bool {
    const UNDERFLOW_OR_DENORMAL: u32 = 1 << 3 | 1 << 7;
    let status: u32;
    // SAFETY: this only clears two sticky exception flags, which `asm!` may change.
    unsafe {
        asm!(
            "vmrs {0}, fpscr", "bic {0}, {0}, #{1}", "vmsr fpscr, {0}",
            out(reg) _, const UNDERFLOW_OR_DENORMAL, options(nostack),
        );
    }
    work();
    // SAFETY: this only reads the flags.
    unsafe { asm!("vmrs {}, fpscr", out(reg) status, options(nostack)) };
    status & UNDERFLOW_OR_DENORMAL != 0
}

unsafe fn dense(layer: &Layer, input: &[i8], stride: usize, rows: usize, out: &mut [f32]) {
    // SAFETY: the caller vouches for NEON and for the lengths.
    if flushes(|| unsafe { strip::dense(&[row], layer, input, stride, rows, out) }) {
        portable::dense(layer, input, stride, rows, out);
    }
}

/// Adds 16 inputs' products to eight outputs, which have two lanes each in four registers. Four
/// products of a 7-bit weight fit in 16 bits.
#[rustfmt::skip]
macro_rules! half_block {
    ($weights:literal, $a:literal, $b:literal, $c:literal, $d:literal) => { concat!(
        "vld1.8 {{d4-d7}}, [", $weights, "], {step}\n",
        "vmull.s8 q4, d4, d0\n vmull.s8 q5, d5, d0\n vmull.s8 q6, d6, d0\n vmull.s8 q7, d7, d0\n",
        ".irp values, d1, d2, d3\n",
        "vld1.8 {{d4-d7}}, [", $weights, "], {step}\n",
        "vmlal.s8 q4, d4, \\values\n vmlal.s8 q5, d5, \\values\n",
        "vmlal.s8 q6, d6, \\values\n vmlal.s8 q7, d7, \\values\n",
        ".endr\n",
        "vpadal.s16 ", $a, ", q4\n vpadal.s16 ", $b, ", q5\n",
        "vpadal.s16 ", $c, ", q6\n vpadal.s16 ", $d, ", q7",
    ) };
}

unsafe fn row(strip: &Strip) {
    for block in 0..strip.width / BLOCK_OUTPUTS {
        let first = block * BLOCK_OUTPUTS;
        // SAFETY: every access is unaligned and within the extents that `Strip` states.
        unsafe {
            let weights = strip.weights.add(first * strip.inputs);
            neon!(
                ".irp sums, q8, q9, q10, q11, q12, q13, q14, q15",
                "vmov.i32 \\sums, #0",
                ".endr",
                "2:",
                "vld4.32 {{d0[], d1[], d2[], d3[]}}, [{input}]!",
                half_block!("{low}", "q8", "q9", "q10", "q11"),
                "subs {left}, {left}, #16",
                half_block!("{high}", "q12", "q13", "q14", "q15"),
                "bne 2b",
                "vpadd.i32 d0, d16, d17", "vpadd.i32 d1, d18, d19",
                "vpadd.i32 d2, d20, d21", "vpadd.i32 d3, d22, d23",
                "vpadd.i32 d4, d24, d25", "vpadd.i32 d5, d26, d27",
                "vpadd.i32 d6, d28, d29", "vpadd.i32 d7, d30, d31",
                "vldmia {scales}, {{d16-d23}}",
                "vldmia {bias}, {{d24-d31}}",
                "vcvt.f32.s32 q0, q0", "vcvt.f32.s32 q1, q1",
                "vcvt.f32.s32 q2, q2", "vcvt.f32.s32 q3, q3",
                // `vmla` rounds its product: it is not fused.
                "vmla.f32 q12, q0, q8", "vmla.f32 q13, q1, q9",
                "vmla.f32 q14, q2, q10", "vmla.f32 q15, q3, q11",
                "vstmia {out}, {{d24-d31}}";
                input = inout(reg) strip.input => _,
                low = inout(reg) weights => _,
                high = inout(reg) weights.add(GROUP_BYTES / 2) => _,
                step = in(reg) GROUP_BYTES,
                left = inout(reg) strip.inputs => _,
                scales = in(reg) strip.scales.add(first),
                bias = in(reg) strip.bias.add(first),
                out = in(reg) strip.out.add(first),
            );
        }
    }
}

/// Rounds q0 with the register that holds `ROUNDER`, and stores it as four bytes.
#[rustfmt::skip]
macro_rules! store_rounded {
    ($rounder:literal) => { concat!(
        "vadd.f32 q0, q0, ", $rounder, "\n",
        "vmovn.i32 d0, q0\n vmovn.i16 d0, q0\n vst1.32 {{d0[0]}}, [{out}]!",
    ) };
}

unsafe fn quantize(values: &[f32], inverse_scale: f32, out: &mut [i8]) {
    let whole = values.len().min(out.len()) / 4 * 4;
    // SAFETY: the loop reads and writes `whole` elements, which both slices hold.
    let vectors = || unsafe {
        neon!(
            "vld4.32 {{d16[], d18[], d20[], d22[]}}, [{constants}]",
            "vld4.32 {{d17[], d19[], d21[], d23[]}}, [{constants}]",
            "2:",
            "vld1.32 {{q0}}, [{values}]!",
            "vmul.f32 q0, q0, q8",
            "vceq.f32 q1, q0, q0", "vand q0, q0, q1",
            "vmax.f32 q0, q0, q9", "vmin.f32 q0, q0, q10",
            store_rounded!("q11"),
            "subs {left}, {left}, #4",
            "bne 2b";
            constants = in(reg) &[inverse_scale, -128.0, 127.0, ROUNDER],
            values = inout(reg) values.as_ptr() => _,
            out = inout(reg) out.as_mut_ptr() => _,
            left = inout(reg) whole => _,
        );
    };
    let done = if whole == 0 || flushes(vectors) { 0 } else { whole };
    floats::quantize(&values[done..], inverse_scale, &mut out[done..]);
}

/// What the activations keep in q5 to q15.
static CONSTANTS: [[f32; 4]; 11] = [
    [ROUNDER; 4],
    [SMALLEST_CELL; 4],
    [TANH_Q[0], UNIT, 0.0, 0.0],
    [-TANH_LIMIT; 4],
    [TANH_LIMIT; 4],
    [TANH_P[0]; 4],
    [TANH_P[1]; 4],
    [TANH_Q[1]; 4],
    [TANH_Q[2]; 4],
    [TANH_Q[3]; 4],
    [0.5; 4],
];

macro_rules! load_constants {
    () => {
        "vldmia {constants}!, {{d10-d15}}\n vldmia {constants}, {{d16-d31}}"
    };
}

/// `q0 = tanh(q0)`, using q1 and q2. NEON cannot divide, so the scalar unit does.
macro_rules! tanh {
    () => {
        "vcgt.f32 q1, q0, q8\n vbif q0, q8, q1\n vmin.f32 q0, q0, q9
         vmul.f32 q1, q0, q0
         vadd.f32 q2, q1, q10\n vmul.f32 q2, q2, q1\n vadd.f32 q2, q2, q11\n vmul.f32 q0, q0, q2
         vmul.f32 q2, q1, d14[0]\n vadd.f32 q2, q2, q12
         vmul.f32 q2, q2, q1\n vadd.f32 q2, q2, q13
         vmul.f32 q2, q2, q1\n vadd.f32 q2, q2, q14
         vdiv.f32 s0, s0, s8\n vdiv.f32 s1, s1, s9\n vdiv.f32 s2, s2, s10\n vdiv.f32 s3, s3, s11\n"
    };
}

/// Sets a register to the sigmoid of q0.
#[rustfmt::skip]
macro_rules! sigmoid {
    ($result:literal) => { concat!(
        "vmul.f32 q0, q0, q15\n", tanh!(), "vmul.f32 q0, q0, q15\n vadd.f32 ", $result, ", q0, q15",
    ) };
}

unsafe fn lstm_gates(gates: &[f32], cell: &mut [f32], state: &mut [i8]) {
    let width = cell.len();
    assert!(width.is_multiple_of(4) && gates.len() == 4 * width && state.len() == width);
    if width == 0 {
        return;
    }
    // SAFETY: the loop goes once through `width` elements of each gate, the cell and the state.
    unsafe {
        neon!(
            load_constants!(),
            "2:",
            "vld1.32 {{q0}}, [{forget}]!", sigmoid!("q3"),
            "vld1.32 {{q0}}, [{cell}]", "vmul.f32 q3, q3, q0",
            "vld1.32 {{q0}}, [{input}]!", sigmoid!("q4"),
            "vld1.32 {{q0}}, [{candidate}]!", tanh!(),
            "vmla.f32 q3, q4, q0",
            "vacgt.f32 q1, q3, q6", "vand q3, q3, q1",
            "vst1.32 {{q3}}, [{cell}]!",
            "vld1.32 {{q0}}, [{output}]!", sigmoid!("q4"),
            "vmov q0, q3", tanh!(),
            "vmul.f32 q0, q4, q0", "vmul.f32 q0, q0, d14[1]",
            store_rounded!("q5"),
            "subs {left}, {left}, #4",
            "bne 2b";
            constants = inout(reg) &CONSTANTS => _,
            input = inout(reg) gates.as_ptr() => _,
            output = inout(reg) gates[width..].as_ptr() => _,
            forget = inout(reg) gates[2 * width..].as_ptr() => _,
            candidate = inout(reg) gates[3 * width..].as_ptr() => _,
            cell = inout(reg) cell.as_mut_ptr() => _,
            out = inout(reg) state.as_mut_ptr() => _,
            left = inout(reg) width => _,
        );
    }
}

unsafe fn tanh_quantize(values: &[f32], out: &mut [i8]) {
    let whole = values.len().min(out.len()) / 4 * 4;
    if whole > 0 {
        // SAFETY: the loop reads and writes `whole` elements, which both slices hold.
        unsafe {
            neon!(
                load_constants!(),
                "2:",
                "vld1.32 {{q0}}, [{values}]!", tanh!(),
                "vmul.f32 q0, q0, d14[1]",
                store_rounded!("q5"),
                "subs {left}, {left}, #4",
                "bne 2b";
                constants = inout(reg) &CONSTANTS => _,
                values = inout(reg) values.as_ptr() => _,
                out = inout(reg) out.as_mut_ptr() => _,
                left = inout(reg) whole => _,
            );
        }
    }
    floats::tanh_quantize(&values[whole..], &mut out[whole..]);
}
