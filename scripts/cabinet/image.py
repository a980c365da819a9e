"""Builds the disk of a bare Debian 12 that has never heard of Quarterbox."""

import hashlib
import shutil
import struct
import subprocess
from pathlib import Path

BASE = "linux-image-amd64,systemd-sysv,dbus,libpam-systemd,e2fsprogs,grub-pc-bin,grub2-common"
SECTOR = 512
FIRST_SECTOR = 2048
DISK_SECTORS = 3 * 2**30 // SECTOR
FILES = {
    "etc/fstab": "/dev/vda1 / ext4 errors=remount-ro 0 1\n",
    "etc/default/grub": "GRUB_TIMEOUT=5\nGRUB_CMDLINE_LINUX_DEFAULT=quiet\n",
    # The checks' way in: a root shell on the serial port.
    "etc/systemd/system/serial-shell.service": (
        "[Service]\nExecStart=/bin/sh -c 'stty -echo; exec sh +i -s'\nRestart=always\n"
        "StandardInput=tty\nTTYPath=/dev/ttyS0\nEnvironment=SYSTEMD_PAGER= SYSTEMD_COLORS=0\n"
    ),
}


def run(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def root_with_dependencies(work: Path, packages: list[Path]) -> Path:
    """Debian with all that the packages bring in, since installing that is slow when emulated.

    It is kept for as long as their dependencies stay the same.
    """
    needs = [run("dpkg-deb", "--field", package, "Depends", "Recommends") for package in packages]
    root = work / f"root-{hashlib.sha256(repr([BASE, needs]).encode()).hexdigest()[:12]}"
    if not root.exists():
        for old in work.glob("root-*"):
            shutil.rmtree(old)
        unfinished = work / "root-unfinished"
        hooks = [f"copy-in {package} /root" for package in packages] + [
            'chroot "$1" sh -c "apt-get install --yes --install-recommends /root/*.deb"',
            'chroot "$1" dpkg --purge quarterbox-cabinet quarterbox',
        ]
        run(
            "mmdebstrap",
            "--variant=important",
            f"--include={BASE}",
            *(f"--customize-hook={hook}" for hook in hooks),
            "bookworm",
            unfinished,
        )
        unfinished.rename(root)
    return root


def make_disk(root: Path, packages: list[Path], disk: Path) -> None:
    """One partition, with the packages lying in /root. GRUB is not yet installed."""
    for name, text in FILES.items():
        (root / name).write_text(text)
    wanted = root / "etc/systemd/system/multi-user.target.wants/serial-shell.service"
    wanted.unlink(missing_ok=True)
    wanted.symlink_to("../serial-shell.service")
    for old in (root / "root").glob("*.deb"):
        old.unlink()
    for package in packages:
        shutil.copy(package, root / "root")

    sectors = DISK_SECTORS - FIRST_SECTOR
    bootable_linux = struct.pack("<B3xB3xII", 0x80, 0x83, FIRST_SECTOR, sectors)
    with disk.open("wb") as file:
        file.write(bytes(446) + bootable_linux + bytes(48) + b"\x55\xaa")
        file.truncate(DISK_SECTORS * SECTOR)
    offset = f"offset={FIRST_SECTOR * SECTOR}"
    run("mke2fs", "-qF", "-t", "ext4", "-d", root, "-E", offset, disk, f"{sectors // 2}k")
