"""The kernel as WebAssembly: Numba's own code for it, given to another back end of the same LLVM.

`build_kernel` runs this file in a process of its own, as Numba's settings are read only once.
"""

import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from zipfile import ZipFile

from ..solver.kernel.shapes import PAIR_PRODUCTS, TILE
from ..solver.wasm import MODULE, SIGNATURES, Argument
from .downloads import LINKER, fetched, run

_TRIPLE = "wasm32-unknown-emscripten"
#: Safari has had them all since 16.4.
_FEATURES = "+mutable-globals,+bulk-memory,+sign-ext,+nontrapping-fptoint,+simd128"
#: Numba must not optimise the code, as that would tie it to this machine and its 64-bit pointers.
_UNOPTIMISED = {"NUMBA_OPT": "0", "NUMBA_CPU_NAME": "generic", "NUMBA_CPU_FEATURES": ""}
_OBJECT = "kernel.o"


def build_kernel() -> dict[str, bytes]:
    """The files that `solver/wasm.py` loads."""
    with TemporaryDirectory() as folder, ZipFile(fetched(LINKER)) as wheel:
        stage = Path(folder)
        [program] = (name for name in wheel.namelist() if name in ("ziglang/zig", "ziglang/zig.exe"))
        (zig := Path(wheel.extract(program, stage))).chmod(0o700)
        run([sys.executable, "-m", __name__], stage, NUMBA_CACHE_DIR=folder, **_UNOPTIMISED)
        exports = [f"--export={name}" for name in json.loads((stage / SIGNATURES).read_bytes())]
        options = "-shared", "--experimental-pic", "--strip-debug", "--unresolved-symbols=report-all"
        run([str(zig), "wasm-ld", *options, *exports, _OBJECT, "-o", MODULE], stage)
        return {name: (stage / name).read_bytes() for name in (MODULE, SIGNATURES)}


def _compile_here() -> None:
    import llvmlite.binding as llvm

    from ..solver.kernel import entries

    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    machine = llvm.Target.from_triple(_TRIPLE).create_target_machine(
        cpu="mvp", features=_FEATURES, opt=3, reloc="pic", codemodel="default"
    )
    modules, signatures = [llvm.parse_assembly(_pair_products())], {}
    for name in entries.__all__:
        [compiled] = getattr(entries, name).overloads.values()
        code, inner = compiled.library.get_llvm_str(), compiled.fndesc.llvm_func_name
        takes = [str(each.type) for each in llvm.parse_assembly(code).get_function(inner).arguments]
        modules.append(llvm.parse_assembly(code + _door(name, inner, takes)))
        signatures[name] = list(map(_argument, compiled.signature.args))
    for module in modules:
        module.triple, module.data_layout = _TRIPLE, str(machine.target_data)
    whole, *others = modules
    for other in others:
        whole.link_in(other)
    for each in *whole.functions, *whole.global_variables:
        if not each.is_declaration and each.name not in signatures:
            each.linkage = "internal"  # The wrappers for CPython then fall away.
    passes = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(speed_level=3))
    passes.getModulePassManager().run(whole, passes)
    Path(_OBJECT).write_bytes(machine.emit_object(whole))
    Path(SIGNATURES).write_text(json.dumps(signatures), encoding="utf-8")


def _door(name: str, inner: str, takes: list[str]) -> str:
    """Calls `inner` with arguments from one block of 64-bit words, as ctypes is slow to pass each alone.

    The first two that it takes are places for its result and for an exception.
    """
    lines, arguments = ["%result = alloca i64", "%raised = alloca i64"], ["ptr %result", "ptr %raised"]
    for place, kind in enumerate(takes[2:]):
        lines += [f"%at{place} = getelementptr i64, ptr %words, i32 {place}"]
        lines += [f"%word{place} = load {kind}, ptr %at{place}, align 1"]
        arguments.append(f"{kind} %word{place}")
    lines += [f'%status = call i32 @"{inner}"({", ".join(arguments)})', "ret i32 %status"]
    return "\n".join([f"define i32 @{name}(ptr %words) {{", *lines, "}"])


def _pair_products() -> str:
    """With WebAssembly's own instruction, which the optimiser does not find in `kernel/vectors.py`."""
    pairs, sums, lines, so_far = f"<{2 * TILE} x i16>", f"<{TILE} x i32>", [], "poison"
    for at in range(0, TILE, 4):
        lines += [
            *(f"%{v}{at} = call <8 x i16> @llvm.vector.extract({pairs} %{v}, i64 {2 * at})" for v in "ab"),
            f"%dot{at} = call <4 x i32> @llvm.wasm.dot(<8 x i16> %a{at}, <8 x i16> %b{at})",
            f"%sums{at} = call {sums} @llvm.vector.insert({sums} {so_far}, <4 x i32> %dot{at}, i64 {at})",
        ]
        so_far = f"%sums{at}"
    head = f"define {sums} @{PAIR_PRODUCTS}({pairs} %a, {pairs} %b) alwaysinline {{"
    return "\n".join([head, *lines, f"ret {sums} {so_far}", "}"])


def _argument(kind: Any) -> Argument:
    from numba import types
    from numba.np.numpy_support import as_dtype

    return (as_dtype(kind.dtype).str, kind.ndim) if isinstance(kind, types.Array) else None


if __name__ == "__main__":
    _compile_here()
