// Optimize reads MLIR from standard input and prints an optimized form of it.
package main

import (
	"context"
	"io"
	"log"
	"os"

	"github.com/satin/satin"
	"github.com/satin/satin/rules"
)

func main() {
	log.SetFlags(0)
	text, err := io.ReadAll(os.Stdin)
	if err != nil {
		log.Fatal(err)
	}

	// The built-in rules, and any .rules files that are named as arguments.
	set, err := rules.Load(append([]string{"default"}, os.Args[1:]...), nil)
	if err != nil {
		log.Fatal(err)
	}

	report, err := satin.Optimize(context.Background(), os.Stdout, "<stdin>", string(text), satin.Options{Rules: set})
	if err != nil {
		log.Fatal(err)
	}
	for _, warning := range report.Warnings {
		log.Print(warning)
	}
	log.Printf("%s: %.0f bytes moved, down from %.0f", report.Stop, report.After.Bytes, report.Before.Bytes)
}
