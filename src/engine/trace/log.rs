//! The events of a search, stored compactly and indexed by cell. Whoever writes it may expand any queued
//! cell, and queue any cell again, even an expanded one. All that it knows of the search is each
//! side's [`Rule`], by which a queue is read back in order.

use std::ops::Range;

use super::pages::Pages;
use super::rounds::Rounds;
use super::scans::Scans;
use crate::engine::search::{Event, Rule, Witness};
use crate::engine::world::Layout;
use crate::engine::world::cost::ExactCost;
use crate::engine::{Cell, Side};

/// Each time that a cell is queued makes an *entry*. Entries are numbered from 0 as they arrive, and
/// the first ones are where the sides begin. An entry's parent is the cell expanded in its tick.
#[derive(Clone, Debug, Default)]
pub(super) struct Log {
    layout: Layout,
    /// How each side ranks its entries. The sides take turns in this order.
    rules: Vec<Rule>,
    /// The cell of each entry, and the rest of it.
    cells: Vec<Cell>,
    entries: Pages<Entry>,
    /// The ticks that are over, tick 0 included, and the one being written.
    ticks: Pages<Tick>,
    current: Tick,
    current_side: usize,
    current_g: ExactCost,
    /// For each side and cell, the last thing that happened to it. That leads to the one before.
    latest: [Vec<Mark>; 2],
    scans: Scans,
    rounds: Rounds,
    /// A tick for each time that a closed cell was queued or taken again.
    second_turns: Vec<u32>,
    /// How many cells were expanded or looked at, repeats included.
    effort: usize,
}

#[derive(Clone, Copy, Debug)]
struct Entry {
    g: ExactCost,
    /// What had happened to its cell before.
    earlier: Mark,
}

#[derive(Clone, Copy, Debug, Default)]
struct Tick {
    /// The entry that it expanded.
    taken: u32,
    /// How many entries there were after it, and how many of those were still waiting.
    entries: u32,
    waiting: u32,
}

/// The last thing that happened to a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Last {
    Nothing,
    Queued { entry: usize },
    Expanded { tick: usize },
}

/// A [`Last`] in four bytes: odd for an entry, even for a tick, and 0 for nothing.
#[derive(Clone, Copy, Debug, Default)]
struct Mark(u32);

impl From<Last> for Mark {
    #[inline]
    fn from(last: Last) -> Self {
        Self(match last {
            Last::Nothing => 0,
            Last::Queued { entry } => 2 * entry as u32 + 1,
            Last::Expanded { tick } => 2 * tick as u32,
        })
    }
}

impl From<Mark> for Last {
    #[inline]
    fn from(Mark(mark): Mark) -> Self {
        let number = mark as usize / 2;
        match mark {
            0 => Self::Nothing,
            _ if mark % 2 == 1 => Self::Queued { entry: number },
            _ => Self::Expanded { tick: number },
        }
    }
}

impl Witness for Log {
    #[inline(always)]
    fn note(&mut self, event: Event) {
        let tick = self.ticks.len();
        match event {
            Event::Expanded(cell) => {
                let Last::Queued { entry } = self.mark(cell, Last::Expanded { tick }) else {
                    unreachable!("only a queued cell is expanded");
                };
                self.current.taken = entry as u32;
                self.current.waiting -= 1;
                self.current_g = self.entries[entry].g;
                self.effort += 1;
            }
            Event::Repeated(cell) => {
                if let Last::Expanded { tick } = self.last(cell, Side::Forward, tick - 1) {
                    self.current.taken = self.ticks[tick].taken;
                }
                self.second_turns.push(tick as u32);
                self.effort += 1;
            }
            Event::Round { bound } => {
                self.rounds.begin(tick, bound);
                self.enter(self.rules[0].start, 0, ExactCost::default());
            }
            Event::Entered { edge, depth } => self.enter(
                edge.to,
                depth,
                ExactCost::default().plus(edge.price.into(), edge.is_long),
            ),
            Event::Queued(edge) => {
                let g = self.current_g.plus(edge.price.into(), edge.is_long);
                self.add_entry(edge.to, g);
            }
            Event::Scanned {
                from,
                direction,
                steps,
            } => {
                self.scans
                    .note((0..steps).map(|nth| from.toward(direction, nth + 1)), tick);
                self.effort += usize::from(steps);
            }
        }
    }
}

