//! Text on the way in, plain objects and errors on the way out.

use std::cell::RefCell;

use nimlab::{LimitError, NotationError, Position, Value};
use serde::{Serialize, Serializer};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::json::to_json;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = JSON)]
    fn parse(json: &str) -> JsValue;

    #[wasm_bindgen(js_namespace = Object)]
    fn assign(target: JsValue, source: JsValue) -> JsValue;
}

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
    parse(&to_json(value))
}

/// Like [`to_js`], for exports whose result is to have a type in TypeScript.
pub fn to_ts<T: Tsify + Serialize>(value: &T) -> Ts<T> {
    Ts::new_unchecked(to_js(value))
}

/// An input that is refused. JavaScript sees it thrown as an `Error`.
pub struct Refusal(JsValue);

/// What a refusal has beside its message. A page words it in another language from `kind` and `values`.
#[derive(Serialize)]
struct Fields<'a> {
    name: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    offset: Option<usize>,
    kind: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    values: Option<Values<'a>>,
}

struct Values<'a>(&'a [(&'a str, Value)]);

impl Serialize for Values<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, value)| (name, value)))
    }
}

impl Refusal {
    fn new(message: &str, fields: &Fields) -> Self {
        Self(assign(JsError::new(message).into(), to_js(fields)))
    }

    /// A plain `Error`.
    pub(crate) fn of_kind(message: &str, kind: &str, values: &[(&str, Value)]) -> Self {
        Self::new(
            message,
            &Fields { name: "Error", offset: None, kind, values: Some(Values(values)) },
        )
    }
}

impl From<NotationError> for Refusal {
    fn from(error: NotationError) -> Self {
        let values: Vec<_> =
            error.values().map(|(name, it)| (name, Value::Text(it.into()))).collect();
        let (offset, values) = (Some(error.offset()), Some(Values(&values)));
        let fields = Fields { name: "NotationError", offset, kind: error.kind(), values };
        Self::new(error.message(), &fields)
    }
}

impl From<LimitError> for Refusal {
    fn from(error: LimitError) -> Self {
        let fields =
            Fields { name: "LimitError", offset: None, kind: "list-too-long", values: None };
        Self::new(&error.to_string(), &fields)
    }
}

impl From<Refusal> for JsValue {
    fn from(refusal: Refusal) -> Self {
        refusal.0
    }
}
