// Command orders prints the table of docs/explore.md: greedy orders against
// saturation, with the built-in rules. A file is a row, and so is a folder, as
// the geometric mean of its files.
package main

import (
	"context"
	"fmt"
	"log"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/satin/satin/internal/mlir"
	"github.com/satin/satin/internal/optimize"
	"github.com/satin/satin/internal/research/explore"
	"github.com/satin/satin/internal/research/greedy"
	"github.com/satin/satin/internal/rulelang"
	"github.com/satin/satin/rules"
)

const orders = 120

func main() {
	set := (*rulelang.Set)(must(rules.Load(nil, nil)))
	config := optimize.Defaults(set)
	config.Jobs = runtime.GOMAXPROCS(0)
	fmt.Println("| Program | Input | One pass | Sets: best | median | worst | Rules with cleanup: best | median | worst |")
	fmt.Println("|---|" + strings.Repeat("--:|", 8))
	measured := map[string][]float64{}
	for _, arg := range os.Args[1:] {
		name, paths := strings.TrimSuffix(filepath.Base(arg), ".mlir"), []string{arg}
		if must(os.Stat(arg)).IsDir() {
			paths = slices.DeleteFunc(must(filepath.Glob(filepath.Join(arg, "*.mlir"))), func(p string) bool { return strings.HasSuffix(p, ".best.mlir") })
			name = fmt.Sprintf("%s (%d files)", name, len(paths))
		}
		var logs [8]float64
		for _, path := range paths {
			if measured[path] == nil {
				measured[path] = ratios(path, config)
			}
			for i, ratio := range measured[path] {
				logs[i] += math.Log(ratio) / float64(len(paths))
			}
		}
		fmt.Print("| ", name, " |")
		for _, mean := range logs {
			fmt.Printf(" %.3f |", math.Exp(mean))
		}
		fmt.Println()
	}
}

// ratios returns a file's costs over that of saturation. Each counts one more, as a program may cost nothing.
func ratios(path string, config optimize.Config) []float64 {
	file := must(mlir.Parse(path, string(must(os.ReadFile(path)))))
	cleanup := must(greedy.NewOrder(config.Rules, []string{"simplify"}))[0]
	bySet := must(explore.File(context.Background(), file, config, explore.Options{Passes: explore.BySet(config.Rules), Orders: orders}))
	byRule := must(explore.File(context.Background(), file, config, explore.Options{Passes: explore.ByRule(config.Rules), Cleanup: cleanup, Orders: orders}))
	costs := []float64{bySet.Input.Cost, bySet.Together.Cost, bySet.Best, bySet.Median, bySet.Worst, byRule.Best, byRule.Median, byRule.Worst}
	for i, cost := range costs {
		costs[i] = (cost + 1) / (bySet.Saturation.Cost + 1)
	}
	return costs
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
