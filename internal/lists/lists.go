// Package lists has the helpers on slices that package slices lacks.
package lists

import "slices"

// Map returns f of each element.
func Map[T, U any](xs []T, f func(T) U) []U {
	ys := make([]U, len(xs))
	for i, x := range xs {
		ys[i] = f(x)
	}
	return ys
}

// Filter returns a new list of the elements to keep.
func Filter[T any](xs []T, keep func(T) bool) []T {
	var kept []T
	for _, x := range xs {
		if keep(x) {
			kept = append(kept, x)
		}
	}
	return kept
}

// All reports whether something holds of every element.
func All[T any](xs []T, holds func(T) bool) bool {
	return !slices.ContainsFunc(xs, func(x T) bool { return !holds(x) })
}

// Without returns a new list that lacks some elements.
func Without[T comparable](xs []T, gone ...T) []T {
	return Filter(xs, func(x T) bool { return !slices.Contains(gone, x) })
}

// Pick returns the elements at some positions.
func Pick[T any](xs []T, positions []int) []T {
	return Map(positions, func(i int) T { return xs[i] })
}

// Range returns 0, 1, ..., n-1.
func Range(n int) []int {
	ns := make([]int, n)
	for i := range ns {
		ns[i] = i
	}
	return ns
}

// Inverse returns the permutation that undoes one.
func Inverse(perm []int) []int {
	inverse := make([]int, len(perm))
	for i, p := range perm {
		inverse[p] = i
	}
	return inverse
}

// Convert changes the type of some integers.
func Convert[To, From ~int | ~int32 | ~int64 | ~uint32](from []From) []To {
	return Map(from, func(n From) To { return To(n) })
}

// Product returns how many elements a shape has.
func Product(shape []int) int {
	n := 1
	for _, size := range shape {
		n *= size
	}
	return n
}

// Strides returns how many elements one step along each axis of a row-major shape spans.
func Strides(shape []int) []int {
	strides, stride := make([]int, len(shape)), 1
	for d, n := range slices.Backward(shape) {
		strides[d], stride = stride, stride*n
	}
	return strides
}

// GCD returns the greatest common divisor, which is not negative.
func GCD[T ~int | ~int64](a, b T) T {
	for b != 0 {
		a, b = b, a%b
	}
	return max(a, -a)
}
