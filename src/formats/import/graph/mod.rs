//! Graph text, and the other ways in which people write a graph down.
//!
//! ```text
//! start: S
//! goal: G, H
//! h1: S=6, A=5, G=0
//! S -> A: 1
//! A -- G: 2.5
//! ```
//!
//! It also reads lines of edges without arrows, CSV, an adjacency matrix, a CS188 test, DOT, and the
//! dicts, lists and `add_edge` calls of a program. Each reader lists what it finds, and a
//! [`GraphDraft`] makes a graph of that.

mod code;
mod dot;
mod draft;
mod facts;
mod fields;
mod lines;
pub(in crate::formats) mod listing;
mod matrix;
mod rows;
mod values;

use std::str::FromStr;

pub use draft::GraphDraft;
pub use listing::read_amount;

use super::question;
use crate::engine::{Graph, SpaceKind, World};
use crate::formats::own::header::Settings;
use crate::formats::{Draft, Error, ErrorKind, Form, Rules};

/// A grid with more cells than this is no list of edges, so it is not read a second time.
const SURELY_A_MAZE: usize = 100_000;

/// Reads text as a graph, even if it could also be a maze. For `current`, see [`read`](crate::formats::read).
pub fn draft(text: &str, current: &Rules) -> Result<GraphDraft, Error> {
    crate::formats::check_text(text)?;
    let cause = "it holds no graph: expected lines such as “S -> A: 2”";
    find(text, current, true).unwrap_or(Err(Error::new(ErrorKind::NoMaze, cause)))
}

/// Reads any form that states its direction and its ends, and keeps only the graph.
impl FromStr for Graph {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match draft(text, &Rules::default())?
            .open_if_settled()?
            .setup
            .world
        {
            World::Graph(graph) => Ok(graph),
            World::Maze(_) => unreachable!("a graph's draft opens as a graph"),
        }
    }
}

/// The text as a graph, if that is a better reading of it than `as_maze`.
pub(in crate::formats) fn rather_than(
    as_maze: &Result<Draft, Error>,
    text: &str,
    current: &Rules,
) -> Option<Result<GraphDraft, Error>> {
    let cells = as_maze
        .as_ref()
        .map_or(0, |maze| maze.table().rows() * maze.table().cols());
    if cells > SURELY_A_MAZE
        || as_maze.as_ref().is_ok_and(|maze| {
            matches!(maze.form(), Form::OpenSides | Form::WallCells)
                || maze.form() == Form::Rooms && maze.doubt().is_none()
        })
    {
        return None;
    }
    let is_whole = |maze: &Draft| {
        let has_endpoints = || maze.open().is_ok_and(|opened| opened.has_endpoints);
        maze.doubt().is_none() && (question::is_costs_or_edges(maze.table()) || has_endpoints())
    };
    if !as_maze.as_ref().is_ok_and(is_whole) {
        return find(text, current, false);
    }
    // A program's lists of names and costs can pass for a small maze from A to B, and so can DOT's labels.
    let in_code = dot::read(text)
        .or_else(|| code::read(text, false).filter(|listing| cells <= 4 * listing.edges.len()));
    in_code.map(|listing| GraphDraft::new(listing, Settings::new(*current, SpaceKind::Graph)))
}

/// Unless the caller `insists`, numbers that could as well be a grid are not taken for a graph.
fn find(text: &str, current: &Rules, insists: bool) -> Option<Result<GraphDraft, Error>> {
    let without_settings =
        |listing| GraphDraft::new(listing, Settings::new(*current, SpaceKind::Graph));
    if let Some(listing) = dot::read(text) {
        return Some(without_settings(listing));
    }
    let by_lines = lines::read(text, insists);
    // The lines of a dict also read as lists of neighbours, but only the program knows its ends and its h.
    let edges_by_lines = by_lines
        .as_ref()
        .filter(|(listing, _)| listing.fault.is_none())
        .map_or(0, |(listing, _)| listing.edges.len());
    if text.contains(['(', '[', '{'])
        && !crate::formats::own::header::is_version(crate::formats::lines::lines(text).next()?.text)
        && let Some(listing) =
            code::read(text, insists).filter(|listing| 2 * listing.edges.len() >= edges_by_lines)
    {
        return Some(without_settings(listing));
    }
    let (mut listing, header) = by_lines?;
    let settings = header.finish(current, SpaceKind::Graph, false, &mut listing.notices);
    Some(settings.and_then(|settings| GraphDraft::new(listing, settings)))
}
