"""What the worker loads: Pyodide, and as bytecode only the modules of Python and the packages that it uses."""

import ast
import json
import tempfile
from collections.abc import Iterator
from functools import cache
from importlib import metadata
from pathlib import Path

from lexiguess._base.messages import TERMINAL, quoted, tr
from lexiguess.errors import LexiguessError
from lexiguess.site import archives, pyodide, runtimes, word_samples
from lexiguess.site.archives import Files, within
from lexiguess.site.pyodide import PACKAGE
from lexiguess.site.trimming import trimmed
from lexiguess.wordle import named
from lexiguess.words.languages import DESCRIPTION, MODEL, bundled_languages

_CODECS = ("ascii", "latin_1", "utf_8_sig", "utf_16", "utf_32")
_IMPORTED_BY_NAME = ("_strptime", *(f"encodings.{codec}" for codec in _CODECS))
_OF_EVERY_LANGUAGE = (DESCRIPTION, MODEL, named.FILE, "reading.json")
"""The small files of a language's folder, which are needed before its words are."""
_LIBRARIES = tuple(f"packages/{name}/" for name in ("numpy", *pyodide.LIBRARIES))
_LETTER_MODEL = "screenshots/letters.npz"
_WITHOUT_COLUMNS = {"PYTHONNODEBUGRANGES": "1"}
"""Bytecode that knows each instruction's line, but not its columns, compresses a fifth smaller."""
_REHEARSAL = [
    ("/wordle/suggest", {"rows": [{"guess": "batch", "feedback": "..ggg"}]}),
    ("/wordle/suggest", {"boards": 2}),
    ("/wordle/suggest", {"game": "absurdle"}),
    ("/wordle/review", {"guesses": ["batch", "witch"], "secret": "witch"}),
    ("/wordle/sheet", {"opener": "batch", "strategy": "common"}),
    ("/hangman/rounds", {"rounds": 20}),
    ("/hangman/suggest", {"pattern": "_atch zz___"}),
    ("/games", {}),
    ("/challenges", {"word": "witch"}),
    ("/past-answers/read", {"text": "Today: WITCH\nMarch 5, 2025: BATCH"}),
    ("/wordle/suggest", {"past": ["2025-01-01 witch"], "strategy": "common"}),
    ("/sets/qr", {"link": "witch"}),
    ("/words/read", {"text": "2026-01-01,witch\n2026-01-02,batch"}),
]


def engine_files() -> dict[str, bytes]:
    """Three downloads, of which only `lexiguess` changes from one version of ours to the next."""
    runtime, compiled = runtimes.files_of(runtimes.PYODIDE), _compiled()
    stdlib = {name.removeprefix("stdlib/"): code for name, code in compiled.items() if name.startswith("stdlib/")}
    ours = {name: code for name, code in compiled.items() if name.startswith("packages/lexiguess/")}
    data = {name: content for name, content in data_files().items() if name != _LETTER_MODEL}
    binaries = [code for name, code in (compiled | data).items() if name.endswith((".so", ".wasm"))]
    script, loader = runtime["pyodide.asm.mjs"].decode(), runtime["pyodide.mjs"].decode()
    python, script = trimmed(runtime["pyodide.asm.wasm"], script, loader, binaries)
    library = {name: code for name, code in compiled.items() if name.startswith(_LIBRARIES)} | {
        "stdlib.zip": archives.stored_zip(stdlib),
        "pyodide.mjs": loader.encode(),
        "pyodide.asm.mjs": script.encode(),
        "lock.json": json.dumps(json.loads(runtime["pyodide-lock.json"]) | {"packages": {}}).encode(),
    }
    return {
        "python": archives.compressed(python),
        "library": archives.packed(library),
        "lexiguess": archives.packed(ours | within("packages/lexiguess", data)),
    }


def extra_files(words: Files) -> dict[str, bytes]:
    """The downloads that the engine starts without. `words` has those of the languages."""
    source = {"source": Path(word_samples.__file__).read_bytes()}
    languages = [lang for lang in words if lang in bundled_languages()]
    samples = archives.cached("samples", words | source, lambda: word_samples.sample_files(languages))
    readers = {name.removeprefix("readers/"): code for name, code in _compiled().items() if name.startswith("readers/")}
    models = {f"chardet/models/{path.name}": path for path in pyodide.folder_of("chardet").glob("models/*.bin")}
    readers |= {name: path.read_bytes() for name, path in models.items()}
    return {
        "readers": archives.packed(within("packages/readers", readers)),
        "letters": archives.packed({f"packages/lexiguess/{_LETTER_MODEL}": (PACKAGE / _LETTER_MODEL).read_bytes()}),
        "samples": archives.packed(within(f"packages/lexiguess/site/{word_samples.FOLDER.name}", samples)),
    }


