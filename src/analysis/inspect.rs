//! Answers to "why that cell next?", as of some tick.

use pathrace::engine::{Cell, Maze, Side, State, Trace, Visit};

use super::race::{Lane, Race};
use super::words::{DASH, Table, amount, amount_or_dash, counted, ordinal, row};

/// What each search knows about the inspected cell.
pub fn cell_table(race: &Race, tick: usize, inspected: Option<Cell>) -> Table {
    let mut table = vec![row(&["Search", "State", "g", "h", "Priority", "Parent"])];

    for lane in race.lanes() {
        let label = lane.label();
        let known = inspected.zip(lane.indexed_trace());
        let Some((cell, trace)) =
            known.filter(|&(cell, _)| !race.maze().grid().get(cell).is_wall())
        else {
            table.push(row(&[label, DASH, DASH, DASH, DASH, DASH]));
            continue;
        };
        let visits = trace
            .sides()
            .iter()
            .filter_map(|&side| Some((side, trace.visit(cell, side, tick)?)));
        let rows_before = table.len();
        for (side, visit) in visits {
            let state = match trace.closed_since(cell, side, tick) {
                Some(at) => format!("expanded at {at}"),
                None => {
                    let queue = trace.queue(side, tick);
                    let ahead = queue.iter().take_while(|other| other.cell != cell).count();
                    format!("{} in queue", ordinal(ahead + 1))
                }
            };
            let parent = visit.parent.map_or(DASH.into(), |cell| cell.to_string());
            let [g, h, priority] = numbers(&visit);
            table.push(vec![
                format!("{label}{}", side_suffix(trace, side)),
                state,
                g,
                h,
                priority,
                parent,
            ]);
        }
        if table.len() == rows_before {
            let state = state_word(trace.state(cell, Side::Forward, tick));
            table.push(row(&[label, state, DASH, DASH, DASH, DASH]));
        }
    }
    table
}

/// The inspected cell and its ground, or how to choose one.
pub fn cell_title(maze: &Maze, inspected: Option<Cell>) -> String {
    let title = |cell| format!("{cell} {}", ground(maze, cell));
    inspected.map_or("Point at a cell".into(), title)
}

/// `g`, `h` and the priority, which for BFS and DFS is the number of the cell's arrival.
pub fn numbers(visit: &Visit) -> [String; 3] {
    let priority = visit
        .priority
        .map_or_else(|| format!("#{}", visit.arrival), amount);
    [amount(visit.g), amount_or_dash(visit.h), priority]
}

/// The side that expands after `tick`.
pub fn next_side(trace: &Trace, tick: usize) -> Side {
    trace.sides()[tick.min(trace.ticks()) % trace.sides().len()]
}

/// A lane's queue in pop order, or its route from the end, as far as `rows`.
pub fn queue_table(lane: &Lane, tick: usize, rows: usize) -> Table {
    let Some(trace) = lane.indexed_trace() else {
        return Vec::new();
    };
    let side = next_side(trace, tick);
    let deepens = lane.contestant().algorithm.deepens();
    let queue = trace.queue(side, tick);
    let heading = format!(
        "{}{}: {}",
        if deepens { "Route" } else { "Queue" },
        side_suffix(trace, side),
        counted(queue.len(), "cell")
    );
    let mut table = vec![row(&[&heading, "Cell", "g", "h", "Priority"])];
    let has_next = lane.ended(tick).is_none() && !lane.is_user_trace();
    for (nth, visit) in queue.iter().take(rows).enumerate() {
        let place = match nth {
            _ if deepens => format!("depth {}", queue.len() - nth - 1),
            0 if has_next => "next".into(),
            _ => ordinal(nth + 1),
        };
        let [g, h, priority] = numbers(visit);
        table.push(vec![place, visit.cell.to_string(), g, h, priority]);
    }
    table
}

/// The head of a lane's frontier, as a student would write it down.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Frontier {
    pub name: String,
    /// Each cell in order, with the number that it is sorted by if there is one.
    pub entries: Vec<(Cell, String)>,
    /// How many entries it has in all.
    pub size: usize,
}

pub fn frontier(lane: &Lane, tick: usize, most: usize) -> Frontier {
    let (Some(trace), algorithm) = (lane.indexed_trace(), lane.contestant().algorithm) else {
        return Frontier::default();
    };
    let (side, sorted_by) = (next_side(trace, tick), algorithm.describe().sorted_by);
    let name = match sorted_by {
        Some(letter) => format!("Frontier{}, by {letter}", side_suffix(trace, side)),
        None if algorithm.deepens() => "Route, from its end".into(),
        None if algorithm.uses_stack() => "Stack, top first".into(),
        None => format!("Queue{}", side_suffix(trace, side)),
    };
    let queue = trace.queue(side, tick);
    let entry = |visit: &Visit| {
        (
            visit.cell,
            sorted_by
                .and(visit.priority)
                .map(amount)
                .unwrap_or_default(),
        )
    };
    Frontier {
        name,
        entries: queue.iter().take(most).map(entry).collect(),
        size: queue.len(),
    }
}

pub fn side_suffix(trace: &Trace, side: Side) -> &'static str {
    match (trace.sides().len(), side) {
        (1, _) => "",
        (_, Side::Forward) => " from S",
        (_, Side::Backward) => " from G",
    }
}

pub fn state_word(state: State) -> &'static str {
    match state {
        State::Scanned => "scanned",
        State::Queued => "queued",
        State::Expanded => "expanded",
        _ => "not reached",
    }
}

pub fn ground(maze: &Maze, cell: Cell) -> String {
    let start = if cell == maze.start() { "start, " } else { "" };
    let goal = if cell == maze.goal() { "goal, " } else { "" };
    match maze.grid().get(cell) {
        ground if ground.is_wall() => "wall".into(),
        ground if ground.is_mud() => format!("{start}{goal}mud, cost {}", ground.cost()),
        _ => format!("{start}{goal}plain"),
    }
}

/// The first tick in which two panels expand different cells, with one of those cells, and a sentence
/// that says so or says that there is none.
pub fn first_disagreement(race: &Race, panels: [usize; 2]) -> (Option<(usize, Cell)>, String) {
    let pair = panels.map(|panel| race.lane(panel));
    let [one, other] = pair.map(Lane::label);
    if let Some(absent) = pair
        .iter()
        .find(|lane| !lane.can_run())
        .map(|lane| lane.label())
    {
        return (
            None,
            format!("{absent} sits this race out, so there is nothing to compare."),
        );
    }
    let cells = |tick| pair.map(|lane| Some(lane.trace()?.step(tick)?.cell));
    let Some(tick) = (1..=race.ticks()).find(|&tick| cells(tick)[0] != cells(tick)[1]) else {
        let finding = match race.is_solved() {
            true => "expand the same cell in every tick",
            false => "agree so far. The maze is still being solved",
        };
        return (None, format!("{one} and {other} {finding}."));
    };
    let deed = |cell| format!("expands {cell}");
    let [first, second] = cells(tick).map(|cell| cell.map_or("has finished".into(), deed));
    let cell = cells(tick).into_iter().flatten().next();
    (
        Some(tick).zip(cell),
        format!("At tick {tick}, {one} {first} and {other} {second}."),
    )
}
