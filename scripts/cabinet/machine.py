"""A virtual cabinet: its keys, its screen, its speaker and a root shell."""

import array
import json
import math
import os
import shutil
import socket
import subprocess
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from types import TracebackType

from .stick import Stick

QEMU = "qemu-system-x86_64"
PATIENCE = 420


def wait_for(what: str, found: Callable[[], object], seconds: float = PATIENCE) -> None:
    deadline = time.monotonic() + seconds
    while not found():
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited in vain for {what}")
        time.sleep(0.5)


def qemu_command(work: Path) -> list[str]:
    """The system's qemu, or else Debian's, unpacked: installing it can remove a backport."""
    if shutil.which(QEMU):
        return [QEMU]
    folder = work / "qemu"
    if not (folder / "usr/bin" / QEMU).exists():
        (folder / "partial").mkdir(parents=True, exist_ok=True)
        download = "apt-get install --yes --download-only --no-install-recommends qemu-system-x86"
        subprocess.run([*download.split(), "-o", f"Dir::Cache::archives={folder}"], check=True)
        for package in folder.glob("*.deb"):
            subprocess.run(["dpkg-deb", "--extract", package, folder], check=True)
    libraries = folder / "usr/lib/x86_64-linux-gnu"
    return [
        "env",
        f"LD_LIBRARY_PATH={libraries}:{folder}/lib/x86_64-linux-gnu",
        f"QEMU_MODULE_DIR={libraries}/qemu",
        str(folder / "usr/bin" / QEMU),
        *("-L", f"{folder}/usr/share/qemu", "-L", f"{folder}/usr/share/seabios"),
    ]


@dataclass(frozen=True)
class Box:
    left: int
    top: int
    width: int
    height: int


class Machine:
    """Leaving the `with` block is a power cut. So is a reboot, which ends qemu."""

    def __init__(self, work: Path, size: tuple[int, int], *extra: str) -> None:
        self.work = work
        self.sticks_used = 0
        self.control, qemu_control = socket.socketpair()
        self.serial, qemu_serial = socket.socketpair()
        options = f"""
            -m 1024 -no-reboot -display none -nic none -machine i8042=off
            -vga none -device virtio-vga,xres={size[0]},yres={size[1]} -device qemu-xhci
            -audiodev wav,id=sound,path=sound.wav
            -device intel-hda -device hda-output,audiodev=sound
            -drive if=virtio,format=raw,file=disk.img
            -chardev socket,id=control,fd={qemu_control.fileno()} -mon control,mode=control
            -chardev socket,id=serial,fd={qemu_serial.fileno()} -serial chardev:serial
        """
        with qemu_control, qemu_serial:
            self.qemu = subprocess.Popen(
                [*qemu_command(work), *options.split(), *extra],
                cwd=work,
                pass_fds=[qemu_control.fileno(), qemu_serial.fileno()],
            )
        self.answers = self.control.makefile()
        self.ask("qmp_capabilities")

    def __enter__(self) -> "Machine":
        return self

    def __exit__(
        self, kind: type[BaseException] | None, _: BaseException | None, __: TracebackType | None
    ) -> None:
        try:
            if kind and not self.is_off():
                self.screenshot("failure")
                print(self.shell("journalctl -b -u quarterbox -n 40", seconds=30))
        finally:
            self.qemu.kill()
            self.qemu.wait()

    def is_off(self) -> bool:
        return self.qemu.poll() is not None

    def ask(self, command: str, **arguments: object) -> None:
        self.control.sendall(json.dumps({"execute": command, "arguments": arguments}).encode())
        for line in self.answers:
            answer = json.loads(line)
            if "error" in answer:
                raise RuntimeError(f"{command}: {answer['error']}")
            if "return" in answer:
                return

    def plug(self, stick: Stick) -> None:
        self.sticks_used += 1
        name = f"stick{self.sticks_used}"
        image = {"node-name": name, "read-only": stick.is_read_only, "filename": str(stick.path)}
        self.ask("blockdev-add", driver="file", **image)
        self.ask("device_add", driver="usb-storage", id=name, drive=name, removable=True)

    def unplug(self) -> None:
        self.ask("device_del", id=f"stick{self.sticks_used}")
        time.sleep(1)
        self.ask("blockdev-del", **{"node-name": f"stick{self.sticks_used}"})

    def wait_until_off(self) -> str:
        """Returns qemu's reason, such as guest-shutdown or guest-reset."""
        self.control.settimeout(PATIENCE)
        events = (json.loads(line) for line in self.answers)
        reason = next(event["data"]["reason"] for event in events if event["event"] == "SHUTDOWN")
        self.qemu.wait()
        return str(reason)

    def shell(self, command: str, seconds: float = PATIENCE) -> str:
        """What the command prints. It fails if the command does."""
        mark = os.urandom(4).hex()
        self.serial.settimeout(seconds)
        line = f"echo {mark}'<'; ({command}) </dev/null 2>&1; echo {mark}'>'$?.\n"
        self.serial.sendall(line.encode())
        heard = ""
        while "." not in heard.partition(f"{mark}>")[2]:
            if not (more := self.serial.recv(4096)):
                raise EOFError("qemu has ended")
            heard += more.decode(errors="replace").replace("\r", "")
        output, _, status = heard.partition(f"{mark}<")[2].partition(f"{mark}>")
        if not status.startswith("0."):
            raise RuntimeError(f"{command} failed: {output}")
        return output.strip()

    def has_shell(self) -> bool:
        try:
            return self.shell("echo here", seconds=2) == "here"
        except TimeoutError:
            return False

    def press(self, keys: str) -> None:
        """Keys by qemu's names, with spaces between. Those joined by + are held together."""
        for chord in keys.split():
            for down in (True, False):
                for name in chord.split("+"):
                    key = {"down": down, "key": {"type": "qcode", "data": name}}
                    self.ask("input-send-event", events=[{"type": "key", "data": key}])
                time.sleep(0.08 if down else 0.6)

    def screenshot(self, name: str) -> Box:
        """Keeps it as NAME.png, and returns the smallest box around all that is not black."""
        self.ask("screendump", filename="screen.ppm")
        _, size, _, pixels = (self.work / "screen.ppm").read_bytes().split(b"\n", 3)
        subprocess.run(["convert", "screen.ppm", f"{name}.png"], cwd=self.work, check=True)
        stride = 3 * int(size.split()[0])
        rows = [pixels[start:start + stride] for start in range(0, len(pixels), stride)]
        lit = [y for y, row in enumerate(rows) if any(row)] or [0]
        left = min(stride - len(row.lstrip(b"\0")) for row in rows) // 3
        right = math.ceil(max(len(row.rstrip(b"\0")) for row in rows) / 3)
        return Box(left, lit[0], right - left, lit[-1] - lit[0] + 1)

    def loudness(self, seconds: float) -> float:
        """The RMS level of what the speaker plays from now on, out of 32,768."""
        with (self.work / "sound.wav").open("rb") as tape:
            tape.seek(os.fstat(tape.fileno()).st_size // 4 * 4)
            time.sleep(seconds)
            heard = tape.read()
        samples = array.array("h", heard[: len(heard) // 2 * 2])
        return math.sqrt(sum(sample**2 for sample in samples) / max(len(samples), 1))
