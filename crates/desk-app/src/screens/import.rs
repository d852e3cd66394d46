//! Bringing files in. Each is checked to its end before anything of it is stored.

use leptos::prelude::*;
use rules::{Game, Rules};
use ui::browser::{self, PickError, Picked};
use ui::store::{self, Imported, Kind, Packed, Saved};
use ui::{route, settings, t};

use super::parts::Pace;
use super::{house, wording};
use crate::backup::{self, Backup};
use crate::files::{self, Kinship, Sort};

/// What a good file brought, and where to see it.
pub struct Arrival {
    pub text: String,
    pub href: String,
    /// A backup's settings. They may change the language, which draws the screen anew.
    settings: Vec<(String, String)>,
}

impl Arrival {
    pub fn apply_settings(&self) {
        if !self.settings.is_empty() {
            settings::import(&self.settings);
        }
    }
}

pub fn bytes_of(file: &Picked, limit: usize) -> Result<&[u8], String> {
    file.bytes.as_deref().map_err(|error| match error {
        PickError::TooLarge => wording::too_large(limit),
        PickError::Unreadable => t!("desk-fault-unreadable"),
    })
}

pub fn read_rules(bytes: &[u8]) -> Result<Rules, String> {
    rules::decode(bytes)
        .and_then(|text| Rules::from_toml(&text))
        .map_err(|error| wording::file_error(&error))
}

/// Takes in a backup, a game file or a rules file, or says what is wrong with it.
pub async fn open(file: &Picked, progress: RwSignal<Option<u32>>) -> Result<Arrival, String> {
    let bytes = bytes_of(file, backup::MAX_BYTES)?;
    match files::sort_of(bytes) {
        Sort::Backup => restore(bytes, progress).await,
        Sort::Game => add_game(bytes).await,
        Sort::Rules => {
            let href = house::href("/rules/shared", &read_rules(bytes)?);
            Ok(Arrival {
                text: t!("desk-import-rules"),
                href,
                settings: Vec::new(),
            })
        }
        Sort::Unknown => Err(t!("desk-fault-wrong-kind")),
    }
}

async fn restore(bytes: &[u8], progress: RwSignal<Option<u32>>) -> Result<Arrival, String> {
    let backup = Backup::read(bytes).map_err(|flaw| wording::flaw(&flaw))?;
    let (count, mut pace) = (backup.games.len(), Pace::new());
    let mut games = Vec::new();
    for (entry, number) in backup.games.into_iter().zip(1..) {
        games.push(
            entry
                .open(number)
                .map_err(|flaw| wording::flaw(&flaw))?
                .pack(),
        );
        pace.step(number, count, progress).await;
    }
    let Imported {
        added,
        updated,
        known,
    } = put(games, backup.values.into_iter().collect()).await?;
    let text = t!(
        "desk-import-backup",
        added = added,
        updated = updated,
        known = known
    );
    Ok(Arrival {
        text,
        href: "#/history".to_owned(),
        settings: backup.settings.into_iter().collect(),
    })
}

async fn put(games: Vec<Packed>, values: Vec<(String, String)>) -> Result<Imported, String> {
    store::import(games, values)
        .await
        .map_err(|_| t!("desk-fault-storage"))
}

async fn add_game(bytes: &[u8]) -> Result<Arrival, String> {
    let game = rules::decode(bytes)
        .and_then(|text| Game::from_record(&text))
        .map_err(|error| wording::file_error(&error))?;
    let (id, stored) = place_of(&game).await;
    let href = format!("#/history/{}", route::encode(&id));
    let arrival = |text| {
        Ok(Arrival {
            text,
            href,
            settings: Vec::new(),
        })
    };
    match stored {
        Some(stored) if files::kinship(&game, &stored.game) == Kinship::Known => {
            arrival(t!("desk-import-known"))
        }
        Some(mut stored) => {
            (stored.game, stored.tray) = (game, String::new());
            stored.updated = browser::now().max(stored.updated + 1);
            put(vec![stored.pack()], Vec::new()).await?;
            arrival(t!("desk-import-updated"))
        }
        None => {
            let date = game
                .tag("date")
                .map(js_sys::Date::parse)
                .filter(|date| date.is_finite())
                .map(|date| date as i64);
            let started = date
                .filter(|&date| backup::is_moment(date))
                .unwrap_or_else(browser::now);
            let saved = Saved::dated(id, ui::tags::kind(&game), game, started);
            let added = put(vec![saved.pack()], Vec::new()).await?.added > 0;
            arrival(if added {
                t!("desk-import-added")
            } else {
                t!("desk-import-known")
            })
        }
    }
}

/// The id that a game from a file takes, and the earlier or later state of it that is stored.
async fn place_of(game: &Game) -> (String, Option<Saved>) {
    if let Some(id) = game.tag("id").filter(|id| backup::is_id(id)) {
        match store::load(id).await {
            Ok(Some(stored)) if files::kinship(game, &stored.game) != Kinship::Other => {
                return (id.to_owned(), Some(stored));
            }
            // A friend's daily game must not use up this device's.
            Ok(None) if ui::tags::kind(game) != Kind::Daily => return (id.to_owned(), None),
            _ => {}
        }
    }
    (files::derived_id(game), None)
}
