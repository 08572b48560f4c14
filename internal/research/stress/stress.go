// Package stress writes programs that are long or wide in one way, to show how Satin's work grows.
package stress

import (
	"fmt"
	"strings"
)

// A Shape is a family of programs. Size is a large one.
type Shape struct {
	Name string
	Size int
	Text func(n int) string
}

// Shapes lists them all.
var Shapes = []Shape{
	{"A chain of `math.exp` under one slice", 30_000, slicedChain},
	{"A chain of pads", 100_000, Pads},
	{"Small functions", 20_000, functions},
	{"A concat's operands", 10_000, wideConcat},
	{"A generic's broadcast operands", 30, Broadcasts},
}

// each joins a text for each number below n.
func each(n int, separator string, text func(i int) string) string {
	parts := make([]string, n)
	for i := range parts {
		parts[i] = text(i)
	}
	return strings.Join(parts, separator)
}

// list returns n items, in which "#" is the number of each.
func list(n int, item string) string {
	return each(n, ", ", func(i int) string { return strings.ReplaceAll(item, "#", fmt.Sprint(i)) })
}

func function(args, body, result, typ string) string {
	return fmt.Sprintf("func.func @f(%s) -> %s {\n%s\n  return %s : %[2]s\n}\n", args, typ, body, result)
}

func slicedChain(n int) string {
	const whole, part = "tensor<64x64xf32>", "tensor<8x8xf32>"
	chain := each(n, "\n", func(i int) string { return fmt.Sprintf("  %%x%d = math.exp %%x%d : %s", i+1, i, whole) })
	slice := fmt.Sprintf("\n  %%s = tensor.extract_slice %%x%d[0, 0] [8, 8] [1, 1] : %s to %s", n, whole, part)
	return function("%x0: "+whole, chain+slice, "%s", part)
}

// Pads returns n pads that amount to one.
func Pads(n int) string {
	typ := func(i int) string { return fmt.Sprintf("tensor<%dxf32>", 4+i) }
	chain := each(n, "\n", func(i int) string {
		return fmt.Sprintf("  %%x%d = tensor.pad %%x%d low[0] high[1] { ^bb0(%%i: index): tensor.yield %%v : f32 } : %s to %s", i+1, i, typ(i), typ(i+1))
	})
	return function("%v: f32, %x0: "+typ(0), chain, fmt.Sprintf("%%x%d", n), typ(n))
}

func functions(n int) string {
	const typ = "tensor<8x8xf32>"
	transpose := "linalg.transpose ins(%s : " + typ + ") outs(%%e : " + typ + ") permutation = [1, 0]"
	one := function("%x: "+typ, fmt.Sprintf("  %%e = tensor.empty() : "+typ+"\n  %%t = "+transpose+"\n  %%u = "+transpose, "%x", "%t"), "%u", typ)
	return each(n, "", func(i int) string { return strings.Replace(one, "@f", fmt.Sprint("@f", i), 1) })
}

func wideConcat(n int) string {
	const piece = "tensor<2x4xf32>"
	whole := fmt.Sprintf("tensor<%dx4xf32>", 2*n)
	pieces := each(n, "\n", func(i int) string { return fmt.Sprintf("  %%e%d = math.exp %%a%[1]d : %s", i, piece) })
	concat := fmt.Sprintf("\n  %%c = tensor.concat dim(0) %s : (%s) -> %s", list(n, "%e#"), list(n, piece), whole)
	return function(list(n, "%a#: "+piece), pieces+concat, "%c", whole)
}

// Broadcasts returns a generic that could absorb the n broadcasts that it sums.
func Broadcasts(n int) string {
	const row, matrix = "tensor<32xf32>", "tensor<16x32xf32>"
	broadcasts := each(n, "\n", func(i int) string {
		return fmt.Sprintf("  %%b%d = linalg.broadcast ins(%%a%[1]d : %s) outs(%%e : %s) dimensions = [0]", i, row, matrix)
	})
	sums := each(n, "\n", func(i int) string { return fmt.Sprintf("    %%s%d = arith.addf %%s%d, %%v%[2]d : f32", i+1, i) })
	generic := fmt.Sprintf(`
  %%r = linalg.generic {indexing_maps = [%s], iterator_types = ["parallel", "parallel"]} ins(%s : %s) outs(%%e : %s) {
  ^bb0(%s, %%s0: f32):
%s
    linalg.yield %%s%d : f32
  } -> %[4]s`, list(n+1, "affine_map<(i, j) -> (i, j)>"), list(n, "%b#"), list(n, matrix), matrix, list(n, "%v#: f32"), sums, n)
	return function(list(n, "%a#: "+row)+", %e: "+matrix, broadcasts+generic, "%r", matrix)
}
