//! The coach at a player's elbow: advice when asked, and a word after a bad move.

mod card;
mod real;

pub use card::{AdviceCard, Learning};
use leptos::{prelude::*, task::spawn_local};
pub use real::AskDialog;
use rules::{Game, Move};

use crate::coach::{self, Action, Advice};
use crate::{Act, IconButton, Marks, Play, Tray, icon, speak, t, text, toast};

/// A move that gives away fewer expected points than this is not worth a warning.
const BAD_MOVE: f64 = 4.0;
/// An answer within this time needs no "thinking" before it, which would only flicker and delay it.
const PROMPTLY: std::time::Duration = std::time::Duration::from_millis(120);

/// Advice for the game on a [`crate::Board`]: give it [`Adviser::marks`], and an [`AdvicePanel`]
/// as its `aside`.
#[derive(Clone, Copy)]
pub struct Adviser {
    game: Signal<Game>,
    tray: RwSignal<Tray>,
    moves: Memo<usize>,
    open: RwSignal<bool>,
    advice: RwSignal<Option<Advice>>,
}

impl Adviser {
    /// `tray` is the board's. Advice closes with the next move, and follows an announcement.
    pub fn new(game: Signal<Game>, tray: RwSignal<Tray>) -> Self {
        let moves = Memo::new(move |_| game.read().log().len());
        let adviser = Self {
            game,
            tray,
            moves,
            open: RwSignal::new(false),
            advice: RwSignal::new(None),
        };
        Effect::watch(move || moves.get(), move |_, _, _| adviser.close(), false);
        adviser
    }

    /// Puts each question to the coach, while the current component lives.
    fn consult(self) {
        let (
            adviser,
            Self {
                game, tray, moves, ..
            },
        ) = (self, self);
        let question = Memo::new(move |_| {
            adviser
                .open
                .get()
                .then(|| (moves.get(), tray.get().follow(&game.read()).announced))
        });
        Effect::new(move || {
            let asked = question.get();
            adviser
                .advice
                .maybe_update(|advice| advice.take().is_some());
            let Some((_, announced)) = asked else { return };
            let mut game = game.get_untracked();
            _ = announced.map(|cell| game.apply(Move::Announce(cell)));
            spawn_local(async move {
                if question.try_get_untracked() != Some(asked) || game.is_over() {
                    return;
                }
                let answer = coach::advise(&game).await;
                match answer {
                    _ if question.try_get_untracked() != Some(asked) => {}
                    Ok(advice) => {
                        speak(&card::sentence(game.rules(), &advice));
                        adviser.advice.set(Some(advice));
                    }
                    Err(why) => {
                        toast(&why.text());
                        adviser.close();
                    }
                }
            });
        });
    }

    /// Asks about the position as it stands.
    pub fn ask(self) {
        self.open.set(true);
    }

    pub fn close(self) {
        self.open.maybe_update(std::mem::take);
    }

    /// Whether advice is shown, or on its way. Reactive.
    pub fn is_open(self) -> bool {
        self.open.get()
    }

    /// The best move, for the board to point at.
    pub fn marks(self) -> Signal<Marks> {
        Memo::new(move |_| {
            match self
                .advice
                .read()
                .as_ref()
                .and_then(|advice| advice.options.first())
                .map(|best| best.action)
            {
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
        })
        .into()
    }
}

/// The advice that was asked for, and the coach's progress while it teaches itself.
#[component]
pub fn AdvicePanel(adviser: Adviser) -> impl IntoView {
    adviser.consult();
    let rules = adviser.game.read_untracked().rules().clone();
    let learning = view! { <Learning rules=rules.clone() /> };
    let marks = adviser.marks();
    // On a phone it lies over the sheet, on the half that does not hold the cell it points at.
    let high = move || {
        marks
            .get()
            .cell
            .is_some_and(|cell| cell.row.face().is_none())
    };
    let body = move || match adviser.advice.get() {
        Some(advice) => view! { <AdviceCard rules=rules.clone() advice /> }.into_any(),
        None => view! { <p class="row muted"><span class="spinner" />{t!("advice-thinking")}</p> }
            .into_any(),
    };
    let overdue = RwSignal::new(false);
    Effect::new(move || {
        overdue.set(false);
        if adviser.is_open() {
            set_timeout(move || _ = overdue.try_set(true), PROMPTLY);
        }
    });
    let shown = move || adviser.is_open() && (overdue.get() || adviser.advice.read().is_some());
    view! {
        {learning}
        <Show when=shown>
            <section class="advice-panel" class:high=high aria-label=t!("advice-title")>
                <div class="grow">{body.clone()}</div>
                <IconButton icon=icon::CLOSE label=t!("ui-close") on_click=move |()| adviser.close() />
            </section>
        </Show>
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
