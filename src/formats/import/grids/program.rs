//! Finds the grids in a program, and the endpoints that go with each.

use super::prose;
use super::rows::names_sides;
use super::{Grids, lines_without_fences};
use crate::engine::{MAX_SIDE, SpaceKind};
use crate::formats::import::ends::{self, NamedEnd};
use crate::formats::import::table::{self, Form, Sheet};
use crate::formats::lines::TextLine;
use crate::formats::own::header::{self, Header};
use crate::formats::{Error, ErrorKind, Question, Rules, Table};

/// Reads a grid that is a literal in a program. Settings above the code are kept, and so is a single
/// line of other text, as the title.
pub(super) fn find(text: &str, current: &Rules) -> Result<Option<Grids>, Error> {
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
    let mut sheets = table::find_literals(code, first.number, false)?;
    let rows_above = above.iter().copied().filter(is_grid).count();
    let is_the_maze = |best: &Sheet| match best.table() {
        Ok(table) => {
            table.rows() >= rows_below.max(rows_above)
                && (best.guess.form != Form::Grid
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
        notices,
        questions,
        ..Grids::new(sheets, settings)
    }))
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
            "Line {} gives an endpoint as x and y, either of which may be the row.",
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
