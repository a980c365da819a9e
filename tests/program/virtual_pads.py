"""Runs a command among virtual gamepads, which lines on standard input control.

    umockdev-wrapper python3 virtual_pads.py COMMAND...

    plug N MODEL [PORT]
    unplug N
    event N TYPE CODE VALUE

The models that PLUGGED_IN names are there from the start.
"""

import os
import signal
import struct
import subprocess
import sys
import tempfile
from dataclasses import dataclass, replace
from pathlib import Path

import gi

gi.require_version("UMockdev", "1.0")
from gi.repository import UMockdev  # noqa: E402 (the version must be chosen first)


@dataclass(frozen=True)
class Model:
    name: str
    vendor: int
    product: int
    version: int
    keys: list[int]
    axes: dict[int, range]
    rests_low: bool = False

    def answers(self, node: str, port: str) -> str:
        """What evdev's ioctls return for it, in umockdev's notation."""

        def flags(codes: list[int], length: int) -> bytes:
            return sum(2**code for code in codes).to_bytes(length, "little")

        replies = [
            ("EVIOCGID", 0, struct.pack("<4H", 3, self.vendor, self.product, self.version)),
            ("EVIOCGNAME(0)", len(self.name) + 1, struct.pack("128s", self.name.encode())),
            # umockdev answers only for the length that was asked, and libraries differ in it.
            ("EVIOCGNAME(0)", len(self.name) + 1, struct.pack("512s", self.name.encode())),
            ("EVIOCGPHYS(0)", len(port) + 1, struct.pack("512s", port.encode())),
            ("EVIOCGBIT(1)", 96, flags(self.keys, 96)),
            ("EVIOCGBIT(3)", 8, flags(list(self.axes), 8)),
            ("EVIOCGBIT(21)", 16, flags([], 16)),
        ]
        for axis, span in self.axes.items():
            rest = span[0] if self.rests_low else int((span[0] + span[-1]) / 2)
            limits = struct.pack("<6i", rest, span[0], span[-1], 0, 0, 0)
            replies.append((f"EVIOCGABS({axis})", 0, limits))
        lines = (f"{name} {result} {data.hex().upper()}\n" for name, result, data in replies)
        return f"@DEV {node}\n" + "".join(lines)


HATS = dict.fromkeys([16, 17], range(-1, 2))
BYTES = dict.fromkeys([0, 1], range(256))
MODELS = {
    "xbox": Model(
        "Microsoft X-Box 360 pad",
        0x045E,
        0x028E,
        0x0114,
        [code for code in range(0x130, 0x13F) if code not in (0x132, 0x135, 0x138, 0x139)],
        dict.fromkeys(range(6), range(-32768, 32768)) | HATS,
    ),
    "encoder": Model(
        "Generic USB Joystick",
        0x0079,
        0x0006,
        0x0110,
        list(range(0x120, 0x12C)),
        BYTES | HATS,
    ),
    # Its D-pad is two axes, which its mapping takes in halves.
    "retro": Model("USB gamepad", 0x081F, 0xE401, 0x0110, list(range(0x120, 0x12A)), BYTES),
    "lamp": Model("LED Controller", 0x26CE, 0x01A2, 0x0110, [0x120], BYTES, rests_low=True),
    "buttons": Model("Button Box", 0x16C0, 0x05E1, 0x0110, list(range(0x120, 0x128)), {}),
}
MODELS["xin-mo"] = replace(MODELS["encoder"], name="Xin-Mo", vendor=0x16C0, product=0x05E1)
MODELS["unlisted-xbox"] = replace(MODELS["xbox"], name="Clone pad", vendor=0x1234)


def obey(bed: UMockdev.Testbed, scratch: Path, order: str, pad: str, *rest: str) -> None:
    node, device = f"/dev/input/event{pad}", f"/devices/virtual/input/input{pad}/event{pad}"
    if order == "plug":
        port = f"usb-0000:00:14.0-{rest[1] if rest[1:] else pad}/input0"
        (scratch / pad).write_text(MODELS[rest[0]].answers(node, port))
        # Loaded first, because adding the device announces it.
        bed.load_ioctl(node, str(scratch / pad))
        facts = {"DEVNAME": node, "SUBSYSTEM": "input", "ID_INPUT": 1, "ID_INPUT_JOYSTICK": 1}
        lines = [f"P: {device}", f"N: input/event{pad}", f"A: dev=13:{64 + int(pad)}"]
        lines += [f"E: {key}={value}" for key, value in facts.items()]
        bed.add_from_string("\n".join(lines) + "\n")
    elif order == "unplug":
        bed.uevent(f"/sys{device}", "remove")
        bed.remove_device(f"/sys{device}")
    else:
        for event in ([int(word) for word in rest], [0, 0, 0]):
            os.write(bed.get_dev_fd(node), struct.pack("16xHHi", *event))


def main() -> None:
    signal.signal(signal.SIGTERM, lambda _signal, _frame: sys.exit())
    bed = UMockdev.Testbed.new()
    environment = os.environ | {"UMOCKDEV_DIR": bed.get_root_dir()}
    with tempfile.TemporaryDirectory() as scratch:
        for number, model in enumerate(os.environ.get("PLUGGED_IN", "").split()):
            obey(bed, Path(scratch), "plug", str(number), model)
        program = subprocess.Popen(sys.argv[1:], env=environment, stdin=subprocess.DEVNULL)
        try:
            for line in sys.stdin:
                obey(bed, Path(scratch), *line.split())
        finally:
            program.kill()
            program.wait()


if __name__ == "__main__":
    main()
