//! From a maze to its cheapest path: `cargo run --example path`.

use pathrace::engine::{Maze, Movement};

fn main() -> Result<(), pathrace::formats::Error> {
    let maze: Maze = "
        .......
        .#####.
        S99999G"
        .parse()?;
    match maze.cheapest_path(Movement::Four) {
        Some(path) => {
            let cells: Vec<String> = path.nodes().iter().map(|cell| cell.to_string()).collect();
            println!(
                "{} steps at cost {}: {}",
                path.steps(),
                path.cost(),
                cells.join(" ")
            );
        }
        None => println!("There is no path."),
    }
    Ok(())
}
