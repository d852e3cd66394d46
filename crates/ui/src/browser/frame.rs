//! Work that can wait a frame. A tap paints its own outcome first, and what tidies up after it
//! follows too soon to be seen as late.

use std::cell::RefCell;

use js_sys::Promise;
use leptos::{prelude::*, task::spawn_local};
use wasm_bindgen_futures::JsFuture;

use super::sleep;
use crate::js;

/// A hidden tab has no frames, so nothing waits longer than this for one.
const PATIENCE_MS: u32 = 100;
/// Lets the frame get from the page to the screen.
const HEAD_START_MS: u32 = 8;

thread_local! {
    static WAITING: RefCell<Vec<Box<dyn FnOnce()>>> = const { RefCell::new(Vec::new()) };
}

/// Does `work` once the coming frame is painted.
pub fn after_paint(work: impl FnOnce() + 'static) {
    after_paint_boxed(Box::new(work));
}

fn after_paint_boxed(work: Box<dyn FnOnce()>) {
    let first = WAITING.with_borrow_mut(|waiting| {
        waiting.push(work);
        waiting.len() == 1
    });
    if !first {
        return;
    }
    spawn_local(async {
        let frame = Promise::new(&mut |resolve, _| {
            let arguments = [resolve.into(), PATIENCE_MS.into()];
            for scheduler in ["requestAnimationFrame", "setTimeout"] {
                _ = js::call(&js_sys::global(), scheduler, &arguments);
            }
        });
        _ = JsFuture::from(frame).await;
        sleep(HEAD_START_MS).await;
        WAITING.take().into_iter().for_each(|work| work());
    });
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
