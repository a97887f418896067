//! The solver's tasks, advanced against the clock.

use nimlab::{Fuel, Halt, Solver, Step, Task};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::convert::to_js;

#[wasm_bindgen]
extern "C" {
    // Pages, workers and Node all have this global, though not on the same kind of object.
    #[wasm_bindgen(thread_local_v2, js_name = performance)]
    static CLOCK: web_sys::Performance;
}

/// The work between two looks at the clock: about a millisecond.
const FUEL_PER_LOOK: u64 = 1000;

/// The one solver that all jobs of a worker share.
#[wasm_bindgen]
pub struct Searcher(Solver);

#[wasm_bindgen]
impl Searcher {
    /// A solver whose tables take at most `memory_cap` bytes.
    #[wasm_bindgen(constructor)]
    pub fn new(memory_cap: usize) -> Self {
        Self(Solver::new(memory_cap))
    }

    /// Works on `job` for about `milliseconds`. It must not be advanced again once it has ended.
    #[wasm_bindgen(unchecked_return_type = r#""running" | "done" | "out-of-memory" | "too-large""#)]
    pub fn advance(&mut self, job: &mut Job, milliseconds: f64) -> JsValue {
        let now = || CLOCK.with(web_sys::Performance::now);
        let deadline = now() + milliseconds;
        JsValue::from_str(loop {
            let mut fuel = Fuel::new(FUEL_PER_LOOK);
            let step = job.work.advance(&mut self.0, &mut fuel);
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
        Self { work: Box::new(Viewed { task, done, so_far, remains }), output: None, nodes: 0.0 }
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
