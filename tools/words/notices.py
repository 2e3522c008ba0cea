"""The text of a LICENSES.txt."""

from importlib.metadata import version

from tools.words.sources import Sources

_WORDFREQ_SOURCES = """\
wordfreq includes the SUBTLEX word lists of Marc Brysbaert and others, which are freely available data, and data from
Google Books Ngrams, the Leeds Internet Corpus, Wikipedia, ParaCrawl and OpenSubtitles. Its README credits them all."""


def licences(notice: str, sources: Sources) -> str:
    """Our own notice, with the libraries' versions and credits filled in, and then that of each package."""
    versions = {name: version(name) for name in ("simplemma", "wordfreq")}
    parts = [notice.format(**versions, wordfreq_sources=_WORDFREQ_SOURCES)]
    for package in sources.packages.values():
        credit = f"{package.credit}\n\n" if package.credit else ""
        text = sources.text(package.name, package.notice).replace("\r\n", "\n")
        parts.append(f"{'=' * 100}\n{package.title}: {package.licence}\n{'=' * 100}\n\n{credit}{text.strip()}\n")
    return "\n".join(parts)
