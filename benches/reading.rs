//! The time to read each form of file as it grows to the limit. `cargo bench --bench reading`

use std::time::Instant;

use pathrace::formats::{self, Answers, Content, MAX_BYTES, Rules};

/// A name, and a head, a piece to repeat and a tail. In the piece, `$` counts from 0 and `%` from 1.
const FORMS: [(&str, [&str; 3]); 14] = [
    ("Lines of edges", ["", "n$ -> n%: 2\n", ""]),
    ("Edges on one line", ["", "n$→n% (2), ", "S→G (1)"]),
    ("A long `h1:` line", ["S -> G\nh1: ", "n$=3, ", "G=0"]),
    ("CSV", ["from,to,cost\n", "n$,n%,2\n", ""]),
    (
        "JSON edges",
        ["[", r#"["n$", "n%", 2], "#, r#"["S", "G", 1]]"#],
    ),
    ("A dict", ["graph = {", "'n$': {'n%': 2}, ", "}"]),
    (
        "Calls",
        ["G = nx.Graph()\n", "G.add_edge('n$', 'n%', weight=2)\n", ""],
    ),
    ("DOT", ["digraph { ", "n$ -> n% [label=2]; ", "}"]),
    ("Mermaid", ["graph LR\n", "n$ -->|2| n%\n", ""]),
    (
        "GraphML",
        [
            r#"<graphml><graph edgedefault="directed">"#,
            r#"<edge source="n$" target="n%"/>"#,
            "</graph></graphml>",
        ],
    ),
    ("DIMACS", ["p sp 9999999 9999999\n", "a % 1 2\n", ""]),
    (
        "Other code round a maze",
        ["maze = [[0, 1], [0, 0]]\n", "x$ = f(y%, 2)\n", ""],
    ),
    ("A flat list of cells", ["maze = [", "0, 1, 0, 0, ", "0]"]),
    ("Prose", ["", "There is no maze on page $. ", ""]),
];

fn main() {
    let sizes = [MAX_BYTES / 32, MAX_BYTES];
    println!("| Form | Seconds for 1 MB | For 32 MB |");
    for (name, form) in FORMS {
        let [small, large] = sizes.map(|size| seconds_to_read(&text_of(form, size)));
        println!("| {name} | {small:.2} | {large:.1} |");
    }
}

fn text_of([head, piece, tail]: [&str; 3], size: usize) -> String {
    let mut text = head.to_owned();
    for nth in 0.. {
        let numbered = piece.replace('$', &nth.to_string());
        let numbered = numbered.replace('%', &(nth + 1).to_string());
        if text.len() + numbered.len() + tail.len() > size {
            break;
        }
        text += &numbered;
    }
    text + tail
}

/// A refusal counts as much as a reading, since the user waits for either.
fn seconds_to_read(text: &str) -> f64 {
    let began = Instant::now();
    let content = formats::read(text.as_bytes(), &Rules::default(), &Answers::default());
    if let Ok(Content::Draft(draft)) = content {
        std::hint::black_box(draft.preview().is_ok());
    }
    began.elapsed().as_secs_f64()
}
