//! The coach at a player's elbow: advice when asked, and a word after a bad move.

mod card;
mod panel;
mod real;

use std::mem::{replace, take};

pub use card::{AdviceCard, Learning};
use leptos::prelude::*;
pub use panel::AdvicePanel;
pub use real::AskDialog;
use rules::{Game, Move};

use crate::coach::{self, Action};
use crate::{Act, Marks, Play, Tray, t, tags, text, toast};

/// A move that gives away fewer expected points than this is not worth a warning.
const BAD_MOVE: f64 = 4.0;

/// Advice for the game on a [`crate::Board`]: give it [`Adviser::marks`], and an [`AdvicePanel`]
/// as its `aside`.
#[derive(Clone, Copy)]
pub struct Adviser {
    game: Signal<Game>,
    tray: RwSignal<Tray>,
    open: RwSignal<bool>,
    /// Whether each position is worked out before anyone asks.
    ahead: RwSignal<bool>,
    marks: RwSignal<Marks>,
}

impl Adviser {
    /// `tray` is the board's. Advice closes with the next move, and follows an announcement.
    pub fn new(game: Signal<Game>, tray: RwSignal<Tray>) -> Self {
        let adviser = Self {
            game,
            tray,
            open: RwSignal::new(false),
            ahead: RwSignal::new(game.read_untracked().tag(tags::ADVISED).is_some()),
            marks: RwSignal::default(),
        };
        let moves = Memo::new(move |_| game.read().log().len());
        Effect::watch(move || moves.get(), move |_, _, _| adviser.close(), false);
        adviser
    }

    /// Whether to have advice ready, out of sight, after every move.
    pub fn stand_by(self, on: bool) {
        self.ahead.maybe_update(|ahead| replace(ahead, on) != on);
    }

    /// Asks about the position as it stands. Who asks once will ask again.
    pub fn ask(self) {
        self.stand_by(true);
        self.open.set(true);
    }

    pub fn close(self) {
        self.open.maybe_update(take);
    }

    /// Whether advice is shown, or on its way. Reactive.
    pub fn is_open(self) -> bool {
        self.open.get()
    }

    /// The best move, for the board to point at.
    pub fn marks(self) -> Signal<Marks> {
        self.marks.into()
    }
}

/// Says so if `play`, made in the position `before`, was a bad move. It is silent if the coach
/// cannot be reached.
pub async fn warn_if_bad(mut before: Game, play: Play) {
    let act = match play.act {
        Act::Roll { keep } => Action::Roll { keep },
        Act::Write(cell) => Action::Write(cell),
    };
    let mut slips = Vec::new();
    for action in play.announce.map(Action::Announce).into_iter().chain([act]) {
        let Ok(advice) = coach::advise(&before).await else {
            return;
        };
        let played = advice
            .options
            .iter()
            .find(|choice| choice.action.is(action));
        slips.extend(
            played
                .zip(advice.options.first())
                .map(|(played, best)| (played.cost, best.action)),
        );
        if let Action::Announce(cell) = action {
            _ = before.apply(Move::Announce(cell));
        }
    }
    let cost: f64 = slips.iter().map(|&(cost, _)| cost).sum();
    if let Some(&(_, better)) = slips
        .iter()
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .filter(|_| cost >= BAD_MOVE)
    {
        toast(&t!(
            "advice-warning",
            cost = text::decimal(cost, 1),
            better = coach::said(before.rules(), better)
        ));
    }
}
