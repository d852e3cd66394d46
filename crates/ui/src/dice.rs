//! Dice: small ones for pictures, large ones to keep, and the button that rolls them.

use std::time::Duration;

use leptos::prelude::*;

use crate::{browser, icon, t};

/// How long thrown dice tumble. The style sheet has the same figure.
pub const TUMBLE_MS: u32 = 400;
/// A second tap on the same thing within this time is the same tap.
pub(crate) const DOUBLE_TAP: Duration = Duration::from_millis(330);

/// The pips of a face, as dots of a stroked path on a grid of 24.
pub(crate) fn pips(face: u8) -> &'static str {
    match face {
        1 => "M12 12h0",
        2 => "M17.3 6.7h0M6.7 17.3h0",
        3 => "M17.5 6.5h0M12 12h0M6.5 17.5h0",
        4 => "M6.8 6.8h0M17.2 6.8h0M6.8 17.2h0M17.2 17.2h0",
        5 => "M6.5 6.5h0M17.5 6.5h0M12 12h0M6.5 17.5h0M17.5 17.5h0",
        6 => "M7 6.2h0M17 6.2h0M7 12h0M17 12h0M7 17.8h0M17 17.8h0",
        _ => "",
    }
}

/// A picture of a die, as high as a line of text.
#[component]
pub fn SmallDie(face: u8, #[prop(optional)] kept: bool) -> impl IntoView {
    view! {
        <svg class="die-small" class:kept=kept viewBox="0 0 24 24" role="img" aria-label=face.to_string()>
            <rect x="0.5" y="0.5" width="23" height="23" rx="5.5" />
            <path class="die-pips" d=pips(face) />
        </svg>
    }
}

/// A row of [`SmallDie`]s.
#[component]
pub fn SmallDice(faces: Vec<u8>, #[prop(optional)] kept: bool) -> impl IntoView {
    let dice = faces
        .into_iter()
        .map(|face| view! { <SmallDie face kept /> });
    view! { <span class="die-smalls">{dice.collect_view()}</span> }
}

/// The dice on the table. Sets of dice are bits: bit `i` is die `i`.
#[component]
pub fn DiceTray(
    /// 0 is a die that has not been rolled in this turn.
    #[prop(into)]
    faces: Signal<Vec<u8>>,
    #[prop(into)] kept: Signal<u8>,
    /// Whenever this changes, the dice that are not kept tumble.
    #[prop(into)]
    throws: Signal<u32>,
    #[prop(into)] on_toggle: Callback<usize>,
    /// Holds while a throw is on its way: the dice that are not kept are picked up.
    #[prop(into, default = false.into())]
    lifted: Signal<bool>,
    /// The dice that the coach would keep.
    #[prop(into, default = Signal::stored(None))]
    best: Signal<Option<u8>>,
) -> impl IntoView {
    let count = Memo::new(move |_| faces.read().len());
    let throws = Memo::new(move |_| throws.get());
    // The dice are put down a frame after the entry that ends their turn is painted.
    let unrolled = Memo::new(move |_| faces.read().iter().all(|&face| face == 0));
    let frame_later = browser::trailing(move || unrolled.track());
    let put_down = Memo::new(move |_| {
        frame_later.track();
        unrolled.get_untracked()
    });
    let lingering = Memo::new(move |_| !put_down.get() && unrolled.get());
    let die = move |index: usize| {
        let face = Memo::new(move |_| faces.read().get(index).copied().unwrap_or(0));
        let kept = Memo::new(move |_| kept.get() >> index & 1 == 1);
        let best = Memo::new(move |_| best.get().is_some_and(|best| best >> index & 1 == 1));
        view! { <Die index face kept best throws lifted lingering on_toggle /> }
    };
    view! {
        <div class="tray" role="group" aria-label=t!("ui-dice") style=("--count", move || count.get().to_string())>
            {move || (0..count.get()).map(die).collect_view()}
        </div>
    }
}

