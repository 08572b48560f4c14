package mip

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"time"
)

// A Solver is an installed program, with the way to talk to it.
type Solver struct {
	path string
	dialect
}

type dialect struct {
	program string
	// prepare returns the program's arguments and the files that they name. The
	// model is in model.lp, and the answer goes to answer.txt.
	prepare func(m *Model, seconds string) (args []string, files map[string][]byte)
	optimal *regexp.Regexp // in the answer
	stopped *regexp.Regexp // in the answer: out of time
	bound   *regexp.Regexp // in the log
}

var dialects = []dialect{{
	program: "highs",
	prepare: func(m *Model, seconds string) ([]string, map[string][]byte) {
		start := fmt.Appendf(nil, "Model status\nUnknown\n\n# Primal solution values\nFeasible\nObjective 0\n# Columns %d\n", len(m.vars))
		for i, v := range m.vars {
			start = fmt.Appendf(start, "x%d %g\n", i, v.start)
		}
		return []string{
			"--options_file", "options.txt", "--time_limit", seconds,
			"--read_solution_file", "start.txt", "--solution_file", "answer.txt", "model.lp",
		}, map[string][]byte{"start.txt": start, "options.txt": []byte("mip_rel_gap = 0\nthreads = 1\n")}
	},
	optimal: regexp.MustCompile(`^Model status\s+Optimal`),
	stopped: regexp.MustCompile(`^Model status\s+Time limit`),
	bound:   regexp.MustCompile(`(?m)^\s*Dual bound\s+(\S+)`),
}, {
	program: "cbc",
	prepare: func(m *Model, seconds string) ([]string, map[string][]byte) {
		var start []byte
		for i, v := range m.vars {
			start = fmt.Appendf(start, "%d x%d %g\n", i, i, v.start)
		}
		return []string{
			"model.lp", "timeMode", "elapsed", "seconds", seconds, "preprocess", "off",
			"mipstart", "start.txt", "solve", "solution", "answer.txt",
		}, map[string][]byte{"start.txt": start}
	},
	optimal: regexp.MustCompile(`^Optimal`),
	stopped: regexp.MustCompile(`^Stopped`),
	bound:   regexp.MustCompile(`(?m)^Lower bound:\s+(\S+)`),
}}

// Find returns HiGHS if it is on the PATH, and otherwise CBC.
func Find() (*Solver, error) {
	for _, d := range dialects {
		if path, err := exec.LookPath(d.program); err == nil {
			return &Solver{path, d}, nil
		}
	}
	return nil, errors.New("ILP extraction needs highs or cbc on the PATH: " +
		"install HiGHS with `conda install -c conda-forge highs`, or CBC with `apt install coinor-cbc`")
}

// A Result is what a solver claims. A solver that was stopped may give values
// that are no solution.
type Result struct {
	Values  []float64
	Bound   float64 // 0 if unknown
	Optimal bool
}

var assignment = regexp.MustCompile(`\bx(\d+) +(\S+)`)

// Solve runs the solver, asking it to stop after limit. If ctx ends first, the
// solver is killed and the result is empty.
func (s *Solver) Solve(ctx context.Context, m *Model, limit time.Duration) (Result, error) {
	result := Result{Values: make([]float64, len(m.vars))}
	log, answer, err := s.run(ctx, m, limit)
	if ctx.Err() != nil {
		return result, nil
	}
	if result.Optimal = s.optimal.Match(answer); err == nil && !result.Optimal && !s.stopped.Match(answer) {
		err = errors.New("no solution")
	}
	if err != nil {
		return result, fmt.Errorf("%s: %w\n%s", s.path, err, bytes.TrimSpace(log[max(0, len(log)-1000):]))
	}
	answer, _, _ = bytes.Cut(answer, []byte("# Dual solution"))
	for _, match := range assignment.FindAllSubmatch(answer, -1) {
		if i, err := strconv.Atoi(string(match[1])); err == nil && i < len(m.vars) {
			result.Values[i], _ = strconv.ParseFloat(string(match[2]), 64)
		}
	}
	if match := s.bound.FindSubmatch(log); match != nil {
		if bound, err := strconv.ParseFloat(string(match[1]), 64); err == nil && bound > 0 {
			result.Bound = bound
		}
	}
	return result, nil
}

func (s *Solver) run(ctx context.Context, m *Model, limit time.Duration) (log, answer []byte, err error) {
	dir, err := os.MkdirTemp("", "satin-ilp-")
	if err != nil {
		return nil, nil, err
	}
	defer os.RemoveAll(dir)
	args, files := s.prepare(m, fmt.Sprintf("%.3f", max(limit, time.Millisecond).Seconds()))
	files["model.lp"] = m.lp()
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(dir, name), text, 0o600); err != nil {
			return nil, nil, err
		}
	}
	cmd := exec.CommandContext(ctx, s.path, args...)
	cmd.Dir, cmd.WaitDelay = dir, time.Second
	log, failure := cmd.CombinedOutput()
	// HiGHS exits with 1 when it runs out of time, so the answer decides.
	if answer, err = os.ReadFile(filepath.Join(dir, "answer.txt")); err != nil {
		return log, nil, errors.Join(failure, errors.New("no answer"))
	}
	return log, answer, nil
}
