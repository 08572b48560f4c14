//! Runs a workload on egglog, semi-naively and on one thread.

use egglog::{EGraph, Error, RawValues, Value, Write};
use peers::{Node, Workload, report};
use std::collections::HashSet;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc; // as in egglog's own binary

fn main() -> Result<(), Error> {
    let workload = Workload::from_args();
    let mut program = String::from("(datatype Term (Leaf i64)");
    for (op, arity) in &workload.ops {
        program += &format!(" ({op}{})", " Term".repeat(*arity));
    }
    program += ")";
    for (left, right) in &workload.rules {
        program += &format!("\n(rewrite {left} {right})");
    }
    let mut graph = EGraph::default();
    graph.parse_and_run_program(None, &program)?;

    // One batch of writes, which is far faster than a `let` for each term.
    graph.update(|mut state| {
        let mut values: Vec<Value> = vec![];
        for node in &workload.nodes {
            values.push(match node {
                Node::Leaf(i) => state.add("Leaf", (*i as i64,))?,
                Node::Op(op, children) => state.add(op, RawValues(children.iter().map(|&i| values[i]).collect()))?,
            });
        }
        Ok(())
    })?;

    let mut iterations = 0;
    while iterations < workload.iterations {
        iterations += 1;
        if !graph.step_rules("")?.updated {
            break;
        }
    }

    let (mut classes, mut nodes) = (HashSet::new(), 0);
    for op in workload.ops.iter().map(|(op, _)| op.as_str()).chain(["Leaf"]) {
        nodes += graph.get_size(op);
        graph.constructor_enodes(op, |node| _ = classes.insert(node.eclass))?;
    }
    report(iterations, classes.len(), nodes)
}
