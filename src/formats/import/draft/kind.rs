//! Whether a text holds a maze or a graph.

use std::sync::Arc;

use super::Draft;
use super::source::Source;
use crate::engine::SpaceKind;
use crate::formats::import::choice::{Fit, choose};
use crate::formats::{Answers, Error, Form, Topic};

/// A maze or a graph, and the other if that fits as well. Fails if it is neither, unless a person `insists`.
pub fn likeliest(
    source: &Arc<Source>,
    insists: bool,
) -> Result<(SpaceKind, Option<SpaceKind>), Error> {
    let graph = source.graphs.first();
    let as_graph = graph.map_or(Fit::Unlikely, |found| found.fit);
    if as_graph == Fit::Unlikely && source.grids.fault.is_none() {
        return Ok((SpaceKind::Maze, None));
    }
    let as_maze = source
        .grids
        .fault
        .is_none()
        .then(|| Draft::of_maze(source, Answers::default()).ok())
        .flatten();
    let fit = as_maze.as_ref().and_then(|draft| {
        let maze = draft.maze()?;
        // A program's lists of names and costs can pass for a small maze from A to B.
        let is_small = graph.is_some_and(|found| {
            found.fit == Fit::Sure && maze.table().cells().len() <= 4 * found.listing.edges.len()
        });
        Some(match maze.form() {
            _ if !maze.is_settled
                || draft
                    .questions
                    .iter()
                    .any(|question| question.topic == Topic::Crop) =>
            {
                Fit::Doubtful
            }
            Form::Grid if is_small || !maze.has_ends() => Fit::Possible,
            _ => Fit::Sure,
        })
    });
    let readings = [
        (SpaceKind::Maze, fit.unwrap_or(Fit::Unlikely)),
        (SpaceKind::Graph, as_graph),
    ];
    let chosen = choose(
        readings
            .into_iter()
            .filter(|(_, fit)| *fit < Fit::Unlikely)
            .collect(),
        |_, _| false,
    );
    chosen
        .or(insists.then_some((SpaceKind::Maze, None)))
        .ok_or_else(|| source.grids.fault.clone().unwrap_or_else(Error::no_maze))
}
