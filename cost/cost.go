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

// An Op describes an operation to a [Model]. Fields may be added.
type Op struct {
	// Name is the MLIR name of the op, such as "tensor.pad". An op that a
	// rule made has its name in the tensor and linalg dialects, if it has one.
	Name string
	// Bytes is what the op reads and writes, if it materializes its result.
	// Reshapes, casts and tensors of one element move nothing.
	Bytes float64
	// ConstantBytes is the size of a constant that is not a splat.
	ConstantBytes float64
	// Count is the number of ops on tensors that it takes, constants and
	// tensor.empty aside. A general reshape may take two.
	Count int
	// EarlyPad marks a reshape of a pad's result, and LatePad a pad of a reshape's.
	EarlyPad, LatePad bool
	// Vague marks an op that computes, or has a "?" for, what is already known.
	Vague bool
	// Departures counts the ways in which a named op is not in its plain
	// form, for which back ends have their fast paths. A matmul with indexing
	// maps has 1, and a linalg.contract 2, or more if it has more loops than a batched matmul.
	Departures int
}

// A Model gives each op a cost that is finite and not negative. Differences
// below 0.001 may lose to the preference for the input. It must be safe for
// concurrent use.
type Model interface {
	Cost(Op) float64
}

// Weights is a [Model] that is linear in the fields of [Op].
type Weights struct {
	Bytes, Constants, Ops, EarlyPads, LatePads, Vague, Departures float64
}

// LatePads returns the default model. It ranks by bytes moved, and then
// prefers later pads, plain named ops, sharper types and fewer ops. A stored byte costs less than
// a moved one, so constants fold.
func LatePads() Weights {
	return Weights{Bytes: 1, Constants: 1.0 / 8, EarlyPads: 1.0 / 4, Departures: 1.0 / 8, Vague: 3.0 / 64, Ops: 1.0 / 32}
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
	sum := float64(w.Bytes*op.Bytes) + float64(w.Constants*op.ConstantBytes) + float64(w.Ops*float64(op.Count))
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
// are bytes, constants, ops, early-pads, late-pads, vague and departures.
func Parse(spec string) (Weights, error) {
	w := LatePads()
	models := map[string]Weights{"late-pads": LatePads(), "early-pads": EarlyPads(), "ops": Ops()}
	weights := map[string]*float64{
		"bytes": &w.Bytes, "constants": &w.Constants, "ops": &w.Ops,
		"early-pads": &w.EarlyPads, "late-pads": &w.LatePads, "vague": &w.Vague, "departures": &w.Departures,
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
