package main

import (
	"os"
	"runtime/debug"
)

// ballast makes the collector wait for that much more garbage, so that a small job needs
// no collection at all. Nothing touches these bytes, so they take no memory themselves.
const ballast = 48 << 20

// setGCPercentFor keeps a large input from excusing as much garbage again. Such a file is
// nearly all weights, which cost the collector nothing to trace.
func setGCPercentFor(inputSize int) {
	if inputSize > ballast && os.Getenv("GOGC") == "" {
		debug.SetGCPercent(max(100*ballast/inputSize, 10))
	}
}
