//! Lists of nodes, and the files that they are kept in while a text is read.
//!
//! A *run* is nodes in a row on one line. A *column* is the node at the same place in lines that begin
//! alike. Runs that begin alike make three more lists: all their nodes, the first of each and the last of each.

use std::collections::{HashMap, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};

use super::nodes::Spot;
use super::tokens::Token;
use super::{Pair, Role};

/// How far into a line columns are looked for, in tokens.
pub const WIDEST: usize = 60;

/// Past this many lists, lines of a new shape are passed over unless they are called a path.
const MOST_LISTS: usize = 20_000;

/// Of more runs than this that begin alike, only the first ones and the last are lists of their own.
const MOST_ALIKE: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Item {
    pub pair: Pair,
    /// Counted from 1.
    pub line: u32,
    /// The places of its two numbers among the tokens of its line.
    pub at: [u32; 2],
}

#[derive(Clone, Debug, Default)]
pub struct List {
    pub items: Vec<Item>,
    pub role: Role,
    pub place: Place,
    /// Whether it says which number is the row, so that there is no choice of axes.
    pub names_its_rows: bool,
    /// A set has no order.
    pub is_set: bool,
    /// Whether it is called visited, explored or closed, as a set may be that is printed like a list.
    pub may_be_a_set: bool,
    /// Whether its sentence seems to name it only to reject it.
    pub is_rejected: bool,
    /// Whether its first line has no words at all.
    pub is_bare: bool,
    /// Whether it is a run, and other lines begin just like its own.
    pub is_one_of_many: bool,
}

/// Where on its lines a list stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Place {
    /// All in a row.
    #[default]
    Run,
    /// One node on each line, after so many other numbers or names.
    Column(usize),
    AllOfEachLine,
    FirstOfEachLine,
    LastOfEachLine,
    /// Wherever a verb says that a node is taken.
    Sentences,
    /// A table of the maze's size.
    Grid,
}

impl Item {
    pub(super) fn new(spot: &Spot, line: u32) -> Self {
        Self {
            pair: spot.pair,
            line,
            at: spot.at.map(|at| at as u32),
        }
    }
}

impl List {
    pub fn is_column(&self) -> bool {
        matches!(self.place, Place::Column(_))
    }

    /// Whether the rest of each line is about the list's node on it.
    pub fn has_one_node_on_each_line(&self) -> bool {
        matches!(
            self.place,
            Place::Column(_) | Place::FirstOfEachLine | Place::LastOfEachLine
        )
    }
}

/// The same for all lines that differ only in their nodes and numbers.
pub fn shape_of(tokens: &[Token]) -> u64 {
    let mut hasher = DefaultHasher::new();
    for token in tokens.iter().take(WIDEST) {
        match token {
            Token::Word(word) => word.hash(&mut hasher),
            Token::Number(_) | Token::Name(..) | Token::Unknown(..) => 0_u8.hash(&mut hasher),
            _ => (1 + u8::from(token.nesting() > 0)).hash(&mut hasher),
        }
    }
    hasher.finish()
}

#[derive(Default)]
pub struct Files {
    lists: Vec<List>,
    columns: HashMap<u64, usize>,
    alike: Vec<Alike>,
    alike_by_shape: HashMap<u64, usize>,
}

/// The runs that begin in one way.
struct Alike {
    all: List,
    /// Their places among the lists.
    runs: Vec<usize>,
    /// Whether a column has these nodes too, as long as each run is a single one.
    is_in_a_column: bool,
}

impl Files {
    pub fn with(lists: Vec<List>) -> Self {
        Self {
            lists,
            ..Self::default()
        }
    }

    /// Adds to the column of this shape, which is made by `new` if this is its first line. A node that
    /// `is_in_a_run` stands in the column by chance, unless words say what the column is.
    pub fn add_to_column(
        &mut self,
        shape: u64,
        item: Item,
        is_in_a_run: bool,
        new: impl FnOnce() -> List,
    ) {
        if !self.columns.contains_key(&shape) && self.lists.len() < MOST_LISTS {
            self.columns.insert(shape, self.lists.len());
            self.lists.push(new());
        }
        if let Some(&nth) = self.columns.get(&shape) {
            let column = &mut self.lists[nth];
            column.items.push(item);
            if is_in_a_run && column.role == Role::Unlabelled {
                column.role = Role::Aside;
            }
        }
    }

