//! Finds whatever in a text could be the maze: literals in a program, or lines with a title and numbers around them.

use super::header::{self, Header, Settings};
use super::prose;
use crate::engine::{MAX_SIDE, SpaceKind};
use crate::formats::ends::{self, NamedEnd, SizeLines};
use crate::formats::error::quoted;
use crate::formats::lines::{TextLine, lines};
use crate::formats::table::{self, Form, LOOSE_LIMIT, Notation, SEPARATORS, Sheet};
use crate::formats::{Error, ErrorKind, Legend, Question, Rules, Table};

/// In a longer text, only the likeliest grid is looked for among its lines.
const MOST_BYTES_FOR_CHOICES: usize = 500_000;

#[derive(Clone, Debug, PartialEq)]
pub(in crate::formats) struct Grids {
    /// The likeliest first.
    pub sheets: Vec<Sheet>,
    pub settings: Settings,
    pub notices: Vec<String>,
    pub questions: Vec<Question>,
    /// Where they are blocks of lines, which the first sheet may have joined, their places in `sheets`.
    pub blocks: std::ops::Range<usize>,
    /// How many lines the text has, unless it is a program.
    pub line_count: usize,
}

pub(super) fn find(text: &str, current: &Rules) -> Result<Grids, Error> {
    let mut grids = match in_code(text, current)? {
        Some(grids) => grids,
        None => in_lines(text, current)?,
    };
    if text.len() < MOST_BYTES_FOR_CHOICES && !grids.settings.is_versioned {
        let all: Vec<TextLine> = lines_without_fences(text)
            .filter(|line| !header::is_setting(line.text))
            .collect();
        if grids.line_count > 0 {
            let (blocks, first) = (blocks(&all), grids.sheets.len());
            grids.sheets.extend(blocks);
            grids.blocks = first..grids.sheets.len();
        }
        // With every line in it, no guess about titles or code is beyond mending.
        let whole = Sheet::read(&all).ok().filter(|whole| {
            whole.lines() != grids.sheets[0].lines()
                && grids.sheets[0].lines()[0] != grids.sheets[0].lines()[1]
        });
        grids.sheets.extend(whole.map(|mut whole| {
            whole.name = "every line".into();
            whole
        }));
    }
    if text.contains(char::REPLACEMENT_CHARACTER) {
        grids.notices.push(
            "Some of the text could not be decoded, and shows as “\u{fffd}”. Save it as UTF-8."
                .into(),
        );
    }
    Ok(grids)
}

/// The grids that blank lines or titles keep apart, if there are several.
fn blocks(lines: &[TextLine]) -> Vec<Sheet> {
    let is_row =
        |line: &TextLine| !table::is_empty_row(line.text) && !prose::is_prose(line.start(), None);
    let runs =
        lines.chunk_by(|one, next| next.number == one.number + 1 && is_row(one) && is_row(next));
    let is_a_grid = |sheet: &Sheet| {
        sheet
            .table()
            .is_ok_and(|table| table.cols() > 2 && table.symbols().len() > 1)
    };
    let blocks: Vec<Sheet> = runs
        .filter(|run| run.len() > 2)
        .filter_map(|run| Sheet::read(run).ok())
        .filter(is_a_grid)
        .take(50)
        .collect();
    if blocks.len() > 1 { blocks } else { Vec::new() }
}

