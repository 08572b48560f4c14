package satin_test

import (
	"errors"
	"flag"
	"fmt"
	"iter"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/satin/satin"
	"github.com/satin/satin/internal/mlir"
	"github.com/satin/satin/internal/testenv"
	"github.com/satin/satin/internal/verify/check"
	"github.com/satin/satin/internal/verify/eval"
	"github.com/satin/satin/internal/verify/gen"
	"github.com/satin/satin/internal/verify/mlirrun"
)

var preserved = flag.Uint64("preserved", 300/testenv.Slowdown, "how many random programs TestPreserved checks")

const bufferize = "--one-shot-bufferize=bufferize-function-boundaries"

// A sample is a random program before and after optimization.
type sample struct {
	family        gen.Family
	seed          uint64
	input, output string
}

// TestPreserved tests what a program keeps besides its values. The families take turns.
func TestPreserved(t *testing.T) {
	t.Parallel()
	var samples []sample
	for i := range *preserved {
		turn := uint64(len(gen.Families))
		s := sample{family: gen.Families[i%turn], seed: *firstSeed + i/turn}
		s.input = s.family.Program(s.seed)
		s.run(t, func(t *testing.T) {
			s.output, _ = optimize(t, s.input, satin.Options{Jobs: 1})
			samples = append(samples, s)
		})
	}
	t.Run("valid", func(t *testing.T) {
		assert.Len(t, stillAccepted(t, samples), len(samples), "a generated program is not valid")
	})
	t.Run("bufferizes", func(t *testing.T) { testBufferizes(t, samples) })
	t.Run("validates", func(t *testing.T) { testValidates(t, samples) })
	t.Run("attributes", func(t *testing.T) { testAttributesStay(t, samples) })
	t.Run("assertions", func(t *testing.T) { testAssertionsStay(t, samples) })
}

// TestStillBufferizes holds small programs that obvious rewrites would keep from bufferizing, or from doing so in place.
func TestStillBufferizes(t *testing.T) {
	t.Parallel()
	paths, err := filepath.Glob("testdata/bufferize/*.mlir")
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			text, err := os.ReadFile(path)
			require.NoError(t, err)
			output, _ := optimize(t, string(text), satin.Options{Jobs: 1})
			before, err := mlirrun.Opt(t, string(text), bufferize)
			require.NoError(t, err)
			after, err := mlirrun.Opt(t, output, bufferize)
			require.NoError(t, err, output)
			assert.LessOrEqual(t, workInLoops(after).copies, workInLoops(before).copies, output)
		})
	}
}

// run makes a subtest that shows the programs if it fails.
func (s sample) run(t *testing.T, test func(*testing.T)) {
	t.Run(fmt.Sprint(s.family, "-", s.seed), func(t *testing.T) {
		defer func() {
			if t.Failed() && s.output != "" {
				t.Logf("input:\n%s\noutput:\n%s", s.input, s.output)
			}
		}()
		test(t)
	})
}

func where(samples []sample, keep func(sample) bool) []sample {
	return slices.DeleteFunc(slices.Clone(samples), func(s sample) bool { return !keep(s) })
}

func containing(samples []sample, text string) []sample {
	return where(samples, func(s sample) bool { return strings.Contains(s.input, text) })
}

// requireShare fails unless some percentage of the families' programs were accepted, so that the test has something to say.
func requireShare(t *testing.T, accepted, all []sample, percent int, families ...gen.Family) {
	t.Helper()
	belongs := func(s sample) bool { return slices.Contains(families, s.family) }
	got, of := len(where(accepted, belongs)), len(where(all, belongs))
	t.Logf("%d of %d programs of %v", got, of, families)
	if of >= 20 {
		require.GreaterOrEqual(t, 100*got, percent*of)
	}
}

