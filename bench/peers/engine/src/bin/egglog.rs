//! Runs a workload on egglog, semi-naively.

use egglog::{EGraph, Error, RawValues, Value, Write};
use peers::{Args, Node, Workload, first_variable, report};
use std::collections::HashSet;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc; // as in egglog's own binary

/// Returns the declarations and the rules of an `.eqs` file.
fn syntactic(workload: &Workload, conditional: bool) -> String {
    let mut program = String::from("(datatype Term (Leaf i64)");
    for (op, arity) in &workload.ops {
        program += &format!(" ({op}{})", " Term".repeat(*arity));
    }
    program += ")";
    for (left, right) in &workload.rules {
        program += &match first_variable(left).filter(|_| conditional) {
            None => format!("\n(rewrite {left} {right})"),
            Some(first) => format!("\n(rule ((= root {left}) (!= root {first})) ((union root {right})))"),
        };
    }
    program
}

fn main() -> Result<(), Error> {
    let args = Args::parse();
    let workload = Workload::read(&args);
    let program = match args.theory() {
        None => syntactic(&workload, args.conditional),
        Some(theory) => std::fs::read_to_string(format!("{}/{theory}.egg", env!("CARGO_MANIFEST_DIR"))).unwrap(),
    };
    let mut graph = EGraph::new(if args.parallel { 2 } else { 1 });
    graph.parse_and_run_program(None, &program)?;

    // One batch of writes, which is far faster than a `let` for each term.
    graph.update(|mut state| {
        let mut values: Vec<Value> = vec![];
        for node in &workload.nodes {
            values.push(match node {
                Node::Leaf(i) => state.add("Leaf", (*i as i64,))?,
                Node::Num(n) => state.add("Num", (*n,))?,
                Node::Op(op, children) => state.add(op, RawValues(children.iter().map(|&i| values[i]).collect()))?,
            });
        }
        Ok(())
    })?;

    let mut iterations = 0;
    while iterations < workload.iterations {
        iterations += 1;
        while args.theory().is_some() && graph.step_rules("analysis")?.updated {}
        if !graph.step_rules("")?.updated {
            break;
        }
    }

    let (mut classes, mut nodes) = (HashSet::new(), 0);
    for op in graph.get_function_names() {
        // The table of an analysis is no constructor.
        if graph.constructor_enodes(&op, |node| _ = classes.insert(node.eclass)).is_ok() {
            nodes += graph.get_size(&op);
        }
    }
    report(iterations, classes.len(), nodes)
}
