"""The steps of a recipe that flag words by how people use them, from wordfreq and simplemma."""

from collections import defaultdict
from collections.abc import Collection, Sequence

import wordfreq

from lexiguess.words.bundled.dictionaries import EVERYDAY, MOSTLY_NAME
from tools.words import labels
from tools.words.dictionary import Dictionary, share_at

WELL_KNOWN, IN_USE = share_at(2.5), share_at(2)
"""The shares of all words at which an ordinary speaker knows a word, and an inflection of such a word."""

_QUOTED = "en"
"""The language whose words turn up in the text of every other."""


def lemmas(dictionary: Dictionary) -> None:
    """Flag lemmas, forms, and the lemmas that have forms."""
    known = dictionary.lemmas
    dictionary.mark("lemma", [word for word, lemma in known.items() if word == lemma])
    dictionary.mark("form", [word for word, lemma in known.items() if word != lemma])
    dictionary.mark("has-forms", {lemma for word, lemma in known.items() if word != lemma})


def usage(dictionary: Dictionary, plural_endings: Sequence[str] = ()) -> None:
    """Flag what a word's own frequency hides: that its other forms are used, or that the uses are English."""
    used = dictionary.used
    forms_used = _forms_used(dictionary)
    dictionary.mark("forms-used", [lemma for lemma, share in forms_used.items() if share > used.get(lemma, 0) / 5])
    plural_shares = {word: sum(used.get(word + ending, 0) for ending in plural_endings) / used[word] for word in used}
    dictionary.mark("plural-used", [word for word, share in plural_shares.items() if share > 1 / 30])
    dictionary.mark("plural-much-used", [word for word, share in plural_shares.items() if share > 1 / 4])
    if dictionary.lang == _QUOTED:
        return
    english = wordfreq.get_frequency_dict(_QUOTED)
    dictionary.mark("english", [word for word, share in english.items() if share > max(used.get(word, 0), 1e-7)])
    known = [word for word, share in used.items() if share >= 1e-6]
    alone = {stems[0] for word in known if len(set(stems := dictionary.stems.get(word, ()))) == 1}
    dictionary.mark("known-stem", [word for word, stems in dictionary.stems.items() if not alone.isdisjoint(stems)])


def families(dictionary: Dictionary, levels: Sequence[float]) -> None:
    """Flag each word with every Zipf level that its lemma and that lemma's forms reach together, as family-3."""
    forms_used, used = _forms_used(dictionary), dictionary.used
    families = ((word, dictionary.lemmas.get(word, word)) for word in dictionary.flags)
    shares = {word: forms_used.get(lemma, 0) + used.get(lemma, 0) for word, lemma in families}
    for level in levels:
        dictionary.mark(f"family-{level}", [word for word, share in shares.items() if share >= share_at(level)])


def everyday(dictionary: Dictionary, standard: Collection[str] = ("lemma", "form", "recent")) -> None:
    """Flag the labelled names, then the words that an ordinary speaker knows.

    Those are the much used, and their inflections that are used at all. A frequency counts every use of a spelling, so
    it says nothing where most uses are as a name or in English. Nor does it for a word with none of the `standard`
    flags: that is obscure, and its uses are really another word's.
    """
    dictionary.mark(MOSTLY_NAME, labels.listed(dictionary.lang, "names"))
    used, lemmas = dictionary.used, dictionary.lemmas
    english = wordfreq.get_frequency_dict(_QUOTED) if dictionary.lang != _QUOTED else {}

    def is_well_known(word: str) -> bool:
        flags, share = dictionary.flags.get(word, frozenset()), used.get(word, 0)
        is_name = MOSTLY_NAME in flags or ("name" in flags and flags.isdisjoint({"form", "has-forms"}))
        if is_name or flags.isdisjoint(standard):
            return False
        # A much used form of a word that no one uses is a name: "Bruni" is not often a form of "brunir".
        lemma_is_used = used.get(lemmas.get(word, word).lower(), 0) >= min(share / 100, WELL_KNOWN)
        return lemma_is_used and share >= max(WELL_KNOWN, english.get(word, 0) / 5)

    dictionary.mark(EVERYDAY, filter(is_well_known, used))
    inflections = [word for word, share in used.items() if IN_USE <= share < WELL_KNOWN and word in lemmas]
    dictionary.mark(EVERYDAY, [word for word in inflections if is_well_known(lemmas[word])])


def _forms_used(dictionary: Dictionary) -> dict[str, float]:
    """For each lemma, the share of all words that its other forms have."""
    shares: defaultdict[str, float] = defaultdict(float)
    for word, share in dictionary.used.items():
        if (lemma := dictionary.lemmas.get(word, word)) != word:
            shares[lemma] += share
    return shares
