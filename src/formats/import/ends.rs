//! A maze's endpoints where they are given as numbers, and where to put those that are not given at all.

use super::leftover::SEARCHING;
use super::table::Table;
use super::tree::{Tree, Value};
use crate::engine::{Cell, Grid, first_and_last};
use crate::formats::lines::TextLine;
use crate::formats::roles::{end_named, has_any};

/// The start and the goal, where they are known.
pub type Ends = [Option<Cell>; 2];

/// A place in a program that gives the start (0) or the goal (1) a value.
#[derive(Clone, Copy, Debug)]
pub struct NamedEnd<'a> {
    pub end: usize,
    /// None if the value is not two plain numbers.
    pub cell: Option<Cell>,
    /// Whether the numbers are called row and column, and so cannot be x and y.
    pub has_axes: bool,
    pub value: &'a Value<'a>,
    /// Whether it is only the default of a function's argument.
    pub is_default: bool,
}

/// Each variable that is named like an end, and each call such as `solve(maze, (0, 0), (4, 5))`.
pub fn named<'a>(tree: &'a Tree) -> Vec<NamedEnd<'a>> {
    let mut all = Vec::new();
    tree.walk(&mut |value, statement| {
        let mut add = |end, value: &'a Value| {
            let has_axes = value
                .items()
                .iter()
                .any(|item| item.key().is_some_and(|key| has_any(key.text, "row")));
            all.push(NamedEnd {
                end,
                cell: cell(value),
                has_axes,
                value,
                is_default: statement.is_heading,
            });
        };
        if value.key().is_none() && value.callee().is_empty() {
            return;
        }
        let is_assigned = value.key().is_some() && statement.scope == 0 && !statement.is_heading;
        let by_axis = || {
            let name = value.name().to_lowercase();
            ["row", "col", "x", "y", "r", "c"]
                .iter()
                .find_map(|axis| end_named(name.strip_suffix(axis)?))
        };
        let is_passed_on = end_named(value.text).is_some();
        match value.end_named().or_else(by_axis) {
            Some(end) if cell(value).is_some() || is_assigned && !is_passed_on => add(end, value),
            _ if statement.scope == 0 && !value.callee().is_empty() => {
                let cells = value
                    .items()
                    .iter()
                    .filter(|item| item.key().is_none() && cell(item).is_some());
                let has_variable = value.items().iter().any(|item| !item.is_list());
                if let [start, goal] = cells.take(3).collect::<Vec<_>>()[..]
                    && (has_any(value.method(), SEARCHING)
                        || has_variable && !has_any(value.callee(), "draw line rect"))
                {
                    add(0, start);
                    add(1, goal);
                }
            }
            _ => {}
        }
    });
    all
}

fn cell(value: &Value) -> Option<Cell> {
    let [first, second] = value.inner().items() else {
        return None;
    };
    let is_column_first = first.key().is_some_and(|key| has_any(key.text, "col"));
    let [row, col] = if is_column_first {
        [second, first]
    } else {
        [first, second]
    };
    Some(Cell::new(row.text.parse().ok()?, col.text.parse().ok()?)).filter(|_| value.is_list())
}

/// Lines of numbers around a grid, as in contest input: its size, and then perhaps its endpoints.
pub struct SizeLines<'a, 'b> {
    size: [usize; 2],
    ends: Vec<u16>,
    pub grid: &'b [TextLine<'a>],
}

