"""The package's build step: compile the core, and put it in the wheel or, for an editable install, the source tree."""

import shutil
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

sys.path.insert(0, str(Path(__file__).parent))

from core.build import WEBASSEMBLY, build, chosen_target, refresh


class CoreHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        target, self._scratch = chosen_target(), Path(tempfile.mkdtemp())
        build_data.update(pure_python=False, tag=f"py3-none-{target.wheel_tag}")
        if version == "editable":
            refresh()
        else:
            libraries = build([target, WEBASSEMBLY], self._scratch)
            build_data["force_include"] |= {str(path): f"lexiguess/_core/lib/{path.name}" for path in libraries}

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        shutil.rmtree(self._scratch)
