"""Run scripts of docs/recipes.md in an empty folder, with the packages and commands of this Python."""

import argparse
import os
import re
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path

PAGE = Path(__file__).parents[2] / "docs" / "recipes.md"


def main() -> None:
    scripts = dict(re.findall(r"^```python title=(\S+)\n(.*?)^```", PAGE.read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL))
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="+", choices=scripts)
    names = parser.parse_args().names
    environment = os.environ | {"PATH": sysconfig.get_path("scripts") + os.pathsep + os.environ["PATH"]}
    with tempfile.TemporaryDirectory() as folder:
        for name, text in scripts.items():
            Path(folder, name).write_text(text, encoding="utf-8")
        for name in names:
            print(name, flush=True)
            subprocess.run([sys.executable, name], cwd=folder, env=environment, check=True)


if __name__ == "__main__":
    main()
