package check

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/satin/satin/internal/mlir"
	"github.com/satin/satin/internal/verify/eval"
)

// A knob is one choice about an input that can make a program defined or not.
type knob struct {
	kind knobKind
	// value numbers the arguments, then the values that unknown ops return.
	value, dim int
}

type knobKind uint8

const (
	sizeKnob   knobKind = iota // a dynamic size
	rankKnob                   // of an unranked tensor
	scalarKnob                 // the value of an integer
	tameKnob                   // how far the integers in a tensor are held back
	bitsKnob                   // the bits of a float, which only a user sets
)

type knobs map[knob]int64

// A Flavor is a kind of data.
type Flavor uint8

// The flavors.
const (
	Distinct  Flavor = iota // ordinary values, as far as possible all different
	Special                 // mostly signed zeros, infinities, NaNs and extremes
	Sprinkled               // so few special values that a sum may show each
	Small                   // zeros, ones and ties
)

// The settings of a tameKnob. Each suits some use of integers that others make undefined.
const (
	untamed  = iota
	positive // divisors and shifts
	counting // positions that may not repeat
	bits     // positions
	ones
	zeros
	tamings
)

// An input decides the values that a run asks for.
type input struct {
	seed   uint64
	flavor Flavor
	// round counts the earlier inputs of this flavor.
	round int
	knobs knobs
	// start gives the value of a knob that is not set yet.
	start func() int64
	// corner, if it is not nil, draws the sizes and the data from the programs' constants.
	corner *corner
	// weights makes the ordinary floats in tensors small, as a network needs.
	weights bool
	// perturbed is [eval.Config.Perturb].
	perturbed bool
	// ordinary keeps floats finite and moderate. Small integers take the place of special values.
	ordinary bool
	// noise is [eval.Rounding.Noise].
	noise int64
	// room is how many more elements may be made.
	room int64
	// used lists the knobs that the latest run asked about.
	used []knob
}

func (in *input) setting(k knob, initial func() int64) int64 {
	n, ok := in.knobs[k]
	if !ok {
		n = initial()
		in.knobs[k] = n
	}
	in.used = append(in.used, k)
	return n
}

// tokenType stands in for the type of a value that no known op uses.
var tokenType = &mlir.Type{Text: "!unknown"}

// values makes some values, numbered from first on. It makes none unless all fit in memory.
func (in *input) values(ctx context.Context, first int, values []*mlir.Value) ([]*eval.Tensor, error) {
	shapes := make([][]int64, len(values))
	for i, v := range values {
		shapes[i] = in.shape(first+i, cmp.Or(v.Type, tokenType))
		if in.room -= min(eval.Count(shapes[i]), in.room+1); in.room < 0 {
			return nil, &eval.Error{Kind: eval.OverLimit, Reason: "its inputs do not fit in memory"}
		}
	}
	tensors := make([]*eval.Tensor, len(values))
	for i, v := range values {
		var err error
		if tensors[i], err = in.value(ctx, first+i, cmp.Or(v.Type, tokenType), shapes[i]); err != nil {
			return nil, err
		}
	}
	return tensors, nil
}

func (in *input) shape(number int, t *mlir.Type) []int64 {
	shape := slices.Clone(t.Shape)
	switch t.Kind {
	case mlir.ShapeType:
		shape = []int64{int64(t.Width)}
	case mlir.UnrankedType:
		rank := in.setting(knob{rankKnob, number, 0}, func() int64 { return int64((2 + in.seed) % 5) })
		shape = slices.Repeat([]int64{mlir.Dynamic}, int(rank))
	}
	var proposed []int64
	if in.corner != nil {
		proposed = in.corner.shape(shape)
	}
	for d, size := range shape {
		if size == mlir.Dynamic {
			shape[d] = in.setting(knob{sizeKnob, number, d}, func() int64 {
				if proposed != nil {
					return proposed[d]
				}
				n := in.start()
				return max(n, -n)
			})
		}
	}
	return shape
}

// pollEvery is how many elements are made between two looks at the context.
const pollEvery = 1 << 16

