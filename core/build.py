"""Compile the core with the Clang that comes in `ziglang`. From any machine it builds for every platform.

    python core/build.py            # this machine's libraries and the WebAssembly one, into the source tree
    python core/build.py --wheels   # a wheel for each platform, into dist/

Installing the package runs the first, through `hatch_build.py`.
"""

import argparse
import hashlib
import os
import platform
import subprocess
import sys
import sysconfig
import tempfile
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

CORE = Path(__file__).resolve().parent
LIBRARIES = CORE.parent / "src" / "lexiguess" / "_core" / "lib"

FLAGS = (
    *("-std=c++20", "-O3", "-g0", "-DNDEBUG", "-fPIC", "-fvisibility=hidden", "-Wall", "-Wextra", "-Werror"),
    *("-fno-exceptions", "-fno-rtti", "-fno-stack-protector", "-fomit-frame-pointer"),  # so no runtime is linked
    "-ffp-contract=off",  # a fused multiply-add rounds differently, and every build must give the same advice
    "-mprefer-vector-width=512",  # or Clang splits each of AVX-512's vectors in two
    "-Wno-psabi",  # no vector crosses the C interface
)

# Zig has no runtime for ASan, so its driver is passed by. GCC's runtimes serve for both.
_SANITIZERS = (
    *("-O1", "-g", "-UNDEBUG", "-Wno-pass-failed", "-Xclang", "-fsanitize=address"),
    *("-fsanitize=undefined", "-fno-sanitize=function", "-fno-sanitize-recover=undefined"),
)

# Never the processor at hand: wheels and images move between machines. `_core/library.py` chooses when loading.
_LEVELS = {
    "x86_64": {"baseline": "-mcpu=x86_64", "avx2": "-mcpu=x86_64_v3", "avx512": "-mcpu=x86_64_v4"},
    "aarch64": {"baseline": "-mcpu=baseline"},
    "wasm32": {"baseline": "-mcpu=mvp+simd128+bulk_memory+sign_ext+nontrapping_fptoint+mutable_globals"},
}

# All that compiled code calls by itself. On Windows, taking it from ntdll saves minutes of building a C runtime.
_NTDLL = "LIBRARY ntdll.dll\nEXPORTS\nmemcpy\nmemmove\nmemset\nmemcmp\n__chkstk\n"


class Target(NamedTuple):
    triple: str
    suffix: str
    wheel_tag: str

    @property
    def processor(self) -> str:
        return self.triple.partition("-")[0]


TARGETS = {
    "linux-x86_64": Target("x86_64-linux-gnu", ".so", "manylinux_2_17_x86_64.musllinux_1_1_x86_64"),
    "linux-aarch64": Target("aarch64-linux-gnu", ".so", "manylinux_2_17_aarch64.musllinux_1_1_aarch64"),
    "macos-x86_64": Target("x86_64-macos.11.0", ".dylib", "macosx_11_0_x86_64"),
    "macos-aarch64": Target("aarch64-macos.11.0", ".dylib", "macosx_11_0_arm64"),
    "windows-x86_64": Target("x86_64-windows-gnu", ".dll", "win_amd64"),
    "windows-aarch64": Target("aarch64-windows-gnu", ".dll", "win_arm64"),
}
WEBASSEMBLY = Target("wasm32-wasi", ".wasm", "")


def chosen_target() -> Target:
    """LEXIGUESS_TARGET, or else the platform of this Python, which under emulation is not the machine's."""
    machine = sysconfig.get_platform().removeprefix("win-") if sys.platform == "win32" else platform.machine()
    system = {"darwin": "macos", "win32": "windows"}.get(sys.platform, sys.platform)
    processor = {"amd64": "x86_64", "arm64": "aarch64"}.get(machine, machine)
    name = os.environ.get("LEXIGUESS_TARGET") or f"{system}-{processor}"
    if name not in TARGETS:
        sys.exit(f"The core of lexiguess cannot be built for {name}, only for {', '.join(TARGETS)}.")
    return TARGETS[name]


def build(targets: Sequence[Target], folder: Path, flags: Sequence[str] = ()) -> list[Path]:
    """Build every library of these targets, and return them."""
    folder.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        jobs = [
            pool.submit(_library, target, folder / f"{target.processor}-{level}{target.suffix}", [cpu, *flags])
            for target in targets
            for level, cpu in _LEVELS[target.processor].items()
        ]
    return [job.result() for job in jobs]


def refresh() -> None:
    """Build this machine's libraries into the source tree, unless nothing that goes into them has changed."""
    target, stamp = chosen_target(), LIBRARIES / "built-from"
    sources = sorted(path for path in CORE.rglob("*") if path.suffix in (".h", ".hpp", ".cpp", ".py"))
    digest = hashlib.sha256(b"".join([target.triple.encode(), *map(Path.read_bytes, sources)])).hexdigest()
    if not stamp.is_file() or stamp.read_text() != digest:
        build([target, WEBASSEMBLY], LIBRARIES)
        stamp.write_text(digest)


def _library(target: Target, path: Path, flags: Sequence[str]) -> Path:
    """All the source is compiled as one unit, which lets calls between files be inlined, and is quicker."""
    with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
        unit, code, draft = Path(scratch, "core.cpp"), Path(scratch, "core.o"), Path(scratch, path.name)
        sources = sorted(source.relative_to(CORE).as_posix() for source in CORE.rglob("*.cpp"))
        unit.write_text("".join(f'#include "{source}"\n' for source in sources))
        _zig("c++", "-c", "-target", target.triple, *FLAGS, *flags, "-I", CORE, unit, "-o", code)
        _link(target, code, draft)
        return draft.replace(path)  # a running program may have the old one mapped


def _link(target: Target, code: Path, library: Path) -> None:
    if target == WEBASSEMBLY:
        shared = "--experimental-pic", "-shared", "--no-entry", "--unresolved-symbols=import-dynamic"
        _zig("wasm-ld", *shared, "--strip-all", code, "-o", library)
    elif target.suffix == ".dll":
        definitions, imports = code.with_name("ntdll.def"), code.with_name("ntdll.lib")
        definitions.write_text(_NTDLL)
        machine = "arm64" if target.processor == "aarch64" else "i386:x86-64"
        _zig("dlltool", "-m", machine, "-d", definitions, "-l", imports)
        options = "-lldmingw", "-dll", "-noentry", "-Brepro", "-alternatename:___chkstk_ms=__chkstk"
        _zig("lld-link", *options, code, imports, f"-out:{library}")
    else:
        _zig("cc", "-shared", "-nostdlib", "-O2", "-target", target.triple, code, "-o", library)


def _zig(*arguments: str | Path) -> None:
    subprocess.run([sys.executable, "-m", "ziglang", *arguments], check=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--wheels", nargs="?", const=Path("dist"), type=Path, metavar="DIR")
    parser.add_argument(
        "--sanitize", type=Path, metavar="DIR", help="with ASan and UBSan, whose runtimes must be preloaded"
    )
    asked = parser.parse_args()
    if asked.wheels:
        for name in TARGETS:
            command = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", asked.wheels.resolve()]
            subprocess.run(command, cwd=CORE.parent, env={**os.environ, "LEXIGUESS_TARGET": name}, check=True)
        build([WEBASSEMBLY], asked.wheels)
    elif asked.sanitize:
        target = chosen_target()
        for level in ("baseline", "avx2"):  # two widths of vector
            if cpu := _LEVELS[target.processor].get(level):
                _library(target, asked.sanitize / f"{target.processor}-{level}{target.suffix}", [cpu, *_SANITIZERS])
    else:
        refresh()


if __name__ == "__main__":
    main()
