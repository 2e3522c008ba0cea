"""What the sources know of the words in use that a dictionary lacks, most of which are names."""

from lexiguess.words.bundled.unlisted import LEAST_ZIPF, NAME, WORD
from tools.words import labels
from tools.words.dictionary import Dictionary, share_at


def flagged(dictionary: Dictionary) -> dict[str, tuple[str]]:
    """A name is one that a source or our own list calls so. A word is any other that simplemma has."""
    lemmas, names = dictionary.lemmas, dictionary.names | labels.listed(dictionary.lang, "names")
    names |= {form.lower() for form, lemma in lemmas.items() if lemma.istitle()}
    least = share_at(LEAST_ZIPF)
    return {
        word: (NAME if word in names else WORD,)
        for word, share in dictionary.used.items()
        if share >= least and word not in dictionary.flags and (word in names or word in lemmas)
        if dictionary.letters.issuperset(word)
    }