func (in *input) value(ctx context.Context, number int, t *mlir.Type, shape []int64) (*eval.Tensor, error) {
	elem := eval.ElemType(t)
	random := rand.New(rand.NewPCG(in.seed, uint64(number)))
	data := source{elem: elem, flavor: in.flavor, corner: in.corner, random: random, count: random.Uint64() >> 58, lead: -1}
	data.ordinary = in.ordinary && elem.Kind == mlir.FloatType
	if in.flavor == Special && in.corner == nil {
		data.lead = (in.round + number) % leadingSpecials
	}
	if elem.Kind == mlir.FloatType && in.weights && len(shape) > 0 && in.flavor == Distinct {
		return eval.Weights(ctx, elem, shape, fmt.Sprint(in.seed, number))
	}
	v := eval.NewTensor(elem, shape)
	switch fixed, isFixed := in.knobs[knob{bitsKnob, number, 0}]; {
	case isFixed:
		v.Set(0, eval.Scalar{Bits: uint64(fixed), State: eval.Exact})
	case elem.Kind == mlir.IndexType && len(shape) <= 1 && v.Len() <= maxRank: // a size, or a shape
		for i := range v.Len() {
			v.Set(i, eval.Int(elem, in.setting(knob{scalarKnob, number, int(i)}, in.start)))
		}
	case t.Kind == mlir.IntType:
		v.Set(0, eval.Int(elem, in.setting(knob{scalarKnob, number, 0}, func() int64 {
			return mlir.Number{Type: elem, Bits: data.next().Bits}.Int()
		})))
	default:
		taming := int64(untamed)
		if isInteger(elem) {
			taming = in.setting(knob{tameKnob, number, 0}, func() int64 { return untamed })
		}
		for i := range v.Len() {
			if i%pollEvery == 0 && ctx.Err() != nil {
				return nil, ctx.Err()
			}
			v.Set(i, data.tamed(taming, i))
		}
	}
	return v, nil
}

func isInteger(t *mlir.Type) bool { return t.Kind == mlir.IntType || t.Kind == mlir.IndexType }

// A source is a stream of elements.
type source struct {
	elem   *mlir.Type
	flavor Flavor
	corner *corner
	random *rand.Rand
	count  uint64
	// ordinary is that of the input, if the elements are floats.
	ordinary bool
	// lead is the special value that comes next, or -1 to leave that to chance.
	lead int
}

// Each value starts with each of the first few special values in some trial,
// so that a lone scalar meets them too.
const leadingSpecials = 4

func (s *source) tamed(taming, position int64) eval.Scalar {
	if taming == untamed {
		return s.next()
	}
	n := [tamings]int64{positive: 1 + s.random.Int64N(7), counting: position, bits: s.random.Int64N(2), ones: 1}
	return eval.Int(s.elem, n[taming])
}

// golden is 2^64 over the golden ratio. Its multiples spread evenly, so that
// they stay distinct when they are cut to a few bits.
const golden = 0x9E3779B97F4A7C15

func (s *source) next() eval.Scalar {
	s.count++
	t, isFloat := s.elem, s.elem.Kind == mlir.FloatType
	switch {
	case !isFloat && !isInteger(t), t.Width == 1:
		return eval.Int(t, s.random.Int64())
	case s.corner != nil && s.random.Float64() < s.corner.share:
		if v := s.corner.value(s.random).in(t); !s.ordinary || isModerate(v.Value(t)) {
			return v
		}
		return s.smallInteger()
	case s.ordinary && (s.flavor == Special || s.flavor == Sprinkled):
		return s.smallInteger()
	case s.lead >= 0, s.flavor == Special && s.random.IntN(4) > 0, s.flavor == Sprinkled && s.random.IntN(12) == 0:
		return s.special()
	case s.flavor == Small && isFloat:
		small := [...]float64{0, math.Copysign(0, -1), 1, -1, 0.5, -0.5, 1.5, 2.5}
		return eval.Float(t, small[s.random.IntN(len(small))])
	case s.flavor == Small:
		return eval.Int(t, s.random.Int64N(5)-2)
	case isFloat:
		// A sign, one of eight exponents, and every digit in use, so that each rounding shows.
		u := s.count * golden
		return eval.Float(t, math.Float64frombits(u&(1<<63)|(1019<<52+u<<1>>9)))
	case s.count%3 == 0:
		return eval.Int(t, -int64(s.count))
	}
	return eval.Int(t, int64(s.count))
}

func isModerate(x float64) bool { return 1.0/16 <= math.Abs(x) && math.Abs(x) <= 16 }

// smallInteger returns a float on which sums and products stay exact for long.
func (s *source) smallInteger() eval.Scalar { return eval.Float(s.elem, float64(s.random.IntN(7)-3)) }

