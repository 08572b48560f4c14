// Package explain says why an optimization gave its result, and why not another.
package explain
