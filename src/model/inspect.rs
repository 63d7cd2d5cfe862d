//! Answers to "why that cell next?", as of the tick on show.

use pathrace::engine::{Algorithm, Cell, Contestant, Side, State, Ties, Trace, Visit, Weight};

use super::words::{self, DASH, amount, amount_or_dash, counted, ordinal};
use super::{Model, verdict};

/// Rows of text. The first row, and the first field of each row, are headings.
pub type Table = Vec<Vec<String>>;

pub fn row(fields: &[&str]) -> Vec<String> {
    fields.iter().map(|&field| field.into()).collect()
}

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

/// A line of pseudocode, and what it did in this tick.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CodeLine {
    pub code: String,
    /// Whether it sets this search apart.
    pub marked: bool,
    pub note: String,
}

pub fn pseudocode(model: &Model) -> Vec<CodeLine> {
    let (panel, race) = (model.view.subject, model.race());
    let (contestant, tick) = (
        model.rules().panels[panel],
        race.expanded(panel, model.tick()),
    );
    let algorithm = contestant.algorithm;
    let trace = race.trace(panel).filter(|_| tick > 0);
    let two_sided = algorithm.is_bidirectional();
    let ending = match (race.ended(panel, tick), race.path(panel, tick)) {
        (None, _) => String::new(),
        (Some(_), Some(path)) => {
            format!("stopped at tick {tick}, with cost {}", amount(path.cost()))
        }
        (Some(_), None) => format!("the queue ran empty at tick {tick}: no path"),
    };
    let line = |code: &str, marked, note| CodeLine {
        code: code.into(),
        marked,
        note,
    };
    vec![
        line(
            if two_sided {
                "queue both ends, then take turns:"
            } else {
                "queue the start, then repeat:"
            },
            two_sided,
            String::new(),
        ),
        line(
            &format!("take {}", rule(contestant)),
            true,
            trace
                .and_then(|trace| choice(trace, contestant, tick))
                .unwrap_or_default(),
        ),
        line(
            if two_sided {
                "stop if no meeting can be better"
            } else {
                "stop if it is the goal"
            },
            two_sided,
            ending,
        ),
        line(
            &format!("queue {}", queueing(algorithm)),
            algorithm == Algorithm::Jps,
            trace.map(|trace| queued(trace, tick)).unwrap_or_default(),
        ),
    ]
}

/// Which cell a search takes next.
pub fn rule(contestant: Contestant) -> String {
    match contestant.algorithm {
        Algorithm::Bfs | Algorithm::BidirectionalBfs => "the cell queued first".into(),
        Algorithm::Dfs => "the cell queued last".into(),
        _ if !contestant.algorithm.uses_weight() => {
            format!("the cell with the lowest {}", symbol(contestant))
        }
        _ => format!("the lowest f = g + {}h", times_weight(contestant)),
    }
}

/// Which cells a search queues.
pub fn queueing(algorithm: Algorithm) -> &'static str {
    match algorithm {
        Algorithm::Jps => "jump points, if new or cheaper",
        Algorithm::Bfs | Algorithm::BidirectionalBfs | Algorithm::Dfs | Algorithm::Greedy => {
            "its neighbours, if new"
        }
        _ => "its neighbours, if new or cheaper",
    }
}

/// The letter for the number that a queue is sorted by.
pub fn symbol(contestant: Contestant) -> &'static str {
    match (
        contestant.algorithm.uses_weight(),
        contestant.algorithm.uses_heuristic(),
    ) {
        (true, _) => "f",
        (_, true) => "h",
        _ => "g",
    }
}

/// Whether the lower `h` is what puts `winner` ahead of a cell with the same priority.
pub fn wins_on_h(contestant: Contestant, winner: &Visit, loser: &Visit) -> bool {
    contestant.algorithm.uses_weight() && contestant.ties == Ties::LowerH && winner.h < loser.h
}

