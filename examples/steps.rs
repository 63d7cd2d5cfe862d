//! One search, a step at a time: `cargo run --example steps -- maze.txt "astar weight=2"`.

use std::{env, error::Error, fs};

use pathrace::engine::{Contestant, Maze, Movement, Search};

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = env::args().skip(1);
    let maze: Maze = match arguments.next() {
        Some(file) => fs::read_to_string(file)?.parse()?,
        None => "S.9.\n.#.G".parse()?,
    };
    let search: Contestant = arguments.next().as_deref().unwrap_or("astar").parse()?;

    println!("{maze}\ntick  cell          g       h");
    for (tick, step) in (1..).zip(Search::new(maze.problem(Movement::Four), search)?) {
        let h = step.h.map(|h| format!("{h:.2}")).unwrap_or_default();
        println!("{tick:>4}  {:<9}{:>6.2}{h:>8}", step.node, step.g);
    }
    Ok(())
}
