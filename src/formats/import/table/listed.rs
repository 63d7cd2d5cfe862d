//! Mazes that are given as numbers: a list of walls, a list of rooms, or a number for each room.

use super::builder::Row;
use super::{Cut, Notation, Table, TableBuilder};
use crate::engine::MAX_SIDE;
use crate::formats::import::ends::Ends;
use crate::formats::{Error, ErrorKind};

/// Each side's name, and the step through it.
const SIDES: [(&str, [isize; 2]); 4] = [
    ("east", [0, 1]),
    ("west", [0, -1]),
    ("north", [-1, 0]),
    ("south", [1, 0]),
];

/// The order in which some headings name the four sides of a room, if they do.
pub(in crate::formats) fn sides_in<'a>(
    headings: impl Iterator<Item = &'a str>,
) -> Option<[[isize; 2]; 4]> {
    let side = |heading: &str| {
        let word = heading
            .split(|c: char| !c.is_alphabetic())
            .find(|word| !word.is_empty())?;
        SIDES.into_iter().find(|(name, _)| {
            name.eq_ignore_ascii_case(word) || name[..1].eq_ignore_ascii_case(word)
        })
    };
    let steps: [_; 4] = headings
        .filter_map(side)
        .map(|side| side.1)
        .collect::<Vec<_>>()
        .try_into()
        .ok()?;
    SIDES
        .iter()
        .all(|side| steps.contains(&side.1))
        .then_some(steps)
}

/// Rooms with their open sides, as pyamaze saves them. It searches from the last room to the first. Where the
/// sides that face outwards are mostly set, the flags stand for walls.
pub(super) fn open_sides(sheet: &TableBuilder, cut: Cut) -> Result<Table, Error> {
    let headings = |row: &Row| sides_in(row.cells.iter().map(|&cell| sheet.name(cell)));
    let sides = sheet
        .rows
        .iter()
        .take(100)
        .find_map(headings)
        .unwrap_or(SIDES.map(|side| side.1));
    let (rooms, skipped_line) =
        rows_of::<6>(sheet, cut, "a room's row, its column and four sides")?;
    let numbers = |axis: usize| rooms.iter().map(move |room| room[axis]);
    let corner = [0, 1].map(|axis| numbers(axis).min().unwrap_or(0));
    let place = |room: &[usize; 6]| [0, 1].map(|axis| room[axis] - corner[axis]);
    let size = [0, 1].map(|axis| numbers(axis).max().unwrap_or(0) - corner[axis] + 1);
    let mut plan = Plan::of_rooms(size)?;
    let faces_out = |room: &[usize; 6], side: usize| {
        (0..2).any(|axis| place(room)[axis].wrapping_add_signed(sides[side][axis]) >= size[axis])
    };
    let outer_flags = rooms.iter().flat_map(|room| {
        (0..4)
            .filter(|&side| faces_out(room, side))
            .map(|side| room[2 + side])
    });
    let is_wall_set = outer_flags.filter(|&flag| flag != 0).count() > size[0] + size[1];
    for room in &rooms {
        let open = (0..4).filter(|side| (room[2 + side] != 0) != is_wall_set);
        plan.open(place(room), open.map(|side| sides[side]));
    }
    let places = || rooms.iter().map(place);
    for (room, symbol) in [(places().max(), "S"), (places().min(), "G")] {
        plan.set(room.unwrap_or_default().map(|nth| 2 * nth + 1), symbol);
    }
    Ok(Table {
        skipped_line,
        ..plan.finish()?
    })
}

