"""A USB stick, as an image with one FAT file system."""

import subprocess
from pathlib import Path

from .image import run

KILOBYTES = 64 * 1024


class Stick:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.is_read_only = False
        path.unlink(missing_ok=True)
        run("mkfs.vfat", "-F", "32", "-C", path, str(KILOBYTES))

    def add(self, file: Path) -> None:
        run("mcopy", "-i", self.path, file, "::")

    def names(self) -> list[str]:
        return run("mdir", "-/", "-b", "-i", self.path, "::").splitlines()

    def is_clean(self) -> bool:
        return subprocess.run(["fsck.vfat", "-n", self.path], check=False).returncode == 0
