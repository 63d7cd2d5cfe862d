//! Endpoints that are given as numbers, and where to put those that are not given at all.

use crate::engine::{Cell, Grid, first_and_last};
use crate::formats::Table;
use crate::formats::lines::{TextLine, lines};

/// The start and the goal, where they are known.
pub(in crate::formats) type Ends = [Option<Cell>; 2];

const END_NAMES: [&[&str]; 2] = [
    &[
        "start", "src", "source", "begin", "entrance", "entry", "init", "initial", "origin",
    ],
    &[
        "goal",
        "end",
        "dest",
        "destination",
        "dst",
        "target",
        "exit",
        "finish",
    ],
];

/// A line of a program that gives the start (0) or the goal (1) a value.
#[derive(Clone, Copy, Debug)]
pub(in crate::formats) struct NamedEnd {
    pub end: usize,
    /// None if the value is not two plain numbers.
    pub cell: Option<Cell>,
    /// Whether the numbers are called x and y, either of which may be the row.
    pub is_xy: bool,
    pub line: usize,
}

/// Each `start = …` and `goal = …` in some code, under any of the [`END_NAMES`].
pub(in crate::formats) fn named(code: &str, first_line: usize) -> Vec<NamedEnd> {
    let (mut all, lines) = (Vec::new(), Vec::from_iter(lines(code).take(100_000)));
    for nth in 0..lines.len() {
        let (line, text) = (first_line + lines[nth].number - 1, continued(&lines[nth..]));
        let is_xy = text
            .split(|c: char| !c.is_alphanumeric())
            .any(|word| word == "x");
        // A statement may set both, or a line may set them one after the other, as LeetCode's input does.
        let statements = text.split(';').chain(text.split_inclusive([']', ')']));
        all.extend(statements.flat_map(assignment).map(|(end, cell)| NamedEnd {
            end,
            cell: Some(cell),
            is_xy,
            line,
        }));
        let variables = text.split_once('=').filter(|(left, right)| {
            !left.contains('(') && !right.starts_with('=') && left.split_whitespace().count() <= 3
        });
        let words = variables
            .into_iter()
            .flat_map(|(left, _)| left.split([' ', '\t', ',', ':', '.']));
        all.extend(words.filter_map(half_named).map(|end| NamedEnd {
            end,
            cell: None,
            is_xy,
            line,
        }));
    }
    all
}

/// The first line, together with the next few if a formatter has spread a pair of numbers over them.
fn continued(lines: &[TextLine]) -> String {
    let closes = |line: &TextLine| line.text.starts_with([']', '}', ')']);
    let last = lines
        .iter()
        .take(4)
        .position(closes)
        .filter(|_| lines[0].text.ends_with(['[', '{', '(']));
    lines[..=last.unwrap_or(0)]
        .iter()
        .map(TextLine::start)
        .collect()
}

/// The end that a variable stands for, whole or by one of its numbers, as `start_row` does.
fn half_named(name: &str) -> Option<usize> {
    let name = name.to_ascii_lowercase();
    ["", "row", "col", "x", "y", "r", "c"]
        .into_iter()
        .find_map(|axis| end_named(name.strip_suffix(axis)?))
}

/// The endpoints of the grid that begins on `line`, where the program's `grids` begin on those lines. They are
/// the first ones after it, unless this program puts its endpoints above its grids.
pub(in crate::formats) fn of_grid(line: usize, grids: &[usize], named: &[NamedEnd]) -> Ends {
    let read = || named.iter().filter(|named| named.cell.is_some());
    let stand_above = read().all(|named| grids.iter().any(|&grid| grid > named.line));
    let from = match stand_above {
        true => grids
            .iter()
            .copied()
            .filter(|&other| other < line)
            .max()
            .unwrap_or(0),
        false => line,
    };
    [0, 1].map(|end| {
        let mut own = read().filter(|named| named.end == end);
        own.clone()
            .find(|named| named.line >= from)
            .or_else(|| own.next_back())?
            .cell
    })
}

/// Whether a variable's name stands for the start (0) or the goal (1).
pub(in crate::formats) fn end_named(name: &str) -> Option<usize> {
    let name = name.to_ascii_lowercase().replace(['_', ' '], "");
    let suffixes = [
        "pos", "position", "point", "node", "cell", "state", "vertex", "city",
    ];
    let stem = suffixes.iter().find_map(|suffix| name.strip_suffix(suffix));
    END_NAMES
        .iter()
        .position(|names| names.contains(&stem.unwrap_or(&name)))
}

/// The endpoints that one statement assigns, as in `start, goal = (0, 0), (4, 5)` or `Point src{1, 2}`.
pub(in crate::formats) fn assignment(statement: &str) -> Vec<(usize, Cell)> {
    let code = statement.split(['#', '/', '%']).next().unwrap_or(statement);
    let Some((left, right)) = code
        .split_once('=')
        .or(code.split_once(':'))
        .or(code.split_once(['(', '{']))
        .filter(|_| code.len() < 200)
    else {
        return Vec::new();
    };
    let is_gap = |c: char| !c.is_alphanumeric() && c != '_';
    let ends: Vec<usize> = left.split(is_gap).filter_map(end_named).collect();
    let numbers: Vec<u16> = right
        .split(is_gap)
        .filter_map(|word| word.parse().ok())
        .collect();
    let is_plain = !right.contains(['-', '+', '*', '<', '>', '.', '=']) && right.contains(',');
    if !is_plain || numbers.len() != 2 * ends.len() {
        return Vec::new();
    }
    let row = usize::from(
        right
            .find("col")
            .zip(right.find("row"))
            .is_some_and(|(col, row)| col < row),
    );
    ends.into_iter()
        .zip(
            numbers
                .chunks(2)
                .map(|pair| Cell::new(pair[row], pair[1 - row])),
        )
        .collect()
}

/// Lines of numbers around a grid, as in contest input: its size, and then perhaps its endpoints.
pub(in crate::formats) struct SizeLines<'a, 'b> {
    size: [usize; 2],
    ends: Vec<u16>,
    pub grid: &'b [TextLine<'a>],
}

impl<'a, 'b> SizeLines<'a, 'b> {
    /// None unless the body begins with numbers that could be its size.
    pub fn find(body: &'b [TextLine<'a>]) -> Option<Self> {
        let numbers = |line: &TextLine| {
            let fields = line
                .text
                .split([' ', '\t', ',', 'x', '×'])
                .filter(|field| !field.is_empty());
            fields
                .take(5)
                .map(|field| field.parse().ok())
                .collect::<Option<Vec<u16>>>()
                .filter(|_| line.text.len() < 40)
        };
        let all_numbers =
            |lines: &[TextLine]| lines.iter().map(numbers).collect::<Option<Vec<_>>>();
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

    /// The endpoints, read in the same axis order as the size, and whether that order is ambiguous
    /// because the table is square. None if the size does not match the table.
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
        let is_ambiguous = rows == cols && ends.iter().flatten().any(|end| end.row != end.col);
        (is_row_first || size == [cols, rows]).then_some((ends, is_ambiguous))
    }
}

/// Two cells for missing endpoints, and whether they are the two gaps in an outer wall. Without such
/// gaps they are the first and last cell of the `given` endpoint's region, or of the largest region.
pub(in crate::formats) fn default_places(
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
