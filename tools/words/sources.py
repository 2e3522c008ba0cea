"""The pinned packages that the words come from, fetched by the npm and apt clients and checked by digest."""

import hashlib
import io
import subprocess
import tarfile
import tempfile
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal


@dataclass(frozen=True)
class Package:
    client: Literal["npm", "apt"]
    name: str
    version: str
    licence: str
    notice: str
    """The file in the package that holds its licence and credits."""
    sha256: str

    @property
    def title(self) -> str:
        return f"{'npm' if self.client == 'npm' else 'Debian'} package {self.name} {self.version}"


PACKAGES = {
    package.name: package
    for package in (
        Package(
            "npm",
            "word-list",
            "4.1.0",
            "MIT",
            "license",
            "c0cd6e2a112392204960e9998d79347a8ae1571dab5e3fdbfa685ef5977faedb",
        ),
        Package(
            "apt",
            "scowl",
            "2020.12.07-2",
            "SCOWL's permissive licence",
            "usr/share/doc/scowl/copyright",
            "de692546df9b169f2cbdf4d8d88111a374733a9c382b820a6f943914ca705718",
        ),
        Package(
            "npm",
            "dictionary-es",
            "4.0.0",
            "MPL-1.1 or later",
            "license",
            "b46986527b23ff1a578d601db7f1e6dc80cc36b728fdcb6044b5212e12e202d5",
        ),
        Package(
            "npm",
            "an-array-of-spanish-words",
            "2.0.0",
            "MIT",
            "license",
            "a852c0c011f8aaac89bd526f498eed22886e2e936f7b5c6c06cd33ad54b44978",
        ),
        Package(
            "apt",
            "wspanish",
            "1.0.30",
            "public domain",
            "usr/share/doc/wspanish/copyright",
            "a2b7504fb8c12deaf6c4e868f749a3d05a42caee348f0f5bb006238e925cde18",
        ),
        Package(
            "npm",
            "dictionary-pt",
            "4.0.0",
            "MPL-2.0",
            "license",
            "644a05af5c6d2c16eea1093c7ac4c14b45637170cf5b3dd1c07ae0f13256b54d",
        ),
        Package(
            "npm",
            "dictionary-pt-pt",
            "2.0.0",
            "MPL-1.1",
            "license",
            "91dfb9749a4221dcdd7a7dd9a0270ed1cf878fe5f93c65599a789dbfda2ced5c",
        ),
        Package(
            "npm",
            "dictionary-ro",
            "3.0.0",
            "MPL-1.1",
            "license",
            "8ba62190dd452deecb25357873d4c69d17731a6bd17adfe8577023c2029047e0",
        ),
        Package(
            "npm", "cuss", "2.2.0", "MIT", "license", "66b19c6086d3fb3eac3769daf97dd695290ecc24b0fddbc30688418c629b776f"
        ),
        Package(
            "npm",
            "naughty-words",
            "1.2.0",
            "CC-BY-4.0",
            "LICENSE",
            "c34b05e10a97ec7b9e0c3dd91d09888187c0f08d0812eaea79679795585b217e",
        ),
    )
}


@dataclass(frozen=True)
class Sources:
    """The packages, kept in a folder of downloads."""

    folder: Path

    def text(self, package: str, path: str) -> str:
        return self.files(package)[path].decode("utf-8-sig")

    def files(self, package: str) -> dict[str, bytes]:
        return _unpacked(PACKAGES[package], self.folder)


@cache
def _unpacked(package: Package, folder: Path) -> dict[str, bytes]:
    archive = folder / f"{package.name}-{package.version}.{package.client}"
    if not archive.exists():
        folder.mkdir(parents=True, exist_ok=True)
        archive.write_bytes(_download(package))
    content = archive.read_bytes()
    if hashlib.sha256(content).hexdigest() != package.sha256:
        raise SystemExit(f"{archive} does not have the pinned checksum of the {package.title}.")
    if package.client == "apt":
        content = subprocess.run(["dpkg-deb", "--fsys-tarfile", archive], check=True, capture_output=True).stdout
    with tarfile.open(fileobj=io.BytesIO(content)) as tar:
        opened = ((member.name, tar.extractfile(member)) for member in tar if member.isfile())
        return {name.partition("/")[2]: file.read() for name, file in opened if file}


def _download(package: Package) -> bytes:
    if package.client == "npm":
        command = ["npm", "pack", "--silent", "--ignore-scripts", f"{package.name}@{package.version}"]
    else:
        command = ["apt-get", "download", "-qq", f"{package.name}={package.version}"]
    with tempfile.TemporaryDirectory() as scratch:
        subprocess.run(command, cwd=scratch, check=True, stdout=subprocess.DEVNULL)
        [file] = Path(scratch).iterdir()
        return file.read_bytes()
