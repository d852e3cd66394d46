//! A tap counts as the finger lifts. The browser's own click comes a frame later on a slow phone,
//! after a round of mouse events and hit tests that nothing here needs.

use std::mem::take;

use js_sys::{Array, Function, Reflect};
use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, Event, MouseEvent};

use crate::{browser, js, notice::find};

/// How far, in pixels, a finger may slide and still tap.
const SLOP: i32 = 10;

/// Clicks the buttons that match `selector` early, while the current component lives. Whatever is
/// not plainly one finger's tap is left to the browser.
pub(crate) fn hurry(selector: &'static str) {
    let down = StoredValue::new_local(None::<MouseEvent>);
    let tap = StoredValue::new_local(None::<MouseEvent>);
    // Only a click of the browser's own tells it to stop drawing focus rings.
    let rings = StoredValue::new(!browser::was_used() || find(":focus-visible").is_some());
    let listen = |event, handler| js::listen(window().into(), event, handler);
    listen("keydown", Box::new(move |_| rings.set_value(true)));
    listen(
        "pointerdown",
        Box::new(move |event: JsValue| {
            let alone = js::get(&event, "isPrimary").is_truthy();
            down.set_value(alone.then(|| event.unchecked_into()));
            tap.set_value(None);
        }),
    );
    // A swipe ends in `pointercancel` instead.
    listen(
        "pointerup",
        Box::new(move |event| {
            let (up, down) = (event.unchecked_into(), down.write_value().take());
            tap.set_value(down.filter(|down| distance(down, &up) <= SLOP));
        }),
    );
    listen(
        "touchend",
        Box::new(move |event| {
            let (end, tap) = (event.unchecked_into::<Event>(), tap.write_value().take());
            // A touch that only stops a scroll cannot be cancelled.
            if let Some(tap) = tap.filter(|_| end.cancelable())
                && !take(&mut *rings.write_value())
                && let Ok(Some(button)) = event_target::<Element>(&tap).closest(selector)
            {
                end.prevent_default();
                _ = click(&button, &tap);
            }
        }),
    );
}

/// In pixels, along the axis on which it is greater.
pub(crate) fn distance(a: &MouseEvent, b: &MouseEvent) -> i32 {
    let (across, down) = (a.client_x() - b.client_x(), a.client_y() - b.client_y());
    across.abs().max(down.abs())
}

fn click(button: &Element, at: &MouseEvent) -> Result<bool, JsValue> {
    let init = js::object(&[
        ("bubbles", true.into()),
        ("cancelable", true.into()),
        ("detail", 1.into()),
        ("clientX", at.client_x().into()),
        ("clientY", at.client_y().into()),
    ]);
    let class: Function = js::global("MouseEvent").unchecked_into();
    let click = Reflect::construct(&class, &Array::of2(&"click".into(), &init))?;
    button.dispatch_event(click.unchecked_ref())
}
