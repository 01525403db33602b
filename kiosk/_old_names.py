"""Keeps every released name importable from where it was. The one table of what has moved."""

import importlib
import pkgutil
import sys
from collections.abc import Callable, Sequence
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType
from typing import Any

# The old name, and what it stands for now. There are three kinds:
#   a module or package             the old name imports the very same module
#   module:name                     looked up when the module itself lacks it
#   module:Class.name               a property, whose value the function on the right gives
MOVED = {
    "kiosk.app": "kiosk.loop.app",
    "kiosk.checks": "kiosk.upkeep.checks",
    "kiosk.errors": "kiosk.common.errors",
    "kiosk.files": "kiosk.common.files",
    "kiosk.languages": "kiosk.exhibit.languages",
    "kiosk.places": "kiosk.settings.places",
    "kiosk.progress": "kiosk.common.progress",
    "kiosk.projector": "kiosk.loop.projector",
    "kiosk.screens.visitor.arcade.board": "kiosk.screens.visitor.board",
    "kiosk.screens.visitor.arcade": "kiosk.games.arcade",
    "kiosk.screens.visitor.digit_span": "kiosk.games.digit_span",
    "kiosk.screens.visitor.number_memory": "kiosk.games.number_memory.screens",
    "kiosk.screens.visitor.operation_span": "kiosk.games.operation_span.screens",
    "kiosk.screens.visitor.profile": "kiosk.games.profile",
    "kiosk.screens.visitor.symbol_speed": "kiosk.games.symbol_speed.screens",
    "kiosk.stage": "kiosk.loop.stage",
    "kiosk.task_names": "kiosk.catalog.names",
    "kiosk.tasks.lessons": "kiosk.catalog.lessons",
    "kiosk.trace": "kiosk.play.trace",
    "kiosk.words": "kiosk.common.words",
    "kiosk.games.digit_span.flow:visitors_rules": "kiosk.games.digit_span.spec:visitors_rules",
    "kiosk.records.export.order:Order": "kiosk.records.export.order:ExportRequest",
    "kiosk.screens.staff.entry:Knock": "kiosk.screens.staff.entry:StaffKeySequence",
    "kiosk.screens.visitor.demo:CLEAN_RUN": "kiosk.screens._navigator:CLEAN_RUN",
    "kiosk.screens.visitor.tips:strategy_tip": "kiosk.games.profile.arithmetic:strategy_tip",
    "kiosk.settings.model:ArcadeSettings": "kiosk.games.arcade.spec:ArcadeSettings",
    "kiosk.settings.model:DigitSpanSettings": "kiosk.games.digit_span.spec:DigitSpanSettings",
    "kiosk.catalog.lessons:Condition.grouped": "kiosk.games.digit_span.spec:_grouped_of",
    "kiosk.catalog.lessons:Condition.procedure": "kiosk.games.digit_span.spec:_procedure_of",
    "kiosk.catalog.lessons:Condition.rate_ms": "kiosk.games.digit_span.spec:_rate_ms_of",
    "kiosk.catalog.lessons:Condition.rules": "kiosk.games.digit_span.spec:_rules_of",
}

_MODULES = {old: new for old, new in MOVED.items() if ":" not in old}
_WITH_OLD_MEMBERS = {old.split(":")[0] for old in MOVED if ":" in old}


def install() -> None:
    if not any(isinstance(finder, _Finder) for finder in sys.meta_path):
        sys.meta_path.insert(0, _Finder())


class _Finder:
    """Takes part in an import only if the table names the module."""

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        for old, new in _MODULES.items():  # A module is listed before its package.
            if name == old or name.startswith(f"{old}."):
                return ModuleSpec(name, _Alias(new + name.removeprefix(old)))  # type: ignore[arg-type]
        if name in _WITH_OLD_MEMBERS and (spec := PathFinder.find_spec(name, path)) and spec.loader:
            run = spec.loader.exec_module

            def run_and_add_old_members(module: ModuleType) -> None:
                run(module)
                _add_old_members(module)

            spec.loader.exec_module = run_and_add_old_members  # type: ignore[method-assign]
            return spec
        return None


class _Alias:
    """Loads a module by putting another in its place, so that the two names share everything."""

    def __init__(self, new_name: str) -> None:
        self._new_name = new_name

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = importlib.import_module(self._new_name)


def _add_old_members(module: ModuleType) -> None:
    prefix = f"{module.__name__}:"
    own = {old.removeprefix(prefix): new for old, new in MOVED.items() if old.startswith(prefix)}

    def look_up(name: str) -> Any:
        if name not in own:
            raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")
        return pkgutil.resolve_name(own[name])

    vars(module)["__getattr__"] = look_up
    for old, new in own.items():
        class_name, _, attribute = old.partition(".")
        if attribute:
            setattr(getattr(module, class_name), attribute, property(_calling(new)))


def _calling(function_name: str) -> Callable[[object], Any]:
    return lambda instance: pkgutil.resolve_name(function_name)(instance)
