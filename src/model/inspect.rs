//! Answers to "why that cell next?", as of the tick on show.

use pathrace::engine::{Cell, Side, State, Trace, Visit};

use super::Model;
use super::words::{self, DASH, Table, amount, amount_or_dash, counted, ordinal, row};

/// What each search knows about the inspected cell.
pub fn cell_table(model: &Model) -> Table {
    let mut table = vec![row(&["Search", "State", "g", "h", "Priority", "Parent"])];
    let tick = model.tick();
    for panel in 0..4 {
        let label = words::label(model.rules(), panel);
        let known = model.view.inspected().zip(model.race().trace(panel));
        let Some((cell, trace)) =
            known.filter(|&(cell, _)| !model.maze().grid().get(cell).is_wall())
        else {
            table.push(row(&[&label, DASH, DASH, DASH, DASH, DASH]));
            continue;
        };
        let visits = trace
            .sides()
            .iter()
            .filter_map(|&side| Some((side, trace.visit(cell, side, tick)?)));
        let rows_before = table.len();
        for (side, visit) in visits {
            let state = match trace.expanded_at(cell, side).filter(|&at| at <= tick) {
                Some(at) => format!("expanded at {at}"),
                None => {
                    let ahead = trace
                        .queue(side, tick)
                        .iter()
                        .take_while(|it| it.cell != cell)
                        .count();
                    format!("{} in queue", ordinal(ahead + 1))
                }
            };
            let parent = visit.parent.map_or(DASH.into(), |it| it.to_string());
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
            table.push(row(&[&label, state, DASH, DASH, DASH, DASH]));
        }
    }
    table
}

/// The inspected cell and its ground, or how to choose one.
pub fn cell_title(model: &Model) -> String {
    model
        .view
        .inspected()
        .map_or("Point at a cell".into(), |cell| {
            format!("{cell} {}", ground(model, cell))
        })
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

/// The front of the subject's queue in pop order, under a heading that counts all of it.
pub fn queue_table(model: &Model) -> Table {
    const SHOWN: usize = 4;
    let Some(trace) = model.race().trace(model.view.subject) else {
        return Vec::new();
    };
    let side = next_side(trace, model.tick());
    let queue = trace.queue(side, model.tick());
    let heading = format!(
        "Queue{}: {}",
        side_suffix(trace, side),
        counted(queue.len(), "cell")
    );
    let mut table = vec![row(&[&heading, "Cell", "g", "h", "Priority"])];
    let ended = model
        .race()
        .ended(model.view.subject, model.tick())
        .is_some();
    for (nth, visit) in queue.iter().take(SHOWN).enumerate() {
        let place = if nth == 0 && !ended {
            "next".into()
        } else {
            ordinal(nth + 1)
        };
        let [g, h, priority] = numbers(visit);
        table.push(vec![place, visit.cell.to_string(), g, h, priority]);
    }
    table
}

pub fn side_suffix(trace: &Trace, side: Side) -> &'static str {
    match (trace.sides().len(), side) {
        (1, _) => "",
        (_, Side::Forward) => " from S",
        (_, Side::Backward) => " from G",
    }
}

pub(super) fn state_word(state: State) -> &'static str {
    match state {
        State::Scanned => "scanned",
        State::Queued => "queued",
        State::Expanded => "expanded",
        _ => "not reached",
    }
}

pub(super) fn ground(model: &Model, cell: Cell) -> String {
    let maze = model.maze();
    let start = if cell == maze.start() { "start, " } else { "" };
    let goal = if cell == maze.goal() { "goal, " } else { "" };
    match maze.grid().get(cell) {
        ground if ground.is_wall() => "wall".into(),
        ground if ground.is_mud() => format!("{start}{goal}mud, cost {}", ground.cost()),
        _ => format!("{start}{goal}plain"),
    }
}

impl Model {
    /// Goes to the first tick in which the subject and its rival expand different cells.
    pub fn find_disagreement(&mut self) {
        let pair = [self.view.subject, self.view.rival];
        let [one, other] = pair.map(|panel| words::label(self.rules(), panel));
        self.notice = match self.race.first_disagreement(pair[0], pair[1]) {
            Some(tick) => {
                self.seek(tick);
                let cells = pair.map(|panel| Some(self.race.trace(panel)?.step(tick)?.cell));
                self.view.pinned = cells[0].or(cells[1]);
                let [first, second] =
                    cells.map(|cell| cell.map_or("nothing".into(), |it| it.to_string()));
                format!("At tick {tick}, {one} expands {first} and {other} expands {second}.")
            }
            None if self.race.is_solved() => {
                format!("{one} and {other} expand the same cell in every tick.")
            }
            None => format!("{one} and {other} agree so far. The maze is still being solved."),
        };
    }
}
