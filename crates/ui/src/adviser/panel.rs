//! The panel of advice. Once advice is expected, it is worked out and laid out after every move,
//! so that asking has only to show it.

use std::time::Duration;

use leptos::{prelude::*, task::spawn_local};
use rules::{Cell, Move};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::{AdviceCard, Adviser, Learning, card};
use crate::coach::{self, Action, Advice};
use crate::notice::find;
use crate::{IconButton, Marks, browser, icon, speak, t, tags, toast};

/// An answer within this time needs no "thinking" before it, which would only flicker and delay it.
const PROMPTLY: Duration = Duration::from_millis(120);

/// The length of the log, and the announcement that is not in it yet.
type Position = (usize, Option<Cell>);

/// The latest answer, and the position that it is about.
type Answer = RwSignal<Option<(Position, Advice)>>;

/// The advice that was asked for, and the coach's progress while it teaches itself.
#[component]
pub fn AdvicePanel(adviser: Adviser) -> impl IntoView {
    let Adviser { game, tray, .. } = adviser;
    let rules = game.read_untracked().rules().clone();
    let position = Memo::new(move |_| {
        adviser
            .ahead
            .get()
            .then(|| game.with(|game| (game.log().len(), tray.get().follow(game).announced)))
    });
    let answer = consult(adviser, position);
    let answered = Memo::new(move |_| {
        adviser.is_open()
            && answer
                .with(|answer| Some(answer.as_ref()?.0))
                .is_some_and(|at| Some(at) == position.get())
    });
    let best = Memo::new(move |_| {
        answer.with(|answer| {
            answer
                .as_ref()
                .map(|(_, advice)| marks(advice))
                .unwrap_or_default()
        })
    });
    let pointed = Memo::new(move |_| {
        if answered.get() {
            best.get()
        } else {
            Marks::default()
        }
    });
    let frame_later = browser::trailing(move || _ = (answered.get(), pointed.get()));
    Effect::watch(
        move || frame_later.track(),
        move |(), _, _| {
            adviser.marks.set(pointed.get());
            if let (true, Some((_, advice))) = (answered.get(), &*answer.read()) {
                speak(&card::sentence(game.read().rules(), advice));
            }
        },
        false,
    );

    let overdue = RwSignal::new(false);
    Effect::new(move || {
        overdue.maybe_update(std::mem::take);
        if adviser.is_open() && !answered.get() {
            set_timeout(move || _ = overdue.try_set(true), PROMPTLY);
        }
    });
    let thinking = Memo::new(move |_| overdue.get() && adviser.is_open() && !answered.get());
    let learning = view! { <Learning rules=rules.clone() /> };
    let body = move || match answer.get().filter(|_| !thinking.get()) {
        Some((_, advice)) => view! { <AdviceCard rules=rules.clone() advice /> }.into_any(),
        None => view! { <p class="row muted"><span class="spinner" />{t!("advice-thinking")}</p> }
            .into_any(),
    };
    // On a phone it lies over the sheet, on the half that does not hold the cell it points at.
    let high = move || {
        best.get()
            .cell
            .is_some_and(|cell| cell.row.face().is_none())
    };
    view! {
        {learning}
        <Show when=move || thinking.get() || answer.read().is_some()>
            <section
                class="advice-panel"
                class:shown=move || answered.get() || thinking.get()
                class:high=high
                aria-label=t!("advice-title")
            >
                <div class="grow">{body.clone()}</div>
                <IconButton icon=icon::CLOSE label=t!("ui-close") on_click=move |()| close(adviser) />
            </section>
        </Show>
    }
}

/// Closes the panel, and hands a keyboard's focus back to the button that opened it.
fn close(adviser: Adviser) {
    if let Some(bulb) = find(".advice-panel :focus-visible").and(find("[data-action=advice]")) {
        _ = bulb.unchecked_into::<HtmlElement>().focus();
    }
    adviser.close();
}

/// Puts each position to the coach, while the current component lives.
fn consult(adviser: Adviser, position: Memo<Option<Position>>) -> Answer {
    let answer = Answer::default();
    let ask = move |at: Position| {
        let current = move || position.try_get_untracked() == Some(Some(at));
        let Some(mut game) = adviser.game.try_get_untracked().filter(|_| current()) else {
            return;
        };
        let unwanted =
            tags::bot(&game, game.turn().player).is_some() && !adviser.open.get_untracked();
        if game.is_over() || unwanted {
            return;
        }
        _ = at.1.map(|cell| game.apply(Move::Announce(cell)));
        spawn_local(async move {
            match coach::advise(&game).await {
                _ if !current() => {}
                Ok(advice) => answer.set(Some((at, advice))),
                Err(why) if adviser.open.get_untracked() => {
                    toast(&why.text());
                    adviser.close();
                }
                Err(_) => {}
            }
        });
    };
    Effect::new(move || {
        let (Some(at), open) = (position.get(), adviser.is_open()) else {
            return answer.maybe_update(|answer| answer.take().is_some());
        };
        // A coach that is still learning may know better by the time that it is asked.
        let holds =
            |(about, advice): &(Position, Advice)| *about == at && (advice.trained || !open);
        if !answer.read_untracked().as_ref().is_some_and(holds) {
            browser::after_paint(move || ask(at));
        }
    });
    answer
}

fn marks(advice: &Advice) -> Marks {
    match advice.options.first().map(|best| best.action) {
        Some(Action::Roll { keep }) => Marks {
            keep: Some(keep),
            ..Marks::default()
        },
        Some(Action::Announce(cell) | Action::Write(cell)) => Marks {
            cell: Some(cell),
            ..Marks::default()
        },
        None => Marks::default(),
    }
}