impl<'a, 'b> SizeLines<'a, 'b> {
    /// None unless the body begins with numbers that could be its size.
    pub fn find(body: &'b [TextLine<'a>]) -> Option<Self> {
        // Some inputs give the start and the goal on the two lines before the size.
        if let Some([start, goal, size]) = body.get(..3).and_then(all_numbers).as_deref()
            && let (&[rows, cols], 2, 2) = (&size[..], start.len(), goal.len())
            && usize::from(rows) == body.len() - 3
            && start[0].max(goal[0]) < rows
            && start[1].max(goal[1]) < cols
            && cols > 2
        {
            return Some(Self {
                size: [rows, cols].map(usize::from),
                ends: [&start[..], goal].concat(),
                grid: &body[3..],
            });
        }
        let (size, rest) = match (
            &numbers(body.first()?)?[..],
            body.get(1).and_then(numbers).as_deref(),
        ) {
            (&[rows, cols], _) => ([rows, cols], &body[1..]),
            (&[rows], Some(&[cols])) if [rows, cols].contains(&(body.len() as u16 - 2)) => {
                ([rows, cols], &body[2..])
            }
            (&[side], _) => ([side; 2], &body[1..]),
            _ => return None,
        };
        let size = size.map(usize::from);
        let ends_in = |lines: &[TextLine]| {
            let ends = all_numbers(lines)?.concat();
            (ends.len() == 4).then_some(ends)
        };
        let fits = |grid: &[TextLine]| {
            let is_height = |side| side == grid.len() || 2 * side + 1 == grid.len();
            grid.len() > 1 && size.into_iter().any(is_height)
        };
        let with_ends = [2, 1]
            .into_iter()
            .filter(|&count| count < rest.len())
            .find_map(|count| {
                let ((above, grid), (rest, below)) =
                    (rest.split_at(count), rest.split_at(rest.len() - count));
                [(above, grid), (below, rest)]
                    .into_iter()
                    .find_map(|(lines, grid)| Some((ends_in(lines).filter(|_| fits(grid))?, grid)))
            });
        let is_row = |line: &TextLine| numbers(line).is_some_and(|row| row.len() == 4);
        // In a grid that is four wide, a line of four numbers is a row and not the endpoints.
        let with_ends = with_ends.filter(|_| !(fits(rest) && rest.iter().all(is_row)));
        let (ends, grid) = with_ends.or(fits(rest).then(|| (Vec::new(), rest)))?;
        Some(Self { size, ends, grid })
    }

    /// The endpoints, read in the same axis order as the size, and whether that order is known,
    /// which it is not if the table is square. None if the size does not match the table.
    pub fn ends(&self, table: &Table, is_in_rooms: bool) -> Option<(Ends, bool)> {
        let cells = |count: usize| if is_in_rooms { 2 * count + 1 } else { count };
        let (size, [rows, cols]) = (self.size.map(cells), [table.rows(), table.cols()]);
        let is_row_first = size == [rows, cols];
        let cell = |pair: &[u16]| {
            let [first, second] =
                [pair[0], pair[1]].map(|number| cells(number.into()).min(u16::MAX.into()) as u16);
            if is_row_first {
                Cell::new(first, second)
            } else {
                Cell::new(second, first)
            }
        };
        let ends = [0, 1].map(|nth| self.ends.chunks(2).nth(nth).map(cell));
        (is_row_first || size == [cols, rows]).then_some((ends, rows != cols))
    }
}

/// The first few numbers of a short line that holds nothing else.
fn numbers(line: &TextLine) -> Option<Vec<u16>> {
    let text = Some(line.text).filter(|text| text.len() < 40)?;
    let fields = text
        .split([' ', '\t', ',', 'x', '×'])
        .filter(|field| !field.is_empty());
    fields.take(5).map(|field| field.parse().ok()).collect()
}

fn all_numbers(lines: &[TextLine]) -> Option<Vec<Vec<u16>>> {
    lines.iter().map(numbers).collect()
}

/// Two cells for missing endpoints, and whether they are the two gaps in an outer wall. Without such
/// gaps they are the first and last cell of the `given` endpoint's region, or of the largest region.
pub fn default_places(
    table: &Table,
    grid: &Grid,
    given: Option<Cell>,
) -> Option<([Cell; 2], bool)> {
    let mut border: Vec<Cell> = table
        .border()
        .into_iter()
        .map(|place| table.cell_at(place))
        .collect();
    let is_free = |cell: &Cell| !grid.get(*cell).is_wall();
    let is_walled = border.iter().filter(|cell| is_free(cell)).count() * 4 <= border.len();
    // Starting the walk round the border at a wall keeps a gap from being split in two.
    let from = border.iter().position(|cell| !is_free(cell)).unwrap_or(0);
    border.rotate_left(from);
    let gaps: Vec<&[Cell]> = border
        .split(|cell| !is_free(cell))
        .filter(|gap| !gap.is_empty())
        .collect();
    if let ([one, other], true) = (&gaps[..], is_walled) {
        let mut ends = [one, other].map(|gap| {
            given
                .filter(|cell| gap.contains(cell))
                .unwrap_or(gap[gap.len() / 2])
        });
        ends.sort();
        return Some((ends, true));
    }
    Some((first_and_last(grid, given)?, false))
}
