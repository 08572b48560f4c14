//! The theory of bench/engine/theories/lambda.go.

use egg::{Analysis, DidMerge, EGraph, Id, Rewrite, Subst, Symbol, Var, define_language, rewrite};

define_language! {
    pub enum Term {
        "Var" = Var(Id),
        "Fn" = Fn([Id; 2]),
        "Call" = Call([Id; 2]),
        "Subst" = Subst([Id; 3]),
        "Add" = Add([Id; 2]),
        Num(i64),
        Leaf(Symbol),
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fact {
    /// A bit for each name that may matter to the value.
    free: u64,
    value: Option<i64>,
}

#[derive(Default)]
pub struct Scopes;

type Graph = EGraph<Term, Scopes>;

impl Analysis<Term> for Scopes {
    type Data = Fact;

    fn make(graph: &mut Graph, node: &Term, _: Id) -> Fact {
        let free = |id: Id| graph[id].data.free;
        let free = match *node {
            Term::Leaf(name) => 1 << name.as_str()[1..].parse::<u32>().unwrap(),
            Term::Num(_) => 0,
            Term::Var(x) => free(x),
            Term::Fn([x, body]) => free(body) & !free(x),
            Term::Subst([x, v, body]) => free(v) | free(body) & !free(x),
            Term::Call([a, b]) | Term::Add([a, b]) => free(a) | free(b),
        };
        let value = match *node {
            Term::Num(n) => Some(n),
            Term::Add([a, b]) => graph[a].data.value.zip(graph[b].data.value).map(|(a, b)| a + b),
            _ => None,
        };
        Fact { free, value }
    }

    fn merge(&mut self, ours: &mut Fact, theirs: Fact) -> DidMerge {
        let joined = Fact { free: ours.free & theirs.free, value: ours.value.or(theirs.value) };
        DidMerge(std::mem::replace(ours, joined) != joined, theirs != joined)
    }

    fn modify(graph: &mut Graph, class: Id) {
        if let Some(n) = graph[class].data.value {
            let literal = graph.add(Term::Num(n));
            graph.union(class, literal);
        }
    }
}

fn absent(name: &str, term: &str) -> impl Fn(&mut Graph, Id, &Subst) -> bool + use<> {
    let [name, term]: [Var; 2] = [name, term].map(|v| v.parse().unwrap());
    move |graph, _, subst| graph[subst[name]].data.free & graph[subst[term]].data.free == 0
}

pub fn rules() -> Vec<Rewrite<Term, Scopes>> {
    vec![
        rewrite!("beta"; "(Call (Fn ?x ?b) ?v)" => "(Subst ?x ?v ?b)"),
        rewrite!("hit"; "(Subst ?x ?v (Var ?x))" => "?v"),
        rewrite!("miss"; "(Subst ?x ?v ?b)" => "?b" if absent("?x", "?b")),
        rewrite!("into-call"; "(Subst ?x ?v (Call ?a ?b))" => "(Call (Subst ?x ?v ?a) (Subst ?x ?v ?b))"),
        rewrite!("into-add"; "(Subst ?x ?v (Add ?a ?b))" => "(Add (Subst ?x ?v ?a) (Subst ?x ?v ?b))"),
        rewrite!("into-fn"; "(Subst ?x ?v (Fn ?y ?b))" => "(Fn ?y (Subst ?x ?v ?b))"
            if absent("?y", "?x") if absent("?y", "?v")),
    ]
}