func (s *source) special() eval.Scalar {
	t := s.elem
	sign := int64(1) << max(min(t.Width, 64)-1, 0)
	list := []int64{sign, sign - 1, -1, 0, 1, sign + 1, sign >> 1, s.random.Int64()}
	if t.Kind == mlir.FloatType {
		// Next to an infinity lies the largest number, and next to zero the smallest.
		inf, nan := int64(eval.Float(t, math.Inf(1)).Bits), int64(eval.Float(t, math.NaN()).Bits)
		either := sign * s.random.Int64N(2)
		list = []int64{sign, inf, nan | 1, sign | inf, 0, sign, either | nan, either | (inf - 1), either | 1, s.random.Int64()}
	}
	choice := s.lead
	if s.lead = -1; choice < 0 {
		choice = s.random.IntN(len(list))
	}
	return eval.Int(t, list[choice])
}

// Hint returns what the first "// args:" comment of a file says, or "".
func Hint(file *mlir.File) string {
	_, rest, _ := strings.Cut(file.Text, "// args:")
	line, _, _ := strings.Cut(rest, "\n")
	return strings.TrimSpace(line)
}

// parseArgs reads a list such as "2x3xf32, index=4" as the settings of knobs.
func parseArgs(text string, params []*mlir.Value) (knobs, error) {
	entries := strings.Split(text, ",")
	if strings.TrimSpace(text) == "" {
		entries = nil
	}
	if len(entries) != len(params) {
		return nil, fmt.Errorf("got %d arguments, want %d", len(entries), len(params))
	}
	set := knobs{}
	for i, entry := range entries {
		if entry = strings.TrimSpace(entry); !set.parse(entry, i, params[i].Type) {
			return nil, fmt.Errorf("%q does not describe a %s", entry, params[i].Type)
		}
	}
	return set, nil
}

func (set knobs) parse(entry string, number int, t *mlir.Type) bool {
	elem := eval.ElemType(t)
	if name, value, ok := strings.Cut(entry, "="); ok {
		if truth, ok := map[string]string{"true": "1", "false": "0"}[value]; ok {
			value = truth
		}
		if t.Kind == mlir.FloatType {
			x, err := strconv.ParseFloat(value, 64)
			b := eval.Float(t, x).Bits
			if pattern, ok := strings.CutPrefix(value, "NaN("); ok {
				b, err = strconv.ParseUint(strings.TrimSuffix(pattern, ")"), 0, t.Width)
			}
			set[knob{bitsKnob, number, 0}] = int64(b)
			return err == nil && name == t.Text
		}
		n, err := strconv.ParseInt(value, 0, 64)
		set[knob{scalarKnob, number, 0}] = n
		return err == nil && name == t.Text && elem == t
	}
	if t.Kind == mlir.OtherType || t.Kind == mlir.ShapeType {
		return true
	}
	sizes, ok := strings.CutSuffix(entry, elem.Text)
	shape := strings.FieldsFunc(sizes, func(r rune) bool { return r == 'x' })
	if t.Kind == mlir.UnrankedType {
		set[knob{rankKnob, number, 0}] = int64(len(shape))
	} else if len(shape) != len(t.Shape) {
		return false
	}
	for d, word := range shape {
		size, err := strconv.ParseInt(word, 10, 64)
		if err != nil || size < 0 || t.Shape != nil && t.Shape[d] != mlir.Dynamic && t.Shape[d] != size {
			return false
		}
		set[knob{sizeKnob, number, d}] = size
	}
	return ok
}

// formatArgs spells arguments as parseArgs reads them.
func formatArgs(params []*mlir.Value, args []*eval.Tensor) string {
	entries := make([]string, len(args))
	for i, arg := range args {
		switch t := params[i].Type; t.Kind {
		case mlir.IntType, mlir.IndexType, mlir.FloatType:
			entries[i] = t.Text + "=" + arg.At(0).Format(t)
		case mlir.OtherType, mlir.ShapeType, mlir.FunctionType:
			entries[i] = "_"
		default:
			entries[i] = shapeText(arg)
		}
	}
	return strings.Join(entries, ", ")
}

func shapeText(t *eval.Tensor) string {
	return strings.TrimSuffix(strings.TrimPrefix(mlir.Tensor(t.Shape, t.Elem).Text, "tensor<"), ">")
}

func parameters(fn *mlir.Op) []*mlir.Value {
	if fn == nil {
		return nil
	}
	return fn.Regions[0].Blocks[0].Args
}

// Arguments makes one input for a function, given its shapes as in [Options.Args].
func Arguments(fn *mlir.Op, args string, flavor Flavor, seed uint64) ([]*eval.Tensor, error) {
	set, err := parseArgs(args, parameters(fn))
	if err != nil {
		return nil, err
	}
	in := &input{seed: seed, flavor: flavor, knobs: set, start: func() int64 { return 1 }, room: eval.DefaultMemory}
	return in.values(context.Background(), 0, parameters(fn))
}
