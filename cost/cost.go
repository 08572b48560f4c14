// Package cost says which of two equal programs is better.
//
// A [Model] prices one op at a time, from a description of what the op moves.
// A program costs the sum of its ops, each counted once however many uses its
// result has. Among programs of equal cost, the one nearest the input wins.
package cost

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
)

// A Model gives each op a cost that is finite and not negative. Differences
// below 0.001 may lose to the preference for the input. It must be safe for
// concurrent use.
type Model interface {
	Cost(Op) float64
}

// A FusingModel knows that its back end runs some pairs of ops as one. Such a
// pair is one more choice for the optimizer. A producer that has another user
// is still paid for, and no op is in two pairs.
type FusingModel interface {
	Model
	// Fused returns what a consumer costs together with the producer of one of its operands, or false.
	Fused(producer, consumer Op) (cost float64, ok bool)
}

// Weights is a [Model] that is linear in the fields of [Op].
type Weights struct {
	Bytes, Constants, Ops, EarlyPads, LatePads, Vague, Departures float64
	// These count as bytes moved: Products for each matmul or convolution, Arithmetic for
	// each of its scalar operations, and Strided for each byte that is read with a stride.
	Arithmetic, Products, Strided float64
	// Known is the share of its work that an op is let off if it reads only weights, and does not grow them.
	Known float64
}

// LatePads returns the default model. It ranks by the work of a run, in bytes moved,
// and then prefers later pads, plain named ops, sharper types and fewer ops. A stored byte costs
// less than a moved one, so constants fold.
func LatePads() Weights {
	return Weights{
		Bytes: 1, Arithmetic: 1.0 / 16, Products: 1 << 18, Strided: 1.0 / 2, Known: 7.0 / 8, Constants: 1.0 / 8,
		EarlyPads: 1.0 / 4, Departures: 1.0 / 8, Vague: 3.0 / 64, Ops: 1.0 / 32,
	}
}

// EarlyPads returns the model that is like [LatePads], but keeps pads next to their producers.
func EarlyPads() Weights {
	w := LatePads()
	w.EarlyPads, w.LatePads = w.LatePads, w.EarlyPads
	return w
}

// Ops returns the model that counts ops.
func Ops() Weights { return Weights{Ops: 1, Vague: 1.0 / 32} }

// Cost implements [Model].
func (w Weights) Cost(op Op) float64 {
	// The conversions forbid fused multiply-adds, so all machines agree.
	work := op.Bytes + float64(w.Strided*op.StridedBytes)
	if op.Kind == Contraction || op.Kind == Convolution {
		arithmetic := float64(op.Arithmetic * float64(max(op.Departures, 1))) // off its fast paths, a back end computes slowly
		work = work + w.Products + float64(w.Arithmetic*arithmetic)
	}
	if op.Known && !op.Grows {
		work = float64(work * max(1-w.Known, 0))
	}
	sum := float64(w.Bytes*work) + float64(w.Constants*op.ConstantBytes) + float64(w.Ops*float64(op.Count))
	sum += float64(w.Departures * float64(op.Departures))
	if op.EarlyPad {
		sum += w.EarlyPads
	}
	if op.LatePad {
		sum += w.LatePads
	}
	if op.Vague {
		sum += w.Vague
	}
	return sum
}

// Parse reads a model's name, weights to set, or both, separated by commas:
// "early-pads,ops=2". The names are late-pads, early-pads and ops. The weights
// are the fields of [Weights], as in "bytes" and "early-pads".
func Parse(spec string) (Weights, error) {
	w := LatePads()
	models := map[string]Weights{"late-pads": LatePads(), "early-pads": EarlyPads(), "ops": Ops()}
	weights := map[string]*float64{
		"bytes": &w.Bytes, "constants": &w.Constants, "ops": &w.Ops,
		"early-pads": &w.EarlyPads, "late-pads": &w.LatePads, "vague": &w.Vague, "departures": &w.Departures,
		"arithmetic": &w.Arithmetic, "products": &w.Products, "strided": &w.Strided, "known": &w.Known,
	}
	for i, item := range strings.Split(spec, ",") {
		name, text, isWeight := strings.Cut(strings.TrimSpace(item), "=")
		if !isWeight {
			model, ok := models[name]
			if !ok {
				return w, fmt.Errorf("unknown cost model %q: want one of %s", name, names(models))
			}
			if i > 0 {
				return w, errors.New("the cost model's name must come first, before any weights")
			}
			w = model
			continue
		}
		if weights[name] == nil {
			return w, fmt.Errorf("unknown cost weight %q: want one of %s", name, names(weights))
		}
		value, err := strconv.ParseFloat(text, 64)
		if err != nil || math.IsNaN(value) || value < 0 || value > 1e12 {
			return w, fmt.Errorf("cost weight %s is %q: want a number from 0 to 1e12", name, text)
		}
		*weights[name] = value
	}
	return w, nil
}

func names[V any](m map[string]V) string { return strings.Join(slices.Sorted(maps.Keys(m)), ", ") }
