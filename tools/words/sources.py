"""The pinned packages that the words come from, fetched by the npm, pip and apt clients and checked by digest."""

import gzip
import hashlib
import io
import subprocess
import sys
import tarfile
import tempfile
import zipfile
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal

_REGISTRIES = {"npm": "npm", "pypi": "PyPI", "apt": "Debian"}


@dataclass(frozen=True)
class Package:
    client: Literal["npm", "pypi", "apt"]
    name: str
    version: str
    licence: str
    notice: str
    """The file in the package that holds its licence and credits."""
    sha256: str
    credit: str = ""
    """Whom to credit, where the notice does not say."""

    @property
    def title(self) -> str:
        return f"{_REGISTRIES[self.client]} package {self.name} {self.version}"


@dataclass(frozen=True)
class Sources:
    """The packages, kept in a folder of downloads."""

    packages: Mapping[str, Package]
    folder: Path

    def text(self, package: str, path: str) -> str:
        content = self.files(package)[path]
        return (gzip.decompress(content) if path.endswith(".gz") else content).decode("utf-8-sig")

    def files(self, package: str) -> dict[str, bytes]:
        return _unpacked(self.packages[package], self.folder)


@cache
def _unpacked(package: Package, folder: Path) -> dict[str, bytes]:
    archive = folder / f"{package.name}-{package.version.replace(':', '_')}.{package.client}"
    if not archive.exists():
        folder.mkdir(parents=True, exist_ok=True)
        archive.write_bytes(_download(package))
    content = archive.read_bytes()
    if hashlib.sha256(content).hexdigest() != package.sha256:
        raise SystemExit(f"{archive} does not have the pinned checksum of the {package.title}.")
    if package.client == "pypi":
        with zipfile.ZipFile(archive) as wheel:
            return {name: wheel.read(name) for name in wheel.namelist()}
    if package.client == "apt":
        content = subprocess.run(["dpkg-deb", "--fsys-tarfile", archive], check=True, capture_output=True).stdout
    with tarfile.open(fileobj=io.BytesIO(content)) as tar:
        opened = ((member.name, tar.extractfile(member)) for member in tar if member.isfile())
        return {name.partition("/")[2]: file.read() for name, file in opened if file}


def _download(package: Package) -> bytes:
    if package.client == "npm":
        command = ["npm", "pack", "--silent", "--ignore-scripts", f"{package.name}@{package.version}"]
    elif package.client == "pypi":
        wanted = f"{package.name}=={package.version}"
        command = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", "--only-binary=:all:", wanted]
    else:
        command = ["apt-get", "download", "-qq", f"{package.name}={package.version}"]
    with tempfile.TemporaryDirectory() as scratch:
        subprocess.run(command, cwd=scratch, check=True, stdout=subprocess.DEVNULL)
        [file] = Path(scratch).iterdir()
        return file.read_bytes()
