//! Patterns, and the sequences of their values.

use nimlab::{Pattern, Sequence, SequenceError};
use wasm_bindgen::prelude::*;

use crate::convert::{Refusal, to_js};
use crate::job::Job;

impl From<SequenceError> for Refusal {
    fn from(error: SequenceError) -> Self {
        match error {
            SequenceError::Pattern(error) => error.into(),
            SequenceError::Count(error) => error.into(),
        }
    }
}

/// The letters in the holes of a pattern: "n", "m" or "nm".
#[wasm_bindgen(js_name = patternLetters)]
pub fn pattern_letters(pattern: &str) -> Result<String, Refusal> {
    Ok(pattern.parse::<Pattern>()?.letters().into())
}

/// The position that a pattern has for these numbers, or "" if they make none.
#[wasm_bindgen(js_name = patternAt)]
pub fn pattern_at(pattern: &str, n: u32, m: u32) -> Result<String, Refusal> {
    Ok(pattern.parse::<Pattern>()?.at(n, m).map(|it| it.to_string()).unwrap_or_default())
}

/// Whether enough values of a pattern with one letter could prove a period.
#[wasm_bindgen(js_name = hasPeriodTheorem)]
pub fn has_period_theorem(pattern: &str) -> bool {
    Sequence::new(pattern, 0, false, false).is_ok_and(|task| task.has_theorem())
}

/// Gives the values and their period, and while it runs the fraction done.
#[wasm_bindgen(js_name = sequenceJob)]
pub fn sequence_job(text: &str, count: u32, period_only: bool, book: bool) -> Result<Job, Refusal> {
    let fraction = |task: &Sequence| {
        let (done, all) = task.progress();
        (done as f64 / all.max(1) as f64).into()
    };
    let task = Sequence::new(text, count, period_only, book)?;
    Ok(Job::with_remains(task, |report| to_js(&report), fraction, |task| to_js(&task.so_far())))
}
