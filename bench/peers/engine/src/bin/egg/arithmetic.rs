//! The theory of bench/engine/theories/arithmetic.go.

use egg::{Analysis, DidMerge, EGraph, Id, Rewrite, Subst, Symbol, Var, define_language, rewrite};

define_language! {
    pub enum Term {
        "Add" = Add([Id; 2]),
        "Mul" = Mul([Id; 2]),
        "Div" = Div([Id; 2]),
        Num(i64),
        Leaf(Symbol),
    }
}

#[derive(Default)]
pub struct Folding;

type Graph = EGraph<Term, Folding>;

impl Analysis<Term> for Folding {
    type Data = Option<i64>;

    fn make(graph: &mut Graph, node: &Term, _: Id) -> Option<i64> {
        match *node {
            Term::Num(n) => Some(n),
            Term::Add([a, b]) => Some(graph[a].data? + graph[b].data?),
            Term::Mul([a, b]) => Some(graph[a].data? * graph[b].data?),
            Term::Div([a, b]) => {
                let (a, b) = (graph[a].data?, graph[b].data?);
                (b != 0 && a % b == 0).then(|| a / b)
            }
            Term::Leaf(_) => None,
        }
    }

    fn merge(&mut self, ours: &mut Option<i64>, theirs: Option<i64>) -> DidMerge {
        let joined = ours.or(theirs);
        DidMerge(std::mem::replace(ours, joined) != joined, theirs != joined)
    }

    fn modify(graph: &mut Graph, class: Id) {
        if let Some(n) = graph[class].data {
            let literal = graph.add(Term::Num(n));
            graph.union(class, literal);
        }
    }
}

fn nonzero(name: &str) -> impl Fn(&mut Graph, Id, &Subst) -> bool + use<> {
    let v: Var = name.parse().unwrap();
    move |graph, _, subst| graph[subst[v]].data.is_some_and(|n| n != 0)
}

fn divides(divisor: &str, dividend: &str) -> impl Fn(&mut Graph, Id, &Subst) -> bool + use<> {
    let [d, a]: [Var; 2] = [divisor, dividend].map(|v| v.parse().unwrap());
    move |graph, _, subst| graph[subst[a]].data.zip(graph[subst[d]].data).is_some_and(|(a, d)| d != 0 && a % d == 0)
}

pub fn rules() -> Vec<Rewrite<Term, Folding>> {
    vec![
        rewrite!("commute-add"; "(Add ?a ?b)" => "(Add ?b ?a)"),
        rewrite!("commute-mul"; "(Mul ?a ?b)" => "(Mul ?b ?a)"),
        rewrite!("associate-add"; "(Add (Add ?a ?b) ?c)" => "(Add ?a (Add ?b ?c))"),
        rewrite!("associate-mul"; "(Mul (Mul ?a ?b) ?c)" => "(Mul ?a (Mul ?b ?c))"),
        rewrite!("distribute"; "(Mul ?a (Add ?b ?c))" => "(Add (Mul ?a ?b) (Mul ?a ?c))"),
        rewrite!("factor"; "(Add (Mul ?a ?b) (Mul ?a ?c))" => "(Mul ?a (Add ?b ?c))"),
        rewrite!("divide"; "(Div (Mul ?a ?b) ?d)" => "(Mul (Div ?a ?d) ?b)" if divides("?d", "?a")),
        rewrite!("split"; "(Div (Add ?a ?b) ?d)" => "(Add (Div ?a ?d) (Div ?b ?d))" if nonzero("?d")),
    ]
}
