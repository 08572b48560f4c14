package main

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"runtime"
	"time"

	"github.com/satin/satin/internal/research/eqs"
)

type benchEngineCmd struct {
	File        string `arg:"" help:"The workload."`
	Conditional bool   `help:"Give each rule a condition: its first variable is not the matched class itself."`
	Parallel    bool   `help:"Search on a second thread. The graph is the same."`
	JSON        bool   `help:"Print the report as JSON."`
}

type engineReport struct {
	Version int `json:"version"`
	eqs.Counts
	Seconds   float64 `json:"seconds"`
	PeakBytes uint64  `json:"peak_bytes"`
}

func (*benchEngineCmd) Help() string {
	return `Examples:

  satin bench engine bench/engine/ac10.eqs --json`
}

func (c *benchEngineCmd) Run(ctx context.Context) error {
	start := time.Now()
	name, text, err := readText(ctx, c.File)
	if err != nil {
		return err
	}
	workload, err := eqs.Parse(name, text)
	if err != nil {
		return err
	}
	counts, err := workload.Run(ctx, eqs.Options{Conditional: c.Conditional, Parallel: c.Parallel})
	if err != nil {
		return err
	}
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory) // Sys never falls, so it is the peak
	r := engineReport{1, counts, time.Since(start).Seconds(), memory.Sys}
	if c.JSON {
		return json.NewEncoder(os.Stdout).Encode(r)
	}
	_, err = fmt.Printf("iterations   %d\nclasses      %d\nnodes        %d\ntime         %.3f s\npeak memory  %.1f MiB\n",
		r.Iterations, r.Classes, r.Nodes, r.Seconds, float64(r.PeakBytes)/(1<<20))
	return err
}
