//! Runs a workload on egg, with no scheduler and no limits.

mod arithmetic;
mod lambda;

use egg::{Analysis, ConditionalApplier, EGraph, FromOp, Id, Language, Pattern, Rewrite, Runner, SimpleScheduler};
use egg::{Subst, Symbol, Var};
use peers::{Args, Node, Workload, first_variable, report};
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

fn syntactic<const N: usize>(workload: &Workload, conditional: bool) {
    let mut rules: Vec<Rewrite<Lang<N>, ()>> = vec![];
    for (i, (left, right)) in workload.rules.iter().enumerate() {
        let [searcher, applier] = [left, right].map(|side| side.to_string().parse::<Pattern<_>>().unwrap());
        let rule = match first_variable(left).filter(|_| conditional) {
            None => Rewrite::new(i.to_string(), searcher, applier),
            Some(name) => {
                let first: Var = name.parse().unwrap();
                let condition = move |_: &mut EGraph<Lang<N>, ()>, root: Id, subst: &Subst| subst[first] != root;
                Rewrite::new(i.to_string(), searcher, ConditionalApplier { condition, applier })
            }
        };
        rules.push(rule.unwrap());
    }
    run(workload, &rules)
}

fn run<L: FromOp, A: Analysis<L> + Default>(workload: &Workload, rules: &[Rewrite<L, A>]) {
    let mut graph = EGraph::<L, A>::default();
    let mut ids: Vec<Id> = vec![];
    for node in &workload.nodes {
        let node = match node {
            Node::Leaf(i) => L::from_op(&format!("v{i}"), vec![]),
            Node::Num(n) => L::from_op(&n.to_string(), vec![]),
            Node::Op(op, children) => L::from_op(op, children.iter().map(|&i| ids[i]).collect()),
        };
        ids.push(graph.add(node.unwrap()));
    }
    let runner: Runner<_, _> = Runner::default()
        .with_egraph(graph)
        .with_scheduler(SimpleScheduler)
        .with_iter_limit(workload.iterations)
        .with_node_limit(usize::MAX)
        .with_time_limit(Duration::MAX)
        .run(rules);
    // Reaching the limit is recorded as one more iteration.
    let iterations = runner.iterations.len().min(workload.iterations);
    report(iterations, runner.egraph.number_of_classes(), runner.egraph.total_number_of_nodes())
}

fn main() {
    let args = Args::parse();
    let workload = Workload::read(&args);
    match (args.theory(), workload.ops.iter().map(|(_, arity)| *arity).max()) {
        (Some("arithmetic"), _) => run(&workload, &arithmetic::rules()),
        (Some("lambda"), _) => run(&workload, &lambda::rules()),
        (Some(other), _) => panic!("unknown theory {other}"),
        (None, None | Some(..=2)) => syntactic::<2>(&workload, args.conditional),
        (None, Some(..=8)) => syntactic::<8>(&workload, args.conditional),
        (None, Some(_)) => panic!("an operator has more than 8 children"),
    }
}
