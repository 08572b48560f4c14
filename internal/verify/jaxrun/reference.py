"""Runs programs with jaxlib's reference interpreter for StableHLO.

Each line of the input is a JSON object with a module and the arguments of its @main. Each
line of the output has the results, or an error. Tensors are spelled as MLIR's attributes.
"""

import json
import sys

from jaxlib.mlir import ir
from jaxlib.mlir._mlir_libs import _jax_mlir_ext
from jaxlib.mlir.dialects import stablehlo


def copy_scattered(op: ir.Operation) -> ir.WalkResult:
    """The interpreter's scatter overwrites its operand, which other ops may read. So it gets a copy."""
    if op.name == "stablehlo.scatter":
        with ir.InsertionPoint(op), op.location:
            op.operands[0] = stablehlo.reshape(op.operands[0].type, op.operands[0])
    return ir.WalkResult.ADVANCE


def main() -> None:
    context, registry = ir.Context(), ir.DialectRegistry()
    _jax_mlir_ext.register_dialects(registry)
    context.append_dialect_registry(registry)
    stablehlo.register_dialect(context)
    for line in sys.stdin:
        call = json.loads(line)
        try:
            module = ir.Module.parse(call["module"], context)
            module.operation.walk(copy_scattered)
            arguments = [
                ir.Attribute.parse(text, context) for text in call["arguments"] or []
            ]
            answer = json.dumps(
                {
                    "results": [
                        str(result)
                        for result in stablehlo.eval_module(module, arguments)
                    ]
                }
            )
        except (ir.MLIRError, ValueError) as error:
            answer = json.dumps({"error": str(error)})
        print(answer, flush=True)


if __name__ == "__main__":
    main()
