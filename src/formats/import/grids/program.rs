//! Finds the grids in a program, and the endpoints that go with each.

use super::rows::names_sides;
use super::{Grids, prose};
use crate::engine::{MAX_SIDE, SpaceKind};
use crate::formats::import::ends::{self, NamedEnd};
use crate::formats::import::table::{self, Form, Sheet};
use crate::formats::import::tree::Tree;
use crate::formats::lines::{TextLine, lines};
use crate::formats::own::header::{self, Settings};
use crate::formats::roles::has_any;
use crate::formats::{Error, ErrorKind, Question, Rules, Topic};

/// Reads a grid that is a literal in a program. Settings above the code are kept, and so is a single
/// line of other text, as the title.
pub(super) fn find(text: &str, tree: &Tree, current: &Rules) -> Result<Option<Grids>, Error> {
    const CODE_WORDS: [&str; 8] = [
        "import ", "from ", "#include", "#!", "#define", "package ", "using ", "use ",
    ];
    let is_code = |line: &TextLine| {
        line.start().contains(['[', '{', '(', '=', '"', '\'', '`'])
            && !header::is_setting(line.text)
            && !prose::is_sentence(line.start())
    };
    let mut lines = lines(text).take(header::MAX_LINES);
    let mut above: Vec<TextLine> = lines.clone().take_while(|line| !is_code(line)).collect();
    let Some(first) = lines.nth(above.len()) else {
        return Ok(None);
    };
    let joints = ["\",\"", "\";\"", "\"\t\"", "\",,"];
    let is_quoted_row =
        first.text.starts_with('"') && joints.iter().any(|joint| first.start().contains(joint));
    if is_quoted_row || above.iter().any(names_sides) {
        return Ok(None);
    }
    // Brackets or quotes in a title can look like code, so a plain grid with more rows wins.
    let is_row = |line: &TextLine| {
        line.start()
            .bytes()
            .all(|byte| b".#SG23456789".contains(&byte))
    };
    let plain_rows = lines
        .take(MAX_SIDE)
        .filter(is_row)
        .count()
        .max(above.iter().copied().filter(is_row).count());
    let mut sheets = table::find_literals(tree, false)?;
    let is_the_maze = |best: &Sheet| match best.table() {
        Ok(table) => {
            let is_places = best.guess.form == Form::Grid
                && table.cols() == 2
                && table.symbols().len() > table.rows().max(8);
            table.rows() >= plain_rows && !is_places
        }
        Err(error) => error.kind() != ErrorKind::NoMaze || best.size().1 != 2,
    };
    if !sheets.first().is_some_and(is_the_maze) {
        let cause = "it is a program with no maze or graph written out in it";
        return if tree.is_program() && plain_rows < 3 {
            Err(Error::new(ErrorKind::NoMaze, cause))
        } else {
            Ok(None)
        };
    }
    let has_one_line = above
        .iter()
        .filter(|line| !header::is_setting(line.text))
        .count()
        == 1;
    above.retain(|line| {
        let is_title = has_one_line && !CODE_WORDS.iter().any(|word| line.text.starts_with(word));
        header::is_setting(line.text) || is_title && prose::is_prose(line.start(), None)
    });
    let settings = Settings::read(&above, current, SpaceKind::Maze)?;
    let (rivals, named) = (rivals(&sheets), ends::named(tree));
    let lines: Vec<usize> = rivals.iter().map(|&nth| sheets[nth].lines()[0]).collect();
    for sheet in &mut sheets {
        above.iter().for_each(|line| sheet.usage.take(line.text));
        give_ends(sheet, &lines, &named);
    }
    Ok(Some(Grids {
        rivals,
        is_program: true,
        ..Grids::new(sheets, settings)
    }))
}

/// The first sheet, and the others that could as well be the maze. A list of colours, moves or places is no
/// rival: it has other symbols, or is only pairs.
fn rivals(sheets: &[Sheet]) -> Vec<usize> {
    let best = sheets.get(1).and_then(|_| sheets[0].table().ok());
    let is_rival = |&nth: &usize| {
        best.as_ref()
            .zip(sheets[nth].table().ok())
            .is_some_and(|(best, table)| {
                let shared = table.texts().filter(|text| best.count(text) > 0).count();
                let is_alike = table.cols() > 2
                    && shared + 1 >= table.symbols().len()
                    && (table.count("-1") == 0 || best.count("-1") > 0);
                shared > 1 && (is_alike || has_any(&sheets[nth].name, "grid maze map board"))
            })
    };
    [0].into_iter()
        .chain((1..sheets.len()).filter(is_rival))
        .collect()
}

/// Where the `grids` begin on several lines, a sheet's endpoints are those with its number, as `start2` is for
/// `maze2`. Or else they are those after it, unless this program puts its endpoints above its grids.
fn give_ends(sheet: &mut Sheet, grids: &[usize], named: &[NamedEnd]) {
    let number = |name: &str| {
        name.trim_start_matches(|c: char| !c.is_ascii_digit())
            .to_owned()
    };
    let (line, own_number) = (sheet.lines()[0], number(&sheet.name));
    let stand_above = named
        .iter()
        .all(|it| grids.iter().any(|&grid| grid > it.value.line()));
    let is_near = |it: &&NamedEnd| {
        let at = it.value.line();
        (at < line) == stand_above
            && !grids
                .iter()
                .any(|&grid| grid != line && (at.min(line)..=at.max(line)).contains(&grid))
    };
    named.iter().for_each(|it| sheet.usage.take(it.value.text));
    for (end, (name, topic)) in [("start", Topic::Start), ("goal", Topic::Goal)]
        .into_iter()
        .enumerate()
    {
        let all = || named.iter().filter(|it| it.end == end);
        let numbered =
            all().filter(|it| !own_number.is_empty() && number(it.value.name()) == own_number);
        let groups: [Vec<&NamedEnd>; 3] = [
            numbered.collect(),
            all().filter(is_near).filter(|_| grids.len() > 1).collect(),
            all().collect(),
        ];
        let mut own = groups
            .into_iter()
            .find(|group| !group.is_empty())
            .unwrap_or_default();
        own.sort_by_key(|it| (it.cell.is_none(), it.is_default));
        let Some(first) = own.first() else { continue };
        (sheet.ends[end], sheet.has_axes) = (first.cell, first.has_axes);
        let doubt = match first.cell {
            None => Some((
                first,
                format!("this sets the {name}, but not as two plain numbers"),
            )),
            Some(used) => own
                .iter()
                .find(|it| it.cell.is_some_and(|cell| cell != used))
                .map(|other| {
                    (
                        other,
                        format!("this gives another {name} than {used}, which is taken"),
                    )
                }),
        };
        sheet
            .questions
            .extend(doubt.map(|(it, cause)| Question::new(topic, Some(it.value.line()), cause)));
    }
}
