"""Lists what a card holds, as CSV. Usage: contents.py ROOT_FOLDER KERNEL_PACKAGES_FOLDER"""

import csv
import re
import sys
from collections.abc import Iterator
from email import message_from_string
from importlib.metadata import Distribution
from pathlib import Path

_Row = tuple[str, str, str, str, str]


def _from_debian(root: Path, others: Path) -> Iterator[_Row]:
    files = root / "var/lib/dpkg/status", *others.iterdir()
    stanzas = (part for file in files for part in file.read_text("utf-8").strip().split("\n\n"))
    for package in map(message_from_string, stanzas):
        place = f"usr/share/doc/{package['Package']}/copyright"
        text = (root / place).read_text("utf-8", "replace")
        # Older packages give their terms only in prose.
        names = re.findall(r"^License: *(\S.*?) *$", text, re.MULTILINE) or ["See the text"]
        licences = "; ".join(dict.fromkeys(names))
        yield package["Package"], package["Version"], "Debian", licences, f"/{place}"


def _from_python(root: Path) -> Iterator[_Row]:
    (folder,) = root.glob("opt/span-kiosk/a/lib/*/site-packages")
    for place in folder.glob("*.dist-info"):
        about = Distribution.at(place).metadata
        listed = [c.split(" :: ")[-1] for c in about.get_all("Classifier", []) if "License ::" in c]
        stated = about.get_all("License-Expression") or listed or about.get_all("License", [])
        licences = "; ".join(name.partition("\n")[0] for name in stated) or "See the text"
        yield about["Name"], about["Version"], "Python", licences, f"/{place.relative_to(root)}"


if __name__ == "__main__":
    tree, kernel_packages = map(Path, sys.argv[1:])
    table = csv.writer(sys.stdout)
    table.writerow(["package", "version", "from", "licences", "text_on_the_card"])
    table.writerows(sorted({*_from_debian(tree, kernel_packages), *_from_python(tree)}))
