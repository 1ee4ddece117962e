"""Leaving out, or putting off, the modules that our libraries import and seldom use."""

import builtins
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from importlib.util import find_spec, module_from_spec
from operator import attrgetter
from types import ModuleType

# PySide compiles these from source at every start. They word a TypeError, or write type stubs.
_SIGNATURE_MODULES = {
    "shibokensupport.signature": ("mapping", "errorhandler", "importhandler", "layout", "parser"),
    "shibokensupport.signature.lib": ("enum_sig", "pyi_generator", "tool"),
}
_MAPPING = "shibokensupport.signature.mapping"
_ERRORS = "shibokensupport.signature.errorhandler"


def skip_pydantic_plugins() -> None:
    """We have none. pydantic's own switch for this still imports all of `importlib.metadata`."""
    loader = ModuleType("pydantic.plugin._loader")
    vars(loader).update(get_plugins=tuple)
    sys.modules.setdefault(loader.__name__, loader)


def postpone_pictures_and_shaping() -> None:
    """ReportLab imports these for every PDF. Call this only in a process that has one thread."""
    _postpone("PIL.Image")
    _postpone("uharfbuzz")


@contextmanager
def postponing_signatures() -> Iterator[None]:
    """Import shiboken6, PySide's binding library, in this and before PySide6 itself.

    PySide then sets no import hook either, which would read the source of every later import.
    """
    plain_import = builtins.__import__

    def postponing_import(
        name: str,
        globals: Mapping[str, object] | None = None,
        locals: Mapping[str, object] | None = None,
        fromlist: Sequence[str] | None = (),
        level: int = 0,
    ) -> ModuleType:
        for child in fromlist or ():
            if child in _SIGNATURE_MODULES.get(name, ()):
                _postpone(f"{name}.{child}")
        return plain_import(name, globals, locals, fromlist, level)

    builtins.__import__ = postponing_import
    try:
        yield
    finally:
        builtins.__import__ = plain_import
    # PySide takes this straight from the module's namespace, and aborts if it isn't there.
    vars(sys.modules[_MAPPING]).setdefault("update_mapping", _run_and_update_mapping)
    # It asks this whenever the `__doc__` of any built-in function is read, as pydantic does.
    vars(sys.modules[_ERRORS]).setdefault("make_helptext", attrgetter("__doc__"))


def _run_and_update_mapping() -> None:
    mapping = sys.modules[_MAPPING]
    mapping.__getattr__("update_mapping")()


def _postpone(name: str) -> None:
    """Count a module as imported, but run its code only when something is first asked of it.

    `importlib.util.LazyLoader` would run it at the next `import` statement that names it.
    """
    if name in sys.modules:
        return
    spec = find_spec(name)
    assert spec and spec.loader
    module, run = module_from_spec(spec), spec.loader.exec_module

    def run_and_get(attribute: str) -> object:
        del vars(module)["__getattr__"]
        run(module)
        return getattr(module, attribute)

    vars(module).update(__getattr__=run_and_get)
    sys.modules[name] = module
    package, _, child = name.rpartition(".")
    if package:
        setattr(sys.modules[package], child, module)
