//! Calls by name, for the parts of the browser that may be missing, as over plain HTTP.

use js_sys::{Array, Function, Object, Promise, Reflect};
use leptos::prelude::{LocalStorage, StoredValue};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

/// `undefined` where the property, or the object, is missing.
pub(crate) fn get(object: &JsValue, key: &str) -> JsValue {
    Reflect::get(object, &key.into()).unwrap_or(JsValue::UNDEFINED)
}

pub(crate) fn set(object: &JsValue, key: &str, value: &JsValue) {
    _ = Reflect::set(object, &key.into(), value);
}

pub(crate) fn global(key: &str) -> JsValue {
    get(&js_sys::global(), key)
}

pub(crate) fn object(entries: &[(&str, JsValue)]) -> JsValue {
    let object = Object::new().into();
    for (key, value) in entries {
        set(&object, key, value);
    }
    object
}

/// An error where the method is missing, as where it throws.
pub(crate) fn call(
    object: &JsValue,
    method: &str,
    arguments: &[JsValue],
) -> Result<JsValue, JsValue> {
    let method: Function = get(object, method).unchecked_into();
    Reflect::apply(&method, object, &arguments.iter().collect::<Array>())
}

/// Calls a method now, and waits for the promise that it returns.
pub(crate) fn ask(object: &JsValue, method: &str, arguments: &[JsValue]) -> JsFuture {
    match call(object, method, arguments) {
        Ok(answer) => Promise::resolve(&answer).into(),
        Err(error) => Promise::reject(&error).into(),
    }
}

/// The name of a `DOMException`, such as `AbortError`.
pub(crate) fn error_name(error: &JsValue) -> String {
    get(error, "name").as_string().unwrap_or_default()
}

struct Listener {
    target: JsValue,
    event: &'static str,
    closure: Closure<dyn Fn(JsValue)>,
}

impl Listener {
    fn call(&self, method: &str) {
        _ = call(
            &self.target,
            method,
            &[
                self.event.into(),
                self.closure.as_ref().clone(),
                JsValue::TRUE,
            ],
        );
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        self.call("removeEventListener");
    }
}

/// Listens, ahead of the elements within `target`, until the current component is cleaned up.
pub(crate) fn listen(target: JsValue, event: &'static str, handler: Box<dyn Fn(JsValue)>) {
    let listener = Listener {
        target,
        event,
        closure: Closure::wrap(handler),
    };
    listener.call("addEventListener");
    StoredValue::<_, LocalStorage>::new_local(listener);
}
