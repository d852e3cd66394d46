//! The order in which a column is filled.

use crate::{EndsIn, Kind, Obligatory, Row, RowSet, Rules};

impl Rules {
    /// Which of a column's `empty` rows its order allows next.
    ///
    /// This is the order alone. Whether the turn may use the column is [`crate::Game::prospects`].
    pub fn reachable(&self, kind: Kind, empty: RowSet) -> RowSet {
        let first = |rows: &[Row]| rows.iter().copied().find(|&row| empty.contains(row));
        let last = |rows: &[Row]| rows.iter().copied().rfind(|&row| empty.contains(row));
        let (upper, lower) = self.rows.split_at(Row::Min.index());
        let ends = match kind {
            Kind::Down => [first(&self.rows), None],
            Kind::Obligatory if self.obligatory == Obligatory::Down => [first(&self.rows), None],
            Kind::Up => [last(&self.rows), None],
            Kind::MiddleOut => [last(upper), first(lower)],
            Kind::EndsIn if self.ends_in == EndsIn::Halves => [first(upper), last(lower)],
            Kind::EndsIn => [first(&self.rows), last(&self.rows)],
            _ => return empty & self.row_set(),
        };
        ends.into_iter().flatten().collect()
    }
}
