// Print writes a chain of copies, or what it amounts to, to standard output.
//
//	go run ./internal/verify/disguise/print [-plain] -seed N
package main

import (
	"flag"
	"fmt"

	"github.com/satin/satin/internal/verify/disguise"
)

func main() {
	plain := flag.Bool("plain", false, "print the program without its disguise")
	seed := flag.Uint64("seed", 0, "which chain")
	flag.Parse()
	if chain := disguise.New(*seed); *plain {
		fmt.Print(chain.Plain)
	} else {
		fmt.Print(chain.Disguised)
	}
}
