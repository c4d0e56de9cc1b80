"""Writes what goes into a kernel's holes, as LLVM's text: constants, and a program with its loop written out."""

from collections.abc import Iterable, Iterator, Mapping

from analyzer.engine.jit.holes import SURELY
from analyzer.kit.fixed import Program

SMALL = 200  # orders. So short a program is copied into the engine's own loop
LOST = -99  # as a status, which numba turns into a SystemError
IF_KNOWN = f"""declare i1 @llvm.is.constant.i1(i1)
define i1 @{SURELY}(i1 %holds) alwaysinline {{
  %is.known = call i1 @llvm.is.constant.i1(i1 %holds)
  %surely = and i1 %is.known, %holds
  ret i1 %surely
}}
"""


def constant(name: str, data: bytes) -> str:
    """The zeros at its end are not spelt out."""
    head = data.rstrip(b"\0")
    first, rest = f"[{len(head)} x i8]", f"[{len(data) - len(head)} x i8]"
    spelt = "".join(f"\\{byte:02x}" for byte in head)
    return f'@"{name}" = constant <{{{first}, {rest}}}> <{{{first} c"{spelt}", {rest} zeroinitializer}}>, align 64\n'


def filled_holes(constants: Mapping[str, bytes]) -> str:
    return IF_KNOWN + "".join(
        constant(f"{hole}.value", data) + f'define ptr @"{hole}"(ptr %p) alwaysinline {{ ret ptr @"{hole}.value" }}\n'
        for hole, data in constants.items()
    )


def written_out(program: Program) -> str:
    """Each order is a call of `follow` on a constant. LLVM then keeps only the part of it that this order needs.

    A compiled rule returns a status, and writes its result to its first argument.
    """
    parameters = "ptr %result, ptr %error, ptr %state, ptr %rules, i64 %first, i64 %a, i64 %b, ptr %dice"
    return f"""{constant("orders", program.orders.tobytes())}
declare i32 @follow(ptr, ptr, ptr, ptr, ptr, i64, i64, i64, ptr)
define i32 @loop({parameters}) {"alwaysinline" if len(program.orders) <= SMALL else "noinline"} {{
  %at.cell = alloca [3 x i64]
  %a.cell = getelementptr i64, ptr %at.cell, i64 1
  %b.cell = getelementptr i64, ptr %at.cell, i64 2
  store i64 %first, ptr %at.cell
  store i64 %a, ptr %a.cell
  store i64 %b, ptr %b.cell
  br label %enter
enter:
  %at = load i64, ptr %at.cell
  switch i64 %at, label %leave [{cases(program.entries)}]
{"".join(blocks(program))}leave:
  %last = load i64, ptr %at.cell
  %answer = load i64, ptr %a.cell
  store i64 %answer, ptr %result
  %is.over = icmp slt i64 %last, 0
  %status = select i1 %is.over, i32 0, i32 {LOST}
  ret i32 %status
}}
"""


def cases(orders: Iterable[int]) -> str:
    return " ".join(f"i64 {at}, label %order{at}" for at in dict.fromkeys(orders))


def blocks(program: Program) -> Iterator[str]:
    for at in range(len(program.orders)):
        onward, order = program.onward(at), f"getelementptr (i8, ptr @orders, i64 {at * program.orders.itemsize})"
        yield f"""order{at}:
  %a{at} = load i64, ptr %a.cell
  %b{at} = load i64, ptr %b.cell
  %status{at} = call i32 @follow(
    ptr %at.cell, ptr %error, ptr %state, ptr %rules, ptr {order}, i64 {at}, i64 %a{at}, i64 %b{at}, ptr %dice)
  %fine{at} = icmp eq i32 %status{at}, 0
  br i1 %fine{at}, label %after{at}, label %failed{at}
failed{at}:
  ret i32 %status{at}
after{at}:
  %next{at} = load i64, ptr %at.cell
  switch i64 %next{at}, label %{"enter" if onward is None else "leave"} [{cases(onward or ())}]
"""
