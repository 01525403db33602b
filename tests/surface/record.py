"""Lists every public name of a release, for `released.txt`.

Run it with that release's checkout as the working folder: `python PATH/TO/record.py`.
"""

import ast
import importlib
import inspect
import sys
from pathlib import Path


def outline(function):
    """Its parameters, with `=` after those that may be left out, such as `(a, b=, *, c=)`."""
    try:
        parameters = inspect.signature(function).parameters.values()
    except ValueError:  # A class that takes whatever its built-in base does.
        return ""
    bare = [
        one.replace(annotation=one.empty, default=one.empty if one.default is one.empty else ...)
        for one in parameters
    ]
    return str(inspect.Signature(bare)).replace("Ellipsis", "").replace("...", "")


def _defined_in(statements):
    for node in statements:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            yield node.name, node
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            for target in getattr(node, "targets", None) or [node.target]:
                names = (one for one in ast.walk(target) if isinstance(one, ast.Name))
                yield from ((one.id, node) for one in names)


def _lines(owner, prefix, statements):
    for name, node in _defined_in(statements):
        if name.startswith("_") or not hasattr(owner, name):
            continue
        value = getattr(owner, name)
        is_enum = inspect.isclass(value) and hasattr(value, "__members__")
        is_called = isinstance(node, ast.FunctionDef | ast.ClassDef) and callable(value)
        yield f"{prefix}{name}{outline(value) if is_called and not is_enum else ''}"
        if isinstance(node, ast.ClassDef):
            yield from _lines(value, f"{prefix}{name}.", node.body)


def main():
    sys.path.insert(0, "")
    for path in sorted([*Path("hardware").rglob("*.py"), *Path("kiosk").rglob("*.py")]):
        name = ".".join(path.with_suffix("").parts).removesuffix(".__init__")
        if not any(part.startswith("_") for part in name.split(".")):
            statements = ast.parse(path.read_text(encoding="utf-8")).body
            lines = _lines(importlib.import_module(name), f"{name}:", statements)
            print(*(list(lines) or [f"{name}:"]), sep="\n")


if __name__ == "__main__":
    main()
