"""The files that a server is installed from."""

import re
import tomllib

from packaging.requirements import Requirement

from tests.support import ROOT


def test_windows_on_arm_is_asked_for_no_binary_driver_since_there_is_none():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    pins = [line for line in (ROOT / "requirements.txt").read_text().splitlines() if line.startswith("psycopg")]
    for lines in (
        project["dependency-groups"]["postgres"],
        project["project"]["optional-dependencies"]["postgres"],
        pins,
    ):
        (binary,) = (Requirement(line).marker for line in lines if "binary" in line)
        machines = [("win32", "ARM64"), ("win32", "AMD64"), ("darwin", "arm64")]
        taken = [binary.evaluate({"sys_platform": system, "platform_machine": kind}) for system, kind in machines]
        assert taken == [False, True, True]


def test_the_licence_expression_names_the_licence_of_all_that_is_bundled():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    notices = [file.read_text("utf-8") for pattern in project["license-files"] for file in ROOT.glob(pattern)]
    credited = set(re.findall(r"^\w+ package \S+ \S+: (SCOWL|[A-Z][\w.-]+)", "\n".join(notices), re.MULTILINE))
    assert len(credited) > 3
    assert credited | {"OFL-1.1"} <= {name.removeprefix("LicenseRef-") for name in project["license"].split(" AND ")}


def test_requirements_pin_every_dependency_and_name_no_address():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    lines = [line for line in (ROOT / "requirements.txt").read_text().splitlines() if not line.startswith("#")]
    assert lines.pop() == "."
    pins = [Requirement(line) for line in lines]
    assert all(pin.url is None and str(pin.specifier).startswith("==") for pin in pins)
    for needed in map(Requirement, project["dependencies"] + project["optional-dependencies"]["postgres"]):
        versions = [str(pin.specifier)[2:] for pin in pins if pin.name == needed.name]
        assert versions, needed
        assert all(version in needed.specifier for version in versions), needed


def test_the_image_gets_all_that_the_build_reads_but_not_the_hosts_compiled_core():
    copies = [line.split() for line in (ROOT / "Dockerfile").read_text().splitlines() if line.startswith("COPY")]
    copied = {name for line in copies if not line[1].startswith("--from") for name in line[1:-1]}
    rules = (ROOT / ".dockerignore").read_text().splitlines()
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    rebuilding = {key["file"].partition("/")[0] for key in project["tool"]["uv"]["cache-keys"]}
    assert copied >= {*rebuilding, project["project"]["readme"], "LICENSE", "src"}
    assert copied == {rule[1:] for rule in rules if rule.startswith("!")}
    assert rules.index("src/lexiguess/_core/lib") > rules.index("!src")
