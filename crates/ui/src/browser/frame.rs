//! Work that can wait a frame. A tap paints its own outcome first, and what tidies up after it
//! follows too soon to be seen as late.

use std::cell::{Cell, RefCell};

use js_sys::{Function, Promise};
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

/// A hidden tab has no frames, so nothing waits longer than this for one.
const PATIENCE_MS: i32 = 100;
/// Lets the frame get from the page to the screen.
const HEAD_START_MS: i32 = 8;

thread_local! {
    static WAITING: RefCell<Vec<Box<dyn FnOnce()>>> = const { RefCell::new(Vec::new()) };
    static TIMER: Cell<i32> = const { Cell::new(0) };
    // Made once, since every tap needs them before its frame.
    static ON_FRAME: Function = callback(|| work_in(HEAD_START_MS));
    static WORK: Function = callback(|| WAITING.take().into_iter().for_each(|work| work()));
}

/// Does `work` once the coming frame is painted.
pub fn after_paint(work: impl FnOnce() + 'static) {
    after_paint_boxed(Box::new(work));
}

/// Waits until the coming frame is painted.
pub async fn painted() {
    let painted = Promise::new(&mut |settle, _| {
        after_paint(move || _ = settle.call0(&JsValue::NULL));
    });
    _ = JsFuture::from(painted).await;
}

fn after_paint_boxed(work: Box<dyn FnOnce()>) {
    let first = WAITING.with_borrow_mut(|waiting| {
        waiting.push(work);
        waiting.len() == 1
    });
    if first {
        work_in(PATIENCE_MS);
        _ = ON_FRAME.with(|on_frame| window().request_animation_frame(on_frame));
    }
}

/// Replaces the time at which the waiting work is done.
fn work_in(ms: i32) {
    let window = window();
    window.clear_timeout_with_handle(TIMER.get());
    let timer =
        WORK.with(|work| window.set_timeout_with_callback_and_timeout_and_arguments_0(work, ms));
    TIMER.set(timer.unwrap_or_default());
}

fn callback(function: fn()) -> Function {
    Closure::<dyn Fn()>::new(function)
        .into_js_value()
        .unchecked_into()
}

/// A trigger that fires a frame after anything that `watch` reads has changed.
pub fn trailing(watch: impl Fn() + 'static) -> Trigger {
    trailing_boxed(Box::new(watch))
}

fn trailing_boxed(watch: Box<dyn Fn()>) -> Trigger {
    let trigger = Trigger::new();
    Effect::new(move |before: Option<()>| {
        watch();
        if before.is_some() {
            after_paint(move || trigger.notify());
        }
    });
    trigger
}
