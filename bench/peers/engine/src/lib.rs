//! What the two drivers share: the workload reader and the report.
//! The reader trusts its input; `satin bench engine` is the one that checks it.

use std::collections::HashMap;
use symbolic_expressions::{Sexp, parser::parse_str};

/// A subterm, whose children are positions in [`Workload::nodes`].
pub enum Node {
    Leaf(u32),
    Op(String, Vec<usize>),
}

#[derive(Default)]
pub struct Workload {
    pub ops: Vec<(String, usize)>,
    pub rules: Vec<(Sexp, Sexp)>,
    /// The subterms of all terms, children first.
    pub nodes: Vec<Node>,
    pub iterations: usize,
    terms: HashMap<String, usize>,
}

impl Workload {
    /// Reads the file that the command line names.
    pub fn from_args() -> Self {
        let path = std::env::args().nth(1).expect("usage: DRIVER FILE.eqs");
        let mut workload = Self::default();
        for line in std::fs::read_to_string(path).unwrap().lines() {
            let code = line.split('#').next().unwrap();
            let words = parse_str(&format!("({code})")).unwrap();
            if let Sexp::List(words) = words {
                workload.statement(&words);
            }
        }
        workload
    }

    fn statement(&mut self, words: &[Sexp]) {
        let word = |i: usize| words[i].to_string();
        match words.first().map(Sexp::to_string).as_deref() {
            None => {}
            Some("op") => self.ops.push((word(1), word(2).parse().unwrap())),
            Some("rule") => self.rules.push((words[1].clone(), words[3].clone())),
            Some("term") => {
                let root = self.term(&words[1]);
                self.terms.insert(format!("%{}", self.terms.len()), root);
            }
            Some("run") => self.iterations = word(1).parse().unwrap_or(usize::MAX),
            Some(other) => panic!("unknown statement {other}"),
        }
    }

    fn term(&mut self, term: &Sexp) -> usize {
        let node = match term {
            Sexp::String(name) if name.starts_with('%') => return self.terms[name],
            Sexp::String(name) => Node::Leaf(name[1..].parse().unwrap()),
            _ => {
                let (op, children) = term.list().unwrap().split_first().unwrap();
                let children = children.iter().map(|child| self.term(child)).collect();
                Node::Op(op.to_string(), children)
            }
        };
        self.nodes.push(node);
        self.nodes.len() - 1
    }
}

/// Prints the counts as `satin bench engine --json` does, and exits without freeing the graph.
pub fn report(iterations: usize, classes: usize, nodes: usize) -> ! {
    println!(r#"{{"iterations": {iterations}, "classes": {classes}, "nodes": {nodes}}}"#);
    std::process::exit(0)
}