/// Why the cell of a tick was the one taken.
fn choice(trace: &Trace, contestant: Contestant, tick: usize) -> Option<String> {
    let side = trace.step(tick)?.side;
    let queue = trace.queue(side, tick - 1);
    let (taken, others) = queue.split_first()?;
    let took = format!("took {}{}", taken.cell, side_suffix(trace, side));
    let Some(priority) = taken.priority else {
        let end = if contestant.algorithm == Algorithm::Dfs {
            "newest"
        } else {
            "oldest"
        };
        return Some(format!(
            "{took}: #{}, the {end} of {}",
            taken.arrival,
            counted(queue.len(), "queued cell")
        ));
    };
    let sum = match taken.h.filter(|_| contestant.algorithm.uses_weight()) {
        Some(h) => format!(
            "{} + {}{} = ",
            amount(taken.g),
            times_weight(contestant),
            amount(h)
        ),
        None => String::new(),
    };
    let tied = others
        .iter()
        .take_while(|other| other.priority == taken.priority);
    let on_h = tied
        .clone()
        .filter(|other| wins_on_h(contestant, taken, other))
        .count();
    let tie = match tied.count() {
        0 => String::new(),
        all => {
            let winner = match on_h {
                0 => "first queued",
                _ if on_h == all => "lower h",
                _ => "lower h and then first queued",
            };
            format!(", tied with {}, {winner} wins", counted(all, "other"))
        }
    };
    Some(format!(
        "{took}: {} = {sum}{}{tie}",
        symbol(contestant),
        amount(priority)
    ))
}

fn queued(trace: &Trace, tick: usize) -> String {
    let side = next_side(trace, tick - 1);
    let describe = |&cell: &Cell| match trace.state(cell, side, tick - 1) {
        State::Queued => format!(" {cell} again"),
        _ => format!(" {cell}"),
    };
    match trace.queued_in(tick) {
        [] => "queued nothing".into(),
        cells => format!("queued{}", cells.iter().map(describe).collect::<String>()),
    }
}

fn times_weight(contestant: Contestant) -> String {
    if contestant.weight == Weight::ONE {
        String::new()
    } else {
        format!("{} × ", words::weight(contestant))
    }
}

pub fn side_suffix(trace: &Trace, side: Side) -> &'static str {
    match (trace.sides().len(), side) {
        (1, _) => "",
        (_, Side::Forward) => " from S",
        (_, Side::Backward) => " from G",
    }
}

fn state_word(state: State) -> &'static str {
    match state {
        State::Scanned => "scanned",
        State::Queued => "queued",
        State::Expanded => "expanded",
        _ => "not reached",
    }
}

fn ground(model: &Model, cell: Cell) -> String {
    let maze = model.maze();
    let start = if cell == maze.start() { "start, " } else { "" };
    let goal = if cell == maze.goal() { "goal, " } else { "" };
    match maze.grid().get(cell) {
        ground if ground.is_wall() => "wall".into(),
        ground if ground.is_mud() => format!("{start}{goal}mud, cost {}", ground.cost()),
        _ => format!("{start}{goal}plain"),
    }
}

/// A cell as a screen reader says it, with what the focused panel's search knows of it.
pub fn spoken_cell(model: &Model, cell: Cell) -> String {
    let mut said = format!(
        "Row {}, column {}: {}.",
        cell.row,
        cell.col,
        ground(model, cell)
    );
    let (panel, tick) = (model.view.focused, model.tick());
    let Some(trace) = model.race().trace(panel) else {
        return said;
    };
    for &side in trace.sides() {
        if let Some(visit) = trace.visit(cell, side, tick) {
            let who = words::label(model.rules(), panel) + side_suffix(trace, side);
            let [g, _, priority] = numbers(&visit);
            let state = state_word(trace.state(cell, side, tick));
            said += &format!(" {who}: {state}, g {g}, priority {priority}.");
        }
    }
    if model
        .race()
        .path(panel, tick)
        .is_some_and(|path| path.cells().contains(&cell))
    {
        said += " On the path.";
    }
    said
}

/// A tick as a screen reader says it.
pub fn spoken_tick(model: &Model) -> String {
    let tick = model.tick();
    let mut said = format!("Tick {tick}.");
    for panel in (0..4).filter(|&panel| model.shows(panel)) {
        if let Some(step) = model.race().trace(panel).and_then(|trace| trace.step(tick)) {
            let ended = if model.race().ended(panel, tick).is_some() {
                " and finished"
            } else {
                ""
            };
            said += &format!(
                " {} expanded {}{ended}.",
                words::label(model.rules(), panel),
                step.cell
            );
        }
    }
    if model.is_finished() {
        said = format!("{said} {}", verdict::spoken(model));
    }
    said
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