// optEach passes programs through one mlir-opt-22. The result is empty for each that it rejects or crashes on.
func optEach(t *testing.T, texts []string, flags []string) []string {
	t.Helper()
	if len(texts) == 0 {
		return nil
	}
	const marker = mlir.SplitMarker + "\n"
	cmd := exec.CommandContext(t.Context(), testenv.Tool(t, "mlir-opt-22"), slices.Concat(flags, []string{"--split-input-file", "--mlir-disable-threading"})...)
	cmd.Env = append(os.Environ(), "LLVM_DISABLE_SYMBOLIZATION=1")
	cmd.Stdin = strings.NewReader(strings.Join(texts, marker))
	printed, err := cmd.Output()
	var exit *exec.ExitError
	if !errors.As(err, &exit) {
		require.NoError(t, err)
	} else if crashed := !exit.Exited(); crashed {
		if len(texts) == 1 {
			return []string{""}
		}
		return append(optEach(t, texts[:len(texts)/2], flags), optEach(t, texts[len(texts)/2:], flags)...)
	}
	results := strings.Split(string(printed), marker)
	require.Len(t, results, len(texts), "mlir-opt-22 %v: %v", flags, err)
	for i := range results {
		results[i] = strings.TrimSpace(results[i])
	}
	return results
}

// stillAccepted fails for each sample of which mlir-opt-22 accepts only the input.
// It returns those whose input it accepts, as it prints them.
func stillAccepted(t *testing.T, samples []sample, flags ...string) []sample {
	t.Helper()
	var texts []string
	for _, s := range samples {
		texts = append(texts, s.input, s.output)
	}
	var accepted []sample
	printed := optEach(t, texts, flags)
	for i, s := range samples {
		before, after := printed[2*i], printed[2*i+1]
		if before == "" {
			continue
		}
		accepted = append(accepted, sample{s.family, s.seed, before, after})
		if after == "" {
			s.run(t, func(t *testing.T) {
				_, err := mlirrun.Opt(t, s.output, flags...)
				t.Errorf("only the input passes %v: %v", flags, err)
			})
		}
	}
	return accepted
}

func testBufferizes(t *testing.T, samples []sample) {
	samples = where(samples, func(s sample) bool { return !strings.Contains(s.input, "tosa.") })
	bufferized := stillAccepted(t, samples, bufferize)
	requireShare(t, bufferized, samples, 60, gen.Plain, gen.Annotated)
	requireShare(t, bufferized, samples, 60, gen.Loops)
	requireShare(t, bufferized, samples, 40, gen.Buffers, gen.Stores)
	for _, s := range bufferized {
		if s.family == gen.Stores {
			s.run(t, func(t *testing.T) {
				require.Empty(t, usesAfterStore(s.input))
				assert.Empty(t, usesAfterStore(s.output), "a read has moved below a store")
			})
		}
		// A copy may stand in for an op that is gone, such as a linalg.copy.
		before, after := workInLoops(s.input), workInLoops(s.output)
		if after.copies > before.copies && after.copies+after.ops > before.copies+before.ops {
			s.run(t, func(t *testing.T) { t.Errorf("loops are no longer in place: %+v became %+v", before, after) })
		}
	}
}

// work counts passes over memory.
type work struct {
	// copies fill a new buffer. Bufferization makes one where it cannot write in place.
	copies int
	// ops are those of linalg.
	ops int
}

var (
	loopStart   = regexp.MustCompile(`\bscf\.(for|forall|while) `)
	copyToAlloc = regexp.MustCompile(`memref\.copy %\S+, %alloc\w* `)
	linalgOp    = regexp.MustCompile(`^\s*linalg\.\w+ .*\b(outs|into)\b`)
)

