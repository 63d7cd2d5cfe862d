use std::borrow::Cow;
use std::fmt;

use crate::engine::{EdgeOrder, Graph, GraphEdge, Heuristic, NodeId};
use crate::formats::number::{is_amount, is_number};

/// The lines of graph text that hold the graph itself, with a line break after each.
impl fmt::Display for Graph {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: Vec<Cow<str>> = self.nodes().map(|node| spelled(self.name(node))).collect();
        let name = |node: NodeId| names[node.index()].to_string();
        let mut list = |key: &str, items: Vec<String>| match items.is_empty() {
            true => Ok(()),
            false => writeln!(f, "{key}: {}", items.join(", ")),
        };
        list("start", vec![name(self.start())])?;
        let goals = Vec::from_iter(self.goals().iter().copied().map(name));

        list(
            "goal",
            if goals.is_empty() {
                vec![word_for_no_goal(self)]
            } else {
                goals
            },
        )?;
        let mut is_alone = vec![true; names.len()];
        for edge in self.edges() {
            (is_alone[edge.from.index()], is_alone[edge.to.index()]) = (false, false);
        }
        list(
            "nodes",
            self.nodes()
                .filter(|node| is_alone[node.index()])
                .map(name)
                .collect(),
        )?;
        for table in Heuristic::OWN
            .into_iter()
            .filter(|&table| self.has_table(table))
        {
            let entry = |node| format!("{}={}", name(node), self.h(table, node));
            list(table.title(), self.nodes().map(entry).collect())?;
        }
        let place = |node| {
            self.place(node)
                .map(|(x, y)| format!("{}={x} {y}", name(node)))
        };
        list("at", self.nodes().filter_map(place).collect())?;
        for (edge, arrow) in lines_of(self) {
            let [from, to] = [edge.from, edge.to].map(|node| &names[node.index()]);
            writeln!(f, "{from} {arrow} {to}: {}", edge.cost())?;
        }
        Ok(())
    }
}

/// At least as many bytes as its text takes.
pub fn most_bytes(graph: &Graph) -> usize {
    // Every letter of a name may be escaped, and a number with its punctuation takes up to 20 bytes.
    let name = |node| 2 * graph.name(node).len() + 2;
    let lists = 3 + Heuristic::OWN
        .into_iter()
        .filter(|&table| graph.has_table(table))
        .count();
    let nodes: usize = graph.nodes().map(|node| lists * (name(node) + 20)).sum();
    nodes
        + graph
            .edges()
            .map(|edge| name(edge.from) + name(edge.to) + 20)
            .sum::<usize>()
}

/// Two opposite edges share a line only if both ends then keep their edges in the order of the list.
fn lines_of(graph: &Graph) -> impl Iterator<Item = (GraphEdge, &'static str)> {
    let mut unwritten: Vec<&[GraphEdge]> = graph
        .nodes()
        .map(|node| graph.edges_from(node, EdgeOrder::Listed))
        .collect();
    graph.edges().filter_map(move |edge| {
        let mut take = |edge: GraphEdge| {
            let rest = &mut unwritten[edge.from.index()];
            rest.first() == Some(&edge) && rest.split_off_first().is_some()
        };
        take(edge).then(|| {
            let back = graph
                .edge(edge.to, edge.from)
                .filter(|back| back.cost() == edge.cost());
            (edge, if back.is_some_and(take) { "--" } else { "->" })
        })
    })
}

/// A name goes in quotes unless it is words that the reader can take for nothing else.
fn spelled(name: &str) -> Cow<'_, str> {
    let is_word = |word: &str| {
        word.starts_with(char::is_alphanumeric)
            && word
                .chars()
                .all(|c| c.is_alphanumeric() || "_.'".contains(c))
    };
    let has_number = name.contains(' ') && (name.split(' ').any(is_number) || is_amount(name));
    match name.split(' ').all(is_word) && !has_number {
        true => name.into(),
        // An escaped colon keeps the line from being read as a setting.
        false => format!(
            "\"{}\"",
            name.replace('\\', r"\\")
                .replace('"', "\\\"")
                .replace(':', r"\:")
        )
        .into(),
    }
}

/// `none`, in a letter case that no node has.
fn word_for_no_goal(graph: &Graph) -> String {
    let cased = |capitals: u8| {
        let letters = "none".chars().zip(0..);
        String::from_iter(letters.map(|(letter, nth)| {
            if capitals >> nth & 1 == 1 {
                letter.to_ascii_uppercase()
            } else {
                letter
            }
        }))
    };
    (0..16)
        .map(cased)
        .find(|word| graph.node(word).is_none())
        .unwrap_or_default()
}
