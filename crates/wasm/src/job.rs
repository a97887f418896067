//! The solver's tasks, advanced against the clock.

use nimlab::search::Partner;
use nimlab::{Fuel, Halt, Position, Solver, Step, Task};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::convert::to_js;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

/// The work between two looks at the clock: about a millisecond.
const FUEL_PER_LOOK: u64 = 1000;

/// The one solver that all jobs of a worker share.
#[wasm_bindgen]
pub struct Searcher {
    solver: Solver,
    /// Present while it shares a job with other workers.
    partner: Option<Partner>,
}

#[wasm_bindgen]
impl Searcher {
    /// A solver whose tables take at most `memory_cap` bytes.
    #[wasm_bindgen(constructor)]
    pub fn new(memory_cap: usize) -> Self {
        Self { solver: Solver::new(memory_cap), partner: None }
    }

    /// Keeps the table within `bytes` unless it is larger already, and says whether it does.
    #[wasm_bindgen(js_name = confineTable)]
    pub fn confine_table(&mut self, bytes: usize) -> bool {
        self.solver.confine_table(bytes)
    }

    /// Begins to share with the searchers of other workers. The leader has rank 0.
    pub fn join(&mut self, rank: u8) {
        self.partner = Some(Partner::join(rank, &mut self.solver));
    }

    /// Ends the sharing.
    pub fn leave(&mut self) {
        if let Some(partner) = self.partner.take() {
            partner.leave(&mut self.solver);
        }
    }

    /// A parcel of news for the others.
    pub fn write(&mut self) -> Vec<u8> {
        self.partner.as_ref().map_or(Vec::new(), |partner| partner.write(&mut self.solver))
    }

    /// Takes in another searcher's parcel.
    pub fn read(&mut self, parcel: &[u8]) {
        if let Some(partner) = &mut self.partner {
            partner.read(parcel, &mut self.solver);
        }
    }

    /// Works on `job` for about `milliseconds`. It must not be advanced again once it has ended.
    #[wasm_bindgen(unchecked_return_type = r#""running" | "done" | "out-of-memory" | "too-large""#)]
    pub fn advance(&mut self, job: &mut Job, milliseconds: f64) -> JsValue {
        let deadline = now() + milliseconds;
        JsValue::from_str(loop {
            let mut fuel = Fuel::new(FUEL_PER_LOOK);
            let step = job.work.advance(&mut self.solver, &mut fuel);
            job.nodes += fuel.spent() as f64;
            match step {
                Step::Pending if now() < deadline => {}
                Step::Pending => break "running",
                Step::Ready(Ok(output)) => {
                    job.output = Some(output);
                    break "done";
                }
                Step::Ready(Err(Halt::OutOfMemory)) => break "out-of-memory",
                Step::Ready(Err(_)) => break "too-large",
            }
        })
    }
}

/// A task whose result JavaScript can read.
#[wasm_bindgen]
pub struct Job {
    work: Box<dyn Work>,
    output: Option<JsValue>,
    nodes: f64,
    /// Whether other workers can speed it up by running copies of it.
    #[wasm_bindgen(readonly, js_name = gainsFromHelp)]
    pub gains_from_help: bool,
}

impl Job {
    /// A job that has nothing to show until it is done.
    pub fn new<T: Task<Output: Serialize> + 'static>(task: T) -> Self {
        Self::with_views(task, |output| to_js(&output), |_| JsValue::NULL)
    }

    /// A job that shows its result through `done`, and before that its progress through `so_far`.
    pub fn with_views<T: Task + 'static>(
        task: T,
        done: fn(T::Output) -> JsValue,
        so_far: fn(&T) -> JsValue,
    ) -> Self {
        Self::with_remains(task, done, so_far, so_far)
    }

    /// The same, where what is left of a job that is cut short is too large to show as progress.
    pub fn with_remains<T: Task + 'static>(
        task: T,
        done: fn(T::Output) -> JsValue,
        so_far: fn(&T) -> JsValue,
        remains: fn(&T) -> JsValue,
    ) -> Self {
        let work = Box::new(Viewed { task, done, so_far, remains });
        Self { work, output: None, nodes: 0.0, gains_from_help: false }
    }

    /// Marks the job as a search of `position`.
    pub fn searching(self, position: &Position) -> Self {
        Self { gains_from_help: position.gains_from_threads(), ..self }
    }
}

#[wasm_bindgen]
impl Job {
    /// The result, or what there is to show so far. `is_last` says that the job ends with this.
    pub fn value(&self, is_last: bool) -> JsValue {
        self.output.clone().unwrap_or_else(|| self.work.so_far(is_last))
    }

    /// The fuel spent so far.
    pub fn nodes(&self) -> f64 {
        self.nodes
    }
}

/// A task with its types erased.
trait Work {
    fn advance(&mut self, solver: &mut Solver, fuel: &mut Fuel) -> Step<JsValue>;
    fn so_far(&self, is_last: bool) -> JsValue;
}

struct Viewed<T: Task> {
    task: T,
    done: fn(T::Output) -> JsValue,
    so_far: fn(&T) -> JsValue,
    remains: fn(&T) -> JsValue,
}

impl<T: Task> Work for Viewed<T> {
    fn advance(&mut self, solver: &mut Solver, fuel: &mut Fuel) -> Step<JsValue> {
        self.task.advance(solver, fuel).map_ok(self.done)
    }

    fn so_far(&self, is_last: bool) -> JsValue {
        (if is_last { self.remains } else { self.so_far })(&self.task)
    }
}
