//! The edits that change a graph. A graph is never changed in place: each edit builds the next one.

use pathrace::engine::{Error, Graph, GraphBuilder, Heuristic, NodeId, World};
use pathrace::formats::Setup;
use pathrace::formats::read_amount;

use super::{Editor, Origin};
use crate::analysis::figure::{self, Point, layout};
use crate::analysis::words::decimal;
use crate::model::messages::Topic;

const NEW_EDGE: &str = "the new edge";

#[derive(Clone, Debug, PartialEq)]
pub enum GraphEdit {
    AddNode(Point),
    /// Part of a drag.
    MoveNode(NodeId, Point),
    Rename(NodeId, String),
    /// A number is given as it was typed.
    SetH(NodeId, Heuristic, String),
    SetStart(NodeId),
    ToggleGoal(NodeId),
    RemoveNode(NodeId),
    /// The edge from the first node to the second gets a cost. With `true` so does the opposite edge, if the
    /// two are drawn as one line.
    SetCost([NodeId; 2], bool, String),
    /// Joins two nodes unless they are joined that way, and with `true` both ways.
    AddEdge([NodeId; 2], bool),
    /// The edges between two nodes now go from the first to the second, or with `true` both ways.
    SetDirection([NodeId; 2], bool),
    /// With `true` it takes the whole line, as a change of cost does.
    RemoveEdge([NodeId; 2], bool),
}

/// A graph taken apart. Nodes keep their old ids as places in these lists.
struct Parts {
    /// None for a node that has been removed.
    names: Vec<Option<String>>,
    places: Vec<Option<Point>>,
    tables: [Option<Vec<f64>>; 4],
    edges: Vec<([usize; 2], f64)>,
    start: usize,
    goals: Vec<usize>,
}

impl Editor {
    /// `shown` is where the nodes stand on the boards, which they keep unless only a number changes.
    pub fn edit_graph(&mut self, edit: GraphEdit, shown: &[Point]) {
        let Some(graph) = self.document.world.graph() else {
            return;
        };
        let (mut parts, name, is_drag) = (
            Parts::of(graph),
            edit.name(),
            matches!(edit, GraphEdit::MoveNode(..)),
        );
        let notice = match edit {
            GraphEdit::SetDirection([from, to], _) => lost_cost(graph, from, to),
            _ => None,
        };
        let keeps_places = !matches!(edit, GraphEdit::SetH(..) | GraphEdit::SetCost(..));
        if keeps_places {
            parts.places = shown
                .iter()
                .copied()
                .map(|place| Some(rounded(place)))
                .collect();
        }
        let edited = parts.apply(edit).and_then(|()| {
            if keeps_places {
                layout::pin(&mut parts.places);
            }
            parts.build().map_err(|error| error.to_string())
        });
        match edited.map(World::from) {
            Ok(world) if figure::is_too_big(&world) => self.refuse(figure::TOO_BIG),
            Ok(world) if is_drag => self.edit_within_step(name, |document| document.world = world),
            Ok(world) => self.edit(name, |document| document.world = world),
            Err(why) => self.refuse(&why),
        }
        if let Some(notice) = notice {
            self.messages().note(Topic::Run, notice);
        }
    }

    /// Undoes the drawing of an edge, unless something else has been done since.
    pub fn take_back_edge(&mut self) {
        if self.last_step() == Some(NEW_EDGE) {
            self.undo(0);
        }
    }

    pub fn start_graph(&mut self, graph: Graph) {
        self.start_over("the new graph", graph.into(), Origin::Elsewhere);
    }

    /// Takes the graph, the words and the rules that were typed, and stays the same document.
    pub fn retype(
        &mut self,
        Setup {
            world,
            rules,
            about,
            ..
        }: Setup,
    ) {
        self.edit("the change of the text", |document| {
            (document.world, document.rules, document.about) = (world, rules, about);
        });
    }

    fn refuse(&mut self, why: &str) {
        self.messages()
            .complain(Topic::Document, format!("The graph stays as it is: {why}."));
    }
}

impl GraphEdit {
    fn name(&self) -> &'static str {
        match self {
            Self::AddNode(_) => "the new node",
            Self::MoveNode(..) => "the move",
            Self::Rename(..) => "the new name",
            Self::SetH(..) => "the change of h",
            Self::SetStart(_) => "the new start",
            Self::ToggleGoal(_) => "the change of goals",
            Self::RemoveNode(_) => "the removal of a node",
            Self::SetCost(..) => "the change of cost",
            Self::AddEdge(..) => NEW_EDGE,
            Self::SetDirection(..) => "the change of direction",
            Self::RemoveEdge(..) => "the removal of an edge",
        }
    }
}

/// What to say if the way back has a cost of its own, which a change of direction does away with.
fn lost_cost(graph: &Graph, from: NodeId, to: NodeId) -> Option<String> {
    let (there, back) = (graph.edge(from, to)?.cost(), graph.edge(to, from)?.cost());
    let ([from, to], cost) = ([from, to].map(|node| graph.name(node)), decimal(back));
    (there != back).then(|| {
        format!("The edge from {to} to {from}, which cost {cost}, has gone. Undo brings it back.")
    })
}

/// A tenth of a unit is finer than a hand can place a node, and keeps the text short.
fn rounded((x, y): Point) -> Point {
    let round = |at: f64, limit: f64| (at.clamp(0.0, limit) * 10.0).round() / 10.0;
    (round(x, layout::CANVAS.0), round(y, layout::CANVAS.1))
}

