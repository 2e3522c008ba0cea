"""`lexiguess site`: the page and the engine as files for any static host."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

from lexiguess._base.files import named
from lexiguess._base.messages import plural, tr
from lexiguess.cli import output
from lexiguess.cli.file_notes import report_owners_past
from lexiguess.cli.options import OwnersPastOptions, WordOptions
from lexiguess.cli.parameters import Argument, Option


def site(
    folder: Annotated[Path, Argument("FOLDER", "A new or empty folder, or a site to build again.")],
    words: WordOptions,
    past: OwnersPastOptions,
    seed: Annotated[str | None, Option("--seed", "TEXT", "Decides the daily words. A site keeps its last one.")] = None,
) -> None:
    """Build a static site that works offline."""
    from lexiguess.api.owners_past import OwnersPast
    from lexiguess.site.build import build
    from lexiguess.words.lexicon import own_summaries

    lexicon, answers = words.lexicon(), past.answers(words)
    owners = OwnersPast.of(lexicon.lang, answers, past.date) if answers else None
    report_owners_past(owners)
    for path, summary in dict(zip((words.words, words.answers), own_summaries(lexicon), strict=True)).items():
        if path and summary:
            output.say(_taken(path, *summary))
    with output.progress(tr("Building the site")) as progress:
        build(folder.expanduser(), lexicon, seed, progress, owners)
    output.say(tr("The site is in {path}. Put that folder on any static host that has HTTPS.", path=named(folder)))


def _taken(path: Path, total: int, first: Sequence[str]) -> str:
    """So that a wrong column or a wrong file is noticed before it is published."""
    return plural(
        total,
        "Took {count} word from {path}: {words}",
        "Took {count} words from {path}: {words}",
        path=named(path),
        words=output.listing(first, total),
    )
