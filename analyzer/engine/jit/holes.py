"""Places in a kernel where a constant can later be put.

A hole is a tiny function that is given the address of a field, and returns it. Code that is compiled for one set of
rules has another function of that name, which returns the address of a constant.
"""

import hashlib
from functools import cache
from typing import Any

from llvmlite import ir

WHOLE, SURELY = "hole.rules", "hole.surely"
BYTES = ir.IntType(8).as_pointer()


@cache
def name_of(layout: Any) -> str:
    """The same whether or not numba has had the layout in its hands."""

    def parts(each: Any) -> object:
        if each.subdtype:
            return each.shape, parts(each.base)
        return [(name, parts(each[name])) for name in each.names] if each.names else each.kind

    return hashlib.sha256(repr(parts(layout)).encode()).hexdigest()[:12]


def of_field(layout: Any, field: str) -> str:
    return f"hole.{name_of(layout)}.{field}"


def through(builder: Any, name: str, address: Any) -> Any:
    return call(builder, name, builder.bitcast(address, BYTES), None)


def surely(builder: Any, holds: Any) -> Any:
    """False, until it is filled."""
    return call(builder, SURELY, holds, holds.type(0))


def call(builder: Any, name: str, given: Any, usual: Any) -> Any:
    if name not in builder.module.globals:
        hole = ir.Function(builder.module, ir.FunctionType(given.type, [given.type]), name)
        hole.linkage = "linkonce_odr"
        hole.attributes.add("alwaysinline")
        ir.IRBuilder(hole.append_basic_block()).ret(hole.args[0] if usual is None else usual)
    return builder.call(builder.module.globals[name], [given])