/// The maze is just large enough for its walls, its endpoints and the size that was asked for.
pub(super) fn wall_cells(sheet: &TableBuilder, cut: Cut, ends: Ends) -> Result<Table, Error> {
    let (walls, skipped_line) = rows_of::<2>(sheet, cut, "a wall's row and its column")?;
    let from_zero = |cell: [usize; 2]| {
        let [row, col] = cell.map(|number| number.checked_sub(cut.counts_from_one.into()));
        Some([row?, col?])
    };
    let walls: Vec<[usize; 2]> = walls
        .into_iter()
        .map(from_zero)
        .collect::<Option<_>>()
        .ok_or(Error::new(
            ErrorKind::NoMaze,
            "a wall is in row 0 or column 0",
        ))?;
    let ends = ends
        .into_iter()
        .flatten()
        .filter_map(|end| from_zero(in_order([end.row, end.col].map(usize::from), cut)));
    let size = [0, 1].map(|axis| {
        let cells = walls.iter().copied().chain(ends.clone());
        cells.fold(cut.least_size[axis], |size, cell| size.max(cell[axis] + 1))
    });
    let mut plan = Plan::new(size, ".")?;
    walls.into_iter().for_each(|wall| plan.set(wall, "#"));
    Ok(Table {
        skipped_line,
        ..plan.finish()?
    })
}

/// Programs differ in which bit stands for which side, and in whether 1 is a wall. But two rooms must agree
/// about the side that they share, and most of the outside is wall, so the numbers themselves tell.
pub(super) fn side_bits(sheet: &TableBuilder) -> Result<Table, Error> {
    let rooms = room_numbers(&sheet.finish_with(Notation::Listed, Table::MAX_CHOSEN_SYMBOLS)?)?;
    let (rows, cols) = (rooms.len(), rooms[0].len());
    let columns: Vec<Vec<u8>> = (0..cols)
        .map(|col| rooms.iter().map(|row| row[col]).collect())
        .collect();
    let ([east, west], [south, north]) =
        shared_bits(&rooms)
            .zip(shared_bits(&columns))
            .ok_or(Error::new(
                ErrorKind::NoMaze,
                "its numbers do not agree about the sides that rooms share",
            ))?;
    let is_wall_set = rooms.iter().filter(|row| row[0] & west != 0).count()
        + rooms[0].iter().filter(|&room| room & north != 0).count()
        > (rows + cols) / 2;
    let mut plan = Plan::of_rooms([rows, cols])?;
    for (row, col) in (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col))) {
        let sides = [east, west, north, south].into_iter().zip(SIDES);
        let open = sides.filter(|(bit, _)| (rooms[row][col] & bit != 0) != is_wall_set);
        plan.open([row, col], open.map(|(_, (_, step))| step));
    }
    plan.finish()
}

/// Each cell's number. They are decimal, unless one of them can only be hexadecimal.
fn room_numbers(table: &Table) -> Result<Vec<Vec<u8>>, Error> {
    let parsed = |radix| {
        let number = |text: &str| match text.to_lowercase().strip_prefix("0x") {
            Some(digits) => u8::from_str_radix(digits, 16).ok(),
            None => u8::from_str_radix(text, radix).ok(),
        };
        table.texts().map(number).collect::<Option<Vec<u8>>>()
    };
    let cause = "it has symbols that are no numbers from 0 to 255";
    let numbers = parsed(10)
        .or(parsed(16))
        .ok_or(Error::new(ErrorKind::NoMaze, cause))?;
    let row = |cells: &[u8]| {
        cells
            .iter()
            .map(|&symbol| numbers[usize::from(symbol)])
            .collect()
    };
    Ok(table.cells().chunks(table.cols()).map(row).collect())
}

/// The bit of a room and the bit of the next in its line that say the same nearly everywhere. Of equally good
/// pairs, the best also agrees about the outer wall at the two ends of each line.
fn shared_bits(lines: &[Vec<u8>]) -> Option<[u8; 2]> {
    let inner: Vec<[u8; 2]> = lines
        .iter()
        .flat_map(|line| line.windows(2).map(|two| [two[0], two[1]]))
        .collect();
    let outer: Vec<[u8; 2]> = lines
        .iter()
        .map(|line| [line[line.len() - 1], line[0]])
        .collect();
    let varies = |&bit: &u8| {
        lines
            .iter()
            .flatten()
            .any(|room| (room ^ lines[0][0]) & bit != 0)
    };
    let bits: Vec<u8> = (0..u8::BITS)
        .map(|place| 1 << place)
        .filter(varies)
        .collect();
    let disputes = |[one, other]: [u8; 2], neighbours: &[[u8; 2]]| {
        let disagree = |rooms: &&[u8; 2]| (rooms[0] & one == 0) != (rooms[1] & other == 0);
        neighbours.iter().filter(disagree).count()
    };
    bits.iter()
        .flat_map(|&one| bits.iter().map(move |&other| [one, other]))
        .filter(|[one, other]| one != other)
        .min_by_key(|&pair| (disputes(pair, &inner), disputes(pair, &outer)))
        .filter(|&pair| disputes(pair, &inner) * 20 <= inner.len())
}