/// Writing.
impl Log {
    /// Starts over in the same memory, with each side's first cell queued in tick 0.
    pub fn reset(&mut self, layout: Layout, rules: impl Iterator<Item = Rule>) {
        self.rules.clear();
        self.rules.extend(rules);
        for (side, marks) in self.latest.iter_mut().enumerate() {
            let len = if side < self.rules.len() {
                layout.len()
            } else {
                0
            };
            // After a short search, wiping the few cells that it reached is quicker than wiping all.
            if layout == self.layout && marks.len() == len && self.cells.len() < len / 16 {
                self.cells
                    .iter()
                    .for_each(|&cell| marks[layout.index(cell)] = Mark(0));
            } else {
                marks.clear();
                marks.reserve_exact(len);
                marks.resize(len, Mark(0));
            }
        }
        self.cells.clear();
        // Room that is never written costs nothing, and moving a long list would stall a frame.
        self.cells.reserve_exact(layout.len() * 3 / 2);
        self.entries.clear();
        self.ticks.clear();
        self.scans.reset(layout);
        (self.rounds, self.second_turns) = Default::default();
        (self.layout, self.current) = (layout, Tick::default());
        self.effort = 0;
        for side in 0..self.rules.len() {
            self.current_side = side;
            self.add_entry(self.rules[side].start, ExactCost::default());
        }
        self.end_tick();
    }

    /// Closes the tick being written, and gives the turn to the next side.
    #[inline]
    pub fn end_tick(&mut self) {
        self.current.entries = self.cells.len() as u32;
        self.ticks.push(self.current);
        self.current_side = usize::from(self.current_side + 1 < self.rules.len());
    }

    #[inline]
    fn add_entry(&mut self, cell: Cell, g: ExactCost) {
        let earlier = self.mark(
            cell,
            Last::Queued {
                entry: self.cells.len(),
            },
        );
        if let Last::Expanded { .. } = earlier {
            self.second_turns.push(self.ticks.len() as u32);
        }
        self.current.waiting += u32::from(!matches!(earlier, Last::Queued { .. }));
        self.cells.push(cell);
        self.entries.push(Entry {
            g,
            earlier: earlier.into(),
        });
    }

    /// A whole tick of a search in rounds, whose queue is its route.
    fn enter(&mut self, cell: Cell, depth: u32, step: ExactCost) {
        let tick = self.ticks.len();
        let before = self
            .rounds
            .back_up_to(depth)
            .map_or(ExactCost::default(), |parent| self.g(parent));
        let earlier = self.mark(cell, Last::Expanded { tick });
        self.rounds.enter(
            tick,
            if let Last::Expanded { tick } = earlier {
                tick
            } else {
                0
            },
        );
        self.cells.push(cell);
        self.entries.push(Entry {
            g: before.plus(step.straight, false).plus(step.diagonal, true),
            earlier: earlier.into(),
        });
        (self.current.taken, self.current.waiting) = (tick as u32, depth + 1);
        self.effort += 1;
    }

    /// Returns what it replaces.
    #[inline]
    fn mark(&mut self, cell: Cell, last: Last) -> Last {
        let latest = &mut self.latest[self.current_side][self.layout.index(cell)];
        std::mem::replace(latest, last.into()).into()
    }
}

/// Reading. A tick must be over, a cell must be in the grid, and a side must exist.
impl Log {
    #[inline]
    pub fn last_tick(&self) -> usize {
        self.ticks.len() - 1
    }

    #[inline]
    pub fn effort(&self) -> usize {
        self.effort
    }

    pub fn rules(&self) -> &[Rule] {
        &self.rules
    }

    pub fn scans(&self) -> &Scans {
        &self.scans
    }

