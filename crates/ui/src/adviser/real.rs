//! Advice for real dice: the player enters what lies on the table.

use leptos::{prelude::*, task::spawn_local};
use rules::{Cell, Dice, Face, Game, Kind};

use super::card::{self, AdviceCard, Learning};
use crate::coach::{self, Advice, RealDice};
use crate::{Choice, Dialog, SmallDie, speak, t, words};

/// Asks for the faces and the roll, and answers as soon as the last die is in.
#[component]
pub fn AskDialog(
    /// The score sheet.
    game: Game,
    player: usize,
    #[prop(into)] on_close: Callback<()>,
    /// Called with each piece of advice that is given.
    #[prop(into, optional)]
    on_advice: Option<Callback<Advice>>,
) -> impl IntoView {
    let rules = game.rules().clone();
    let count = usize::from(rules.dice);
    let last_turn = rules
        .last_turn_rolls
        .filter(|_| game.turns_left(player) == 1);
    let roll_numbers: Vec<_> = (1..=last_turn.unwrap_or(rules.rolls))
        .map(|roll| (roll, roll.to_string()))
        .collect();
    let binding = |cell: &Cell| {
        rules.kind(*cell).announced_after().is_some() || rules.kind(*cell) == Kind::Directed
    };
    let bindable: Vec<Cell> = game.open_on_sheet(player).filter(binding).collect();
    let names: Vec<_> = bindable
        .iter()
        .map(|&cell| view! { <option>{words::cell(&rules, cell)}</option> })
        .collect();

    let faces = RwSignal::new(Vec::<Face>::new());
    let rolls = RwSignal::new(1_u8);
    let bound = RwSignal::new(None::<Cell>);
    let question = Memo::new(move |_| {
        let dice: Dice = faces.get().into_iter().collect();
        (dice.len() == count).then(|| RealDice {
            player,
            dice,
            rolls: rolls.get(),
            bound: bound.get(),
        })
    });
    let answer = RwSignal::new(None::<Result<Advice, String>>);
    let warming = rules.clone();
    spawn_local(async move { _ = coach::prepare(&warming).await });
    Effect::new(move || {
        answer.set(None);
        let (Some(real), game) = (question.get(), game.clone()) else {
            return;
        };
        spawn_local(async move {
            let given = match game.suppose(player, real.dice, real.rolls, real.bound) {
                Ok(_) => coach::advise_real(&game, real)
                    .await
                    .map_err(coach::Unavailable::text),
                Err(refusal) => Err(words::refusal(game.rules(), &refusal)),
            };
            if question.try_get_untracked() != Some(Some(real)) {
                return;
            }
            speak(
                &given
                    .as_ref()
                    .map_or_else(Clone::clone, |advice| card::sentence(game.rules(), advice)),
            );
            if let (Ok(advice), Some(on_advice)) = (&given, on_advice) {
                on_advice.run(advice.clone());
            }
            answer.try_set(Some(given));
        });
    });

    let slot = move |place: usize| {
        match faces.read().get(place) {
        Some(face) => view! {
            <button type="button" aria-label=t!("ask-remove", face = face.get()) on:click=move |_| _ = faces.write().remove(place)>
                <SmallDie face=face.get() kept=true />
            </button>
        }
        .into_any(),
        None => view! { <span class="advice-gap" /> }.into_any(),
    }
    };
    let key = move |face: Face| {
        // A face beyond the last starts the next throw.
        let add = move |_| {
            faces.update(|faces| {
                faces.truncate(faces.len() % count);
                faces.push(face);
            });
        };
        view! { <button type="button" data-face=face.to_string() on:click=add><SmallDie face=face.get() /></button> }
    };
    let binder = (!names.is_empty()).then(|| {
        view! {
            <label class="field">
                <span>{t!("ask-bound")}</span>
                <select on:change:target=move |event| {
                    let chosen = usize::try_from(event.target().selected_index() - 1).ok();
                    bound.set(chosen.and_then(|index| bindable.get(index).copied()));
                }>
                    <option>{t!("ask-unbound")}</option>
                    {names}
                </select>
            </label>
        }
    });
    let learning = view! { <Learning rules=rules.clone() /> };
    let outcome = move || match answer.get() {
        Some(Ok(advice)) => view! { <AdviceCard rules=rules.clone() advice /> }.into_any(),
        Some(Err(why)) => view! { <p class="notice bad">{why}</p> }.into_any(),
        None if question.get().is_some() => {
            view! { <p class="row muted"><span class="spinner" />{t!("advice-thinking")}</p> }
                .into_any()
        }
        None => view! { <p class="muted center">{t!("ask-enter")}</p> }.into_any(),
    };
    view! {
        <Dialog title=t!("advice-title") on_close>
            <div class="card advice-answer">{outcome}</div>
            {learning}
            <div class="advice-dice entered" role="group" aria-label=t!("ui-dice")>{move || (0..count).map(slot).collect_view()}</div>
            <div class="advice-dice" role="group" aria-label=t!("ask-enter")>{Face::ALL.map(key)}</div>
            <div class="advice-terms">
                <Choice label=t!("ask-roll") options=roll_numbers value=rolls on_change=move |roll| rolls.set(roll) />
                {binder}
            </div>
        </Dialog>
    }
}
