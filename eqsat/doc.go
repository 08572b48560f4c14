// Package eqsat is equality saturation over s-expressions. It puts terms,
// rewrites, analyses, extraction and explanations on top of the packages egraph
// and extract, for any language whose operators are words.
//
// [Parse] reads a term such as (* (+ x 0) 1), and [Graph.Add] gives its class.
// [Graph.Saturate] applies rules such as "(+ ?a 0) is ?a" and "(* ?a 1) is ?a".
// [Graph.Best] then returns x, and [Graph.Explain] the two steps that lead there.
//
// Nothing is declared. Any word is an operator, numbers too, and an [Analysis]
// says what it means. One word with two arities is two operators.
//
// A graph is not safe for concurrent use, even by readers.
package eqsat
