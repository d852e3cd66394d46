//! A game as it is stored, and its summary.

use rules::{Game, Mode, Rules};
use serde::{Deserialize, Serialize};

use super::Damaged;
use crate::tags;

/// The version of [`Packed`].
const VERSION: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Solo,
    Friends,
    /// A score sheet for real dice.
    Sheet,
    Daily,
    /// An online table.
    Table,
}

/// A game, with what this device knows about it beyond its game file.
#[derive(Clone, Debug)]
pub struct Saved {
    pub id: String,
    pub kind: Kind,
    pub game: Game,
    /// The kept dice and the tapped announcement, which are not moves yet.
    pub tray: String,
    pub advised: bool,
    /// This device's seat at a table.
    pub me: Option<usize>,
    /// In milliseconds since 1970.
    pub started: i64,
    /// When it was last stored, as of loading it.
    pub updated: i64,
    /// Whatever else the game's screen keeps.
    pub extra: String,
    #[cfg(target_arch = "wasm32")]
    pub(super) revision: Revision,
}

/// What lets a save through: the stored game is still the one loaded, or this copy wrote it.
#[cfg(target_arch = "wasm32")]
#[derive(Clone, Copy, Debug)]
pub(super) struct Revision {
    pub loaded: u32,
    /// Random, and never 0, which is an import's.
    pub writer: u32,
}

/// What lists show of a game, so that they never replay it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub id: String,
    pub kind: Kind,
    pub started: i64,
    pub updated: i64,
    /// Played to the end, or ended early.
    pub finished: bool,
    /// Ended early.
    pub ended: bool,
    pub advised: bool,
    /// Competes for the top ten: played alone, to the end, without advice, on unknown dice.
    pub ranked: bool,
    pub me: Option<usize>,
    /// Equal for rules that differ in name alone.
    pub rules_key: String,
    pub rules_name: String,
    pub dice: u8,
    pub sheets: u8,
    pub players: Vec<Player>,
    /// Whose turn it is.
    pub turn: usize,
    /// How many turns a player has in all.
    pub turns: u32,
    /// How many the player whose turn it is has left.
    pub turns_left: u32,
    pub moves: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub name: String,
    pub total: i32,
    /// From 1; equal totals share a place.
    pub place: u8,
    /// The level of the bot in this seat.
    pub bot: Option<String>,
}

/// A game as the database and backups hold it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Packed {
    version: u32,
    pub summary: Summary,
    /// The game file.
    pub record: String,
    tray: String,
    extra: String,
}

/// What tells one top list from another.
pub fn rules_key(rules: &Rules) -> String {
    rules.key()
}

impl Saved {
    /// A game that starts now. Its id is its `id` tag, which it is given if it has none.
    #[cfg(target_arch = "wasm32")]
    pub fn new(kind: Kind, mut game: Game) -> Self {
        let id = game
            .tag("id")
            .map_or_else(crate::browser::new_id, str::to_owned);
        game.set_tag("id", &id);
        Self::dated(id, kind, game, crate::browser::now())
    }

    /// A game that was started, and last changed, at `moment`.
    pub fn dated(id: String, kind: Kind, game: Game, moment: i64) -> Self {
        Self {
            id,
            kind,
            tray: String::new(),
            advised: game.tag(tags::ADVISED).is_some(),
            game,
            me: None,
            started: moment,
            updated: moment,
            extra: String::new(),
            #[cfg(target_arch = "wasm32")]
            revision: Revision {
                loaded: 0,
                writer: 1 + crate::browser::random_below(u32::MAX),
            },
        }
    }

    /// The seat of this device's own player: at a table, alone, or alone among bots.
    pub fn own_seat(&self) -> Option<usize> {
        let seats = 0..self.game.players().len();
        let mut people = seats.filter(|&seat| tags::bot(&self.game, seat).is_none());
        let only = people
            .next()
            .filter(|_| people.next().is_none() && self.kind != Kind::Table);
        self.me.or(only).filter(|_| self.game.mode() == Mode::Dice)
    }

    pub fn summary(&self) -> Summary {
        let (game, rules) = (&self.game, self.game.rules());
        let players = players(game);
        let advised = self.advised || game.tag(tags::ADVISED).is_some();
        let alone = self.kind == Kind::Solo && matches!(players[..], [Player { bot: None, .. }]);
        let whole = game.is_over() && !game.ended_early();
        let turn = game.turn().player;
        Summary {
            id: self.id.clone(),
            kind: self.kind,
            started: self.started,
            updated: self.updated,
            finished: game.is_over(),
            ended: game.ended_early(),
            advised,
            ranked: alone
                && whole
                && !advised
                && game.mode() == Mode::Dice
                && game.tag("seed").is_none(),
            me: self.me,
            rules_key: rules.key(),
            rules_name: rules.name.clone(),
            dice: rules.dice,
            sheets: rules.sheets,
            players,
            turn,
            turns: rules.turns() as u32,
            turns_left: game.turns_left(turn) as u32,
            moves: game.log().len() as u32,
        }
    }

    pub fn pack(&self) -> Packed {
        Packed {
            version: VERSION,
            summary: self.summary(),
            record: self.game.record(),
            tray: self.tray.clone(),
            extra: self.extra.clone(),
        }
    }
}

fn players(game: &Game) -> Vec<Player> {
    let mut bots = game
        .tag("bots")
        .unwrap_or_default()
        .split_ascii_whitespace();
    let standings = game.standings();
    let player = |(seat, player): (usize, &rules::Player)| {
        let standing = standings.iter().find(|standing| standing.player == seat);
        Player {
            name: player.name().to_owned(),
            total: game.total(seat),
            place: standing.map_or(0, |standing| standing.place as u8),
            bot: bots.next().filter(|&level| level != "-").map(str::to_owned),
        }
    };
    game.players().iter().enumerate().map(player).collect()
}

impl Packed {
    /// Replays the game, checking every move.
    pub fn unpack(&self) -> Result<Saved, Damaged> {
        let game = match self.version {
            VERSION => Game::from_record(&self.record).map_err(|error| error.to_string()),
            other => Err(format!(
                "it is stored in version {other}, and this app reads {VERSION}"
            )),
        };
        let game = game.map_err(|cause| Damaged {
            cause,
            text: self.record.clone(),
        })?;
        let summary = &self.summary;
        Ok(Saved {
            tray: self.tray.clone(),
            advised: summary.advised,
            me: summary.me.filter(|&seat| seat < game.players().len()),
            updated: summary.updated,
            extra: self.extra.clone(),
            ..Saved::dated(summary.id.clone(), summary.kind, game, summary.started)
        })
    }
}
