package tune

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/satin/satin/internal/lists"
)

const (
	compiler    = "iree-compile"
	benchmarker = "iree-benchmark-module"
	runner      = "iree-run-module"
)

var compilerFlags = []string{
	"--iree-hal-target-device=local", "--iree-hal-local-target-device-backends=llvm-cpu", "--iree-llvmcpu-target-cpu=host",
	"--iree-opt-level=O2", "--iree-llvmcpu-stack-allocation-limit=1048576", "--iree-input-demote-f64-to-f32=false",
}

// IREE is a [Measurer]: the milliseconds of processor time that a call takes on
// one thread. It fails for a program whose results are not those of the input.
type IREE struct {
	call Call
	// arguments are the flags that pass them, and wanted the input's results. The first use sets both.
	arguments []string
	wanted    []expectation
}

// NewIREE returns the measurer for a call.
func NewIREE(call Call) *IREE { return &IREE{call: call} }

// FindIREE says which of IREE's tools are not on the PATH.
func FindIREE() error {
	missing := lists.Filter([]string{compiler, benchmarker, runner}, func(tool string) bool {
		_, err := exec.LookPath(tool)
		return err != nil
	})
	if len(missing) == 0 {
		return nil
	}
	return fmt.Errorf("the PATH lacks %s: run 'pip install iree-base-compiler iree-base-runtime', or give --measure", strings.Join(missing, ", "))
}

func (m *IREE) String() string { return "IREE " + m.call.String() }

// Measure implements [Measurer].
func (m *IREE) Measure(ctx context.Context, program, input string) (float64, error) {
	if m.arguments == nil {
		if err := m.learn(ctx, input); err != nil {
			return 0, err
		}
	}
	if _, err := os.Stat(moduleOf(program)); err != nil {
		if err := compile(ctx, program); err != nil {
			return 0, err
		}
		got, err := m.results(ctx, program, m.arguments)
		if err != nil {
			return 0, err
		}
		if err := compare(m.wanted, got); err != nil {
			return 0, err
		}
	}
	return m.time(ctx, program)
}

// learn runs the input on two sets of arguments.
func (m *IREE) learn(ctx context.Context, input string) (err error) {
	if err := compile(ctx, input); err != nil {
		return err
	}
	var arguments [2][]string
	var results [2][]result
	for seed := range 2 {
		if arguments[seed], err = m.call.flags(filepath.Dir(input), uint64(seed)); err != nil {
			return err
		}
		if results[seed], err = m.results(ctx, input, arguments[seed]); err != nil {
			return err
		}
	}
	m.arguments, m.wanted = arguments[0], expect(results[0], results[1])
	return nil
}

func moduleOf(program string) string { return program + ".vmfb" }

func compile(ctx context.Context, program string) error {
	return tool(ctx, io.Discard, compiler, slices.Concat(compilerFlags, []string{program, "-o", moduleOf(program)}))
}

func tool(ctx context.Context, stdout io.Writer, name string, arguments []string) error {
	if err := run(exec.CommandContext(ctx, name, arguments...), stdout); err != nil {
		return fmt.Errorf("%s failed: %w", name, err)
	}
	return nil
}

func moduleFlags(program string) []string {
	return []string{"--device=local-sync", "--module=" + moduleOf(program)}
}

func (m *IREE) results(ctx context.Context, program string, arguments []string) ([]result, error) {
	var output strings.Builder
	everything := fmt.Sprint("--output_max_element_count=", math.MaxInt32)
	if err := tool(ctx, &output, runner, slices.Concat(moduleFlags(program), arguments, []string{everything})); err != nil {
		return nil, err
	}
	return parseResults(output.String())
}

// time returns the least of a few short runs, as noise only ever adds.
func (m *IREE) time(ctx context.Context, program string) (float64, error) {
	var output bytes.Buffer
	flags := []string{"--benchmark_format=json", "--benchmark_min_time=0.05s", "--benchmark_repetitions=3", "--time_unit=ms"}
	if err := tool(ctx, &output, benchmarker, slices.Concat(moduleFlags(program), m.arguments, flags)); err != nil {
		return 0, err
	}
	var report struct {
		Benchmarks []struct {
			Type string  `json:"run_type"`
			Time float64 `json:"cpu_time"`
		}
	}
	if err := json.Unmarshal(output.Bytes(), &report); err != nil {
		return 0, fmt.Errorf("cannot read the output of %s: %w", benchmarker, err)
	}
	var times []float64
	for _, b := range report.Benchmarks {
		if b.Type == "iteration" {
			times = append(times, b.Time)
		}
	}
	if len(times) == 0 {
		return 0, errors.New(benchmarker + " gave no time")
	}
	return slices.Min(times), nil
}
