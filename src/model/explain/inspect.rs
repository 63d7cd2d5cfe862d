//! Answers to "why that cell next?", as of the tick on show.

use pathrace::engine::{Cell, Side, State, Trace, Visit};

use crate::model::Model;
use crate::model::messages::Cause;
use crate::model::words::{DASH, Table, amount, amount_or_dash, counted, ordinal, row};

/// What each search knows about the inspected cell.
pub fn cell_table(model: &Model) -> Table {
    let mut table = vec![row(&["Search", "State", "g", "h", "Priority", "Parent"])];
    let tick = model.tick();
    for lane in model.race().lanes() {
        let label = lane.label();
        let known = model.hand().inspected().zip(lane.trace());
        let Some((cell, trace)) =
            known.filter(|&(cell, _)| !model.maze().grid().get(cell).is_wall())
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
            table.push(row(&[label, state, DASH, DASH, DASH, DASH]));
        }
    }
    table
}

/// The inspected cell and its ground, or how to choose one.
pub fn cell_title(model: &Model) -> String {
    model
        .hand()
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

/// The subject's queue in pop order, or its route from the end, as far as `rows`.
pub fn queue_table(model: &Model, rows: usize) -> Table {
    let lane = model.subject();
    let Some(trace) = lane.trace() else {
        return Vec::new();
    };
    let (side, deepens) = (
        next_side(trace, model.tick()),
        lane.contestant().algorithm.deepens(),
    );
    let queue = trace.queue(side, model.tick());
    let heading = format!(
        "{}{}: {}",
        if deepens { "Route" } else { "Queue" },
        side_suffix(trace, side),
        counted(queue.len(), "cell")
    );
    let mut table = vec![row(&[&heading, "Cell", "g", "h", "Priority"])];
    let has_next = lane.ended(model.tick()).is_none() && !lane.is_guest();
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

pub fn ground(model: &Model, cell: Cell) -> String {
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
        let pair = [self.subject(), self.race.lane(self.view.rival())];
        let [one, other] = pair.map(|lane| lane.label());
        let cells = |tick| pair.map(|lane| Some(lane.trace()?.step(tick)?.cell));
        let differs = |&tick: &usize| cells(tick)[0] != cells(tick)[1];
        let absent = pair.iter().find(|lane| !lane.can_run());
        let found = (1..=self.race.ticks())
            .find(differs)
            .filter(|_| absent.is_none());
        let notice = match (absent, found) {
            (Some(lane), _) => format!(
                "{} sits this race out, so there is nothing to compare.",
                lane.label()
            ),
            (None, Some(tick)) => {
                let [first, second] = cells(tick)
                    .map(|cell| cell.map_or("has finished".into(), |it| format!("expands {it}")));
                format!("At tick {tick}, {one} {first} and {other} {second}.")
            }
            (None, None) if self.race.is_solved() => {
                format!("{one} and {other} expand the same cell in every tick.")
            }
            (None, None) => {
                format!("{one} and {other} agree so far. The maze is still being solved.")
            }
        };
        if let Some(tick) = found {
            let [first, second] = cells(tick);
            self.seek(tick);
            self.hand.pin(first.or(second));
        }
        self.messages.note(Cause::Moment, notice);
    }
}
