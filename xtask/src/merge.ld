/* Joins the full library's sections, of which ld would take many minutes to place each alone. */
SECTIONS {
    .text : { *(.text .text.*) }
    .rodata : { *(.rodata .rodata.*) }
    .gcc_except_table : { *(.gcc_except_table .gcc_except_table.*) }
    .data.rel.ro : { *(.data.rel.ro .data.rel.ro.*) }
    .ARM.extab : { *(.ARM.extab .ARM.extab.*) }
    .ARM.exidx : { *(.ARM.exidx .ARM.exidx.*) }
}
