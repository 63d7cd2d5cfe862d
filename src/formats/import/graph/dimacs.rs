//! The DIMACS format of road benchmarks: `p sp NODES ARCS`, and then `a FROM TO COST` for each arc.

use crate::formats::lines::lines;
use crate::formats::own::graph::listing::{Listing, Way};

pub fn read(text: &str) -> Option<Listing> {
    let mut lines = lines(text).filter(|line| line.text.split_whitespace().next() != Some("c"));
    let (head, mut listing) = (lines.next()?, Listing::default());
    let ["p", "sp" | "edge", nodes, edges] =
        head.start().split_whitespace().collect::<Vec<_>>()[..]
    else {
        return None;
    };
    let (nodes, edges): (usize, usize) = (nodes.parse().ok()?, edges.parse().ok()?);
    // Only a whole file is believed about nodes that no arc names, and a short one cannot use up the memory.
    let is_whole = text
        .lines()
        .filter(|line| line.starts_with(['a', 'e']))
        .count()
        == edges;
    for node in (1..=nodes).take_while(|_| is_whole && nodes < text.len() / 4 + 1000) {
        listing.node(&node.to_string(), head.number);
    }
    listing.usage.take(text);
    for line in lines {
        match line.start().split_whitespace().collect::<Vec<_>>()[..] {
            ["a", from, to, cost] => listing.edge([from, to], Some(cost), Way::One, line.number),
            ["e", from, to] => listing.edge([from, to], None, Way::Both, line.number),
            _ => listing.usage.doubt(line.text),
        }
    }
    if (listing.names.len(), listing.edges.len()) != (nodes, edges) {
        listing.usage.doubt(head.text);
    }
    Some(listing)
}