// workInLoops counts the work within the loops of a bufferized program, by the indentation that MLIR prints.
func workInLoops(text string) (w work) {
	end := "" // how the line that closes the outermost loop starts
	for line := range strings.Lines(text) {
		switch {
		case end == "":
			if loopStart.MatchString(line) {
				end = line[:len(line)-len(strings.TrimLeft(line, " "))] + "}"
			}
		case strings.HasPrefix(line, end) && !strings.HasPrefix(line, end+" do {"):
			end = ""
		case copyToAlloc.MatchString(line):
			w.copies++
		case linalgOp.MatchString(line):
			w.ops++
		}
	}
	return w
}

var (
	valueName = regexp.MustCompile(`%\w+`)
	viewOp    = regexp.MustCompile(`= memref\.(subview|cast|reshape|expand_shape|collapse_shape) `)
)

// usesAfterStore returns the lines of a bufferized program that use the contents of a memref of its own, or of a view
// of that, after it is stored to. The memrefs that bufferization adds differ by their alignment.
func usesAfterStore(text string) (uses []string) {
	buffers, stored := map[string]string{}, map[string]bool{}
	for line := range strings.Lines(text) {
		switch names := valueName.FindAllString(line, -1); {
		case strings.Contains(line, "memref.alloc(") && !strings.Contains(line, "alignment"):
			buffers[names[0]] = names[0]
		case viewOp.MatchString(line):
			buffers[names[0]] = buffers[names[1]]
		case strings.Contains(line, "memref.dim "):
		case slices.ContainsFunc(names, func(name string) bool { return stored[buffers[name]] }):
			uses = append(uses, strings.TrimSpace(line))
		case strings.Contains(line, "memref.store ") && buffers[names[1]] != "":
			stored[buffers[names[1]]] = true
		}
	}
	return uses
}

func testValidates(t *testing.T, samples []sample) {
	// Only the strict pass holds ops to the profiles and extensions of the target.
	const lenient, strict = "--tosa-validate", "--tosa-validate=strict-op-spec-alignment"
	samples = containing(samples, "tosa.")
	for _, target := range []struct {
		name, options, pass string
		percent             int
	}{
		{"lenient", "profiles=pro_int,pro_fp", lenient, 95},
		{"int", "profiles=pro_int", strict, 10},
		{"int16", "profiles=pro_int extensions=int16", strict, 20},
		{"fp", "profiles=pro_fp", strict, 10},
		{"bf16", "profiles=pro_fp extensions=bf16", strict, 10},
		{"all", "profiles=pro_int,pro_fp extensions=int16,bf16", strict, 95},
	} {
		t.Run(target.name, func(t *testing.T) {
			valid := stillAccepted(t, samples, "--tosa-attach-target="+target.options, target.pass)
			requireShare(t, valid, samples, target.percent, gen.Profiles)
		})
	}
}

// opsIn yields the ops of a block and of all regions within it.
func opsIn(block *mlir.Block) iter.Seq[*mlir.Op] {
	return func(yield func(*mlir.Op) bool) {
		for pending := slices.Clone(block.Ops); len(pending) > 0 && yield(pending[0]); pending = pending[1:] {
			for _, region := range pending[0].Regions {
				for _, inner := range region.Blocks {
					pending = append(pending, inner.Ops...)
				}
			}
		}
	}
}

// tagOf returns the unknown attribute of an op, or "".
func tagOf(op *mlir.Op) string {
	for _, attr := range op.Attrs {
		if slices.Contains(gen.Tags, attr.Name) {
			return fmt.Sprint(attr.Name, " = ", attr.Value)
		}
	}
	return ""
}

// signature spells the name of an op and its types.
func signature(op *mlir.Op) string {
	types := func(values []*mlir.Value) (list []*mlir.Type) {
		for _, v := range values {
			list = append(list, v.Type)
		}
		return list
	}
	return fmt.Sprint(op.Name, types(op.Operands), types(op.Results))
}

