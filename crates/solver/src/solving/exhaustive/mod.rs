//! The search that needs nothing but a game's rules: it visits every position that play can reach.
//!
//! Positions are told apart by their whole keys, which may be of any length, so it keeps a graph of
//! its own and not the transposition table. The graph serves every task of a solver until memory
//! runs short.

mod graph;
mod lengths;
mod misere;

use alloc::boxed::Box;
use alloc::sync::Arc;
use alloc::vec::Vec;

use core::task::ready;
use spin::Mutex;

use crate::lengths::{Measurer, Wanted};
use crate::proof::Prover;
use crate::{Basis, Fact, Fuel, Halt, Nimber, Part, Proof, Rule, Solver, Step, Task};
use graph::{Explorer, Graph, Id, Ids};

/// Finds the value of these parts side by side.
pub(crate) fn prove(parts: &[Part], rule: Rule) -> Prover {
    Box::new(Exhaustive::new(parts, move || match rule {
        Rule::Normal => Box::new(NormalValue),
        Rule::Misere => Box::new(misere::MisereValue::default()),
    }))
}

pub(crate) fn measure(part: &Part, wanted: Wanted) -> Measurer {
    let start = part.clone();
    Box::new(Exhaustive::new(core::slice::from_ref(part), move || match wanted {
        Wanted::Lengths => Box::new(lengths::AllLengths::default()),
        Wanted::ShortestGame => Box::new(lengths::Shortest::new(start.clone())),
    }))
}

/// What is read from the graph once it holds all that `start` leads to.
trait Question<Answer>: Send {
    /// Does one step of work, and gives the answer if that was the last.
    fn step(&mut self, start: &[Id], graph: &mut Graph, fuel: &mut Fuel) -> Step<Answer>;

    /// Components that its last step met, and that have to be solved before the next.
    fn take_unexplored(&mut self) -> Ids {
        Vec::new()
    }

    /// The memory that it holds beside the graph's.
    fn bytes(&self) -> usize;
}

struct NormalValue;

impl Question<Proof> for NormalValue {
    fn step(&mut self, start: &[Id], graph: &mut Graph, _: &mut Fuel) -> Step<Proof> {
        searched(graph.value(start))
    }

    fn bytes(&self) -> usize {
        0
    }
}

fn searched(value: Nimber) -> Step<Proof> {
    Step::Ready(Ok(Proof { fact: Fact::Value(value), basis: Basis::Search }))
}

/// A task keeps its graph alive, so it never loses its work when the solver's caches are cleared.
type SharedGraph = Arc<Mutex<Graph>>;

struct Exhaustive<Answer> {
    parts: Vec<Part>,
    ask: Box<dyn Fn() -> Box<dyn Question<Answer>> + Send>,
    attempt: Option<Attempt<Answer>>,
}

struct Attempt<Answer> {
    graph: SharedGraph,
    /// Whether the graph held other tasks' positions at the start.
    is_inherited: bool,
    start: Ids,
    explorer: Explorer,
    question: Box<dyn Question<Answer>>,
}

impl<Answer> Exhaustive<Answer> {
    fn new(parts: &[Part], ask: impl Fn() -> Box<dyn Question<Answer>> + Send + 'static) -> Self {
        Self { parts: parts.into(), ask: Box::new(ask), attempt: None }
    }

    fn begin(&self, graph: SharedGraph, fuel: &mut Fuel) -> Attempt<Answer> {
        let is_inherited = graph.lock().bytes > 0;
        let (mut start, mut explorer) = (Vec::new(), Explorer::default());
        self.parts.iter().for_each(|part| graph.lock().enter(part, &mut start, fuel));
        explorer.waiting.clone_from(&start);
        Attempt { graph, is_inherited, start, explorer, question: (self.ask)() }
    }
}

impl<Answer> Attempt<Answer> {
    fn advance(&mut self, solver: &mut Solver, fuel: &mut Fuel) -> Step<Answer> {
        let graph = &mut *self.graph.lock();
        loop {
            ready!(self.explorer.advance(graph, solver, fuel))?;
            let step = self.question.step(&self.start, graph, fuel);
            self.explorer.waiting = self.question.take_unexplored();
            graph.pay(self.question.bytes(), solver)?;
            if step.is_ready() || fuel.is_empty() {
                return step;
            }
        }
    }
}

impl<Answer> Task for Exhaustive<Answer> {
    type Output = Answer;

    fn advance(&mut self, solver: &mut Solver, fuel: &mut Fuel) -> Step<Answer> {
        let mut attempt = match self.attempt.take() {
            Some(attempt) => attempt,
            None => self.begin(solver.cache::<SharedGraph>().clone(), fuel),
        };
        let step = attempt.advance(solver, fuel);
        if matches!(step, Step::Ready(Err(Halt::OutOfMemory))) {
            *solver.cache() = SharedGraph::default();
            if !attempt.is_inherited {
                return step;
            }
            // It may fit without the positions of earlier tasks.
            self.attempt = Some(self.begin(SharedGraph::default(), fuel));
            return Step::Pending;
        }
        *solver.cache() = attempt.graph.clone();
        self.attempt = step.is_pending().then_some(attempt);
        step
    }
}
