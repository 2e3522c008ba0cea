"""Write what a release makes of its bundled words: `python -m tests.wordle.released FILE.json.gz`.

The file has some checkpoints and trees, each with the arguments that made it, and a digest of every bundled list.
"""

import gzip
import hashlib
import json
import subprocess
import sys
import tempfile
from contextlib import chdir
from pathlib import Path

from lexiguess import Lexicon, Rules, Wordle
from lexiguess._base import caps
from lexiguess.words.languages import bundled_languages
from lexiguess.words.lexicon import bundled

OWN_LIST = "batch\ncatch\nhatch\nlatch\nmatch\npatch\nwatch\nblimp\nfudgy\nzzxyq\n"  # every sample depends on it
PROOFS = {  # the arguments that set the game, and those for `solve` alone
    "the empty board, cut short": ("", "--opener slate --seconds 0.000001"),
    "the default options": ("crane=.ggg.", ""),
    "hard mode, with marks": ("crane=.ggg. --mode hard --used grand --refused brand", ""),
    "compared openers": ("crane=.ggg.", "--opener fight --opener blimp,fudgy"),
    "another length": ("planet=gg....", "--opener plough"),
    "own answers": ("--answers list.txt", "--opener clump"),
    "own words": ("--words list.txt", ""),
    "pairs of own words": ("--words list.txt", "--all-pairs"),
    "folded accents": ("termo=.g.yy --lang pt --mode hard", ""),
    "exact accents": ("carte=gg.g. --lang ro --accents exact", ""),
    "accented secrets": ("limon=...gg --game tildes --mode hard", ""),
    "a game's spelling": ("hause=.ggg. --game woerdl", "--opener faust"),
    "a given first letter": ("maison=ggg... --game sutom", ""),
    "wordfreq's words": ("porta=gg.g. --lang it", ""),
}


def boards(lang):
    """An empty one for each length, and one for a user's list, whose weights are learned."""
    lengths = {str(length): Wordle(bundled(lang), Rules(length)) for length in caps.WORDLE_LENGTHS}
    return {**lengths, "own words": Wordle(Lexicon(OWN_LIST.split(), lang=lang))}


def digest(board):
    """Of all that a checkpoint or a tree takes from a list: its words in their order, and their weights."""
    words = board.vocabulary
    parts = words.symbols.encode(), words.letters.tobytes(), words.weights.astype("<f8").tobytes()
    return hashlib.sha256(b"".join(parts)).hexdigest()[:16]


def proof(game, search):
    """Of a proof that was cut short, a later search may find a better strategy; and its tree is too large to keep."""
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        Path("list.txt").write_text(OWN_LIST)
        files = "--checkpoint", "checkpoint.json", "--tree", "tree.json"
        command = [sys.executable, "-m", "lexiguess", "solve", *game, *search, *files, "--json"]
        found = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)
        return {
            "game": game,
            "search": search,
            "result": {key: found[key] for key in ("answers", "opener", "total")[: None if found["proven"] else 1]},
            "checkpoint": Path("checkpoint.json").read_text("utf-8"),
            "tree": Path("tree.json").read_text("utf-8") if found["proven"] else None,
        }


def sample():
    return {
        "proofs": {name: proof(game.split(), search.split()) for name, (game, search) in PROOFS.items()},
        "lists": {lang: {name: digest(board) for name, board in boards(lang).items()} for lang in bundled_languages()},
    }


if __name__ == "__main__":
    packed = gzip.compress(json.dumps(sample()).encode(), mtime=0)
    with Path(sys.argv[1]).open("xb") as file:  # a release's sample is never replaced
        file.write(packed)