impl Parts {
    fn of(graph: &Graph) -> Self {
        let table = |table| {
            graph
                .has_table(table)
                .then(|| graph.nodes().map(|node| graph.h(table, node)).collect())
        };
        Self {
            names: graph
                .nodes()
                .map(|node| Some(graph.name(node).into()))
                .collect(),
            places: graph.nodes().map(|node| graph.place(node)).collect(),
            tables: Heuristic::OWN.map(table),
            edges: graph
                .edges()
                .map(|edge| ([edge.from.index(), edge.to.index()], edge.cost()))
                .collect(),
            start: graph.start().index(),
            goals: graph.goals().iter().map(|goal| goal.index()).collect(),
        }
    }

    fn apply(&mut self, edit: GraphEdit) -> Result<(), String> {
        let amount =
            |typed: &str, what| read_amount(typed, what).map_err(|error| error.to_string());

        match edit {
            GraphEdit::AddNode(place) => {
                self.names.push(self.unused_name());
                self.places.push(Some(rounded(place)));
                self.tables
                    .iter_mut()
                    .flatten()
                    .for_each(|table| table.push(0.0));
            }
            GraphEdit::MoveNode(node, place) => self.places[node.index()] = Some(rounded(place)),
            GraphEdit::Rename(node, name) => {
                self.names[node.index()] = None;
                if self.has(&name) {
                    return Err(format!("another node is called “{name}”"));
                }
                self.names[node.index()] = Some(name);
            }
            GraphEdit::SetH(node, table, h) => {
                let table = &mut self.tables[table.own_number().unwrap_or(0)];
                table.get_or_insert(vec![0.0; self.names.len()])[node.index()] = amount(&h, "h")?;
            }
            GraphEdit::SetStart(node) => self.start = node.index(),
            GraphEdit::RemoveNode(node) if node.index() == self.start => {
                return Err("it needs a start. Make another node the start first".into());
            }
            GraphEdit::ToggleGoal(node) if self.goals.contains(&node.index()) => {
                self.goals.retain(|&goal| goal != node.index())
            }
            GraphEdit::ToggleGoal(node) => self.goals.push(node.index()),
            GraphEdit::RemoveNode(node) => {
                (self.names[node.index()], self.places[node.index()]) = (None, None)
            }
            GraphEdit::SetCost(ends, is_whole, cost) => {
                let cost = amount(&cost, "cost")?;
                for edge in self.line(ends, is_whole) {
                    self.edges[edge].1 = cost;
                }
            }
            GraphEdit::RemoveEdge(ends, is_whole) => self
                .line(ends, is_whole)
                .into_iter()
                .rev()
                .for_each(|edge| _ = self.edges.remove(edge)),
            GraphEdit::AddEdge(ends, is_two_way) => {
                let [from, to] = ends.map(NodeId::index);
                let back = self.cost([to, from]);
                if self.cost([from, to]).is_none() {
                    self.edges.push(([from, to], 1.0));
                    self.edges
                        .extend((is_two_way && back.is_none()).then_some(([to, from], 1.0)));
                }
            }
            GraphEdit::SetDirection(ends, is_two_way) => {
                let [from, to] = ends.map(NodeId::index);
                let cost = self
                    .cost([from, to])
                    .or(self.cost([to, from]))
                    .unwrap_or(1.0);
                self.edges.retain(|&(ends, own)| {
                    ends != [to, from] || from == to || is_two_way && own == cost
                });
                // Of two equal edges the first stays, so one that was there keeps its place in the list.
                self.edges.push(([from, to], cost));
                self.edges.extend(is_two_way.then_some(([to, from], cost)));
            }
        }
        Ok(())
    }

    fn has(&self, name: &str) -> bool {
        self.names.iter().flatten().any(|own| own == name)
    }

    fn unused_name(&self) -> Option<String> {
        let letters = ('A'..='Z').map(String::from);
        letters
            .chain((1..=self.names.len()).map(|number| format!("N{number}")))
            .find(|name| !self.has(name))
    }

    fn cost(&self, ends: [usize; 2]) -> Option<f64> {
        Some(self.edges.iter().find(|edge| edge.0 == ends)?.1)
    }

    /// The places in `edges` of an edge and, for the whole line, of an opposite one of equal cost.
    fn line(&self, ends: [NodeId; 2], is_whole: bool) -> Vec<usize> {
        let [from, to] = ends.map(NodeId::index);
        let cost = self.cost([from, to]);
        let is_part = |&nth: &usize| {
            let (ends, own) = self.edges[nth];
            ends == [from, to] || is_whole && ends == [to, from] && Some(own) == cost
        };
        (0..self.edges.len()).filter(is_part).collect()
    }

    fn build(&self) -> Result<Graph, Error> {
        let (mut builder, name) = (GraphBuilder::default(), |node: usize| {
            self.names[node].as_deref()
        });
        for (node, name) in (0..self.names.len()).filter_map(|node| Some((node, name(node)?))) {
            builder.node(name)?;
            if let Some(place) = self.places[node] {
                builder.place(name, place)?;
            }
            for (table, values) in Heuristic::OWN.into_iter().zip(&self.tables) {
                if let Some(values) = values {
                    builder.h(table, name, values[node])?;
                }
            }
            if node == self.start {
                builder.start(name)?;
            }
            if self.goals.contains(&node) {
                builder.goal(name)?;
            }
        }
        for &([from, to], cost) in &self.edges {
            if let Some((from, to)) = name(from).zip(name(to)) {
                builder.edge(from, to, cost)?;
            }
        }
        builder.allow_no_goal().build()
    }
}