/// What a program leaves in two minds. Gives each of its grids the endpoints that go with it.
fn match_ends(sheets: &mut [Sheet], named: &[NamedEnd]) -> Vec<Question> {
    let tables: Vec<Option<Table>> = sheets
        .iter()
        .map(|sheet| sheet.table().ok().filter(|_| sheets.len() > 1))
        .collect();
    // A list of colours, moves or places is no rival: it has other symbols, or is only pairs.
    let is_rival = |nth: &usize| {
        let is_named_so = ["grid", "maze", "map", "board"]
            .iter()
            .any(|word| sheets[*nth].name.to_lowercase().contains(word));
        tables[*nth]
            .as_ref()
            .zip(tables[0].as_ref())
            .is_some_and(|(table, best)| {
                let shared = table
                    .symbols()
                    .iter()
                    .filter(|symbol| best.count(&symbol.text) > 0)
                    .count();
                shared > 1
                    && (is_named_so
                        || table.cols() > 2
                            && shared + 1 >= table.symbols().len()
                            && (table.count("-1") == 0 || best.count("-1") > 0))
            })
    };
    let lines: Vec<usize> = [0]
        .into_iter()
        .chain((1..sheets.len()).filter(is_rival))
        .map(|nth| sheets[nth].lines()[0])
        .collect();
    for sheet in sheets.iter_mut() {
        sheet.ends = ends::of_grid(sheet.lines()[0], &lines, named);
    }
    if lines.len() > 1 {
        return vec![Question::several_grids(lines.len(), &sheets[0].name)];
    }
    let has_letters = sheets[0].letter_ends();
    let is_xy = |named: &NamedEnd| {
        named.is_xy
            && !has_letters[named.end]
            && named.cell.is_some_and(|cell| cell.row != cell.col)
    };
    if let Some(named) = named.iter().find(|named| is_xy(named)) {
        sheets[0].has_open_axes = true;
        return vec![Question::new(format!(
            "Line {} gives an endpoint as x and y, and x is taken for the row.",
            named.line
        ))];
    }
    let question = |(end, name): (usize, &str)| {
        let mut own = named
            .iter()
            .filter(|named| named.end == end && !has_letters[end]);
        Some(Question::new(match sheets[0].ends[end] {
            Some(used) => {
                let other = own.find(|named| named.cell.is_some_and(|cell| cell != used))?;
                format!(
                    "The {name} is taken to be {used}, and line {} gives another.",
                    other.line
                )
            }
            None => format!(
                "Line {} sets the {name}, but not as two plain numbers.",
                own.next()?.line
            ),
        }))
    };
    ["start", "goal"]
        .into_iter()
        .enumerate()
        .filter_map(question)
        .collect()
}

fn lines_without_fences(text: &str) -> impl Iterator<Item = TextLine<'_>> + Clone {
    lines(text).filter(|line| !line.text.starts_with("```"))
}

/// Reads a grid that is a literal in a program. Settings above the code are kept, and so is a single
/// line of other text, as the title.
fn in_code(text: &str, current: &Rules) -> Result<Option<Grids>, Error> {
    const CODE_WORDS: [&str; 8] = [
        "import ", "from ", "#include", "#!", "#define", "package ", "using ", "use ",
    ];
    let is_code = |line: &TextLine| {
        line.start().contains(['[', '{', '(', '=', '"', '\'', '`'])
            && !header::is_setting(line.text)
            && !prose::is_sentence(line.start())
    };
    let mut lines = lines_without_fences(text).take(header::MAX_LINES);
    let above: Vec<TextLine> = lines.clone().take_while(|line| !is_code(line)).collect();
    let Some(first) = lines.nth(above.len()) else {
        return Ok(None);
    };
    let is_quoted_row = first.text.starts_with('"')
        && ["\",\"", "\";\"", "\"\t\"", "\",,"]
            .iter()
            .any(|joint| first.start().contains(joint));
    if is_quoted_row || above.iter().any(names_sides) {
        return Ok(None);
    }
    let code = text[first.offset_in(text)..]
        .split("\n```")
        .next()
        .unwrap_or_default();
    // Brackets or quotes in a title can look like code, so a plain grid with more rows wins.
    let is_grid = |line: &TextLine| {
        !is_code(line)
            && line
                .start()
                .bytes()
                .all(|byte| b".#SG23456789".contains(&byte))
    };
    let rows_below = lines.clone().take(MAX_SIDE).filter(is_grid).count();
    let mut sheets = table::find_literals(code, first.number)?;
    let rows_above = above.iter().copied().filter(is_grid).count();
    let is_the_maze = |best: &Sheet| match best.table() {
        Ok(table) => {
            table.rows() >= rows_below.max(rows_above)
                && (best.form != Form::Grid
                    || table.cols() != 2
                    || table.symbols().len() <= 8
                    || table.symbols().len() <= table.rows())
        }
        Err(error) => error.kind() != ErrorKind::NoMaze || best.size().1 != 2,
    };
    if !sheets.first().is_some_and(is_the_maze) {
        return Ok(None);
    }
    let mut header = Header::default();
    let words = above
        .iter()
        .filter(|line| !header::is_setting(line.text))
        .count();
    for line in above {
        let is_title = words == 1 && !CODE_WORDS.iter().any(|word| line.text.starts_with(word));
        if is_title || header::is_setting(line.text) {
            header.take(line, None)?;
        }
    }
    let mut notices = Vec::new();
    let settings = header.finish(current, SpaceKind::Maze, false, &mut notices)?;
    let questions = match_ends(&mut sheets, &ends::named(code, first.number));
    Ok(Some(Grids {
        sheets,
        settings,
        notices,
        questions,
        blocks: 0..0,
        line_count: 0,
    }))
}

