//! Text on the way in, plain objects and errors on the way out.

use std::cell::RefCell;

use nimlab::{LimitError, NotationError, Position};
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// From this length on, a text takes far longer to read than to recognise.
const LONG_TEXT: usize = 2_000;
const MOST_REMEMBERED: usize = 4;

thread_local! {
    /// The long texts used last, the latest at the end. A page asks many questions about each.
    static RECENT: RefCell<Vec<(String, Position)>> = const { RefCell::new(Vec::new()) };
}

/// The position that `text` names.
pub fn position(text: &str) -> Result<Position, Refusal> {
    if text.len() < LONG_TEXT {
        return Ok(text.parse()?);
    }
    RECENT.with_borrow_mut(|recent| {
        let position: Position = match recent.iter().position(|(known, _)| known == text) {
            Some(index) => recent.remove(index).1,
            None => text.parse()?,
        };
        if recent.len() == MOST_REMEMBERED {
            recent.remove(0);
        }
        recent.push((text.into(), position.clone()));
        Ok(position)
    })
}

/// `value` as plain JavaScript data, with `null` for `None`.
pub fn to_js(value: &impl Serialize) -> JsValue {
    value.serialize(&Serializer::json_compatible()).unwrap_or(JsValue::NULL)
}

/// Like [`to_js`], for exports whose result is to have a type in TypeScript.
pub fn to_ts<T: Tsify + Serialize>(value: &T) -> Ts<T> {
    Ts::new_unchecked(to_js(value))
}

/// An input that is refused. JavaScript sees it thrown as an `Error`.
pub struct Refusal(js_sys::Error);

impl Refusal {
    fn named(name: &str, message: &str) -> Self {
        let error = js_sys::Error::new(message);
        error.set_name(name);
        Self(error)
    }

    /// An `Error` with the kind and the values from which a page words it in another language.
    pub(crate) fn of_kind(message: &str, kind: &str, values: &[(&str, JsValue)]) -> Self {
        let refusal = Self::named("Error", message);
        let object = js_sys::Object::new();
        values.iter().for_each(|(name, value)| set(&object, name, value.clone()));
        set(&refusal.0, "kind", kind.into());
        set(&refusal.0, "values", object.into());
        refusal
    }
}

fn set(object: &JsValue, name: &str, value: JsValue) {
    // Setting a property of a fresh object cannot fail.
    let _ = js_sys::Reflect::set(object, &name.into(), &value);
}

impl From<NotationError> for Refusal {
    fn from(error: NotationError) -> Self {
        let refusal = Self::named("NotationError", error.message());
        let values = js_sys::Object::new();
        error.values().for_each(|(name, value)| set(&values, name, value.into()));
        set(&refusal.0, "offset", error.offset().into());
        set(&refusal.0, "kind", error.kind().into());
        set(&refusal.0, "values", values.into());
        refusal
    }
}

impl From<LimitError> for Refusal {
    fn from(error: LimitError) -> Self {
        let refusal = Self::named("LimitError", &error.to_string());
        set(&refusal.0, "kind", "list-too-long".into());
        refusal
    }
}

impl From<Refusal> for JsValue {
    fn from(refusal: Refusal) -> Self {
        refusal.0.into()
    }
}
