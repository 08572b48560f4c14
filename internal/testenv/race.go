//go:build race

package testenv

// Slowdown divides the rounds of a test that loops on the CPU.
// The race detector makes each about this much slower.
const Slowdown = 10
