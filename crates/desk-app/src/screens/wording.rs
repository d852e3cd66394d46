//! Games, rules and faults in the player's words.

use rules::{Fault, FileError, Rules};
use ui::store::{Kind, Summary};
use ui::{icon, t, words};

use crate::backup::{self, Flaw};
use crate::{people, results};

pub fn kind(kind: Kind) -> String {
    t!(&format!("desk-kind-{}", results::kind_name(kind)))
}

pub fn kind_icon(kind: Kind) -> &'static str {
    match kind {
        Kind::Solo => icon::DIE,
        Kind::Friends => icon::PEOPLE,
        Kind::Sheet => icon::PEN,
        Kind::Daily => icon::CALENDAR,
        Kind::Table => icon::GLOBE,
    }
}

pub fn player(name: &str) -> String {
    people::unnamed(name).map_or_else(
        || name.to_owned(),
        |number| t!("word-player", number = number),
    )
}

/// Who played, the winner first; or the kind of game, where nobody has a name.
pub fn title(game: &Summary) -> String {
    if matches!(&game.players[..], [only] if people::unnamed(&only.name).is_some()) {
        return kind(game.kind);
    }
    let mut players: Vec<_> = game.players.iter().collect();
    players.sort_by_key(|player| player.place);
    players
        .iter()
        .map(|one| player(&one.name))
        .collect::<Vec<_>>()
        .join(", ")
}

/// A summary holds a preset's English name.
pub fn rules_name(game: &Summary) -> String {
    match Rules::presets().find(|(_, preset)| preset.name == game.rules_name) {
        Some((id, _)) => words::preset(id),
        None if game.rules_name.is_empty() => t!("desk-house-rules"),
        None => game.rules_name.clone(),
    }
}

/// With the dice and the sheets, since each number of them gives other results.
pub fn rules_of(game: &Summary) -> String {
    let dice = Some(t!("desk-dice", n = game.dice));
    let sheets = (game.sheets > 1).then(|| t!("desk-sheets", n = game.sheets));
    [Some(rules_name(game)), dice, sheets]
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(" · ")
}

/// "5 dice · 4 columns · 48 turns"
pub fn size(rules: &Rules) -> String {
    [
        t!("desk-dice", n = rules.dice),
        t!("desk-columns", n = rules.columns.len()),
        t!("desk-turns", n = rules.turns()),
    ]
    .join(" · ")
}

pub fn too_large(bytes: usize) -> String {
    t!("desk-fault-too-large", megabytes = bytes / 1_000_000)
}

/// The place and the cause of what is wrong with a rules file, a link or a game file.
pub fn file_error(error: &FileError) -> String {
    let key = error.key.clone().unwrap_or_default();
    let value = error.value.clone().unwrap_or_default();
    let cause = match error.fault {
        Fault::TooLarge => too_large(rules::MAX_FILE_BYTES),
        Fault::TooDeep => t!("desk-fault-too-deep"),
        Fault::NotText => t!("desk-fault-not-text"),
        Fault::WrongKind => t!("desk-fault-wrong-kind"),
        Fault::NewerVersion => t!("desk-fault-newer"),
        Fault::UnknownKey => t!("desk-fault-unknown-key", key = key),
        Fault::RepeatedKey => t!("desk-fault-repeated-key", key = key),
        Fault::BadValue if !key.is_empty() => {
            let allowed = format!("desk-allowed-{}", limit_of(&key));
            let allowed = if ui::text::has(&allowed) {
                t!(&allowed)
            } else {
                String::new()
            };
            format!(
                "{} {allowed}",
                t!("desk-fault-bad-value", key = key, value = value)
            )
        }
        Fault::Clash => t!("desk-fault-clash"),
        Fault::Refused(_) => t!("desk-fault-refused", value = value),
        Fault::Mismatch => t!("desk-fault-mismatch", value = value),
        _ if value.is_empty() => t!("desk-fault-unreadable"),
        _ => t!("desk-fault-syntax", value = value),
    };
    on_line(error.line, cause)
}

/// Keys that allow the same values share one text.
fn limit_of(key: &str) -> String {
    match key {
        "two_pairs" | "trips" | "full" | "poker" | "jamb" => "points".to_owned(),
        "max_column"
        | "negative_difference"
        | "crossed_voids_difference"
        | "five_alike_is_full"
        | "announce_or_hand" => "switch".to_owned(),
        "difference_bonus" => "bonus".to_owned(),
        other => other.replace('_', "-"),
    }
}

fn on_line(line: Option<usize>, cause: String) -> String {
    match line {
        Some(line) => t!("desk-fault-line", line = line, cause = cause),
        None => cause,
    }
}

pub fn flaw(flaw: &Flaw) -> String {
    match flaw {
        Flaw::TooLarge => too_large(backup::MAX_BYTES),
        Flaw::NotText => t!("desk-fault-not-text"),
        Flaw::NotABackup => t!("desk-fault-wrong-kind"),
        Flaw::Newer => t!("desk-fault-newer"),
        Flaw::CutShort => t!("desk-fault-cut-short"),
        Flaw::Syntax { line, cause } => {
            on_line(Some(*line), t!("desk-fault-backup", cause = cause))
        }
        Flaw::Value(key) => t!("desk-fault-backup", cause = key),
        Flaw::Heading(number) => t!(
            "desk-fault-game",
            number = *number,
            cause = t!("desk-fault-heading")
        ),
        Flaw::Game(number, error) => t!(
            "desk-fault-game",
            number = *number,
            cause = file_error(error)
        ),
    }
}
