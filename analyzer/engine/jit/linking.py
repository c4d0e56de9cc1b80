"""Optimises a game's rules once, as a whole.

Left alone, numba optimises each rule and emits its machine code again inside every caller, so compiling
grows with the depth of the calls. Here a rule stays as it was written until a kernel links it in. This is
the only use of numba's private classes, and a test checks that the games are the same without it.
"""

from typing import Any

from llvmlite import binding as llvm
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler


class LinkedLater(JITCodeLibrary):  # type: ignore[misc]
    _final_module: Any

    def _optimize_functions(self, module: Any) -> None:
        """numba sets up its passes for every function that a rule merely declares, too."""
        module.data_layout = self._codegen._data_layout
        for function in module.functions:
            if not function.is_declaration:
                passes, builder = self._codegen._function_pass_manager()
                passes.run(function, builder)

    def finalize(self) -> None:
        """numba must still find a finished module, with the variable in which it keeps the rule's globals."""
        self.set_aside = self._final_module
        names = [found.name for found in self.set_aside.global_variables if "NumbaEnv" in found.name]
        stub = "".join(f'@"{name}" = common global ptr null\n' for name in names)
        self._final_module = llvm.parse_assembly(str(self._codegen._create_empty_module(self.name)) + stub)
        self._finalize_final_module()

    def _get_module_for_linking(self) -> Any:
        module = self.set_aside.clone()
        reached, waiting = {}, list(self._linking_libraries)
        while waiting:
            library = waiting.pop()
            if library not in reached and library is not self:
                reached[library] = isinstance(library, LinkedLater)
                waiting += library._linking_libraries if reached[library] else []
        # numba's own functions go last, since LLVM drops one that nothing linked so far calls.
        for library in sorted(reached, key=lambda library: not reached[library]):
            module.link_in(library.set_aside if reached[library] else library._get_module_for_linking(), preserve=True)
        # Only this rule is called from outside. LLVM may then change how the others are called, or inline them whole.
        own = {function.name for function in self.set_aside.functions if not function.is_declaration}
        for function in module.functions:
            if not function.is_declaration and function.linkage != llvm.Linkage.internal:
                is_shared = function.name in own or function.name.startswith("hole.")
                function.linkage = "linkonce_odr" if is_shared else "internal"
        return module


class RuleCompiler(Compiler):  # type: ignore[misc]
    def __init__(self, typing: Any, target: Any, library: Any, *rest: Any) -> None:
        super().__init__(typing, target, LinkedLater(target.codegen(), "rule"), *rest)


class KernelLibrary(JITCodeLibrary):  # type: ignore[misc]
    """It keeps the whole kernel as it was before LLVM optimised it, while it still has its holes."""

    def _optimize_final_module(self) -> None:
        self.template = self._final_module.as_bitcode()
        super()._optimize_final_module()


class KernelCompiler(Compiler):  # type: ignore[misc]
    def __init__(self, typing: Any, target: Any, library: Any, *rest: Any) -> None:
        super().__init__(typing, target, own := KernelLibrary(target.codegen(), "kernel"), *rest)
        own.enable_object_caching()
