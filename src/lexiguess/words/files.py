"""Reading a file of words."""

import os

from lexiguess._files import PathLike, read_text
from lexiguess.words.alphabet import Alphabet
from lexiguess.words.entries import WordList, word_list


def read_words(path: PathLike, alphabet: Alphabet) -> WordList:
    """The words and phrases of a file, each once, with their weights if it has any."""
    return word_list(alphabet, os.fspath(path), filter(str.strip, read_text(path).split("\n")))
