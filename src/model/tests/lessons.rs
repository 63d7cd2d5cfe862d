//! Every claim that a lesson makes, checked against the engine.

use pathrace::engine::{Algorithm, Path, Side};

use super::*;
use crate::model::learn::lessons;
use crate::model::words::amount;

struct Lesson {
    model: Model,
    work: [usize; 4],
    cost: [f64; 4],
}

impl Lesson {
    fn new(number: usize) -> Self {
        let mut model = Model::default();
        model.open_lesson(&lessons::all()[number - 1]);
        model.finish();
        let work = [0, 1, 2, 3].map(|panel| model.race.lane(panel).expanded(usize::MAX));
        let cost = [0, 1, 2, 3].map(|panel| {
            model
                .race
                .lane(panel)
                .path(usize::MAX)
                .map_or(f64::NAN, Path::cost)
        });
        Self { model, work, cost }
    }

    fn path(&self, panel: usize) -> &Path {
        self.model.race.lane(panel).path(usize::MAX).unwrap()
    }

    /// The note's numbers are exactly these, in this order.
    #[track_caller]
    fn quotes(&self, numbers: &[f64]) {
        let words = self
            .model
            .document()
            .about()
            .note
            .split(|c: char| !c.is_ascii_digit() && c != '.');
        let quoted: Vec<&str> = words
            .map(|it| it.trim_matches('.'))
            .filter(|it| !it.is_empty())
            .collect();
        assert_eq!(
            quoted,
            numbers.iter().map(|&it| amount(it)).collect::<Vec<_>>()
        );
    }
}

#[test]
fn there_are_eleven_and_each_has_its_words() {
    let all = lessons::all();
    assert_eq!(all.len(), 11);
    for about in all.iter().map(|lesson| &lesson.about) {
        assert!(!about.title.is_empty() && about.question.ends_with('?'));
        assert!(
            (2..=3).contains(&about.note.split(". ").count()),
            "{}",
            about.note
        );
    }
}

#[test]
fn open_field() {
    let it = Lesson::new(1);
    it.quotes(&[it.work[0] as f64, it.work[2] as f64, it.cost[0]]);
    assert_eq!(
        (it.work[0], it.work[2], it.cost),
        (it.work[1], it.work[3], [12.0; 4])
    );
}

#[test]
fn mud_shortcut() {
    let it = Lesson::new(2);
    let (bfs, best) = (it.path(0), it.path(1));
    it.quotes(&[
        bfs.steps() as f64,
        bfs.mud_cells() as f64,
        bfs.cost(),
        best.steps() as f64,
        best.cost(),
    ]);
    assert_eq!(
        (it.path(3).steps(), it.cost[3], best.mud_cells()),
        (best.steps(), best.cost(), 0)
    );
    assert!(it.path(2).mud_cells() > 0 && best.cells().iter().any(|cell| cell.row < 4));
}

#[test]
fn trap() {
    let it = Lesson::new(3);
    it.quotes(&[it.work[2] as f64, it.cost[2], it.cost[3]]);
    assert_eq!(
        it.model.race.place(it.model.race.lane(2), usize::MAX),
        Some(1)
    );
    let in_tunnel = Cell::new(7, 9);
    assert!(it.path(2).cells().contains(&in_tunnel) && !it.path(3).cells().contains(&in_tunnel));
    assert!(
        it.model
            .race
            .lane(3)
            .trace()
            .unwrap()
            .expanded_at(in_tunnel, Side::Forward)
            .is_some()
    );
}

#[test]
fn winding_maze() {
    let it = Lesson::new(4);
    let start =
        it.model
            .race
            .lane(3)
            .trace()
            .unwrap()
            .visit(it.model.maze().start(), Side::Forward, 0);
    it.quotes(&[
        it.work[3] as f64,
        it.work[1] as f64,
        start.unwrap().h.unwrap(),
        it.cost[3],
    ]);
    assert!(it.work[3] * 10 > it.work[1] * 9 && it.cost == [it.cost[0]; 4]);
}

#[test]
fn ties() {
    let it = Lesson::new(5);
    it.quotes(&[it.cost[0], it.work[0] as f64, it.work[1] as f64]);
    let (flood, grid) = (
        it.model.race.lane(1).trace().unwrap(),
        it.model.maze().grid(),
    );
    assert!(grid.cells().all(|cell| {
        flood
            .visit(cell, Side::Forward, usize::MAX)
            .unwrap()
            .priority
            == Some(42.0)
    }));
    assert_eq!(
        (it.work[1] / it.work[0], it.work[2], it.cost[1]),
        (10, grid.area(), it.cost[0])
    );
}

