"""Putting a site together.

Below the top, the name of each file or folder holds a digest of its content. So whatever a cache keeps, index.html
leads to the files of one version alone, and an update fetches only what has changed.
"""

import base64
import contextvars
import hashlib
import html
import itertools
import json
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from lexiguess._base.messages import quoted, tr
from lexiguess.api.owners_past import OwnersPast
from lexiguess.errors import InputError
from lexiguess.play.lexicons import Lexicons
from lexiguess.site import archives, folder, interpreter, licences, runtimes
from lexiguess.site.archives import Files, within
from lexiguess.site.bundling import bundled
from lexiguess.site.kept_days import kept_days
from lexiguess.site.language_packs import OwnLists, language_download
from lexiguess.site.prepared import prepared_replies
from lexiguess.site.pyodide import PACKAGE
from lexiguess.words.lexicon import Lexicon, own_lists

DEFAULT_SEED = "lexiguess"

_TOP = Path(__file__).with_name("top")
_POLICY = (
    "default-src 'self' blob:; script-src 'self' blob: 'wasm-unsafe-eval'; img-src 'self' data: blob:; "
    "object-src 'none'; base-uri 'none'; form-action 'self'"
)

Progress = Callable[[int, int, str], None]
"""Called with the steps done, the steps in all, and the name of the next."""


def build(
    target: Path,
    lexicon: Lexicon,
    seed: str | None = None,
    progress: Progress = lambda *_: None,
    past: OwnersPast | None = None,
) -> None:
    """`lexicon` gives the default language and accents. Without a `seed`, that of the last build here is kept."""
    if lexicon.from_wordfreq:
        message = tr(
            "No dictionary is bundled for {lang}, and a site cannot carry wordfreq's words. "
            "Give a list with --words FILE.",
            lang=quoted(lexicon.lang),
        )
        raise InputError("unknown_language", message)
    last = folder.read_record(target)
    seed = seed or last.seed or DEFAULT_SEED
    runtimes.node()
    lexicons = Lexicons(lexicon, has_wordfreq=False)
    steps = itertools.count()

    def step(name: object) -> None:
        progress(next(steps), len(runtimes.ALL) + len(lexicons.languages) + 2, str(name))

    for runtime in runtimes.ALL:
        step(runtime)
        runtimes.fetch(runtime)
    with ThreadPoolExecutor(1) as beside:  # most of that is another process's work
        compiling = beside.submit(contextvars.copy_context().run, interpreter.engine_files)
        words = {}
        for lang in lexicons.languages:
            step(lang)
            words[lang] = language_download(lang, OwnLists(*own_lists(lexicon)) if lang == lexicon.lang else OwnLists())
        step("Python")
        engine = compiling.result()
    step("index.html")
    settings = {"lang": lexicon.lang, "accents": lexicon.accents, "seed": seed, "own": not lexicon.bundled}
    settings["kept"] = kept = kept_days(target, last, seed, lexicons, words)
    # Only the days that have ended now are written anywhere, since whoever has the files can read them.
    settings["past"] = shipped = past.shipped() if past else ""
    sources = interpreter.sources() | interpreter.data_files() | words | {"accents": lexicon.accents.encode()}
    sources |= {"first": lexicon.lang.encode(), "questions": Path(__file__).with_name("prepared.py").read_bytes()}
    sources["past"], past = shipped.encode(), OwnersPast.from_shipped(lexicon.lang, shipped)
    prepared = archives.cached("prepared", sources, lambda: prepared_replies(lexicons, past))
    parts = {"engine": engine, "words": words, "extras": interpreter.extra_files(words)}
    files = _assembled(settings, parts, prepared, licences.licences(lexicons.languages))
    folder.write(target, files, seed, kept)


def _assembled(settings: dict[str, object], parts: dict[str, Files], prepared: Files, licence: bytes) -> Files:
    """`parts` has the downloads of each kind."""
    files: Files = {}

    def add(kind: str, name: str, content: bytes) -> dict[str, object]:
        url = f"{kind}/{name}-{hashlib.sha256(content).hexdigest()[:16]}.bin"
        files[url] = content
        return {"url": url, "size": len(content), "integrity": _integrity(content)}

    downloads = {kind: {name: add(kind, name, each) for name, each in part.items()} for kind, part in parts.items()}
    page = bundled(archives.files_in(PACKAGE / "page"))
    page["js/site/xz.js"] = _xz_module()
    index, top = page.pop("index.html").decode(), archives.files_in(_TOP)
    worker = top.pop("service-worker.js").decode()
    top |= {"icon.svg": page.pop("icon.svg"), "licenses.txt": licence}
    page_folder = f"page-{archives.digest(page)}"
    shell = within(page_folder, page)
    first_words = {"first": f"{settings['lang']} {settings['accents']}".encode()}
    snapshot = f"snapshot-{archives.digest(parts['engine'] | parts['words'] | first_words | shell)}"
    # Apart from the page, since new words or past answers change these but should cost nobody the page.
    prepared_folder = f"prepared-{archives.digest(prepared)}"
    shell |= within(prepared_folder, prepared)
    site: dict[str, object] = {"settings": settings, "snapshot": snapshot, "prepared": prepared_folder, **downloads}
    # index.html names every download and the page's folder, and so stands for them.
    version = archives.digest(top | {"index": _index(index, page_folder, site).encode(), "worker": worker.encode()})
    kept = {name: _integrity(content) for name, content in shell.items()} | dict.fromkeys(top, "")
    del kept["licenses.txt"]  # long and seldom read, so it is not worth a place in the first visit's download
    top["index.html"] = _index(index, page_folder, {"version": version, **site}).encode()
    listed = json.dumps({"version": version, "shell": kept, "snapshot": snapshot, **downloads})
    top["service-worker.js"] = f"self.SITE = {listed};\n\n{worker}".encode()
    return files | shell | top


def _xz_module() -> bytes:
    """The package is no ES module, so it is given the `exports` that it looks for."""
    script = runtimes.files_of(runtimes.XZ)["dist/package/xz-decompress.min.js"]
    return (
        b"const exports = {}, module = { exports }, require = () => self;\n%s\nexport default module.exports;\n"
        % script
    )


def _integrity(content: bytes) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(content).digest()).decode()}"


def _index(index: str, page_folder: str, site: dict[str, object]) -> str:
    """The server's page, with the engine in the place of the API."""
    head = [
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">',
        f'<meta name="lexiguess-site" content="{html.escape(json.dumps(site))}">',
        f'<link rel="stylesheet" href="{page_folder}/css/site.css">',
        '<link rel="manifest" href="manifest.webmanifest">',
        '<link rel="apple-touch-icon" href="icon-180.png">',
    ]
    lines = []
    for line in index.replace("js/main.js", "js/site/start.js").splitlines():
        if "<title>" in line:
            lines += [f"    {each}" for each in head]
        if "API" not in line and "lexiguess-api" not in line:
            lines.append(line.replace('"css/', f'"{page_folder}/css/').replace('"js/', f'"{page_folder}/js/'))
    return "\n".join(lines) + "\n"
