/* Gathers what many runs never touch, away from what they do. Linux maps a program in pieces of
   up to 2 MB, so cold code that lies among warm code counts as memory in use. */

SECTIONS {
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
    /* Manual pages and completions. */
    *libclap_mangen-*:*(.text .text.*)
    *libclap_complete-*:*(.text .text.*)
  }
} INSERT AFTER .text;

/* Read only in a panic. */
SECTIONS {
  .gcc_except_table : { *(.gcc_except_table .gcc_except_table.*) }
} INSERT AFTER .eh_frame;