#[component]
fn Die(
    index: usize,
    face: Memo<u8>,
    kept: Memo<bool>,
    best: Memo<bool>,
    throws: Memo<u32>,
    lifted: Signal<bool>,
    /// Holds the die's look as it is.
    lingering: Memo<bool>,
    on_toggle: Callback<usize>,
) -> impl IntoView {
    // The throw last seen, and how many of the throws so far moved this die.
    let seen = Memo::new(move |last: Option<&(u32, u32)>| {
        let now = throws.get();
        let moves = |&(then, moves): &(u32, u32)| {
            moves + u32::from(then != now && !kept.get_untracked() && face.get_untracked() > 0)
        };
        (now, last.map_or(0, moves))
    });
    let thrown = Memo::new(move |_| seen.get().1);
    let landed = RwSignal::new(0);
    Effect::new(move || {
        let throw = thrown.get();
        set_timeout(
            move || _ = landed.try_set(throw),
            Duration::from_millis(TUMBLE_MS.into()),
        );
    });
    let rolling = Memo::new(move |_| {
        thrown.get() != landed.get() && face.get() > 0 && !browser::reduced_motion()
    });
    // Between turns a die lies as it fell. A memo would wake all its sides at every tap.
    let shown = RwSignal::new(match face.get_untracked() {
        0 => index as u8 + 1,
        face => face,
    });
    Effect::new(move || {
        let face = face.get();
        if face > 0 && face != shown.get_untracked() {
            shown.set(face);
        }
    });
    let class = Memo::new(move |last: Option<&String>| {
        if let (true, Some(last)) = (lingering.get(), last) {
            return last.clone();
        }
        let flags = [
            (true, "die"),
            (kept.get(), "kept"),
            (lifted.get() && !kept.get(), "lifted"),
            (face.get() == 0, "idle"),
            (rolling.get(), "rolling"),
            (thrown.get() > 0, "thrown"),
            (thrown.get() % 2 == 1, "odd"),
            (best.get(), "best"),
        ];
        classes(&flags)
    });
    let label = Memo::new(move |last: Option<&String>| {
        if let (true, Some(last)) = (lingering.get(), last) {
            return last.clone();
        }
        let name = t!("ui-die", number = index + 1, face = face.get());
        if best.get() {
            format!("{name}, {}", t!("ui-coach-choice"))
        } else {
            name
        }
    });
    let side = move |side: usize| {
        let dots = move || pips(sides(shown.get())[side]);
        view! {
            <svg class="die-face" viewBox="0 0 24 24">
                <path class="die-pips" d=dots />
                {(side == 0).then(|| view! { <path class="die-glint" d=dots /> })}
            </svg>
        }
    };
    view! {
        <button
            type="button"
            class=move || class.get()
            data-die=move || match (face.get(), rolling.get()) {
                (0, _) | (_, true) => String::new(),
                (face, false) => face.to_string(),
            }
            aria-pressed=move || kept.get().to_string()
            aria-label=move || label.get()
            on:click=move |_| on_toggle.run(index)
        >
            <span class="die-cube keeps-time" aria-hidden="true">
                {side(0)}
                <span class="die-sides">{(1..6).map(side).collect_view()}</span>
            </span>
            <svg class="icon die-lock" viewBox="0 0 24 24" aria-hidden="true">
                <path d=icon::LOCK />
            </svg>
        </button>
    }
}

/// The front, top, right, left, bottom and back of a die: opposite faces add up to seven.
fn sides(front: u8) -> [u8; 6] {
    let top = front.min(7 - front) % 3 + 1;
    let right = top % 3 + 1;
    [front, top, right, 7 - right, 7 - top, 7 - front]
}

/// The class names whose flag is set.
pub(crate) fn classes(flags: &[(bool, &str)]) -> String {
    let names: Vec<&str> = flags
        .iter()
        .filter(|(on, _)| *on)
        .map(|(_, name)| *name)
        .collect();
    names.join(" ")
}

/// The Roll button, with a dot for each roll that is left. A double tap rolls once.
#[component]
pub fn RollButton(
    #[prop(into)] label: TextProp,
    /// Who is to roll, where that needs saying.
    #[prop(into, default = Signal::stored(None))]
    player: Signal<Option<String>>,
    #[prop(into)] left: Signal<u8>,
    #[prop(into)] rolls: Signal<u8>,
    #[prop(into)] enabled: Signal<bool>,
    /// Called when the button is not enabled too, so that the owner can say why.
    #[prop(into)]
    on_roll: Callback<()>,
) -> impl IntoView {
    let taps = StoredValue::new(0_u32);
    let resting = RwSignal::new(false);
    // Anything done in between makes the next tap a new one, however soon it comes.
    let wake = move || {
        if resting.get_untracked() {
            resting.set(false);
        }
    };
    let elsewhere = window_event_listener(leptos::ev::click, move |event| {
        if event_target::<web_sys::Element>(&event)
            .closest(".roll")
            .is_ok_and(|roll| roll.is_none())
        {
            wake();
        }
    });
    on_cleanup(move || elsewhere.remove());
    let tap = move |_| {
        if resting.get_untracked() {
            return;
        }
        let this = taps.get_value() + 1;
        taps.set_value(this);
        resting.set(true);
        set_timeout(
            move || _ = (taps.try_get_value() == Some(this)).then(wake),
            DOUBLE_TAP,
        );
        on_roll.run(());
    };
    let rolls = Memo::new(move |_| rolls.get());
    let dot = move |nth: u8| view! { <i class:left=move || nth < left.get() /> };
    view! {
        <button
            type="button"
            class="btn primary roll"
            class:off=move || !enabled.get()
            data-action="roll"
            aria-disabled=move || (resting.get() || !enabled.get()).to_string()
            on:click=tap
        >
            <bdi class="roll-player">{move || player.get()}</bdi>
            <span class="roll-label">{move || label.get().to_string()}</span>
            <span class="roll-left" role="img" aria-label=move || t!("ui-rolls-left", n = left.get())>
                {move || (0..rolls.get()).map(dot).collect_view()}
            </span>
        </button>
    }
}
