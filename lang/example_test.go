package lang_test

import (
	"context"
	"fmt"
	"log"

	"github.com/satin/satin/lang"
)

func ExampleValue_Shape() {
	program, err := lang.Parse(context.Background(), "f.mlir", `
func.func @f(%x: tensor<?x4xf32>) -> tensor<?xf32> {
  %flat = tensor.collapse_shape %x [[0, 1]] : tensor<?x4xf32> into tensor<?xf32>
  return %flat : tensor<?xf32>
}`)
	if err != nil {
		log.Fatal(err)
	}
	for _, v := range program.Values() {
		fmt.Printf("%s %q\n", v.Name(), v.Shape())
	}
	// Output:
	// %x ["dim(%x, 0)" "4"]
	// %flat ["4 * dim(%x, 0)"]
}

func ExampleValue_CanFoldCast() {
	program, err := lang.Parse(context.Background(), "f.mlir", `
func.func @f(%x: tensor<?x4xf32>) -> (tensor<?x?xf32>, tensor<2x4xf32>) {
  %forgets = tensor.cast %x : tensor<?x4xf32> to tensor<?x?xf32>
  %asserts = tensor.cast %x : tensor<?x4xf32> to tensor<2x4xf32>
  return %forgets, %asserts : tensor<?x?xf32>, tensor<2x4xf32>
}`)
	if err != nil {
		log.Fatal(err)
	}
	for _, v := range program.Values()[1:] {
		fmt.Println(v.Name(), v.CanFoldCast())
	}
	// Output:
	// %forgets true
	// %asserts false
}
