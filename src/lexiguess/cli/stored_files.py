"""Telling the user that a checkpoint or a tree is about other words than today's."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from lexiguess._base.messages import masked, plural, quoted, tr
from lexiguess.cli import output
from lexiguess.cli.options import WordOptions

if TYPE_CHECKING:
    from lexiguess.wordle.boards import Position
    from lexiguess.wordle.trees.tree import Tree
    from lexiguess.wordle.validity import Validity
    from lexiguess.words.lexicon import Lexicon

_NAMED = 20  # of the words in one sentence; the JSON has all


def withdrawn_words(options: WordOptions) -> "Lexicon | None":
    """For a stored file: the words of a language that a release offered and we no longer do."""
    from lexiguess.words.released.lexicons import withdrawn_lexicon

    alphabet = options.settings.alphabet()
    if options.words or options.answers or not (lexicon := withdrawn_lexicon(alphabet.lang, alphabet.accents)):
        return None
    output.warn(
        tr("No words are offered for {lang} any more, so those of version 1.1 are used.", lang=quoted(lexicon.lang))
    )
    return lexicon


def as_tree_was_made(tree: "Tree", position: "Position") -> "Position":
    """The position, with the words and letters that the tree needs. The user is told if they differ."""
    made, validity = tree.as_made(position)
    if made is not position:
        earlier = tr("The tree was made with an earlier release's words or letters, so those are used.")
        output.warn(" ".join([earlier, *differences_in_words(validity, position)]))
    return made


def differences_in_words(validity: "Validity", position: "Position") -> Iterator[str]:
    if missed := validity.missed:
        yield plural(
            len(missed),
            "It cannot find {count} word that may be the answer today: {words}.",
            "It cannot find {count} words that may be the answer today: {words}.",
            words=_listed(missed, position),
        )
    if dropped := validity.dropped:
        yield plural(
            len(dropped),
            "It plays {count} word that is no longer in the list: {words}.",
            "It plays {count} words that are no longer in the list: {words}.",
            words=_listed(dropped, position),
        )


def _listed(words: Sequence[str], position: "Position") -> str:
    vocabulary = position.vocabulary
    ids = {word: vocabulary.find(word) for word in words[:_NAMED]}
    shown = [masked(word, found is not None and vocabulary.offensive[found]) for word, found in ids.items()]
    return output.listing(shown, len(words))
