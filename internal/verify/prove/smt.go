package prove

import (
	"slices"
	"strconv"
	"strings"

	"github.com/satin/satin/internal/lists"
)

// This file writes terms of SMT-LIB, and folds what is plain to see.

func apply(function string, args ...string) string {
	if len(args) == 0 {
		return function
	}
	return "(" + function + " " + strings.Join(args, " ") + ")"
}

func variadic(operator string, args []string) string {
	if len(args) == 1 {
		return args[0]
	}
	return apply(operator, args...)
}

func numeral(n int64) string {
	if n < 0 {
		return apply("-", numeral(-n))
	}
	return strconv.FormatInt(n, 10)
}

func connective(operator, neutral, settling string, args []string) string {
	switch args = lists.Without(args, neutral); {
	case len(args) == 0:
		return neutral
	case slices.Contains(args, settling):
		return settling
	}
	slices.Sort(args)
	return variadic(operator, slices.Compact(args))
}

func and(args ...string) string { return connective("and", "true", "false", args) }
func or(args ...string) string  { return connective("or", "false", "true", args) }
func not(a string) string       { return ite(a, "false", "true") }

func ite(condition, a, b string) string {
	switch {
	case condition == "true" || a == b:
		return a
	case condition == "false":
		return b
	case a == "false" && b == "true":
		return apply("not", condition)
	}
	return apply("ite", condition, a, b)
}

func identical(a, b string) string {
	if a == b {
		return "true"
	}
	return apply("=", a, b)
}