/// Whether a line is the heading of a list of rooms, as in `cell,E,W,N,S`.
fn names_sides(line: &TextLine) -> bool {
    line.text.len() < 100
        && (5..=6).contains(&line.text.split(SEPARATORS).count())
        && table::sides_in(line.text.split(SEPARATORS)).is_some()
}

/// Reads a grid that has a line for each row, with perhaps a title, settings and numbers around it.
fn in_lines(text: &str, current: &Rules) -> Result<Grids, Error> {
    let (mut header, mut body, mut assigned) =
        (Header::default(), Vec::<TextLine>::new(), [None; 2]);
    let (mut rest, mut has_begun) = (lines_without_fences(text).peekable(), false);
    while let Some(line) = rest.next() {
        let ends = if line.start().contains('=') && !header::is_setting(line.text) {
            ends::assignment(line.text)
        } else {
            Vec::new()
        };
        if ends.iter().any(|&(end, _)| assigned[end].is_none()) {
            ends.into_iter()
                .for_each(|(end, cell)| assigned[end] = Some(cell));
        } else if !has_begun && !names_sides(&line) && header.take(line, rest.peek().copied())? {
            // Empty spreadsheet rows above a header line are not ground.
            body.clear();
        } else if header::is_setting(line.text) {
            return Err(Error::at(
                ErrorKind::Malformed,
                line.number,
                "settings go above the grid",
            ));
        } else if body.len() > LOOSE_LIMIT {
            // So many lines are either too large a maze, or a long text below a small one.
            let is_remark = |line: &TextLine| prose::is_prose(line.start(), Some(body[0].start()));
            body.truncate(
                1 + body
                    .iter()
                    .position(is_remark)
                    .filter(|_| is_remark(&line))
                    .ok_or(Error::too_big(line.number))?,
            );
            break;
        } else {
            has_begun |= !table::is_empty_row(line.text);
            body.push(line);
        }
    }

    let mut notices = Vec::new();
    let is_row =
        |&nth: &usize| nth == 0 || !prose::is_prose(body[nth].start(), Some(body[nth / 2].start()));
    let last_row = (0..body.len()).rev().find(is_row);
    if let Some(remark) = last_row.and_then(|last| body.split_off(last + 1).into_iter().next()) {
        notices.push(format!(
            "From line {}, {}, the text was skipped as no part of the maze.",
            remark.number,
            quoted(remark.text)
        ));
    }
    let sized = SizeLines::find(&body).and_then(|size| {
        // If the first line's numbers line up with the cells below, they are a row of mud and not a size.
        let is_whole = |table: Table| {
            (table.notation() != Notation::Drawn || table.cols() == 1)
                && Legend::of(&table).1.is_none()
        };
        if Sheet::read(&body)
            .and_then(|sheet| sheet.table())
            .is_ok_and(is_whole)
        {
            return None;
        }
        let mut sheet = Sheet::read(size.grid).ok()?;
        (sheet.ends, sheet.has_open_axes) =
            size.ends(&sheet.table().ok()?, sheet.form == Form::Rooms)?;
        Some(sheet)
    });
    let mut sheet = sized.map_or_else(|| Sheet::read(&body), Ok)?;
    sheet.ends = [0, 1].map(|end| sheet.ends[end].or(assigned[end]));
    sheet.add_rows_of_spaces(text);
    if body.first().is_some_and(names_sides) {
        (sheet.form, sheet.crop) = (Form::OpenSides, [0; 4]);
    }
    let is_under_a_title = body.first().is_some_and(|top| {
        table::is_empty_row(top.text)
            && top.number == sheet.lines()[0]
            && header.has_a_title_on(top.number - 1)
    });
    let settings = header.finish(
        current,
        SpaceKind::Maze,
        sheet.notation == Notation::Delimited,
        &mut notices,
    )?;
    let spacer = format!(
        "Line {} is an empty row under the title. It is read as floor, and may be only a gap.",
        sheet.lines()[0]
    );
    let questions = (is_under_a_title && !settings.is_versioned)
        .then(|| Question::new(spacer))
        .into_iter()
        .collect();
    Ok(Grids {
        sheets: vec![sheet],
        settings,
        notices,
        questions,
        blocks: 0..0,
        line_count: lines(text).take(4 * LOOSE_LIMIT).count(),
    })
}
