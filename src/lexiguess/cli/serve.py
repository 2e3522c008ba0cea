"""`lexiguess serve`: the page and the API."""

import ipaddress
import logging
import os
import socket
import sys
import threading
import webbrowser
from contextlib import suppress
from typing import TYPE_CHECKING, Annotated

from lexiguess._base import caps
from lexiguess._base.checks import check_range
from lexiguess._base.messages import tr
from lexiguess.cli import output
from lexiguess.cli.file_notes import report_owners_past, warn_of_reading
from lexiguess.cli.options import Database, OwnersPastOptions, WordOptions
from lexiguess.cli.parameters import Option, flag
from lexiguess.errors import UnavailableError

if TYPE_CHECKING:
    from lexiguess.words.lexicon import Lexicon

DEFAULT_PORTS = range(5000, 5050)
_NAMED_WORDS = 30


def serve(
    words: WordOptions,
    past: OwnersPastOptions,
    host: Annotated[str, Option("--host", "ADDRESS", "0.0.0.0 lets other machines in.")] = "localhost",
    port: Annotated[int | None, Option("--port", "N", "Without it, the first free one from 5000.")] = None,
    database: Database = None,
    cors: Annotated[list[str] | None, Option("--cors", "ADDRESS", "Let pages from there use the API.")] = None,
    allow_host: Annotated[
        list[str] | None,
        Option("--allow-host", "NAME", "A domain name that this server answers to.", envvar="LEXIGUESS_HOSTS"),
    ] = None,
    rate: Annotated[str | None, Option("--rate", "N/minute|off", "The most requests from one address.")] = None,
    game_rate: Annotated[
        str | None, Option("--game-rate", "N/hour|off", "The most new games from one address.")
    ] = None,
    word_cache: Annotated[
        int | None,
        Option("--word-cache", "N", "Megabytes for word lists.", default=caps.WORD_CACHE_MEGABYTES),
    ] = None,
    no_browser: Annotated[bool, flag("--no-browser", "Do not open the page.")] = False,
) -> None:
    """Serve the page and the HTTP API."""
    from lexiguess.web import create_app, server

    if port is not None:
        check_range("port", port, range(65536))
    host = host or "localhost"  # an empty one would mean every address
    server.keep_memory_small()
    logging.basicConfig(format="%(asctime)s %(message)s", datefmt="%X")
    hosts = [*(allow_host or ()), *_own_names(host)]
    known = {"past": past.answers(words), "date": past.date, **vars(words)}
    limits = {"rate": rate, "game_rate": game_rate, "word_cache": word_cache}
    app = create_app(database=database, cors=cors, hosts=hosts, **limits, **known)
    service = app.extensions["lexiguess"]
    lexicon = service.lexicons.get()
    warn_of_reading(lexicon.notes, lexicon.skipped)
    _warn_of_unplayable(lexicon)
    report_owners_past(service.past)
    try:
        service.database.opened()
    except UnavailableError as error:
        output.warn(f"{error.message} {tr('The assistant works all the same.')}")

    listeners = server.listen(host, DEFAULT_PORTS if port is None else [port])
    bound = listeners[0].getsockname()[1]
    if port is None and bound != DEFAULT_PORTS[0]:
        output.warn(tr("Port {taken} is taken, so this is on port {port}.", taken=DEFAULT_PORTS[0], port=bound))

    url = f"http://{_name_to_visit(host)}:{bound}"
    output.say(tr("lexiguess is at {url} (Ctrl-C stops it)", url=url))
    if not no_browser and _has_screen():
        threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
    server.run(app, listeners)


def _warn_of_unplayable(lexicon: "Lexicon") -> None:
    """A teacher should hear which words of the class's list will never come up."""
    from lexiguess.play.lexicons import is_short_list

    if not is_short_list(lexicon):
        return
    not_in_wordle, never_drawn = [], []
    for length in lexicon.phrase_lengths:
        entries, words = (lexicon.vocabulary(length, phrases, answers_only=True) for phrases in (True, False))
        for entry, is_drawable in zip(entries.spellings.tolist(), entries.drawable, strict=True):
            if not is_drawable:
                never_drawn.append(entry)
            elif length not in caps.WORDLE_LENGTHS or words.find(entry) is None:
                not_in_wordle.append(entry)
    if not_in_wordle:
        least, most = caps.WORDLE_LENGTHS[0], caps.WORDLE_LENGTHS[-1]
        message = tr(
            "Wordle takes single words of {least} to {most} letters, so only Hangman plays: {words}",
            least=least,
            most=most,
            words=_some_of(not_in_wordle),
        )
        output.warn(message)
    if never_drawn:
        output.warn(tr("Offensive or sensitive, so never the secret: {words}", words=_some_of(never_drawn)))


def _some_of(words: list[str]) -> str:
    return output.listing(words[:_NAMED_WORDS], len(words))


def _own_names(host: str) -> list[str]:
    """What others on the network will call a server that listens there."""
    if host == "localhost":
        return []
    with suppress(ValueError):
        if ipaddress.ip_address(host).is_loopback:
            return []
    return [host, socket.gethostname(), f"{socket.gethostname()}.local"]


def _name_to_visit(host: str) -> str:
    if host in ("0.0.0.0", "::"):
        return "localhost"
    return f"[{host}]" if ":" in host else host


def _has_screen() -> bool:
    """Without one, Python would open a text browser over our own output."""
    return sys.platform != "linux" or any(name in os.environ for name in ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))
