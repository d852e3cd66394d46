//! What the first roll can do without.
//!
//! In the shipped app, code that is reached only through [`Rest`] lies in a file of its own, which
//! is fetched after the first roll or when it is needed. Calling any of it directly from the first
//! screen or the game puts it back into the first download.

use std::sync::Arc;

use leptos::wasm_split::SplitLoaderError;
use leptos::{prelude::*, task::spawn_local};
use rules::{Game, Rules};
use ui::setup::{PlayersEditor, Seat};
use ui::{Adviser, t, toast};

use crate::frame::{afresh, later, not_fetched};
use crate::play::{self, Session};
use crate::{paper, result::GameResult, routes};

pub struct Rest {
    /// The screen of a route that does not lead to the first roll.
    pub screen: fn(&[&str]) -> AnyView,
    pub paper: fn(Session) -> AnyView,
    /// Takes the seats, the fewest allowed, and whether bots may sit down.
    pub players: fn(RwSignal<Vec<Seat>>, usize, bool) -> AnyView,
    pub panel: fn(play::Panel, Game) -> AnyView,
    pub result: fn(Session) -> AnyView,
    pub advice: fn(Session, Adviser) -> AnyView,
    pub ask_coach: fn(Session, Adviser),
    pub warm_up: fn(Rules),
    pub warn_if_bad: fn(Game, ui::Play),
    pub bot_move: fn(play::Bots, Game, u32),
    ask_tables: fn(bool),
}

static REST: Rest = Rest {
    screen: routes::further_screen,
    paper: paper::screen,
    players: |seats, min, bots| view! { <PlayersEditor seats min bots /> }.into_any(),
    panel: play::Panel::view,
    result: |session| view! { <GameResult session /> }.into_any(),
    advice: play::advice,
    ask_coach: play::ask_coach,
    warm_up: |rules| spawn_local(async move { _ = ui::coach::prepare(&rules).await }),
    warn_if_bad: |before, play| spawn_local(ui::warn_if_bad(before, play)),
    bot_move: |bots, game, position| {
        spawn_local(async move { _ = bots.step(game, position).await })
    },
    ask_tables: ui::tables::ask_server,
};

thread_local! {
    static FETCHED: ArcRwSignal<Option<&'static Rest>> = ArcRwSignal::new(None);
}

#[cfg(not(debug_assertions))]
#[leptos::wasm_split::wasm_split(rest, fallible, wasm_split_path = ::leptos::wasm_split)]
fn download() -> Result<&'static Rest, SplitLoaderError> {
    Ok(&REST)
}

/// A development build is one file.
#[cfg(debug_assertions)]
async fn download() -> Result<&'static Rest, SplitLoaderError> {
    Ok(&REST)
}

/// The rest, if it has been fetched. Reactive.
pub fn here() -> Option<&'static Rest> {
    FETCHED.with(Get::get)
}

pub async fn fetch() -> Option<&'static Rest> {
    let rest = download().await.ok()?;
    FETCHED.with(|fetched| fetched.maybe_update(|fetched| fetched.replace(rest).is_none()));
    Some(rest)
}

/// Fetches the rest ahead of need.
pub fn prefetch() {
    if untrack(here).is_none() {
        spawn_local(async { _ = fetch().await });
    }
}

/// Nobody has asked for this, so a failure is not reported.
pub fn ask_tables(aloud: bool) {
    spawn_local(async move { _ = fetch().await.map(|rest| (rest.ask_tables)(aloud)) });
}

/// Calls into the rest once it is here, or says that it cannot be fetched.
pub fn call(act: impl FnOnce(&Rest) + 'static) {
    call_boxed(Box::new(act));
}

fn call_boxed(act: Box<dyn FnOnce(&Rest)>) {
    spawn_local(async {
        match fetch().await {
            Some(rest) => act(rest),
            None => toast(&t!("missing-texts")),
        }
    });
}

/// Shows a view of the rest once it is here, or a way to try again.
pub fn show(view: impl Fn(&Rest) -> AnyView + Send + Sync + 'static) -> AnyView {
    show_shared(Arc::new(view))
}

fn show_shared(view: Arc<dyn Fn(&Rest) -> AnyView + Send + Sync>) -> AnyView {
    if let Some(rest) = untrack(here) {
        return untrack(|| view(rest));
    }
    let attempt = Trigger::new();
    afresh(move || {
        attempt.track();
        let view = view.clone();
        later(fetch(), move |rest| {
            rest.map_or_else(|| not_fetched(attempt), &*view)
        })
    })
}
