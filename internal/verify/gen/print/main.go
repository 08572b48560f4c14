// Print writes a random program to standard output.
//
//	go run ./internal/verify/gen/print [-family NAME] -seed N
package main

import (
	"flag"
	"fmt"
	"log"
	"slices"

	"github.com/satin/satin/internal/verify/gen"
)

func main() {
	name := flag.String("family", "", fmt.Sprint("one of ", gen.Families, "; by default the seed decides"))
	seed := flag.Uint64("seed", 0, "which program")
	flag.Parse()
	switch family := gen.Family(*name); {
	case family == "":
		fmt.Print(gen.Program(*seed))
	case slices.Contains(gen.Families, family):
		fmt.Print(family.Program(*seed))
	default:
		log.Fatalf("there is no family %q", family)
	}
}
