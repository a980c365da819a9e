/* Gathers what many runs never touch into mappings of its own. Linux maps a program in pieces of up
   to 2 MB, so what is cold counts as memory in use wherever it shares a mapping with what is warm.
   A mapping ends where the permissions change, so data and code take turns. */

SECTIONS {
  .rodata.gpu : {
    *libwgpu*:*(.rodata .rodata.*)
    *libnaga*:*(.rodata .rodata.*)
    *libash-*:*(.rodata .rodata.*)
    *libglow-*:*(.rodata .rodata.*)
  }

  .text.cold : {
    /* The GPU presenter. */
    *libwgpu*:*(.text .text.*)
    *libnaga*:*(.text .text.*)
    *libash-*:*(.text .text.*)
    *libglow-*:*(.text .text.*)
    *libgpu_*:*(.text .text.*)
    /* D-Bus, which only keeps the screen awake. */
    *libkeepawake-*:*(.text .text.*)
    *libzbus*:*(.text .text.*)
    *libzvariant*:*(.text .text.*)
    *libasync_*:*(.text .text.*)
    /* Wayland, and its title bars. */
    *libwayland_*:*(.text .text.*)
    *libsmithay*:*(.text .text.*)
    *libsctk_*:*(.text .text.*)
    *libtiny_skia*:*(.text .text.*)
    *(.text._ZN5winit13platform_impl5linux7wayland* .text._ZN10softbuffer8backends7wayland*)
    /* What only some commands use. */
    *(.text._ZN10quarterbox3cli5caves* .text._ZN10quarterbox3cli7puzzles* .text._ZN10quarterbox4host6doctor*)
    *(.text._ZN10quarterbox3cli7reports* .text._ZN10quarterbox3cli6replay* .text._ZN10quarterbox4host8headless*)
    *libclap_mangen-*:*(.text .text.*)
    *libclap_complete-*:*(.text .text.*)
    *libindicatif-*:*(.text .text.*)
    *libconsole-*:*(.text .text.*)
    *libgif-*:*(.text .text.*)
    *libweezl-*:*(.text .text.*)
    *libzip-*:*(.text .text.*)
    /* Only the start of a name can be trusted: functions that are alike get merged under any one's. */
    *(.text._ZN3zip* .text._ZN14wayland_client* .text._ZN22smithay_client_toolkit*)
    *(.text._ZN10quarterbox5games8rockfall6editor*)
  }

  /* The spoken words, each game, and the list of known pads. */
  .rodata.words : { *(.rodata.*RECORDING*) }
  .text.pinstrike : { *(.text.*pinstrike*) }
  .rodata.pads : { *(.rodata.*PADS_FILE*) }
  .text.rockfall : { *(.text.*rockfall*) }
  .rodata.encodings : { *(.rodata.*encoding_rs*4data*) }
  .text.hexaflare : { *(.text.*hexaflare*) }
  .rodata.desktop : { *libzbus*:*(.rodata .rodata.*) *libzvariant*:*(.rodata .rodata.*) }
  .text.puzzles : { *(.text.*bananas* .text.*colorsort*) }

  /* Read only in a panic. LLD sorts the index wrongly if there is code on both sides of it. */
  .eh_frame_hdr : { *(.eh_frame_hdr) }
  .eh_frame : { KEEP(*(.eh_frame)) }
  .gcc_except_table : { *(.gcc_except_table .gcc_except_table.*) }
} INSERT AFTER .text;
