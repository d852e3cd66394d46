//! The question before a game's first advice. The coach gets ready while the player reads it.
//!
//! It is not modal: a move answers it with no, and closing a modal dialog would restyle the whole
//! page before the advice could be painted.

use leptos::{html, prelude::*};
use web_sys::KeyboardEvent;

use super::{Adviser, leave, unless};
use crate::{browser, t};

/// Like the advice, it waits out of sight until it is `shown`.
#[component]
pub fn Question(adviser: Adviser, shown: Memo<bool>, agreed: RwSignal<bool>) -> impl IntoView {
    let terms = match adviser.game.read_untracked().players().len() {
        1 => t!("advice-unranked"),
        _ => t!("advice-marked"),
    };
    let yes = NodeRef::<html::Button>::new();
    Effect::new(move || {
        if shown.get() {
            browser::after_paint(move || {
                _ = yes.try_get_untracked().flatten().map(|yes| yes.focus())
            });
        }
    });
    let answer = move |yes: bool| {
        leave(".advice-question :focus");
        if yes {
            agreed.set(true)
        } else {
            adviser.close()
        }
    };
    let on_key = move |event: KeyboardEvent| {
        if event.key() == "Escape" {
            event.prevent_default();
            answer(false);
        }
    };
    view! {
        <div class="advice-question" class:shown=shown aria-hidden=move || unless(shown.get()) tabindex="-1" role="dialog" aria-label=t!("advice-question") aria-describedby="advice-terms" on:keydown=on_key>
            <h2>{t!("advice-question")}</h2>
            <p id="advice-terms">{terms}</p>
            <div class="actions">
                <button class="btn" on:click=move |_| answer(false)>{t!("ui-cancel")}</button>
                <button class="btn primary" data-action="agree" node_ref=yes on:click=move |_| answer(true)>{t!("advice-ask")}</button>
            </div>
        </div>
    }
}
