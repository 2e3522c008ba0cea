"""What the user docs show of the program, pinned in samples/surface.txt as lines of `thing: part part ...`.

Each part there is a promise, and to remove or change one needs an upgrade step in the changelog.
`python -m pytest tests/test_surface.py` prints the lines to add for what the docs newly show.
"""

import dataclasses
import inspect
import re
from itertools import groupby
from operator import itemgetter

import gymnasium
import pytest

import lexiguess
import lexiguess.gym
import lexiguess.web
from lexiguess.cli.app import app
from lexiguess.web.config import Config
from tests.support import ROOT
from tools.letters.boards import draw_game

PINNED = ROOT / "tests" / "samples" / "surface.txt"
FOR_USERS = [ROOT / "README.md", *ROOT.glob("docs/guides/*.md"), *ROOT.glob("docs/reference/*.md")]

POSITION = "rows rules lexicon turns_left solved boards check play"
MEMBERS = {
    "Boards": POSITION,
    "Bot": "close",
    "Feedback": "colours parse from_code code solved",
    "Game": "hangman guess rows position status secret share",
    "Hangman": "candidates pattern missed guessed lives lives_left solved lexicon play",
    "HangmanEnv": "actions game action_masks",
    "Lexicon": "lang accents lengths skipped __contains__ __iter__ __len__",
    "LexiguessError": "code message details to_json",
    "Limit": "seconds nodes width threads memory",
    "Rules": "length mode turns boards absurdle",
    "Tree": "opener read write to_json to_text to_html guess verify",
    "Wordle": f"{POSITION} candidates",
    "WordleEnv": "actions letters game action_masks",
    "WordleSolver": "reset process_feedback filter_words get_suggested_words mark_word_as_used excluded_letters "
    "required_letters used_words position_constraints",
}
COMMANDS = (
    "score batch latch",
    "words LISTS",
    "candidates blimp=...y. LISTS",
    "suggest LISTS",
    "suggest blimp=...y.,.y... LISTS --strategy letter-entropy",
    "suggest batch=.ggg. LISTS",
    "suggest enemy=...g. LISTS",
    "candidates enemy=...g. LISTS",
    "coach batch LISTS",
    "read DIR/board.png LISTS",
    "league DIR/chat.txt",
    "review blimp latch LISTS",
    "solve LISTS --tree DIR/tree.json",
    "verify DIR/tree.json LISTS",
    "solve LISTS --opener batch --opener latch,blimp",
    "solve LISTS --all-pairs",
    "bench LISTS",
    "bench LISTS --opener batch --opener latch,blimp",
    "bench LISTS --review",
    "bench LISTS --strategy builtins:repr --illegal lose",
    "play LISTS --database DIR/games.db",
    "hangman suggest _atch LISTS",
    "hangman watch batch LISTS",
    "hangman bench LISTS",
    "hangman bench LISTS --strategy builtins:repr --illegal lose",
    "hangman play LISTS --database DIR/games.db",
)


def parameters(name, function):
    for place, parameter in enumerate(p for p in inspect.signature(function).parameters.values() if p.name != "self"):
        where = "*" if parameter.kind > parameter.POSITIONAL_OR_KEYWORD else place
        default = "" if parameter.default is parameter.empty else f"={parameter.default!r}"
        yield f"{name}()", f"{where}:{parameter.name}{default}"


def members(name, value, names):
    for member in names.split():
        found = getattr(value, member)
        yield name, member
        yield from parameters(f"{name}.{member}", found) if inspect.isroutine(found) else ()


def library():
    words = lexiguess.Lexicon(["batch", "latch"])
    examples = [words, lexiguess.Wordle(words), lexiguess.Boards(words), lexiguess.Hangman(words, "_____")]
    examples += [lexiguess.Feedback(()), lexiguess.Rules(), lexiguess.LexiguessError("code", "message")]
    instances = {type(example).__name__: example for example in examples}
    for name in lexiguess.__all__:
        value = getattr(lexiguess, name)
        yield "lexiguess", name
        yield from ((f"{name} bases", base.__name__) for base in getattr(value, "__bases__", ()) if base is not object)
        if name != "Tree":  # one comes from `solve` or a file
            yield from parameters(name, value)
        yield from members(name, instances.get(name, value), MEMBERS.get(name, ""))
    yield from (("lexiguess.web", name) for name in lexiguess.web.__all__)
    yield from (("create_app settings", field.name) for field in dataclasses.fields(Config))
    yield from (("Gymnasium ids", name) for name in gymnasium.registry if name.startswith("lexiguess/"))
    for name in lexiguess.gym.__all__:
        yield "lexiguess.gym", name
        yield from parameters(name, getattr(lexiguess.gym, name).__init__)
        environment = getattr(lexiguess.gym, name)(words)
        environment.reset()
        yield from members(name, environment, MEMBERS[name])


def results():
    """What they have beyond the fields of their JSON."""
    words = lexiguess.Lexicon(answers=["batch", "latch"])
    wordle = lexiguess.evaluate(lexiguess.Wordle(words), review=True)
    hangman = lexiguess.evaluate_hangman(words)
    for name, report in ("evaluate result", wordle), ("evaluate_hangman result", hangman):
        yield from members(name, report, "to_json to_pandas")
        yield from ((f"{name} columns", column) for column in report.to_pandas())
    yield from (("evaluate result columns of moves", column) for column in wordle.to_pandas(moves=True))
    yield from members("solve result", lexiguess.solve(lexiguess.Wordle(words)), "to_json tree")
    yield from members("read_share result", lexiguess.read_share("Wordle 1 1/6\n🟩🟩🟩🟩🟩"), "rows")
    yield from members("league result", lexiguess.league("Wordle 1 1/6\n🟩🟩🟩🟩🟩".encode()), "to_json to_csv")
    yield from members("Game row", lexiguess.Game("batch", words).guess("latch"), "guess feedback")
    yield from members("Game.hangman row", lexiguess.Game.hangman("batch", words).guess("b"), "guess hit pattern")


