"""The `__init__` of a dataclass, without compiling one for every class."""

from dataclasses import MISSING, fields
from functools import cache
from types import CodeType, FunctionType
from typing import Any, NamedTuple


class _Parameter(NamedTuple):
    by_name_only: bool
    has_factory: bool


def initializer_for(cls: Any) -> FunctionType:
    """Make what `dataclass` would. Classes of one shape share their code, under other names."""
    in_order = sorted(fields(cls), key=lambda field: field.kw_only is True)
    shape = tuple(_Parameter(f.kw_only is True, f.default_factory is not MISSING) for f in in_order)
    template = _template(shape, hasattr(cls, "__post_init__"))
    names = {f"_{number}": field.name for number, field in enumerate(in_order)}
    code = template.replace(
        co_varnames=tuple(names.get(name, name) for name in template.co_varnames),
        co_names=tuple(names.get(name, name) for name in template.co_names),
        co_qualname=f"{cls.__qualname__}.__init__",
    )
    factories = [field.default_factory for field in in_order]
    function = FunctionType(code, {"FACTORIES": factories, "MISSING": MISSING})
    # A field that has a factory defaults to MISSING.
    optional = [f for f in in_order if f.default is not MISSING or f.default_factory is not MISSING]
    function.__defaults__ = tuple(field.default for field in optional if not field.kw_only)
    function.__kwdefaults__ = {field.name: field.default for field in optional if field.kw_only}
    return function


@cache
def _template(shape: tuple[_Parameter, ...], has_post_init: bool) -> CodeType:
    """Compile an `__init__` whose fields are called _0, _1 and so on."""
    parameters, lines = ["self"], ["pass"]
    for number, parameter in enumerate(shape):
        name = f"_{number}"
        if parameter.by_name_only and "*" not in parameters:
            parameters.append("*")
        parameters.append(name)
        if parameter.has_factory:
            lines.append(f"self.{name} = FACTORIES[{number}]() if {name} is MISSING else {name}")
        else:
            lines.append(f"self.{name} = {name}")
    if has_post_init:
        lines.append("self.__post_init__()")
    source = f"def __init__({', '.join(parameters)}): {'; '.join(lines)}"
    constants = compile(source, "<record>", "exec").co_consts
    return next(each for each in constants if isinstance(each, CodeType))
