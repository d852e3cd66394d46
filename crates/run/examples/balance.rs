//! Tries a book without rebuilding anything: `balance BOOK.json RUNS [STAKE]`.
//!
//! With a stake it prints the smart shopper's tables for that stake, and without one all tables.

use std::{env, error::Error, fs, thread};

use run::Book;
use run::sim::{Setup, Shopper, Simulator};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [path, games, stake @ ..] = &arguments[..] else {
        return Err("usage: balance BOOK.json RUNS [STAKE]".into());
    };
    let book = Book::from_json(&fs::read_to_string(path)?)?;
    let simulator = Simulator::new(&book);
    let threads = std::num::NonZeroUsize::MIN;
    let _ = thread::available_parallelism()?;
    let setup = Setup {
        stake: 1,
        shopper: if env::var("RANDOM_SHOPPER").is_ok() {
            Shopper::Random
        } else {
            Shopper::Smart
        },
        games: games.parse()?,
        seed: env::var("K30").map_or(1000, |s| s.parse().unwrap()),
        threads,
    };
    if let Some(stake) = stake.first() {
        let summary = simulator.simulate(
            Setup {
                stake: stake.parse()?,
                ..setup
            },
            &|| (),
        );
        println!(
            "{} of {} runs won.\n{}",
            summary.wins,
            summary.games,
            summary.details(&book)
        );
    } else {
        println!("{}", simulator.balance(setup, &|| ()));
    }
    Ok(())
}
