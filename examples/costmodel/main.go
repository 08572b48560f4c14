// Costmodel optimizes one program for two machines.
package main

import (
	"context"
	"fmt"
	"io"
	"log"

	"github.com/satin/satin"
	"github.com/satin/satin/cost"
)

const program = `func.func @f() -> tensor<4x4xi8> {
  %zero = arith.constant 0 : i8
  %weights = arith.constant dense<[[1, 2], [3, 4]]> : tensor<2x2xi8>
  %padded = tensor.pad %weights low[1, 1] high[1, 1] {
  ^bb0(%i: index, %j: index):
    tensor.yield %zero : i8
  } : tensor<2x2xi8> to tensor<4x4xi8>
  return %padded : tensor<4x4xi8>
}`

// smallFlash is a machine on which a stored byte is dearer than a moved one.
type smallFlash struct{}

func (smallFlash) Cost(op cost.Op) float64 {
	return cost.LatePads().Cost(op) + 10*op.ConstantBytes
}

func main() {
	for _, model := range []cost.Model{cost.LatePads(), smallFlash{}} {
		report, err := satin.Optimize(context.Background(), io.Discard, "pad.mlir", program, satin.Options{Cost: model})
		if err != nil {
			log.Fatal(err)
		}
		fmt.Printf("%T: %.0f bytes stored, %.0f moved\n", model, report.After.ConstantBytes, report.After.Bytes)
	}
}
