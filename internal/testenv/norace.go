//go:build !race

package testenv

// Slowdown divides the rounds of a test that loops on the CPU.
// It is more than 1 under the race detector.
const Slowdown = 1
