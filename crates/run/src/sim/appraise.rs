//! What a build can make of a card, from its real payouts on typical throws.

use rules::{Cell, Kind, Row};

use super::odds::{Chase, Odds, SAMPLES};
use crate::effect::{Condition, Counter, Effect, Gain, Trigger};
use crate::kit::Build;
use crate::score::{Attempt, Part, Scorer, Standing};
use crate::terms::Terms;
use crate::{Book, Op, Source};

/// After which roll each sample is written, when playing on and when hurrying. 9 is the last.
const PATIENT: [u8; SAMPLES] = [9, 9, 2, 9, 1, 9];
const HASTY: [u8; SAMPLES] = [1, 1, 9, 1, 2, 1];
/// The crosses before each sample, when avoiding them and when seeking them.
const CAREFUL: [u8; SAMPLES] = [0, 1, 0, 2, 1, 0];
const RECKLESS: [u8; SAMPLES] = [2, 2, 1, 2, 0, 2];
/// How many writes a round that matters takes.
const TURNS: usize = 17;
/// The share of a whole card that an ordinary round fills.
const USUAL_SHARE: f32 = 0.65;

/// Every effect of the charms in a build.
pub(super) fn effects<'a>(book: &'a Book, build: &'a Build) -> impl Iterator<Item = &'a Effect> {
    build
        .charms
        .iter()
        .flat_map(|held| &book.charms[held.charm].effects)
}

/// Whether it looks at the number of rolls.
pub(super) fn minds_rolls(effect: &Effect) -> bool {
    use Condition::*;
    effect.per == Some(Counter::RollsLeft)
        || effect
            .conditions
            .iter()
            .any(|it| matches!(it, FirstRoll | RolledOn | LastRoll))
}

fn likes_crosses(effect: &Effect) -> bool {
    effect.per == Some(Counter::Crosses) || effect.conditions.contains(&Condition::LastCross)
}

/// The chance that a sum which is expected to be `sum` reaches `threshold`.
pub(super) fn reaches(sum: f32, threshold: u64) -> f32 {
    ((sum / threshold.max(1) as f32 - 0.75) * 2.0).clamp(0.0, 1.0)
}

/// Prices typical writes.
pub(super) struct Appraiser<'a> {
    pub scorer: &'a Scorer<'a>,
    pub odds: &'a Odds,
    pub rolls: u8,
    pub hasty: bool,
}

impl Appraiser<'_> {
    /// The choice among a Free column's cells is worth about one more roll.
    pub fn chase(&self, row: Row, kind: Kind) -> &Chase {
        self.odds
            .chase(row, self.rolls + u8::from(kind == Kind::Free))
    }

    /// A typical successful write.
    fn attempt(&self, cell: Cell, kind: Kind, sample: usize) -> Attempt {
        let hurries = self.hasty && self.odds.chase(cell.row, 1).success > 0.1;
        let rolls_made = if hurries { HASTY } else { PATIENT }[sample].min(self.rolls);
        let chase = match rolls_made {
            1 if hurries => self.odds.chase(
                cell.row,
                1 + u8::from(matches!(kind, Kind::Free | Kind::Announce)),
            ),
            _ => self.chase(cell.row, kind),
        };
        let (base, counts) = chase.samples[sample];
        Attempt {
            cell,
            kind,
            base,
            counts,
            rolls_made,
            rolls_left: self.rolls - rolls_made,
        }
    }

    fn pay(&self, standing: &Standing, attempt: &Attempt) -> f32 {
        self.scorer.tally(
            standing,
            attempt,
            Part::Cell,
            attempt.start(),
            &mut |_, _, _| {},
        ) as f32
    }

    /// What an Engine of these entries pays, if `attempt` sets it off.
    pub fn engine(
        &self,
        standing: &Standing,
        attempt: &Attempt,
        [ones, max, min]: [f32; 3],
    ) -> f32 {
        let (part, start) = (
            Part::Engine {
                ones: ones.round() as u16,
            },
            (ones * (max - min)) as u64,
        );
        if start == 0 {
            0.0
        } else {
            self.scorer
                .tally(standing, attempt, part, start, &mut |_, _, _| {}) as f32
        }
    }

    /// What a cell pays on average, crosses included, in one standing.
    pub fn par(&self, standing: &Standing, cell: Cell, kind: Kind) -> f32 {
        let paid: f32 = (0..SAMPLES)
            .map(|sample| self.pay(standing, &self.attempt(cell, kind, sample)))
            .sum();
        paid / SAMPLES as f32 * self.chase(cell.row, kind).success
    }
}

/// What a build is good for.
#[derive(Clone, Debug, Default)]
pub(super) struct Appraisal {
    /// The points of a card that is played as far as the crosses allow.
    pub points: f32,
    /// The coins that its charms bring in a round.
    pub coins: f32,
    /// How often each slot's charm grows in a round.
    pub growth: Vec<f32>,
}

/// How likely a round gets to a cell at all.
fn usage(kind: Kind, row: Row) -> f32 {
    match (kind, row) {
        (Kind::Down, Row::Trips) => 0.7,
        (Kind::Down, Row::Straight | Row::Full) => 0.45,
        (Kind::Down, Row::Poker | Row::Jamb) => 0.15,
        (Kind::Up, _) if row.is_combination() => 0.75,
        (Kind::Up, _) => 0.45,
        (Kind::Free, _) => 1.0,
        _ => 0.9,
    }
}