func testAttributesStay(t *testing.T, samples []sample) {
	samples, kept := containing(samples, "tag = "), 0
	for _, s := range samples {
		s.run(t, func(t *testing.T) {
			after := map[string][]string{}
			for op := range opsIn(parse(t, s.output).Body) {
				if tag := tagOf(op); tag != "" {
					after[tag] = append(after[tag], signature(op))
				}
			}
			file := parse(t, s.input)
			for op := range opsIn(file.Body) {
				switch tag := tagOf(op); {
				case tag == "":
				case after[tag] != nil:
					kept++
					assert.Equal(t, []string{signature(op)}, after[tag], "%s has moved", tag)
				default:
					assert.False(t, isLive(t, file, op), "%s is lost from %s", tag, op.Name)
				}
			}
		})
	}
	t.Logf("%d attributes are kept in %d programs", kept, len(samples))
	assert.GreaterOrEqual(t, kept, len(samples))
}

// isLive reports whether a program gives other results if those of an op are doubled. A rewrite can leave an op
// dead that the input uses, as when a slice takes only the other part of a concat, or when a size is known.
func isLive(t *testing.T, file *mlir.File, op *mlir.Op) bool {
	for _, result := range op.Results {
		elem, add := result.Type, "arith.addi"
		if elem.Elem != nil {
			elem = elem.Elem
		}
		if elem.Kind == mlir.FloatType {
			add = "arith.addf"
		} else if elem.Kind != mlir.IntType || result.Type.Kind == mlir.MemRefType {
			continue
		}
		text := op.Text(file)
		doubled := fmt.Sprintf("%s\n%s = %s %%single, %%single : %s", strings.Replace(text, result.Name, "%single", 1), result.Name, add, result.Type)
		mutant := parse(t, file.Text[:op.Offset]+doubled+file.Text[op.Offset+len(text):])
		if check.Programs(t.Context(), file, mutant, check.Options{Args: check.Hint(file)}).Kind == check.Different {
			return true
		}
	}
	return false
}

var assertion = regexp.MustCompile(`"assertion \d+"`)

// testAssertionsStay also changes one index argument at a time. An assertion that stops the input must stop the output.
func testAssertionsStay(t *testing.T, samples []sample) {
	samples, stopped := containing(samples, "cf.assert"), 0
	for _, s := range samples {
		s.run(t, func(t *testing.T) {
			require.Equal(t, assertion.FindAllString(s.input, -1), assertion.FindAllString(s.output, -1))
			before, after := parse(t, s.input), parse(t, s.output)
			for args := range lowered(check.Hint(before)) {
				if want := stop(t, before, args); assertion.MatchString(want) {
					stopped++
					assert.Equal(t, want, stop(t, after, args), "args: %s", args)
				}
			}
		})
	}
	t.Logf("an assertion stopped %d runs of %d programs", stopped, len(samples))
	assert.GreaterOrEqual(t, stopped, len(samples)/2)
}

// lowered yields lists of arguments in which one index is less by one, or is zero.
func lowered(args string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for _, at := range regexp.MustCompile(`index=([1-9]\d*)`).FindAllStringSubmatchIndex(args, -1) {
			n, _ := strconv.Atoi(args[at[2]:at[3]])
			for _, less := range slices.Compact([]int{n - 1, 0}) {
				if !yield(args[:at[2]] + strconv.Itoa(less) + args[at[3]:]) {
					return
				}
			}
		}
	}
}

// stop interprets a program, and says what ends the run. For an assertion, that is its message.
func stop(t *testing.T, file *mlir.File, args string) string {
	program := eval.New(file)
	fn := program.Func(gen.Function)
	values, err := check.Arguments(fn, args, check.Distinct, 0)
	require.NoError(t, err)
	_, err = program.Run(t.Context(), fn, values, eval.Config{})
	var failure *eval.Error
	switch {
	case err == nil:
		return "return"
	case errors.As(err, &failure) && failure.Op != nil && failure.Op.Name == "cf.assert":
		return assertion.FindString(failure.Op.Text(file))
	}
	return err.Error()
}
