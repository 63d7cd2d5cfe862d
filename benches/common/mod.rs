use std::time::Instant;

/// Runs the contenders in turns, and gives the best time of each in milliseconds. They must agree on the cost.
pub fn in_turns<const N: usize>(rounds: usize, contenders: [&dyn Fn() -> f64; N]) -> [f64; N] {
    let (mut best, mut agreed) = ([f64::MAX; N], None);
    for _ in 0..rounds {
        for (contender, best) in contenders.iter().zip(&mut best) {
            let began = Instant::now();
            let cost = contender();
            *best = best.min(began.elapsed().as_secs_f64() * 1000.0);
            assert_eq!(cost, *agreed.get_or_insert(cost));
        }
    }
    best
}
