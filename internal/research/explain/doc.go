// Package explain says why an optimization gave its result, and why not another.
//
// The optimization runs with e-graphs that record proofs. A [replay] then
// rewrites the input in place, as a pass would. It takes the classes of the
// output, users first, and for each follows the proof from the term that the
// program has to the one that was extracted. A rule may need the operands in
// some shape, which takes proofs in their classes in turn. The [program] is a
// DAG throughout, so a shared value is rewritten once.
//
// The rest needs no replay. A [lineage] follows values from the input to the
// output, and a [diff] cuts both programs at those into changes. [WhyNot] and
// [Copies] match rules against a saturated e-graph.
package explain
