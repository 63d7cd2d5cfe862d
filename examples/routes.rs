//! Every search with a queue over many routes on one map: `cargo run --release --example routes`.

use pathrace::engine::{Algorithm, Error, Generator, Movement, Search, random_routes};

fn main() -> Result<(), Error> {
    let (map, movement) = (Generator::Caves.generate(200, 300, 7)?, Movement::Eight);
    let routes = random_routes(map.grid(), 100, 1);

    println!("search                  mean expansions  mean cost");
    for &algorithm in Algorithm::ALL.iter().filter(|it| !it.describe().has_rounds) {
        let mut search = Search::new(map.problem(movement), algorithm)?;
        let (mut expansions, mut cost) = (0, 0.0);
        for &(start, goal) in &routes {
            // Restarting uses the memory again, so a short route costs little on a big map.
            search = search.restart(map.with_route(start, goal)?.problem(movement), algorithm)?;
            expansions += search.by_ref().count();
            cost += search.path().map_or(0.0, |path| path.cost());
        }
        println!(
            "{algorithm:<24}{:>15}{:>11.1}",
            expansions / routes.len(),
            cost / routes.len() as f64
        );
    }
    Ok(())
}
