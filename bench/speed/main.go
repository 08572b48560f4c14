//go:build unix

// Command speed measures satin opt itself, and prints Markdown: its time over that of
// mlir-opt on some files or, without files, how its time grows and what weights take.
package main

import (
	"errors"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/alecthomas/kong"

	"github.com/satin/satin/internal/research/stress"
)

type command struct {
	Files   []string `arg:"" optional:"" type:"existingfile"`
	Satin   string   `default:"satin"`
	Peer    string   `default:"mlir-opt-22"`
	Flags   string   `help:"More flags for satin opt."`
	Repeats int      `default:"5"`
}

func main() {
	parsed := kong.Parse(&command{})
	parsed.FatalIfErrorf(parsed.Run())
}

func (c *command) Run() error {
	if len(c.Files) > 0 {
		return c.compare()
	}
	dir, err := os.MkdirTemp("", "speed")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	if err := c.growth(dir); err != nil {
		return err
	}
	return c.weights(filepath.Join(dir, "weights.mlir"))
}

func (c *command) opt(file string) []string {
	return append([]string{c.Satin, "opt", file}, strings.Fields(c.Flags)...)
}

func (c *command) compare() error {
	fmt.Println("| File | Satin, ms | `mlir-opt`, ms | Ratio |\n|---|--:|--:|--:|")
	logs, worst, count := 0.0, 0.0, 0.0
	for _, file := range c.Files {
		peer := []string{c.Peer, "--allow-unregistered-dialect", "--canonicalize", "--cse", file}
		if _, refused := errors.AsType[*exec.ExitError](exec.Command(peer[0], peer[1:]...).Run()); refused {
			fmt.Fprintf(os.Stderr, "left out %s, which %s refuses\n", file, c.Peer)
			continue
		}
		used, err := c.measure(c.opt(file), peer)
		if err != nil {
			return err
		}
		ratio := used[0].cpu.Seconds() / used[1].cpu.Seconds()
		logs, worst, count = logs+math.Log(ratio), max(worst, ratio), count+1
		fmt.Printf("| %s | %d | %d | %.2f |\n", filepath.Base(file), used[0].cpu.Milliseconds(), used[1].cpu.Milliseconds(), ratio)
	}
	fmt.Printf("\nGeometric mean %.2f, worst %.2f\n", math.Exp(logs/count), worst)
	return nil
}

func (c *command) growth(dir string) error {
	fmt.Println("| Shape | Size | Seconds | MB | Time over that at a tenth of the size |\n|---|--:|--:|--:|--:|")
	for _, shape := range stress.Shapes {
		var commands [][]string
		for _, n := range []int{shape.Size, shape.Size / 10} {
			path := filepath.Join(dir, fmt.Sprint(n, ".mlir"))
			if err := os.WriteFile(path, []byte(shape.Text(n)), 0o666); err != nil {
				return err
			}
			commands = append(commands, c.opt(path))
		}
		used, err := c.measure(commands...)
		if err != nil {
			return err
		}
		large := used[0].cpu.Seconds()
		fmt.Printf("| %s | %d | %.2f | %.0f | %.1f |\n", shape.Name, shape.Size, large, used[0].bytes/1e6, large/used[1].cpu.Seconds())
	}
	return nil
}

func (c *command) weights(path string) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	defer file.Close()
	if err := stress.WriteWeights(file, 48); err != nil {
		return err
	}
	info, err := file.Stat()
	if err != nil {
		return err
	}
	used, err := c.measure(c.opt(path))
	if err != nil {
		return err
	}
	fmt.Printf("\nA file of weights, of %d MB, takes %.2f times that in memory.\n", info.Size()/1e6, used[0].bytes/float64(info.Size()))
	return nil
}

// A usage is the CPU time and the peak memory of a process.
type usage struct {
	cpu   time.Duration
	bytes float64
}

// measure runs some commands in turn, and returns the run of each that took the median time.
func (c *command) measure(commands ...[]string) ([]usage, error) {
	runs := make([][]usage, len(commands))
	for range max(c.Repeats, 1) {
		for i, args := range commands {
			process := exec.Command(args[0], args[1:]...)
			if err := process.Run(); err != nil {
				return nil, fmt.Errorf("%s: %w", strings.Join(args, " "), err)
			}
			state := process.ProcessState
			peak := float64(state.SysUsage().(*syscall.Rusage).Maxrss)
			if runtime.GOOS != "darwin" {
				peak *= 1024
			}
			runs[i] = append(runs[i], usage{state.UserTime() + state.SystemTime(), peak})
		}
	}
	var medians []usage
	for _, all := range runs {
		slices.SortFunc(all, func(a, b usage) int { return int(a.cpu - b.cpu) })
		medians = append(medians, all[len(all)/2])
	}
	return medians, nil
}
