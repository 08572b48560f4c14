package tune

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/hashicorp/go-set/v3"

	"github.com/satin/satin/cost"
	"github.com/satin/satin/internal/lists"
	"github.com/satin/satin/internal/mlir"
	"github.com/satin/satin/internal/optimize"
)

// A kind is a class of ops, as a cost model sees them. Without shapes, it has those of all sizes.
type kind struct{ layout, shapes string }

func kindOf(op cost.Op) kind {
	k := kind{layout: op.Name}
	if op.Name == "linalg.generic" {
		k.layout = string(op.Kind) + " " + op.Name
	}
	var shapes []string
	for _, input := range op.Detail.Inputs {
		if len(input.Map) > 0 {
			k.layout += " [" + join(input.Map, ",") + "]"
		}
		shapes = append(shapes, shapeOf(input))
	}
	if slices.ContainsFunc(op.Detail.Strides, func(stride float64) bool { return stride != 1 }) {
		k.layout += " strides " + join(op.Detail.Strides, ",")
	}
	k.shapes = strings.TrimSpace(strings.Join(shapes, ", ") + " -> " + shapeOf(op.Detail.Result))
	return k
}

func shapeOf(t cost.Tensor) string {
	return strings.TrimPrefix(join(t.Shape, "x")+"x"+t.Element, "x")
}

func join[T int | float64](numbers []T, separator string) string {
	return strings.Join(lists.Map(numbers, func(n T) string { return fmt.Sprintf("%.0f", float64(n)) }), separator)
}

// takesTime reports whether an op does work when the program runs.
func takesTime(op cost.Op) bool {
	return op.Detail != nil && op.Count > 0 && !op.Known && op.Kind != cost.Reshape && op.Kind != cost.Cast
}

// isProduct reports whether an op is one whose speed depends most on its layout.
func isProduct(op cost.Op) bool { return op.Kind == cost.Contraction || op.Kind == cost.Convolution }

// A decision overrules the cost model on one kind of op. Most avoid the kind,
// which gives the model's next choice. One that prefers a layout of a product
// reaches the choices after that: it avoids all other products of equal arithmetic.
type decision struct {
	kind
	// arithmetic is set if the kind is preferred, and has that of its ops.
	arithmetic *set.Set[float64]
}

func (d decision) String() string {
	switch {
	case d.arithmetic != nil:
		return "prefer " + d.layout
	case d.shapes != "":
		return "avoid " + d.layout + ": " + d.shapes
	}
	return "avoid " + d.layout
}

// concerns reports whether the decision is about an op of some kind.
func (d decision) concerns(op cost.Op, k kind) bool {
	if d.arithmetic != nil {
		return isProduct(op) && d.arithmetic.Contains(op.Arithmetic)
	}
	return d.layout == k.layout && (d.shapes == "" || d.shapes == k.shapes)
}

// avoids reports whether the decision is against an op of some kind.
func (d decision) avoids(op cost.Op, k kind) bool {
	return d.concerns(op, k) && (d.arithmetic == nil || d.layout != k.layout)
}

// penalty multiplies the cost of an op that is avoided. It outweighs a few copies around the op's replacement.
const penalty = 16

// mostDepartures keeps the many contractions with more loops than a batched matmul from using up the budget.
const mostDepartures = 2

// A biased model is the user's, with some decisions. It notes the products that it is asked about.
type biased struct {
	cost.Model
	decisions []decision

	mutex   sync.Mutex
	factors map[cost.Op]float64
	// products has their arithmetic, by layout.
	products map[string]*set.Set[float64]
}

func bias(model cost.Model, decisions []decision) *biased {
	return &biased{Model: model, decisions: decisions, factors: map[cost.Op]float64{}, products: map[string]*set.Set[float64]{}}
}

// model returns b as a model that fuses if the user's does.
func (b *biased) model() cost.Model {
	if inner, ok := b.Model.(cost.FusingModel); ok {
		return biasedFusing{b, inner}
	}
	return b
}

func (b *biased) Cost(op cost.Op) float64 { return b.factor(op) * b.Model.Cost(op) }

// factor follows the latest decision that concerns an op.
func (b *biased) factor(op cost.Op) float64 {
	if !takesTime(op) {
		return 1
	}
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if factor, ok := b.factors[op]; ok {
		return factor
	}
	k, factor := kindOf(op), 1.0
	for _, d := range b.decisions {
		if d.avoids(op, k) {
			factor = penalty
		} else if d.concerns(op, k) {
			factor = 1
		}
	}
	if isProduct(op) && op.Departures <= mostDepartures {
		b.products[k.layout] = cmp.Or(b.products[k.layout], set.New[float64](0))
		b.products[k.layout].Insert(op.Arithmetic)
	}
	b.factors[op] = factor
	return factor
}

type biasedFusing struct {
	*biased
	inner cost.FusingModel
}

// Fused keeps what the pair saves, so that no op escapes its penalty by fusing.
func (b biasedFusing) Fused(producer, consumer cost.Op) (float64, bool) {
	together, ok := b.inner.Fused(producer, consumer)
	if !ok {
		return 0, false
	}
	extra := func(op cost.Op) float64 { return b.Cost(op) - b.inner.Cost(op) }
	return together + extra(producer) + extra(consumer), true
}

// A census is a model that lists the ops that take time. It is for one job at a time.
type census struct{ ops []cost.Op }

func (c *census) Cost(op cost.Op) float64 {
	if takesTime(op) {
		c.ops = append(c.ops, op)
	}
	return 0
}

// An option is a decision that might change a program.
type option struct {
	decision
	// stake is the estimated cost of the program's ops that it avoids, and target the layout of the dearest.
	stake  float64
	target string
}

// optionsFor lists the decisions against the ops of a program, given the products that its e-graphs have.
func optionsFor(ctx context.Context, file *mlir.File, config optimize.Config, products map[string]*set.Set[float64]) ([]option, error) {
	model, program := config.Model, &census{}
	config.Model, config.Jobs = program, 1
	if _, err := optimize.Measure(ctx, file, config); err != nil {
		return nil, err
	}
	var options []option
	positions := map[kind]int{}
	slices.SortStableFunc(program.ops, func(a, b cost.Op) int { return cmp.Compare(model.Cost(b), model.Cost(a)) })
	kinds := lists.Map(program.ops, kindOf)
	for i, op := range program.ops {
		for _, k := range []kind{{layout: kinds[i].layout}, kinds[i]} {
			if _, ok := positions[k]; !ok {
				positions[k] = len(options)
				options = append(options, option{decision: decision{kind: k}, target: k.layout})
			}
			options[positions[k]].stake += model.Cost(op)
		}
	}
	for _, layout := range slices.Sorted(maps.Keys(products)) {
		o := option{decision: decision{kind{layout: layout}, products[layout]}}
		for i, op := range program.ops {
			if o.avoids(op, kinds[i]) {
				o.stake += model.Cost(op)
				o.target = cmp.Or(o.target, kinds[i].layout)
			}
		}
		if o.target != "" {
			options = append(options, o)
		}
	}
	return options, nil
}
