//! What the app notes in a game file beside the moves.
//!
//! | tag | value |
//! |---|---|
//! | `id` | unique, and the game's key in storage |
//! | `date` | when it began, in UTC: `2026-12-25T04:00:00Z` |
//! | `kind` | `solo`, `friends`, `sheet`, `daily` or `table` |
//! | `bots` | a word a seat, `-` for a person: `- master -` |
//! | `advised` | `yes`, once the coach has given advice |
//! | `daily` | the day whose game it is: `2026-12-25` |
//! | `seed` | the text of the [`Seed`] that every roll comes from |

use rules::{Game, Mode, Seed};

use crate::store::Kind;

pub const ID: &str = "id";
pub const DATE: &str = "date";
pub const KIND: &str = "kind";
pub const BOTS: &str = "bots";
pub const ADVISED: &str = "advised";
pub const DAILY: &str = "daily";
pub const SEED: &str = "seed";

/// The bots' levels, weakest first.
pub const LEVELS: [&str; 4] = ["beginner", "casual", "strong", "master"];

const PERSON: &str = "-";
const KINDS: [(Kind, &str); 5] = [
    (Kind::Solo, "solo"),
    (Kind::Friends, "friends"),
    (Kind::Sheet, "sheet"),
    (Kind::Daily, "daily"),
    (Kind::Table, "table"),
];

/// The kind of game. A file that does not say is judged by its dice and players.
pub fn kind(game: &Game) -> Kind {
    match KINDS.iter().find(|(_, name)| game.tag(KIND) == Some(name)) {
        Some(&(kind, _)) => kind,
        None if game.mode() == Mode::Sheet => Kind::Sheet,
        None if game.players().len() > 1 => Kind::Friends,
        None if game.tag(DAILY).is_some() => Kind::Daily,
        None => Kind::Solo,
    }
}

pub fn set_kind(game: &mut Game, kind: Kind) {
    if let Some(&(_, name)) = KINDS.iter().find(|(known, _)| *known == kind) {
        game.set_tag(KIND, name);
    }
}

/// The level of the bot in a seat.
pub fn bot(game: &Game, seat: usize) -> Option<&str> {
    let level = game.tag(BOTS)?.split_ascii_whitespace().nth(seat)?;
    (level != PERSON).then_some(level)
}

/// Seats the bots: a level or `None` for every player.
pub fn set_bots(game: &mut Game, levels: &[Option<&str>]) {
    if levels.iter().any(Option::is_some) {
        let words: Vec<_> = levels.iter().map(|level| level.unwrap_or(PERSON)).collect();
        game.set_tag(BOTS, words.join(" "));
    } else {
        game.remove_tag(BOTS);
    }
}

/// Where the rolls of a seeded game come from.
pub fn seed(game: &Game) -> Option<Seed> {
    game.tag(SEED).map(Seed::from_text)
}

#[cfg(test)]
mod tests {
    use rules::Rules;

    use super::*;

    fn game(mode: Mode, names: &[&str]) -> Game {
        Game::new(Rules::standard(), mode, names).unwrap()
    }

    #[test]
    fn bots_and_kind_survive_the_game_file() {
        let mut before = game(Mode::Dice, &["Ana", "Bot", "Ivo"]);
        set_bots(&mut before, &[None, Some("master"), None]);
        set_kind(&mut before, Kind::Table);
        let after = Game::from_record(&before.record()).unwrap();
        assert_eq!(after.tag(BOTS), Some("- master -"));
        assert_eq!(
            [0, 1, 2, 3].map(|seat| bot(&after, seat)),
            [None, Some("master"), None, None]
        );
        assert_eq!(kind(&after), Kind::Table);
    }

    #[test]
    fn a_file_without_a_kind_is_judged_by_its_dice_and_players() {
        assert_eq!(kind(&game(Mode::Dice, &["Ana"])), Kind::Solo);
        assert_eq!(kind(&game(Mode::Dice, &["Ana", "Ivo"])), Kind::Friends);
        assert_eq!(kind(&game(Mode::Sheet, &["Ana"])), Kind::Sheet);
    }
}
