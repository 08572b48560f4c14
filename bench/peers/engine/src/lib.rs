//! What the two drivers share: the command line, the workload reader and the report.
//! The reader trusts its input; `satin bench engine` is the one that checks it.

use std::{collections::HashMap, path::PathBuf};
use symbolic_expressions::{Sexp, parser::parse_str};

pub struct Args {
    /// Refuse a match whose first variable is the matched class itself.
    pub conditional: bool,
    /// Use two threads, if the engine can.
    pub parallel: bool,
    pub file: PathBuf,
}

impl Args {
    pub fn parse() -> Self {
        let (flags, files): (Vec<_>, Vec<_>) = std::env::args().skip(1).partition(|arg| arg.starts_with("--"));
        let has = |name| flags.iter().any(|flag| flag == name);
        let file = files.first().expect("usage: DRIVER [--conditional] [--parallel] FILE").into();
        Self { conditional: has("--conditional"), parallel: has("--parallel"), file }
    }

    /// Returns the theory of a `.term` file, which is the first word of its name.
    pub fn theory(&self) -> Option<&str> {
        let stem = self.file.file_name()?.to_str()?.strip_suffix(".term")?;
        stem.split(|c: char| !c.is_alphabetic()).next()
    }
}

/// A subterm, whose children are positions in [`Workload::nodes`].
pub enum Node {
    Leaf(u32),
    Num(i64),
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
    /// Reads the file that the command line names. A `.term` file has no rules, and runs to saturation.
    pub fn read(args: &Args) -> Self {
        let text = std::fs::read_to_string(&args.file).unwrap();
        let mut workload = Self::default();
        if args.theory().is_some() {
            let code: Vec<_> = text.lines().map(|line| line.split(';').next().unwrap()).collect();
            workload.term(&parse_str(code.join(" ").trim()).unwrap());
            workload.iterations = usize::MAX;
            return workload;
        }
        for line in text.lines() {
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
            Sexp::String(name) if name.starts_with('v') => Node::Leaf(name[1..].parse().unwrap()),
            Sexp::String(digits) => Node::Num(digits.parse().unwrap()),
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

/// Returns the leftmost variable of a pattern.
pub fn first_variable(pattern: &Sexp) -> Option<&str> {
    match pattern {
        Sexp::String(word) => word.starts_with('?').then_some(word),
        Sexp::List(words) => words.iter().find_map(first_variable),
        Sexp::Empty => None,
    }
}

/// Prints the counts as `satin bench engine --json` does, and exits without freeing the graph.
pub fn report(iterations: usize, classes: usize, nodes: usize) -> ! {
    println!(r#"{{"iterations": {iterations}, "classes": {classes}, "nodes": {nodes}}}"#);
    std::process::exit(0)
}
