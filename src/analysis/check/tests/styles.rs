//! An answer as plain data, and the styles in which people and programs write one down.

#[derive(Clone, Debug)]
pub struct Working {
    /// For each tick: the node taken, its `g`, and the frontier afterward.
    pub ticks: Vec<(String, f64, Vec<String>)>,
    pub path: Vec<String>,
    pub cost: f64,
}

pub struct Style {
    pub write: fn(&Working) -> String,
    pub has_numbers: bool,
    pub has_frontier: bool,
}

fn each(
    working: &Working,
    between: &str,
    write: impl Fn(usize, &str, f64, &[String]) -> String,
) -> String {
    let ticks = working.ticks.iter().zip(1..);
    ticks
        .map(|((node, g, frontier), tick)| write(tick, node, *g, frontier))
        .collect::<Vec<_>>()
        .join(between)
}

fn quoted(nodes: &[String]) -> String {
    let quote = |node: &String| {
        if node.starts_with('(') {
            node.clone()
        } else {
            format!("'{node}'")
        }
    };
    format!(
        "[{}]",
        nodes.iter().map(quote).collect::<Vec<_>>().join(", ")
    )
}

fn exam(working: &Working) -> String {
    let order = each(working, ", ", |_, node, _, _| node.into());
    format!(
        "Expanded: {order}\nPath: {}\nCost: {}",
        working.path.join(" -> "),
        working.cost
    )
}

fn numbered_questions(working: &Working) -> String {
    let marks = ["1)", "2.", "c)"];
    let exam = exam(working);
    let lines = marks.iter().zip(exam.lines());
    lines
        .map(|(mark, line)| format!("{mark} {line}\n"))
        .collect()
}

fn exam_with_numbers(working: &Working) -> String {
    let order = each(working, ", ", |_, node, g, _| format!("{node} g={g}"));
    format!(
        "Order of expansion: {order}\nRoute {}, total cost {}",
        working.path.join(" → "),
        working.cost
    )
}

fn log(working: &Working) -> String {
    let ticks = each(working, "\n", |tick, node, g, frontier| {
        format!(
            "Step {tick}: visiting {node} with cost {g}\n  Frontier: {}",
            quoted(frontier)
        )
    });
    format!(
        "{ticks}\nGoal reached!\nPath found: {}\nTotal cost: {}\nTime: 0.02 s",
        quoted(&working.path),
        working.cost
    )
}

fn bare(working: &Working) -> String {
    let order = each(working, "\n", |_, node, _, _| node.into());
    format!(
        "Visited nodes:\n{order}\n\nSolution:\n{}\nThe cost of the solution is {}",
        quoted(&working.path),
        working.cost
    )
}

fn spreadsheet(working: &Working) -> String {
    let rows = each(working, "\r\n", |tick, node, g, frontier| {
        format!(
            "{tick};{node};{};\"{}\"",
            g.to_string().replace('.', ","),
            frontier.join(", ")
        )
    });
    format!(
        "Step;Expanded;g;Open list\r\n{rows}\r\nPath: {}\r\nCost: {}",
        working.path.join(", "),
        working.cost
    )
}

fn markdown(working: &Working) -> String {
    let rows = each(working, "\n", |_, node, g, frontier| {
        format!("| {node} | {g} | {} |", frontier.join(", "))
    });
    format!(
        "| Current node | g(n) | Queue |\n| --- | --- | --- |\n{rows}\n\nThe path is {}, and its cost is {}.",
        working.path.join(", "),
        working.cost
    )
}

pub const STYLES: [Style; 7] = [
    Style {
        write: numbered_questions,
        has_numbers: false,
        has_frontier: false,
    },
    Style {
        write: exam,
        has_numbers: false,
        has_frontier: false,
    },
    Style {
        write: exam_with_numbers,
        has_numbers: true,
        has_frontier: false,
    },
    Style {
        write: log,
        has_numbers: true,
        has_frontier: true,
    },
    Style {
        write: bare,
        has_numbers: false,
        has_frontier: false,
    },
    Style {
        write: spreadsheet,
        has_numbers: true,
        has_frontier: true,
    },
    Style {
        write: markdown,
        has_numbers: true,
        has_frontier: true,
    },
];
