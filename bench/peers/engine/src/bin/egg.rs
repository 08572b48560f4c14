//! Runs a workload on egg, with no scheduler and no limits.

use egg::{EGraph, FromOp, Id, Language, Pattern, Rewrite, Runner, SimpleScheduler, Symbol};
use peers::{Node, Workload, report};
use std::{convert::Infallible, time::Duration};

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Children are inline, as in a language made by `define_language!`.
/// `SymbolLang` would allocate for each node.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Lang<const N: usize> {
    op: Symbol,
    arity: u8,
    children: [Id; N],
}

impl<const N: usize> Language for Lang<N> {
    type Discriminant = Symbol;

    fn discriminant(&self) -> Symbol {
        self.op
    }
    fn matches(&self, other: &Self) -> bool {
        self.op == other.op
    }
    fn children(&self) -> &[Id] {
        &self.children[..self.arity as usize]
    }
    fn children_mut(&mut self) -> &mut [Id] {
        &mut self.children[..self.arity as usize]
    }
}

impl<const N: usize> FromOp for Lang<N> {
    type Error = Infallible;

    fn from_op(op: &str, ids: Vec<Id>) -> Result<Self, Infallible> {
        let mut children = [Id::from(0); N];
        children[..ids.len()].copy_from_slice(&ids);
        Ok(Self { op: op.into(), arity: ids.len() as u8, children })
    }
}

fn run<const N: usize>(workload: Workload) {
    let mut graph = EGraph::<Lang<N>, ()>::default();
    let mut ids: Vec<Id> = vec![];
    for node in &workload.nodes {
        let Ok(node) = match node {
            Node::Leaf(i) => Lang::from_op(&format!("v{i}"), vec![]),
            Node::Op(op, children) => Lang::from_op(op, children.iter().map(|&i| ids[i]).collect()),
        };
        ids.push(graph.add(node));
    }
    let mut rules = vec![];
    for (i, (left, right)) in workload.rules.iter().enumerate() {
        let [left, right] = [left, right].map(|side| side.to_string().parse::<Pattern<_>>().unwrap());
        rules.push(Rewrite::new(i.to_string(), left, right).unwrap());
    }
    let runner: Runner<_, _> = Runner::default()
        .with_egraph(graph)
        .with_scheduler(SimpleScheduler)
        .with_iter_limit(workload.iterations)
        .with_node_limit(usize::MAX)
        .with_time_limit(Duration::MAX)
        .run(&rules);
    // Reaching the limit is recorded as one more iteration.
    let iterations = runner.iterations.len().min(workload.iterations);
    report(iterations, runner.egraph.number_of_classes(), runner.egraph.total_number_of_nodes())
}

fn main() {
    let workload = Workload::from_args();
    match workload.ops.iter().map(|(_, arity)| *arity).max() {
        None | Some(..=2) => run::<2>(workload),
        Some(..=8) => run::<8>(workload),
        Some(_) => panic!("an operator has more than 8 children"),
    }
}
