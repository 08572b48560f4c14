package dense

import (
	"math"
	"math/big"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/satin/satin/internal/lists"
)

func TestIntegers(t *testing.T) {
	choice := func(sign int) func(z, a, b *big.Int) *big.Int {
		return func(z, a, b *big.Int) *big.Int {
			if a.Cmp(b) == sign {
				return z.Set(a)
			}
			return z.Set(b)
		}
	}
	shift := func(f func(z, a *big.Int, n uint) *big.Int) func(z, a, b *big.Int) *big.Int {
		return func(z, a, b *big.Int) *big.Int { return f(z, a, uint(b.Uint64())) }
	}
	for name, exact := range map[string]func(z, a, b *big.Int) *big.Int{
		"addi": (*big.Int).Add, "subi": (*big.Int).Sub, "muli": (*big.Int).Mul,
		"andi": (*big.Int).And, "ori": (*big.Int).Or, "xori": (*big.Int).Xor,
		"divui": (*big.Int).Quo, "divsi": (*big.Int).Quo, "remui": (*big.Int).Rem, "remsi": (*big.Int).Rem,
		"maxui": choice(1), "maxsi": choice(1), "minui": choice(-1), "minsi": choice(-1),
		"shli": shift((*big.Int).Lsh), "shrui": shift((*big.Int).Rsh), "shrsi": shift((*big.Int).Rsh),
	} {
		t.Run(name, rapid.MakeCheck(func(t *rapid.T) {
			bits := rapid.SampledFrom([]int{1, 4, 8, 33, 64}).Draw(t, "bits")
			modulus, mask := new(big.Int).Lsh(big.NewInt(1), uint(bits)), uint64(math.MaxUint64)>>(64-bits)
			operand := rapid.OneOf(rapid.Uint64Range(0, mask), rapid.SampledFrom([]uint64{mask, mask/2 + 1}))
			a, b := operand.Draw(t, "a"), operand.Draw(t, "b")
			signed := name[len(name)-2] == 's'
			read := func(x uint64) *big.Int {
				n := new(big.Int).SetUint64(x)
				if signed && x > mask/2 {
					n.Sub(n, modulus)
				}
				return n
			}
			divides := name[:3] == "div" || name[:3] == "rem"
			undefined := divides && (b == 0 || signed && a == mask/2+1 && b == mask) || name[:2] == "sh" && b >= uint64(bits)
			got, defined := Operation("arith."+name, 0, Int(bits), Int(bits))(a, b, 0)
			if require.Equal(t, !undefined, defined); defined {
				want := exact(new(big.Int), read(a), read(b))
				require.Equal(t, want.Mod(want, modulus).Uint64(), got)
			}
		}))
	}
}

// A result is right if neither neighbour is nearer to the exact one, and in a tie it is even.
func TestFloatsRoundToNearest(t *testing.T) {
	for name, exact := range map[string]func(z, a, b *big.Rat) *big.Rat{
		"addf": (*big.Rat).Add, "subf": (*big.Rat).Sub, "mulf": (*big.Rat).Mul, "divf": (*big.Rat).Quo,
	} {
		for _, typ := range []Number{F16, BF16, F32, F64} {
			rapid.Check(t, func(t *rapid.T) {
				value := func(x uint64) *big.Rat { return new(big.Rat).SetFloat64(typ.decode(x)) }
				operand := rapid.Map(rapid.OneOf(rapid.Float64Range(-200, -0.01), rapid.Float64Range(0.01, 200)), typ.Round)
				a, b := operand.Draw(t, "a"), operand.Draw(t, "b")
				got, _ := Operation("arith."+name, 0, typ, typ)(a, b, 0)
				want := exact(new(big.Rat), value(a), value(b))
				distance := func(x uint64) *big.Rat { return new(big.Rat).Abs(new(big.Rat).Sub(value(x), want)) }
				for _, neighbour := range []uint64{got + 1, max(got, 1) - 1} {
					order := distance(got).Cmp(distance(neighbour))
					require.True(t, order < 0 || order == 0 && got%2 == 0, "%s gives %#x", name, got)
				}
			})
		}
	}
}

func TestSpecialFloats(t *testing.T) {
	apply := func(name string, predicate int64, out Number, a, b float64) uint64 {
		x, _ := Operation(name, predicate, F32, out)(F32.Round(a), F32.Round(b), 0)
		return x
	}
	minusZero := math.Copysign(0, -1)
	assert.Equal(t, F32.Round(minusZero), apply("arith.minimumf", 0, F32, 0, minusZero))
	assert.True(t, math.IsNaN(F32.decode(apply("arith.maximumf", 0, F32, 1, math.NaN()))))
	assert.Equal(t, uint64(0x7C00), apply("arith.truncf", 0, F16, 65520, 0))
	assert.Equal(t, uint64(0xFF7FFFFF), F32.Lowest())
	_, defined := Operation("arith.fptosi", 0, F32, Int(8))(F32.Round(128), 0, 0)
	assert.False(t, defined)
	assert.Nil(t, Operation("math.exp", 0, F32, F32))

	// The predicates in MLIR's order, on operands that are less, equal, greater and unordered.
	for predicate, want := range []string{
		"0000", "0100", "0010", "0110", "1000", "1100", "1010", "1110", "0101", "0011", "0111", "1001", "1101", "1011", "0001", "1111",
	} {
		for i, a := range []float64{0, 1, 2, math.NaN()} {
			assert.Equal(t, uint64(want[i]-'0'), apply("arith.cmpf", int64(predicate), Int(1), a, 1), "predicate %d on %v", predicate, a)
		}
	}
}

// A strided slice, transposed and copied, has the elements that index arithmetic says.
func TestViews(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		width, shape := rapid.SampledFrom([]int{1, 2, 4, 8}).Draw(t, "width"), rapid.SliceOfN(rapid.IntRange(1, 4), 0, 4).Draw(t, "shape")
		data := rapid.SliceOfN(rapid.Byte(), width*lists.Product(shape), width*lists.Product(shape)).Draw(t, "data")
		var axes, offsets, sizes, strides []int
		for d, n := range shape {
			offset, stride := rapid.IntRange(0, n-1).Draw(t, "offset"), rapid.IntRange(1, 2).Draw(t, "stride")
			axes, offsets, strides = append(axes, d), append(offsets, offset), append(strides, stride)
			sizes = append(sizes, (n-offset+stride-1)/stride)
		}
		axes = rapid.Permutation(axes).Draw(t, "axes")
		moved := make([]int, len(shape))
		for d, axis := range axes {
			moved[axis] = sizes[d]
		}
		var want []byte
		for i := range lists.Product(moved) {
			position, flat := make([]int, len(moved)), 0
			for d, n := range slices.Backward(moved) {
				position[d], i = i%n, i/n
			}
			for d, n := range shape {
				flat = flat*n + offsets[d] + strides[d]*position[axes[d]]
			}
			want = append(want, data[flat*width:][:width]...)
		}
		view := Of(data, width, shape).Slice(offsets, sizes, strides).Broadcast(axes, moved)
		require.Equal(t, want, view.Reshape([]int{lists.Product(moved)}).Bytes())
	})
}

func TestReductionsKeepTheirOrder(t *testing.T) {
	result, rows := New(1, []int{2}), Of([]byte{1, 2, 3, 4}, 1, []int{2, 2})
	result.Broadcast([]int{0}, rows.Shape).Update(func(e []uint64) uint64 { return 10*e[0] + e[1] }, rows)
	assert.Equal(t, []byte{12, 34}, result.Bytes())
}