    #[inline]
    pub fn rounds(&self) -> &Rounds {
        &self.rounds
    }

    pub fn second_turns(&self) -> &[u32] {
        &self.second_turns
    }

    /// The entry whose expansion made an entry in some tick.
    pub fn parent_in(&self, tick: usize) -> Option<usize> {
        match self.rounds.at(tick) {
            Some(_) => self.rounds.parent_of(tick),
            None => (tick > 0).then(|| self.taken_in(tick)),
        }
    }

    /// The side whose turn a tick from 1 on is.
    pub fn side_in(&self, tick: usize) -> Side {
        [Side::Forward, Side::Backward][(tick - 1) % self.rules.len()]
    }

    /// The entry that a tick from 1 on expanded.
    #[inline]
    pub fn taken_in(&self, tick: usize) -> usize {
        self.ticks[tick].taken as usize
    }

    /// The entries that a tick added.
    pub fn entries_in(&self, tick: usize) -> Range<usize> {
        let after = |tick: usize| self.ticks[tick].entries as usize;
        tick.checked_sub(1).map_or(0, after)..after(tick)
    }

    /// How many cells are queued after a tick.
    pub fn waiting(&self, tick: usize) -> usize {
        self.ticks[tick].waiting as usize
    }

    /// The cell of each entry.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    pub fn g(&self, entry: usize) -> ExactCost {
        self.entries[entry].g
    }

    /// The last thing that had happened to a cell by a tick. It steps back over what came later.
    #[inline]
    pub fn last(&self, cell: Cell, side: Side, by: usize) -> Last {
        let mut last = self.latest[side as usize][self.layout.index(cell)].into();
        loop {
            last = match last {
                Last::Expanded { tick } if tick > by => Last::Queued {
                    entry: self.taken_in(tick),
                },
                Last::Queued { entry } if entry >= self.ticks[by].entries as usize => {
                    self.entries[entry].earlier.into()
                }
                _ => return last,
            };
        }
    }

    /// The tick that added an entry, given a tick `by` which it was there. O(log of their distance).
    pub fn tick_of(&self, entry: usize, by: usize) -> usize {
        let has_entry = |tick: usize| entry < self.ticks[tick].entries as usize;
        let (mut tick, mut stride) = (by, 1);
        while stride <= tick && has_entry(tick - stride) {
            (tick, stride) = (tick - stride, stride * 2);
        }
        while stride > 1 {
            stride /= 2;
            if stride <= tick && has_entry(tick - stride) {
                tick -= stride;
            }
        }
        tick
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::search::Edge;
    use crate::engine::world::Direction;
    use crate::engine::{Algorithm, Maze, Movement};

    #[test]
    fn a_cell_may_be_queued_again_after_it_was_expanded() {
        let maze: Maze = "S..G".parse().unwrap();
        let [start, second, third] = [0, 1, 2].map(|col| Cell::new(0, col));
        let rule = Rule::new(
            &maze,
            Movement::Four,
            Algorithm::AStar.into(),
            Side::Forward,
        );
        let mut log = Log::default();
        log.reset(maze.grid().layout(), [rule].into_iter());
        for (expanded, to, price) in [
            (start, second, 9),
            (second, third, 1),
            (third, second, 2),
            (second, third, 3),
        ] {
            log.note(Event::Expanded(expanded));
            log.note(Event::Queued(Edge {
                to,
                direction: Direction::new(1),
                steps: 1,
                price,
                is_long: false,
            }));
            log.end_tick();
        }
        assert_eq!(
            [0, 1, 2, 3, 4].map(|tick| log.last(second, Side::Forward, tick)),
            [
                Last::Nothing,
                Last::Queued { entry: 1 },
                Last::Expanded { tick: 2 },
                Last::Queued { entry: 3 },
                Last::Expanded { tick: 4 }
            ]
        );
        assert_eq!(
            (log.g(3).value(), log.tick_of(3, 4), log.waiting(4)),
            (12.0, 3, 1)
        );
    }
}