def flags(command=app, path="lexiguess"):
    yield from ((path, flag) for parameter in command.params for flag in parameter.opts if flag.startswith("-"))
    for name in command.list_commands(None) if hasattr(command, "commands") else ():
        yield from flags(command.get_command(None, name), f"{path} {name}")


def json_keys(value, path):
    if isinstance(value, list):
        yield from (key for item in value for key in json_keys(item, f"{path}[]"))
    elif isinstance(value, dict):
        for key, item in value.items():
            name = key if key.islower() else "*"  # a number or a letter is data, not a name
            yield path, name
            yield from json_keys(item, f"{path}.{name}")


def routes(database):
    client = lexiguess.web.create_app(database=database).test_client()
    spec, offered = client.get("/openapi.json").json, client.get("/api/v1/lexicons").json
    yield from (("named games", game["name"]) for game in offered["games"])
    yield from ((f"{kind} strategies", name) for kind, names in offered["strategies"].items() for name in names)

    def fields(node, path):
        if isinstance(node, list):
            yield from (field for item in node for field in fields(item, path))
        elif isinstance(node, dict) and "$ref" in node:
            *_, kind, name = node["$ref"].split("/")
            yield from fields(spec["components"][kind][name], path)
        elif isinstance(node, dict):
            for name, schema in node.get("properties", {}).items():
                yield path, name
                yield from fields(schema, f"{path}.{name}")
            yield from fields([inner for key, inner in node.items() if key != "properties"], path)

    for path, operations in spec["paths"].items():
        for method, operation in operations.items():
            route = f"{method.upper()} {path}"
            yield path, method.upper()
            yield from ((f"{route} {p['in']}", p["name"]) for p in operation.get("parameters", ()) if "in" in p)
            yield from fields(operation.get("requestBody"), f"{route} body")
            for status, reply in operation["responses"].items():
                yield from fields(reply, f"{route} {status}") if status.startswith("2") else ()


@pytest.fixture
def surface(cli, tmp_path):
    (tmp_path / "words").write_text("blimp\n")
    (tmp_path / "answers").write_text("batch\nlatch\nmatch\npatch\n")
    (tmp_path / "chat.txt").write_text("Sam: Wordle 1 1/6\n🟩🟩🟩🟩🟩\nKim: Wordle 1 1/6\n🟩🟩🟩🟩🟩", "utf-8")
    draw_game(["BLIMP=-G-G-"]).save(tmp_path / "board.png")  # which no word explains, so that tiles are in doubt
    facts = {*library(), *results(), *flags(), *routes(str(tmp_path / "games.db"))}
    for command in COMMANDS:
        arguments = command.replace("LISTS", "--words DIR/words --answers DIR/answers").split()
        typed = "batch\nlatch\nmatch\npatch\n"
        reply = cli(*(part.replace("DIR", str(tmp_path)) for part in arguments), "--json", typed=typed).json
        name = " ".join(arguments[: 2 if arguments[0] == "hangman" else 1])
        facts |= set(json_keys(reply, f"lexiguess {name} --json"))
    return facts


def code_in(pages):
    text = "".join(page.read_text("utf-8") for page in pages)
    return re.findall(r"(?s)```.*?```|`[^`]+`", text)


def documented(facts, pages=FOR_USERS):
    """Those whose name stands as code in a page, as their route does. `at_limit` may be there as `--at-limit`."""
    code = " ".join(code_in(pages))
    names = {*re.findall(r"[\w/-]+", code), *re.findall(r"\w+", code)}
    names |= {re.sub("^--|^LEXIGUESS_", "", name).replace("-", "_").lower() for name in names if name[0] in "-L"}
    unnamed = re.compile(r"\*$|\d+:|__")  # a key that is data, an argument given by its place, an operator
    return {
        (thing, part)
        for thing, part in facts
        if unnamed.match(part) or re.sub(r"^\*:|=.*", "", part) in names
        if names.issuperset(re.findall(r"/api/v1(\S+)", thing.replace("{id}", "ID")))
    }


def as_lines(facts):
    return "".join(
        f"{thing}: {' '.join(p for _, p in parts)}\n" for thing, parts in groupby(sorted(facts), itemgetter(0))
    )


def test_what_the_docs_show_is_pinned_and_kept(surface):
    lines = [line.partition(": ") for line in PINNED.read_text("utf-8").splitlines()]
    pinned = {(thing, part) for thing, _, parts in lines for part in parts.split()}
    shown = documented(surface)
    assert pinned <= surface, "These promises are broken:\n" + as_lines(pinned - surface)
    assert pinned <= shown, "These are pinned, but no user's page shows them:\n" + as_lines(pinned - shown)
    assert shown <= pinned, "Pin these:\n" + as_lines(shown - pinned)


def test_every_flag_that_the_docs_show_exists():
    lines = [line.strip("`").partition(" #")[0] for code in code_in(FOR_USERS) for line in code.splitlines()]
    known = set(flags())
    for line in lines:
        shown = set(re.findall(r"(?<!\S)--[a-z-]+", line)) - {"--help"}
        if command := re.match(r"(?:\S+ )?(lexiguess(?: hangman)? [a-z]+) ", line):
            assert {(command[1], flag) for flag in shown} <= known, line
        elif line.startswith("--"):
            assert shown <= {flag for _, flag in known}, line
