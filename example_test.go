package satin_test

import (
	"context"
	"fmt"
	"log"
	"os"

	"github.com/satin/satin"
)

func ExampleOptimize() {
	const text = `func.func @f(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %flat = tensor.collapse_shape %x [[0, 1]] : tensor<2x3xf32> into tensor<6xf32>
  %back = tensor.expand_shape %flat [[0, 1]] output_shape [2, 3] : tensor<6xf32> into tensor<2x3xf32>
  return %back : tensor<2x3xf32>
}
`
	report, err := satin.Optimize(context.Background(), os.Stdout, "f.mlir", text, satin.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s: from %d ops to %d\n", report.Stop, report.Before.Ops, report.After.Ops)
	// Output:
	// func.func @f(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
	//   return %x : tensor<2x3xf32>
	// }
	// saturated: from 2 ops to 0
}