#[test]
fn weights() {
    let it = Lesson::new(6);
    let [w0, w1, w2, w5] = it.model.rules().panels.map(|panel| panel.weight.get());
    let [a, b, c, d] = it.work.map(|work| work as f64);
    it.quotes(&[
        w0, a, b, c, d, it.cost[0], w0, w1, it.cost[2], w2, it.cost[3], w5,
    ]);
    assert!(a > b && b > c && c > d && it.cost[0] == it.cost[1]);
    let mut model = it.model;
    model.set_algorithm(0, Algorithm::Dijkstra);
    assert!(model.race.lane(0).expanded(usize::MAX).abs_diff(it.work[0]) < it.work[0] / 20);
}

#[test]
fn manhattan() {
    let it = Lesson::new(7);
    it.quotes(&[2.0, std::f64::consts::SQRT_2, it.cost[2], it.cost[0]]);
    assert_eq!(
        (
            it.cost[1],
            it.cost[3],
            it.model.race.place(it.model.race.lane(2), usize::MAX)
        ),
        (it.cost[0], it.cost[0], Some(1))
    );
}

#[test]
fn meeting_and_jumping() {
    let it = Lesson::new(8);
    let scanned = it.model.race.lane(3).trace().unwrap().scanned(usize::MAX);
    it.quotes(&[it.work[1], it.work[0], it.work[3], it.work[2], scanned].map(|it| it as f64));
    assert_eq!(it.cost, [it.cost[0]; 4]);
}

#[test]
fn the_length_of_the_race_waits_with_the_answer() {
    let mut model = Model::default();
    model.open_lesson(&lessons::all()[0]);
    assert!(
        model
            .messages
            .spoken()
            .starts_with("Opened Open field. The goal is 12 steps away")
    );
    assert_eq!(
        (model.race_length(), model.card().unwrap().note),
        (None, String::new())
    );
    let plot = crate::model::explain::chart::queue_plot(&model);
    assert!(plot.labels.iter().all(|label| label.text != "242"));
    model.finish();
    assert_eq!(model.race_length(), Some(242));
    assert!(
        model
            .messages
            .spoken()
            .contains("The answer: BFS and Dijkstra do not know")
    );
}

#[test]
fn depth_against_breadth() {
    let it = Lesson::new(9);
    let steps = |panel| it.path(panel).steps() as f64;
    it.quotes(&[steps(0), it.work[0] as f64, it.work[1] as f64, steps(1)]);
    assert!(it.path(1).cells()[1].col < it.model.maze().start().col);
}

#[test]
fn iterative_deepening() {
    let it = Lesson::new(10);
    let trace = |panel| it.model.race.lane(panel).trace().unwrap();
    let (kept, rounds) = (
        |panel| trace(panel).kept(usize::MAX),
        |panel| trace(panel).round(usize::MAX).unwrap().number,
    );
    it.quotes(
        &[
            it.path(1).steps(),
            it.work[1],
            it.work[0],
            kept(1),
            kept(0),
            trace(1).remembered(usize::MAX),
            rounds(1),
            rounds(3),
        ]
        .map(|it| it as f64),
    );
    assert_eq!(it.cost, [it.cost[0]; 4]);
    assert!(it.work[3] > it.work[2] && kept(3) < kept(2));
}

#[test]
fn reopening() {
    let it = Lesson::new(11);
    it.quotes(&[it.cost[1], it.cost[2]]);
    assert_eq!(
        (it.cost[0], it.path(1).mud_cells(), it.path(2).mud_cells()),
        (it.cost[2], 1, 0)
    );
    let trace = it.model.race.lane(2).trace().unwrap();
    let cells: std::collections::HashSet<Cell> = (1..=trace.ticks())
        .map(|tick| trace.step(tick).unwrap().cell)
        .collect();
    assert!(cells.len() < trace.ticks());
}

#[test]
fn a_note_does_not_outlive_the_race_that_it_is_about() {
    let mut model = Lesson::new(1).model;
    drag(&mut model, Tool::Wall, &[(7, 12)]);
    let card = model.card().unwrap();
    assert!(card.note.is_empty() && card.caution.contains("no longer holds"));
    model.undo();
    assert!(model.card().unwrap().note.contains("242"));

    // The user's own note stays in sight, with a warning until it is written again.
    model.describe(Field::Note, "Mine.");
    model.set_algorithm(0, Algorithm::Dfs);
    let card = model.card().unwrap();
    assert!(card.note == "Mine." && card.caution.contains("since this note"));
    model.describe(Field::Note, "Mine, for DFS.");
    assert_eq!(model.card().unwrap().caution, "");
}
