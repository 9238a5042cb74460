/* One image: the entry point, code, data, then the globals that start as zero. */
SECTIONS {
  .image : {
    imageStart = .;
    KEEP(*(.start))
    *(.text* .rodata* .data*)
    . = ALIGN(4);
    dataEnd = .;
  }
  .bss : {
    *(.bss* COMMON)
    imageEnd = .;
  }
  /DISCARD/ : { *(.comment .note* .eh_frame) }
}
