package cost

import (
	_ "embed"
	"slices"
	"sync"
)

// A Table is a [FusingModel] that estimates a back end's time, in nanoseconds.
// It is a list of rows, of which the first that matches an op gives its rates.
// docs/cost.md describes the format.
type Table struct {
	rows  []row // the last matches any op
	pairs []pair
}

// A row has the nanoseconds that some ops take for each launch, byte and arithmetic operation.
type row struct {
	pattern
	launch, byte, arithmetic float64
}

// A pair is two ops that run as one. Each then takes a share of the time that it takes alone.
type pair struct {
	producer, consumer           pattern
	producerShare, consumerShare float64
}

// A pattern matches the ops that meet all of its conditions.
type pattern []func(Op) bool

func (p pattern) matches(op Op) bool {
	for _, holds := range p {
		if !holds(op) {
			return false
		}
	}
	return true
}

var (
	//go:embed iree.json
	ireeJSON []byte
	//go:embed xla.json
	xlaJSON []byte

	ireeTable, xlaTable = builtIn("iree.json", ireeJSON), builtIn("xla.json", xlaJSON)
)

func builtIn(name string, text []byte) func() *Table {
	return sync.OnceValue(func() *Table {
		t, err := ReadTable(name, text)
		if err != nil {
			panic(err)
		}
		return t
	})
}

// IREE returns the built-in table for IREE's CPU back end, on one thread.
func IREE() *Table { return ireeTable() }

// XLA returns the built-in table for XLA's CPU back end, on one core.
func XLA() *Table { return xlaTable() }

// Cost implements [Model].
func (t *Table) Cost(op Op) float64 { return t.time(op) + tieBreaker(op) }

// Fused implements [FusingModel].
func (t *Table) Fused(producer, consumer Op) (cost float64, ok bool) {
	for _, p := range t.pairs {
		if p.producer.matches(producer) && p.consumer.matches(consumer) {
			time := float64(p.producerShare*t.time(producer)) + float64(p.consumerShare*t.time(consumer))
			return time + tieBreaker(producer) + tieBreaker(consumer), true
		}
	}
	return 0, false
}

func (t *Table) time(op Op) float64 {
	r := t.rows[slices.IndexFunc(t.rows, func(r row) bool { return r.matches(op) })]
	// The conversions forbid fused multiply-adds, so all machines agree.
	return float64(r.launch*float64(op.Count)) + float64(r.byte*op.Bytes) + float64(r.arithmetic*op.Arithmetic)
}

// tieBreaker ranks ops of equal time as [LatePads] would. It counts a byte as far less
// than any machine takes to move it, and is all that work on weights costs.
func tieBreaker(op Op) float64 {
	const perByte = 1.0 / 4096
	return LatePads().Cost(Op{
		Bytes: op.Bytes * perByte, ConstantBytes: op.ConstantBytes * perByte,
		Count: op.Count, EarlyPad: op.EarlyPad, LatePad: op.LatePad, Vague: op.Vague, Departures: op.Departures,
	})
}
