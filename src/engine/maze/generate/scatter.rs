use super::rng::Rng;
use super::{sprinkle, with_ends_near};
use crate::engine::{Algorithm, Cell, Error, Grid, Ground, Maze, Movement, Search};

// At these shares about three mazes in four tell the searches apart. At 30% walls under half do.
const WALL_PERCENT: usize = 16;
const MUD_PERCENT: usize = 20;

/// Draws again until the maze tells the searches apart, or the tries run out.
pub(super) fn telling_maze(blank: &Grid, rng: &mut Rng) -> Result<Maze, Error> {
    // Each check is four searches, so a big maze gets fewer, and a huge one none.
    let checks = (100_000 / blank.area()).min(20);
    let mut maze = draw(blank.clone(), rng)?;
    for _ in 0..checks {
        if tells_apart(&maze) == Some(true) {
            break;
        }
        maze = draw(blank.clone(), rng)?;
    }
    Ok(maze)
}

fn draw(mut grid: Grid, rng: &mut Rng) -> Result<Maze, Error> {
    let (rows, cols) = (grid.rows(), grid.cols());
    let largest_radius = (rows.min(cols) / 5).clamp(1, 40);
    let mut muddy = 0;
    while muddy < grid.area() * MUD_PERCENT / 100 {
        let centre = Cell::new(rng.below(rows) as u16, rng.below(cols) as u16);
        let radius = largest_radius - rng.below(largest_radius / 2 + 1);
        muddy += spill(&mut grid, centre, radius as u16);
    }
    sprinkle(&mut grid, rng, WALL_PERCENT);
    let (middle, margin) = (rows as u16 / 2, cols as u16 / 12);
    let goal = Cell::new(middle, cols as u16 - 1 - margin);
    with_ends_near(grid, Cell::new(middle, margin), goal)
}

/// Paints a disc of mud and returns how many cells became mud.
fn spill(grid: &mut Grid, centre: Cell, radius: u16) -> usize {
    let mut spilled = 0;
    for row in centre.row.saturating_sub(radius)..=centre.row + radius {
        for col in centre.col.saturating_sub(radius)..=centre.col + radius {
            let cell = Cell::new(row, col);
            let (down, across) = cell.gap(centre);
            let inside = down * down + across * across < u64::from(radius * (radius + 1));
            if inside && grid.get(cell) == Ground::PLAIN {
                grid.set(cell, Ground::HEAVY_MUD);
                spilled += 1;
            }
        }
    }
    spilled
}

/// Whether BFS and Greedy overpay, and A* expands under 70% of what Dijkstra does.
fn tells_apart(maze: &Maze) -> Option<bool> {
    let run = |algorithm: Algorithm| {
        let mut search = Search::new(maze.problem(Movement::Four), algorithm).ok()?;
        Some((search.by_ref().count(), search.path()?))
    };
    let (flooded, best) = run(Algorithm::Dijkstra)?;
    Some(
        run(Algorithm::Bfs)?.1.costs_more_than(&best)
            && run(Algorithm::Greedy)?.1.costs_more_than(&best)
            && run(Algorithm::AStar)?.0 * 10 < flooded * 7,
    )
}
