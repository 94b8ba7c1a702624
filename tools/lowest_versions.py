"""Print pip constraints that hold everything in pyproject.toml to its lowest declared version."""

import re
import tomllib
from itertools import chain
from pathlib import Path

if __name__ == "__main__":
    settings = tomllib.loads(Path("pyproject.toml").read_text(encoding="utf-8"))
    project, building = settings["project"], settings["build-system"]["requires"]
    extras = (needs for name, needs in project["optional-dependencies"].items() if name != "dev")
    for need in chain(building, project["dependencies"], *extras):
        if floor := re.fullmatch(r"([\w.-]+)(?:\[.*\])?>=([\d.]+)", need):
            print("==".join(floor.groups()))
