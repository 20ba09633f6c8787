//! The most multiply-accumulates that an x86 core can do, for a benchmark to compare us with.

use core::arch::asm;
use core::ptr;

use super::{Kernels, avx2, avx512};

impl Kernels {
    /// Runs this set's multiply-accumulate on registers alone, and returns how many products that
    /// made. The portable set has no such instruction and returns 0.
    pub fn peak_macs(self, iterations: usize) -> usize {
        macro_rules! spin {
            ($step:literal, $lanes:literal) => {{
                // SAFETY: the CPU runs this set, and only registers that a call clobbers change.
                unsafe {
                    asm!(
                        "2:", ".irp sum, 4,5,6,7,8,9,10,11,12,13,14,15", $step, ".endr",
                        "dec rcx", "jnz 2b", "vzeroupper",
                        inout("rcx") iterations => _,
                        clobber_abi("sysv64"), options(nomem, nostack),
                    );
                }
                iterations.saturating_mul(12 * $lanes)
            }};
        }
        if iterations > 0 && ptr::eq(self.0, &avx512::SET) {
            spin!("vpdpbusd zmm\\sum, zmm0, zmm1", 64)
        } else if iterations > 0 && ptr::eq(self.0, &avx2::SET) {
            spin!(
                "vpmaddubsw ymm3, ymm0, ymm1
                 vpmaddwd ymm3, ymm3, ymm2
                 vpaddd ymm\\sum, ymm\\sum, ymm3",
                32
            )
        } else {
            0
        }
    }
}
