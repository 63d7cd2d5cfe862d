//! The race on the boards, which starts again whenever its maze or its rules change.

use std::cell::RefCell;
use std::ops::Deref;
use std::rc::Rc;

use pathrace::engine::{Graph, World};
use pathrace::formats::Rules;

use crate::analysis::figure::{Figure, Point, layout};
use crate::analysis::race::{Race, UserTrace};
use crate::analysis::space::Nodes;

/// Up to this many cells a maze is drawn as CSS grids and solved at once. Above it, it is drawn on
/// canvases and solved over frames.
const SMALL_MAZE: usize = 2500;

/// More than a small maze takes, unless it is searched in rounds. The rest is left to frames.
const TICKS_AT_ONCE: usize = 3 * SMALL_MAZE;

/// A tree search on a dense graph queues hundreds of paths in each tick, so ticks alone are no bound.
const SLICES_AT_ONCE: usize = 100;

const LAYOUTS_KEPT: usize = 8;

pub struct LiveRace {
    race: Race,
    /// Counts restarts, so that a painter knows when it has drawn another race.
    generation: u32,
    /// Counts the restarts that were on other ground.
    ground: u32,
    looks_back: bool,
    /// Where a graph's nodes stand.
    places: Vec<Point>,
    /// The latest graphs that had to be laid out, with their places, so that Undo need not do it again.
    layouts: Vec<(Graph, Vec<Point>)>,
    /// The graph's figure, and the size and the letters that it was last fitted to.
    figure: RefCell<Option<(Point, f64, Rc<Figure>)>>,
}

impl Deref for LiveRace {
    type Target = Race;

    fn deref(&self) -> &Race {
        &self.race
    }
}

impl LiveRace {
    pub(super) fn new(problem: &World, rules: &Rules) -> Self {
        let race = Race::new(problem, rules, None);
        let mut live = Self {
            race,
            generation: 0,
            ground: 0,
            looks_back: true,
            places: Vec::new(),
            layouts: Vec::new(),
            figure: RefCell::default(),
        };
        live.lay_out(problem);
        live.solve_if_small();
        live
    }

    pub fn is_big(&self) -> bool {
        self.problem().size() > SMALL_MAZE
    }

    pub fn places(&self) -> &[Point] {
        &self.places
    }

    /// None for a maze.
    pub fn figure(&self, size: Point, em: f64) -> Option<Rc<Figure>> {
        let (graph, mut kept) = (self.problem().graph()?, self.figure.borrow_mut());
        kept.take_if(|kept| (kept.0, kept.1) != (size, em));
        let (.., figure) = kept
            .get_or_insert_with(|| (size, em, Figure::new(graph, &self.places, size, em).into()));
        Some(Rc::clone(figure))
    }

    pub fn generation(&self) -> u32 {
        self.generation
    }

    pub fn ground(&self) -> u32 {
        self.ground
    }

    /// Whether the page shows more of a search than the state of its cells after its latest tick.
    /// All else needs the traces' indexes, which take half as long again as the searches.
    pub fn looks_back(&self) -> bool {
        self.looks_back
    }

    pub(super) fn set_looks_back(&mut self, looks_back: bool) {
        self.looks_back = looks_back;
    }

    pub(super) fn restart(
        &mut self,
        problem: &World,
        rules: &Rules,
        user_trace: Option<&UserTrace>,
    ) {
        self.generation += 1;
        if !self.has_ground_of(problem) {
            self.ground += 1;
            self.lay_out(problem);
        }
        self.race.restart(problem, rules, user_trace);
        self.solve_if_small();
    }

    pub(super) fn begin_audit(&mut self) {
        self.race.begin_audit();
        self.solve_if_small();
    }

    pub(super) fn work(&mut self, wants_index: bool) {
        self.race.work(wants_index);
    }

    fn lay_out(&mut self, problem: &World) {
        (self.places, self.figure) = Default::default();
        let Some(graph) = problem.graph() else { return };
        let kept = self
            .layouts
            .extract_if(.., |layout| layout.0 == *graph)
            .next();
        self.places = kept.map_or_else(|| layout::places(graph), |layout| layout.1);
        if graph.nodes().any(|node| graph.place(node).is_none()) {
            self.layouts.truncate(LAYOUTS_KEPT - 1);
            self.layouts.insert(0, (graph.clone(), self.places.clone()));
        }
    }

    fn solve_if_small(&mut self) {
        for _ in 0..SLICES_AT_ONCE {
            if self.is_big() || !self.has_work(true) || self.ticks() >= TICKS_AT_ONCE {
                return;
            }
            self.work(true);
        }
    }
}
