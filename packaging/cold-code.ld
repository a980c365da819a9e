/* Gathers what many runs never touch into mappings of its own. Linux maps a program in pieces of up
   to 2 MB, so what is cold counts as memory in use wherever it shares a mapping with what is warm.
   A mapping ends where the permissions change, so the order is: warm code, cold data, cold code. */

SECTIONS {
  .rodata.cold : {
    *libwgpu*:*(.rodata .rodata.*)
    *libnaga*:*(.rodata .rodata.*)
    *libash-*:*(.rodata .rodata.*)
    *libglow-*:*(.rodata .rodata.*)
    *libzbus*:*(.rodata .rodata.*)
    *libzvariant*:*(.rodata .rodata.*)
    *libtiny_skia*:*(.rodata .rodata.*)
    /* The tables of encodings that nothing here reads, and the spoken words. */
    *(.rodata.*encoding_rs*4data* .rodata.*RECORDING*)
  }

  .text.cold : {
    /* The GPU presenter. */
    *libwgpu*:*(.text .text.*)
    *libnaga*:*(.text .text.*)
    *libash-*:*(.text .text.*)
    *libglow-*:*(.text .text.*)
    *libgpu_*:*(.text .text.*)
    *(.text.*wgpu* .text.*4naga*)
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
    *(.text.*wayland_client* .text.*wayland_backend* .text.*wayland_protocols* .text.*smithay*)
    /* What only some commands use. */
    *(.text._ZN10quarterbox3cli5caves* .text._ZN10quarterbox3cli7puzzles* .text._ZN10quarterbox4host6doctor*)
    *(.text._ZN10quarterbox3cli7reports* .text._ZN10quarterbox3cli6replay* .text._ZN10quarterbox4host8headless*)
    *(.text.*help_template* .text.*clap_builder5error* .text.*clap_builder6output*5Usage*write_help*)
    *libclap_mangen-*:*(.text .text.*)
    *libclap_complete-*:*(.text .text.*)
    *libindicatif-*:*(.text .text.*)
    *libconsole-*:*(.text .text.*)
    *libgif-*:*(.text .text.*)
    *libweezl-*:*(.text .text.*)
    /* Zips, backtraces and the cave editor, wherever their generic code was made. */
    *libzip-*:*(.text .text.*)
    *(.text.*_ZN3zip* .text.*gimli* .text.*addr2line* .text.*rustc_demangle*)
    *(.text.*rockfall6editor* .text.*rockfall..editor*)
  }

  /* Read only in a panic. LLD sorts the index wrongly if there is code on both sides of it. */
  .eh_frame_hdr : { *(.eh_frame_hdr) }
  .eh_frame : { KEEP(*(.eh_frame)) }
  .gcc_except_table : { *(.gcc_except_table .gcc_except_table.*) }
} INSERT AFTER .text;
