"""Prints the licence notices of all that is linked into the program, from the lock file.

Usage: notices.py TARGET. It fails if a crate owes a notice and has none to give.
"""

import json
import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from typing import Any

Crate = dict[str, Any]

NOTICE_NAME = re.compile(r"(un)?licen[cs]e|copying|copyright|notice", re.IGNORECASE)
# What lies in these folders is not built into the program.
NOT_LINKED = {"tests", "examples", "benches", "assets", "sqlcipher"}
# These ask for no notice with a program in machine code.
NOTHING_OWED = {"BSL-1.0", "CC0-1.0"}
APACHE = Path("/usr/share/common-licenses/Apache-2.0")

PREFACE = """\
This program contains the software and the fonts below, under their own licences.
It also contains SQLite, which is in the public domain, and Rust's standard library,
copyright The Rust Project Contributors, under the Apache License 2.0 that is given below.
"""


def cargo(*words: str) -> str:
    return subprocess.check_output(["cargo", *words, "--locked"], encoding="utf-8")


def linked_crates(target: str) -> list[Crate]:
    tree = cargo("tree", "--edges=normal,no-proc-macro", "--prefix=none", f"--target={target}")
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    crates = json.loads(cargo("metadata", "--format-version=1", f"--filter-platform={target}"))
    others = (crate for crate in crates["packages"] if crate["source"])
    return [crate for crate in others if (crate["name"], "v" + crate["version"]) in linked]


def is_notice(path: Path) -> bool:
    """Whether a path within a crate is that of a notice: its own, or one for code or fonts in it."""
    if NOT_LINKED & set(path.parts) or path.suffix == ".rs":
        return False
    is_for_font = path.parts[0] == "fonts" and path.suffix == ".txt"
    return is_for_font or any(map(NOTICE_NAME.match, (path.name, path.parent.name)))


def notices(crate: Crate) -> list[str]:
    folder, licence = Path(crate["manifest_path"]).parent, crate["license"] or ""
    found = sorted(
        path for path in folder.rglob("*") if path.is_file() and is_notice(path.relative_to(folder))
    )
    # Some crates are published without their own licence's text.
    if all(path.parent != folder for path in found) and licence not in NOTHING_OWED:
        if "Apache-2.0" in licence:
            found.append(APACHE)
        elif not found:
            sys.exit(f"{crate['name']} is under {licence}, and has no text of it.")
    return [path.read_text("utf-8", "replace").strip() for path in found]


def main() -> None:
    owners = defaultdict(list)
    print(PREFACE)
    for crate in linked_crates(sys.argv[1]):
        name = f"{crate['name']} {crate['version']}"
        authors = ", ".join(author.split(" <")[0] for author in crate["authors"])
        print(
            "; ".join(filter(None, [f"{name}: {crate['license']}", authors, crate["repository"]]))
        )
        for text in dict.fromkeys(notices(crate)):
            owners[text].append(name)
    for text, names in owners.items():
        print("", "=" * 80, f"For {', '.join(names)}:", "=" * 80, "", text, sep="\n")


if __name__ == "__main__":
    main()
