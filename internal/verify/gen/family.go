package gen

import (
	"math/rand/v2"
	"slices"

	"github.com/satin/satin/internal/verify/build"
)

// A Family is a kind of program.
type Family string

const (
	// Plain programs move data and compute, in linalg or in TOSA.
	Plain Family = "plain"
	// Loops update the tensors that they carry in place, so most of them bufferize.
	Loops Family = "loops"
	// Buffers are Loops that also materialize tensors in destinations.
	Buffers Family = "buffers"
	// Stores read a memref as a tensor, and then store to it.
	Stores Family = "stores"
	// Annotated programs are rich in unknown attributes, locations, assertions and captured tensors.
	Annotated Family = "annotated"
	// Profiles are TOSA programs that keep to the ranks and element types of its specification.
	Profiles Family = "profiles"
	// Networks convolve and pool in every layout, between transposes, pads, slices, concats and scales for each channel.
	Networks Family = "networks"
	// Gathers read at computed, constant and data-dependent positions. They also resize, rescale and take softmaxes.
	Gathers Family = "gathers"
)

// Families lists every family.
var Families = []Family{Plain, Loops, Buffers, Stores, Annotated, Profiles, Networks, Gathers}

// mixture leaves out Buffers and Stores, which have ops that the interpreter does not run.
// Networks and Gathers have tests of their own.
var mixture = []Family{Plain, Plain, Loops, Annotated, Plain, Plain, Loops, Profiles}

// Program returns the program of a seed, in a family that the seed decides.
func Program(seed uint64) string { return mixture[seed%uint64(len(mixture))].Program(seed) }

// Program returns the family's program of a seed.
func (f Family) Program(seed uint64) string {
	g := &generator{
		Builder: build.New(&build.Tape{Random: rand.New(rand.NewPCG(seed, 0x5a71))}),
		family:  f, undo: map[*value]step{}, used: map[*value]bool{},
	}
	g.Reversed, g.Annotate = 80, g.annotated
	g.TOSA = g.Chance(25)
	g.Dynamic = pick(g, 0, 0, 25, 60)
	g.elem = pick(g, "f32", "f32", "f32", "f32", "i32", "i32", "f16", "i8", "bf16", "f64", "i64")
	if f != Plain && f != Networks && f != Gathers {
		g.tagged, g.located = pick(g, 0, 0, 0, 5), pick(g, 0, 0, 60)
	}
	switch f {
	case Loops:
		g.TOSA = false
		return g.program(slices.Concat(pureSteps, loopSteps))
	case Buffers:
		g.TOSA = false
		return g.program(slices.Concat(pureSteps, loopSteps, bufferSteps))
	case Stores:
		g.TOSA = false
		return g.program(slices.Concat(pureSteps, []weighted{{60, throughMemory}}))
	case Profiles:
		g.TOSA, g.Dynamic = true, 0
		g.elem = pick(g, "f32", "f32", "f16", "i32", "i16", "i16", "i8", "i8", "i1")
		return g.program(profileSteps)
	case Networks:
		g.elem, g.Dynamic = pick(g, "f32", "f32", "f32", "f32", "f16", "i32", "i8"), pick(g, 0, 0, 0, 25)
		if g.channelsFirst = g.Chance(60); g.TOSA {
			g.elem, g.Dynamic = "f32", 0
			return g.program(tosaNetworkSteps)
		}
		return g.program(networkSteps)
	case Gathers:
		if g.TOSA = g.Chance(40); g.TOSA {
			g.elem, g.Dynamic = pick(g, "f32", "f32", "f16", "i8", "i8", "i32"), 0
			return g.program(tosaGatherSteps)
		}
		return g.program(gatherSteps)
	case Annotated:
		g.tagged = pick(g, 0, 10, 10, 30)
	}
	switch {
	case g.TOSA:
		g.elem, g.Dynamic = pick(g, "f32", "f32", "f32", "i32", "f16"), pick(g, 0, 0, 0, 30)
		return g.program(tosaSteps)
	case f == Annotated:
		return g.program(slices.Concat(linalgSteps, []weighted{{25, capture}, {20, assertSize}, {20, assertDivisor}}))
	}
	return g.program(linalgSteps)
}
