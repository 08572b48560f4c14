package main

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"sync"

	"github.com/satin/satin/internal/research/bench"
	"github.com/satin/satin/internal/research/greedy"
)

// A benchJob is one run of a sweep. Each has a process of its own, so that
// its memory can be told from the others', and a crash costs only its row.
type benchJob struct {
	Run    bench.Run
	Flags  optimizerFlags
	Search greedy.Search
	Proofs bool
}

func (job benchJob) inWorker(ctx context.Context) (m bench.Measurement, err error) {
	self, err := os.Executable()
	if err != nil {
		return m, err
	}
	request, _ := json.Marshal(job)
	var complaints strings.Builder
	cmd := exec.CommandContext(ctx, self, "bench", "worker")
	cmd.Stdin, cmd.Stderr = bytes.NewReader(request), &complaints
	reply, err := cmd.Output()
	if err != nil {
		return m, errors.New(cmp.Or(strings.TrimPrefix(strings.TrimSpace(complaints.String()), "satin: error: "), err.Error()))
	}
	return m, json.Unmarshal(reply, &m)
}

// benchWorkerCmd reads a job from standard input, and prints its measurement.
type benchWorkerCmd struct{}

func (*benchWorkerCmd) Run(ctx context.Context) error {
	var job benchJob
	if err := json.NewDecoder(os.Stdin).Decode(&job); err != nil {
		return err
	}
	config, err := job.Flags.config()
	if err != nil {
		return err
	}
	text, err := readProgram(ctx, job.Run.File)
	if err != nil {
		return err
	}
	m, err := bench.Measure(ctx, job.Run, text, config, job.Search, job.Proofs)
	if err != nil {
		return err
	}
	return printJSON(m)
}

// readProgram reads a file or a member of the suite.
func readProgram(ctx context.Context, name string) (string, error) {
	return bench.Read(name, func(path string) (string, error) {
		if info, err := os.Stat(path); path == "-" || err == nil && !info.Mode().IsRegular() {
			return "", fmt.Errorf("%s is not a regular file, and each run must read it anew", path)
		}
		_, text, err := readText(ctx, path)
		return text, err
	})
}

var executableDigest = sync.OnceValues(func() (string, error) {
	self, err := os.Executable()
	if err != nil {
		return "", err
	}
	contents, err := os.ReadFile(self)
	return bench.Digest(string(contents)), err
})
