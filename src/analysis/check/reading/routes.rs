//! An order that names each pick by its whole path, as in `S, S-A, S-B, S-B-C`.

use std::collections::HashSet;

use pathrace::engine::{DynProblem, NodeId};

use super::tokens::Token;
use super::vocabulary::{Role, label_of, role_after};

/// Leaves only the last node of each path. The path that gets to a goal is the answer's, and is added as that.
pub fn shorten(tokens: &mut Vec<Token>, problem: &DynProblem) -> Option<()> {
    let node_at = |at: usize| match tokens[at] {
        Token::Name(node, _) => Some(node),
        _ => None,
    };
    let first = (0..tokens.len()).find(|&at| node_at(at).is_some())?;
    let ends_the_list = |token: &Token| match token {
        Token::Word(word) => label_of(word).is_none(),
        other => *other == Token::NextField,
    };
    let end = tokens[first..]
        .iter()
        .position(ends_the_list)
        .map_or(tokens.len(), |length| first + length);
    let places: Vec<usize> = (first..end).filter(|&at| node_at(at).is_some()).collect();
    let paths: Vec<&[usize]> = places
        .chunk_by(|_, &next| node_at(next) != node_at(first))
        .collect();
    // Each must be new, and go one step further than an earlier one.
    let mut seen = HashSet::from([Vec::new()]);
    let is_a_step = |path: &&[usize]| {
        let nodes: Vec<_> = path.iter().map(|&at| node_at(at)).collect();
        seen.contains(&nodes[..nodes.len() - 1]) && seen.insert(nodes)
    };
    if paths.len() < 3
        || !paths.iter().all(is_a_step)
        || role_after(&tokens[..first], false).is_some_and(|role| role < Role::Unlabelled)
    {
        return None;
    }
    let mut short = vec![Token::Word("expanded"), Token::Sign(':')];
    let ends = paths.iter().skip(1).map(|next| next[0]).chain([end]);
    for (path, end) in paths.iter().zip(ends) {
        let last = path[path.len() - 1];
        let is_kept =
            |token: &&Token| matches!(token, Token::Name(..) | Token::Number(_) | Token::Word(_));
        short.extend(tokens[last..end].iter().filter(is_kept));
    }
    let last = paths[paths.len() - 1];
    if problem.is_goal(NodeId::numbered(node_at(last[last.len() - 1])? as u32)) {
        short.extend([Token::NextField, Token::Word("path"), Token::Sign(':')]);
        short.extend(last.iter().map(|&at| tokens[at]));
    }
    tokens.splice(first..end, short);
    Some(())
}