@cache
def sources() -> Files:
    """The modules of ours that the engine can reach, by name. The API imports its own by name, so all those count."""
    waiting = ["lexiguess.site.engine", "lexiguess.site.preloaded"]
    waiting += [f"lexiguess.api.{path.stem}" for path in PACKAGE.glob("api/[!_]*.py")]
    found: Files = {}
    while waiting:
        name = waiting.pop()
        if name not in found and (path := _path_of(name)):
            found[name] = path.read_bytes()
            waiting += [name.rpartition(".")[0], *_imports_of(found[name])]
    return found


def data_files() -> Files:
    """The other files of the engine's packages, but for words, other processors' cores and the terminal's texts."""
    paths = [path for name in sources() if (module := _path_of(name)) for path in _data_of(module)]
    names = (path.relative_to(PACKAGE).as_posix() for path in paths)
    return {
        name: (PACKAGE / name).read_bytes()
        for name in names
        if not name.startswith(("site/", "page/"))
        and Path(name).name != TERMINAL
        and (name.endswith(".wasm") or not name.startswith("_core/lib/"))
        and (Path(name).name in _OF_EVERY_LANGUAGE or not name.startswith("words/bundled/data/"))
    }


def _data_of(path: Path) -> Iterator[Path]:
    """Given a package's __init__.py, the files in and below its folder that belong to no other package."""
    folders = [path.parent] if path.name == "__init__.py" else []
    for folder in folders:
        for entry in sorted(folder.glob("[!.]*")):
            if entry.is_dir() and entry.name != "__pycache__" and not (entry / "__init__.py").exists():
                folders.append(entry)
            elif entry.is_file() and entry.suffix != ".py":
                yield entry


def _compiled() -> Files:
    modules, script = sources(), Path(__file__).with_name("compiling.py").read_text(encoding="utf-8")
    imports = {name for source in modules.values() for name in _imports_of(source)}
    imports = {name for name in imports if name.partition(".")[0] not in pyodide.READERS}
    job = json.dumps({"imports": sorted({*modules, *imports, *_IMPORTED_BY_NAME}), "requests": _REHEARSAL})

    def compile_all() -> Files:
        with tempfile.TemporaryDirectory() as name:
            Path(name, "job.json").write_text(job, encoding="utf-8")
            done = pyodide.run(script, {"/job": Path(name)}, ["/job"], _WITHOUT_COLUMNS)
            if done.returncode:
                reason = quoted(done.stderr.strip().rpartition("\n")[2], 300)
                raise LexiguessError("pyodide_failed", tr("Node.js could not run Pyodide: {reason}.", reason=reason))
            return archives.files_in(Path(name))

    versions = map(metadata.version, (*pyodide.LIBRARIES, *pyodide.READERS))
    recipe = "\n".join([job, script, runtimes.PYODIDE.sha256, runtimes.NUMPY.sha256, *versions])
    return archives.cached("bytecode", modules | {"recipe": recipe.encode()}, compile_all)


def _path_of(module: str) -> Path | None:
    package, *parts = module.split(".")
    stem = PACKAGE.joinpath(*parts)
    paths = (stem / "__init__.py", stem.with_name(f"{stem.name}.py")) if package == "lexiguess" else ()
    # A name such as wordle.boards.Boards is no module, even where file names ignore case.
    return next((path for path in paths if module.islower() and path.is_file()), None)


@cache
def _imports_of(source: bytes) -> list[str]:
    return list(_imports(ast.parse(source)))


def _imports(node: ast.AST) -> Iterator[str]:
    """Every name that may be a module which this code loads when it runs, inside functions too."""
    match node:
        case ast.If(test=ast.Name(id="TYPE_CHECKING")):
            return
        case ast.Import(names=names):
            yield from (alias.name for alias in names)
        case ast.ImportFrom(module=str(module), names=names):
            yield from (module, *(f"{module}.{alias.name}" for alias in names))
        case ast.Attribute(value=ast.Attribute(value=ast.Name(id="np"), attr=submodule)):
            yield f"numpy.{submodule}"
    for child in ast.iter_child_nodes(node):
        yield from _imports(child)