    /// Adds a run, to those that have its shape and as a list of its own. A single node is no list,
    /// unless it `is_a_whole_path`.
    pub fn add_run(
        &mut self,
        shape: u64,
        items: Vec<Item>,
        is_in_a_column: bool,
        is_a_whole_path: bool,
        new: impl Fn() -> List,
    ) {
        if self.lists.len().max(self.alike.len()) >= MOST_LISTS && new().role != Role::Path {
            return;
        }
        let nth = *self.alike_by_shape.entry(shape).or_insert(self.alike.len());
        if nth == self.alike.len() {
            self.alike.push(Alike {
                all: new(),
                runs: Vec::new(),
                is_in_a_column,
            });
        }
        let alike = &mut self.alike[nth];
        if alike
            .all
            .items
            .last()
            .is_none_or(|last| last.line != items[0].line)
        {
            alike.all.items.extend(&items);
        }
        match alike.runs.get(MOST_ALIKE) {
            _ if items.len() < 2 && !is_a_whole_path => {}
            Some(&latest) => self.lists[latest].items = items,
            None => {
                alike.runs.push(self.lists.len());
                self.lists.push(List { items, ..new() });
            }
        }
    }

    pub fn finish(mut self) -> Vec<List> {
        for alike in std::mem::take(&mut self.alike) {
            self.add_lists_of(alike);
        }
        self.lists
    }

    fn add_lists_of(
        &mut self,
        Alike {
            mut all,
            runs,
            is_in_a_column,
        }: Alike,
    ) {
        let lines: Vec<&[Item]> = all
            .items
            .chunk_by(|one, next| one.line == next.line)
            .collect();
        let has_runs = lines.len() < all.items.len();
        if lines.len() < 2 || is_in_a_column && !has_runs {
            return;
        }
        let pairs = |line: &[Item]| line.iter().map(|item| item.pair).collect::<Vec<_>>();
        // A line that never changes is a table's heading.
        let is_heading = lines.len() > 2 && lines.iter().all(|line| pairs(line) == pairs(lines[0]));
        // But a path that is printed again is still the path, and so is any list on lines that follow each other.
        let is_unbroken = lines
            .windows(2)
            .all(|two| two[1][0].line == two[0][0].line + 1);
        if is_heading && has_runs && (all.role == Role::Path || is_unbroken) {
            return;
        }
        let ends: HashSet<Pair> = lines.iter().map(|line| line[line.len() - 1].pair).collect();
        for nth in runs {
            // One of many lines is a glimpse of a path or a queue, unless it holds the last node of all the
            // others, as a growing list of visited nodes does.
            let run = &mut self.lists[nth];
            let holds_all = ends.is_subset(&pairs(&run.items).into_iter().collect());
            run.is_one_of_many = true;
            if is_heading || ends.len() > 2 && !holds_all && run.role != Role::Path {
                run.role = run.role.min(Role::Aside);
            }
        }
        let (role, is_set, names_its_rows) = (all.role, all.is_set, all.names_its_rows);
        let one_of_each = |place, role, pick: fn(&[Item]) -> Item| List {
            items: lines.iter().map(|line| pick(line)).collect(),
            role,
            place,
            is_set,
            names_its_rows,
            may_be_a_set: has_runs,
            ..List::default()
        };
        // A program may print the path to each node that it takes. Other lines end in any node.
        let are_paths = !has_runs || lines.iter().all(|line| line[0].pair == lines[0][0].pair);
        self.lists.push(one_of_each(
            Place::LastOfEachLine,
            if are_paths {
                role
            } else {
                role.min(Role::Aside)
            },
            |line| line[line.len() - 1],
        ));
        if has_runs && !is_heading {
            self.lists.push(one_of_each(
                Place::FirstOfEachLine,
                role.min(Role::Aside),
                |line| line[0],
            ));
            all.place = Place::AllOfEachLine;
            self.lists.push(all);
        }
    }
}
