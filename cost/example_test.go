package cost_test

import (
	"fmt"
	"log"

	"github.com/satin/satin/cost"
)

func ExampleParse() {
	// Launching an op is as dear as moving 64 bytes.
	model, err := cost.Parse("late-pads,ops=64")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(model.Cost(cost.Op{Name: "tensor.pad", Bytes: 1000, Count: 1}))
	// Output: 1064
}

// slowTransposes is a machine on which a transpose runs at a quarter of the bandwidth.
type slowTransposes struct{ cost.Weights }

func (m slowTransposes) Cost(op cost.Op) float64 {
	if op.Name == "linalg.transpose" {
		op.Bytes *= 4
	}
	return m.Weights.Cost(op)
}

func ExampleModel() {
	var model cost.Model = slowTransposes{cost.Weights{Bytes: 1}}
	fmt.Println(model.Cost(cost.Op{Name: "tensor.pad", Bytes: 100}), model.Cost(cost.Op{Name: "linalg.transpose", Bytes: 100}))
	// Output: 100 400
}
