"""Fills a kernel's holes, and turns it into machine code. As a script, it does that in a process of its own.

It imports nothing of the analyser's, nor numba, so that it starts at once.
"""

import pickle
import re
import sys
from typing import Any, NamedTuple

from llvmlite import binding as llvm

ENTRY, ENVIRONMENT = "special_kernel", "special_environment"
NUMBAS = ("_ZN7cpython", "_ZN08NumbaEnv")  # how numba's names for those two start
UNROLL_THRESHOLD = 20_000  # so that a loop over a fixed script is written out. A program of orders is already


class Target(NamedTuple):
    triple: str
    cpu: str
    features: str

    def machine(self) -> Any:
        """As numba sets up its own."""
        llvm.initialize_all_targets()
        llvm.initialize_all_asmprinters()
        reloc = "static" if self.triple.startswith("x86") else "default"
        target = llvm.Target.from_triple(self.triple)
        return target.create_target_machine(self.cpu, self.features, opt=2, reloc=reloc, jit=True)


def build(
    template: bytes,
    holes: str,
    apart: str,
    orders: str,
    loop: str,
    inlined: list[str],
    kernel: str,
    target: tuple[str, str, str],
) -> bytes:
    """Returns an object file, which offers only the `kernel`'s entry from Python, and its environment.

    `holes` and `orders` are LLVM's text. The second has a function `loop`, for the place of each rule whose symbol
    holds that name. It calls `follow`, which is the rule whose symbol holds the first name in `inlined`.
    """
    module, machine = llvm.parse_bitcode(template), Target(*target).machine()
    module = llvm.parse_assembly(kept_apart(str(module), apart)) if apart else module
    module.triple, module.data_layout = target[0], str(machine.target_data)
    tuning = llvm.create_pipeline_tuning_options(speed_level=2)
    tuning.slp_vectorization = False

    def add(text: str, outside: list[str]) -> None:
        """Then inlines, and drops all that the symbols `outside` do not reach."""
        more = llvm.parse_assembly(text)
        more.triple, more.data_layout = module.triple, module.data_layout
        module.link_in(more)
        for symbol in (*module.functions, *module.global_variables):
            if not symbol.is_declaration:
                linkage = "external" if symbol.name in outside else "internal"
                symbol.linkage = "weak_any" if symbol.name in loops else linkage  # a weak one can still be replaced
        passes = llvm.create_new_module_pass_manager()
        for name in ("always_inliner", "global_dead_code_eliminate", "sroa", "sccp", "simplify_cfg"):
            getattr(passes, f"add_{name}_pass")()
        passes.run(module, llvm.create_pass_builder(machine, tuning))

    # numba's own names hold a serial number, and the template may come from another process than the kernel in use.
    kept = [ENTRY, ENVIRONMENT]
    for name, start, symbols in zip(kept, NUMBAS, (module.functions, module.global_variables), strict=True):
        (symbol,) = (each for each in symbols if each.name.startswith(start) and kernel in each.name)
        symbol.name = name
    defined = [function for function in module.functions if not function.is_declaration]
    for function in defined:
        if any(name in function.name for name in inlined):
            function.add_function_attribute("alwaysinline")
    loops = [function.name for function in defined if loop and loop in function.name]
    follow = [function.name for function in defined if inlined and inlined[0] in function.name][:1]
    add(holes, [*kept, *follow])  # first, so that an order's fields are plain loads, which fold as it is inlined
    if orders:
        text, loops = orders.replace("@follow(", f'@"{follow[0]}"(') + "".join(map(forwarding, loops)), []
        add(text, kept)
    module.verify()
    builder = llvm.create_pass_builder(machine, tuning)
    builder.getModulePassManager().run(module, builder)
    return machine.emit_object(module)


def kept_apart(text: str, rule: str) -> str:
    """Promises that no two of this rule's records overlap. LLVM can then keep more of them in registers."""
    heading = rf"(?m)^define [^(]*{re.escape(rule)}.*"
    return re.sub(heading, lambda found: re.sub(r"(%arg\.(state|rules|table|dice)[,)])", r"noalias \1", found[0]), text)


def forwarding(name: str) -> str:
    parameters = "ptr %result, ptr %error, ptr %state, ptr %rules, i64 %at, i64 %a, i64 %b, ptr %dice"
    return f"""
define i32 @"{name}"({parameters}) alwaysinline {{
  %status = call i32 @loop({parameters})
  ret i32 %status
}}
"""


def set_options(has_orders: bool) -> None:
    """They hold for the whole process. A game's loops are short, so one of unknown length is best left as it is."""
    llvm.set_option("", "-unroll-runtime=false")
    if not has_orders:
        llvm.set_option("", f"-unroll-threshold={UNROLL_THRESHOLD}")


if __name__ == "__main__":
    arguments = pickle.load(sys.stdin.buffer)
    set_options(has_orders=bool(arguments[3]))
    sys.stdout.buffer.write(build(*arguments))