/// The rows that hold just so many whole numbers, and the first line below them or among them that does not.
fn rows_of<const COUNT: usize>(
    sheet: &TableBuilder,
    cut: Cut,
    what: &str,
) -> Result<(Vec<[usize; COUNT]>, Option<usize>), Error> {
    let (mut rows, mut skipped_line) = (Vec::new(), None);
    for row in &sheet.rows {
        let numbers: Vec<Option<usize>> = row
            .cells
            .iter()
            .flat_map(|&cell| numbers_of(sheet.name(cell)))
            .collect();
        let whole: Vec<usize> = numbers.iter().flatten().copied().collect();
        match whole[..].try_into() {
            Ok(whole) if numbers.len() == COUNT => rows.push(in_order(whole, cut)),
            _ if numbers.is_empty() || rows.is_empty() && numbers.len() != COUNT => {}
            _ => skipped_line = skipped_line.or(Some(row.line)),
        }
    }
    match rows.is_empty() {
        true => Err(Error::new(
            ErrorKind::NoMaze,
            format!("no line holds {what}"),
        )),
        false => Ok((rows, skipped_line)),
    }
}

/// The numbers in some text, with true as 1 and false as 0. One that can be no row or column is None.
fn numbers_of(text: &str) -> impl Iterator<Item = Option<usize>> {
    let words = text.split(|c: char| !c.is_alphanumeric() && !".-".contains(c));
    words.flat_map(
        |word| match (word.to_lowercase().parse::<bool>(), word.parse::<f64>()) {
            (Ok(flag), _) => vec![Some(usize::from(flag))],
            (_, Ok(number)) if number.is_finite() => {
                vec![(f64::from(number as u16) == number).then_some(number as usize)]
            }
            _ => word
                .split(|c: char| !c.is_ascii_digit())
                .filter_map(|digits| digits.parse::<u16>().ok())
                .map(|number| Some(number.into()))
                .collect(),
        },
    )
}

/// The same numbers with the row first.
fn in_order<const COUNT: usize>(mut numbers: [usize; COUNT], cut: Cut) -> [usize; COUNT] {
    numbers.swap(0, usize::from(cut.is_column_first));
    numbers
}

/// The cells of a maze while it is drawn.
struct Plan(Vec<Vec<&'static str>>);

impl Plan {
    fn new([rows, cols]: [usize; 2], ground: &'static str) -> Result<Self, Error> {
        match rows.max(cols) > MAX_SIDE {
            true => Err(crate::engine::Error::Size.into()),
            false => Ok(Self(vec![vec![ground; cols]; rows])),
        }
    }

    /// Solid wall, with space for so many rooms and the sides between them.
    fn of_rooms(rooms: [usize; 2]) -> Result<Self, Error> {
        Self::new(rooms.map(|count| 2 * count + 1), "#")
    }

    fn set(&mut self, [row, col]: [usize; 2], symbol: &'static str) {
        self.0[row][col] = symbol;
    }

    /// Clears a room, and its sides in the direction of each step.
    fn open(&mut self, room: [usize; 2], steps: impl Iterator<Item = [isize; 2]>) {
        for step in steps.chain([[0, 0]]) {
            self.set(
                [0, 1].map(|axis| (2 * room[axis] + 1).wrapping_add_signed(step[axis])),
                ".",
            );
        }
    }

    fn finish(self) -> Result<Table, Error> {
        let mut builder = TableBuilder::new();
        self.0
            .into_iter()
            .try_for_each(|row| builder.push(0, row.into_iter()))?;
        builder.finish(Notation::Listed)
    }
}
