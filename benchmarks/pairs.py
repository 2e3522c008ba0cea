"""Two fixed guesses on the lists of 12,972 and 2,309 words, against Alex Selby's totals.

One pair's times are those of the middle one of three runs, with Python's bytecode cached, as it is once installed.
"""

import json
import sys

from benchmarks.harness import LEXIGUESS, Report, measure, options

TOTALS = {"PARSE,CLINT": 8302, "CRANE,SPILT": 8313, "CRINE,SPALT": 8316, "SLANT,PRICE": 8321}
KEEP_BYTECODE = {"PYTHONDONTWRITEBYTECODE": ""}


def main() -> None:
    data, report = options(__doc__).parse_args().data, Report()
    lists = "--words", data / "en/guesses-12972.txt", "--answers", data / "en/answers-2309.txt", "--json"
    for command in ("solve", "bench"):
        for opener, known in TOTALS.items():
            runs = (measure([*LEXIGUESS, command, *lists, "--opener", opener], KEEP_BYTECODE) for _ in range(3))
            process = sorted(runs, key=lambda run: run.seconds)[1]
            result = json.loads(process.output)
            if result["total"] != known:
                sys.exit(f"{command} found {result['total']} for {opener}, not {known}")
            report.figure(f"{command} {opener}, {known}: its own time", result["seconds"], "s", at_most=1)
            report.figure(f"{command} {opener}: whole process", process.seconds, "s", at_most=1)
    process = measure([*LEXIGUESS, "solve", *lists, "--all-pairs", "--threads", 2])
    result = json.loads(process.output)
    if (result["opener"], result["total"], result["proven"]) != ("PARSE,CLINT", TOTALS["PARSE,CLINT"], True):
        sys.exit(f"The search of all pairs went wrong: {result}")
    name = f"The best of all {result['pairs']:,} pairs, proven, two threads"
    report.figure(f"{name}: whole process", process.seconds, "s", at_most=120)
    report.figure(f"{name}: processor time", process.cpu_seconds, "s")
    report.figure(f"{name}: memory", process.megabytes, "MB", at_most=2048)
    report.finish()


if __name__ == "__main__":
    main()
