#!/bin/bash
# What llvm-mca makes of the inner loop of `widening` (src/nn/kernels/aarch64.rs), as it was compiled.
# It takes the aarch64 libtingdong-lean.a of `cargo xtask dist`, and needs
#   apt-get install binutils-aarch64-linux-gnu llvm-19
set -euo pipefail
library=${1:?usage: $0 libtingdong-lean.a}
objdump=${OBJDUMP:-aarch64-linux-gnu-objdump}
mca=${LLVM_MCA:-llvm-mca-19}

fail() { echo "error: $1" >&2 && exit 1; }

# The library has no local symbols, but each function keeps a section that is named after it.
section=$("$objdump" --section-headers "$library" | awk '$2 ~ /^\.text.*aarch648widening/ { print $2 }')
[[ $section ]] || fail "$library is not a lean library for aarch64"

# The loop ends at the first branch that jumps back over a multiplication.
loop=$("$objdump" --disassemble --no-show-raw-insn --section="$section" "$library" | awk -F '\t' '
    !found && $1 ~ /^ *[0-9a-f]+:$/ {
        gsub(/[ :]/, "", $1)
        place[$1] = ++count
        code[count] = $2 " " $3
        if ($2 ~ /^sm(ull|lal)/) multiplied = count
        if (!match($3, /[0-9a-f]+ </)) next
        start = place[substr($3, RSTART, RLENGTH - 2)]
        if (!start || start > multiplied) next
        code[count] = $2 " " substr($3, 1, RSTART - 1) "loop"
        print "loop:"
        for (at = start; at <= count; at++) print code[at]
        found = 1
    }')
[[ $loop ]] || fail "the kernel has no loop of multiplications"

# Each of these instructions multiplies eight pairs of bytes.
products=$((8 * $(grep -cE '^sm(ull|lal)' <<<"$loop")))
for cpu in cortex-a53 cortex-a55; do
    "$mca" -mtriple=aarch64 -mcpu="$cpu" -iterations=1000 <<<"$loop" |
        awk -v cpu="$cpu" -v products="$products" '
            /^Iterations:/ { turns = $2 }
            /^Instructions:/ { instructions = $2 / turns }
            /^Total Cycles:/ { cycles = $3 / turns }
            END {
                printf "%s: %d multiply-accumulates in %d instructions and %.1f cycles: ", cpu, products, instructions, cycles
                printf "%.2f a cycle, %.2f an instruction, %.2f cycles an instruction\n", products / cycles, products / instructions, cycles / instructions
            }'
done
