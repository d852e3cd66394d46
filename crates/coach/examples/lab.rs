//! Scratch: experiments.
use coach::*;
use rules::*;
fn cpu() -> f64 {
    std::fs::read_to_string("/proc/thread-self/schedstat")
        .unwrap()
        .split(' ')
        .next()
        .unwrap()
        .parse::<f64>()
        .unwrap()
        / 1e9
}
fn main() {
    let args: std::collections::HashMap<String, String> = std::env::args()
        .skip(1)
        .map(|a| {
            let (k, v) = a.split_once('=').unwrap();
            (k.into(), v.into())
        })
        .collect();
    let num = |k: &str, d: f64| args.get(k).map_or(d, |v| v.parse().unwrap());
    let names = "feed breadth ulocal uhead rho clip wild explore noise lambda ishared ilocal b1 b2 decay buffer reuse batch lr shape greed whim limit k23 k24 k25 k26";
    for (i, n) in names.split(' ').enumerate() {
        if args.contains_key(n) {
            KNOBS[i].store(
                (num(n, 0.0) as f32).to_bits(),
                std::sync::atomic::Ordering::Relaxed,
            )
        }
    }
    let name = args.get("r").map_or("standard", |s| s);
    let rules = Shipped::all().find(|s| s.name() == name).map_or_else(
        || Rules::from_toml(&std::fs::read_to_string(name).unwrap()).unwrap(),
        |s| s.rules(),
    );
    let mut weights = args
        .get("load")
        .map(|p| Weights::from_bytes(&std::fs::read(p).unwrap()).unwrap());
    let games = num("train", 0.0);
    let t = cpu();
    if games > 0.0 {
        let mut trainer = Trainer::new(&rules, weights.as_ref(), num("tseed", 1.0) as u64);
        trainer.run(1, |g| g as f32 / games as f32);
        weights = Some(trainer.weights());
        if let Some(p) = args.get("save") {
            std::fs::write(p, trainer.weights().to_bytes()).unwrap()
        }
    }
    let trained = cpu() - t;
    let mut coach = weights.as_ref().map_or_else(
        || Coach::untrained(&rules),
        |w| Coach::new(&rules, w).unwrap(),
    );
    let (n, t) = (num("games", 1000.0), cpu());
    let level = args
        .get("level")
        .map_or(Level::Master, |l| l.parse().unwrap());
    let all: Vec<_> = (0..n as u64)
        .map(|g| coach.play(level, Seed::from_u64(g + 1_000_000)))
        .collect();
    let raw = all.iter().map(|o| o.result as f64).sum::<f64>() / n;
    let adj = all.iter().map(|o| o.result as f64 - o.luck).sum::<f64>() / n;
    let se = (all
        .iter()
        .map(|o| (o.result as f64 - o.luck - adj).powi(2))
        .sum::<f64>()
        / n
        / n)
        .sqrt();
    println!(
        "{adj:.2} ±{se:.2} raw {raw:.0} fc {:.1} | {:.0} g/s, train {trained:.1}s {}B | {}",
        all[0].expected,
        n / (cpu() - t),
        weights.map_or(0, |w| w.to_bytes().len()),
        std::env::args().skip(1).collect::<Vec<_>>().join(" ")
    );
}