/// Appraises a build in the way of playing that suits it best.
pub(super) fn appraise(
    book: &Book,
    build: &Build,
    terms: &Terms,
    odds: &Odds,
    coins: u32,
) -> Appraisal {
    let scorer = Scorer::new(book, build, None);
    let hasty = effects(book, build).any(minds_rolls);
    let reckless = effects(book, build).any(likes_crosses);
    let styles = [
        (false, CAREFUL),
        (true, CAREFUL),
        (false, RECKLESS),
        (true, RECKLESS),
    ];
    let styles = styles
        .into_iter()
        .filter(|&(hurry, crosses)| (hasty || !hurry) && (reckless || crosses == CAREFUL));
    let appraisals = styles.map(|(hasty, crosses)| {
        let appraiser = Appraiser {
            scorer: &scorer,
            odds,
            rolls: terms.rolls,
            hasty,
        };
        let mut appraisal = play_card(book, terms, &appraiser, crosses, coins);
        // Crosses that are spent early are missed later.
        appraisal.points *= if crosses == CAREFUL { 1.0 } else { 0.8 };
        appraisal
    });
    let mut best = appraisals
        .max_by(|a, b| a.points.total_cmp(&b.points))
        .unwrap_or_default();
    let tricks = 1.0 + terms.gifts.len() as f32;
    for (trigger, times) in [
        (Trigger::RoundWon, 1.0),
        (Trigger::Trick, tricks),
        (Trigger::Cross, 1.5),
    ] {
        for fired in scorer.on(trigger) {
            match fired {
                (Source::Charm(slot), Gain::Grow) => best.growth[slot] += times,
                (_, Gain::Coins(coins)) => best.coins += times * f32::from(coins),
                _ => {}
            }
        }
    }
    best
}

fn play_card(
    book: &Book,
    terms: &Terms,
    appraiser: &Appraiser,
    crosses: [u8; SAMPLES],
    coins: u32,
) -> Appraisal {
    let mut found = Appraisal {
        growth: vec![0.0; book.charm_slots.into()],
        ..Appraisal::default()
    };
    let mut misses = 0.0;
    for column in 0..2 {
        let mut upper = 0.0;
        for &row in &book.card.rows {
            let cell = Cell {
                sheet: 0,
                column,
                row,
            };
            for sample in 0..SAMPLES {
                let drawn = book.columns[sample % book.columns.len()].kind;
                let kind = if column == 0 {
                    Kind::Free
                } else {
                    terms.column.unwrap_or(drawn)
                };
                let used = usage(kind, row) / SAMPLES as f32;
                let success = appraiser.chase(row, kind).success;
                let weight = used * success;
                misses += if row == Row::Jamb { 0.0 } else { used - weight };

                // Spreads the samples over the moments of a round.
                let moment = row.index() * SAMPLES + sample * 5 + usize::from(column) * 3;
                let turn = moment % TURNS;
                let taken = crosses[(sample + row.index()) % SAMPLES]
                    .saturating_sub(terms.forgiven.min(sample as u8 % 2));
                let standing = Standing {
                    crosses: taken,
                    last_cross: taken + 1 >= book.crosses,
                    coins,
                    turn: turn as u32,
                    upper_written: (turn / 2) as u32,
                    combinations_written: (turn / 3) as u32,
                    engine_fired: turn > 4,
                    last: Some(Cell {
                        column: column ^ u8::from(!moment.is_multiple_of(3)),
                        ..cell
                    }),
                    after_cross: moment % 11 == 3,
                    boost: None,
                };
                let attempt = appraiser.attempt(cell, kind, sample);
                let paid = weight * appraiser.pay(&standing, &attempt);
                found.points += paid;
                upper += if row.face().is_some() { paid } else { 0.0 };
                if row == Row::Ones {
                    let [max, min] =
                        [Row::Max, Row::Min].map(|row| appraiser.chase(row, kind).mean);
                    found.points += weight
                        * appraiser.engine(&standing, &attempt, [attempt.base.into(), max, min]);
                }
                let triggers = [
                    Some(Trigger::Write),
                    (row == Row::Ones).then_some(Trigger::Engine),
                ];
                for trigger in triggers.into_iter().flatten() {
                    for fired in appraiser.scorer.after(trigger, &standing, &attempt) {
                        match fired {
                            (Source::Charm(slot), Op::Grow) => {
                                found.growth[slot] += weight * USUAL_SHARE
                            }
                            (_, Op::Coins(coins)) => {
                                found.coins += weight * USUAL_SHARE * coins as f32
                            }
                            _ => {}
                        }
                    }
                }
            }
        }
        let full = if column == 0 { upper } else { upper / 0.8 };
        found.points +=
            upper * reaches(full, terms.threshold) * (terms.multiplier.0 as f32 / 100.0 - 1.0);
    }
    // The fewer the misses, the further a round gets before its last cross.
    let spare =
        f32::from(book.crosses) + f32::from(terms.forgiven) + 0.6 * terms.gifts.len() as f32;
    found.points *= (spare / (spare + misses)).powf(0.6) * 1.2;
    found
}
