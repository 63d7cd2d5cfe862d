//! Wrong parts that are easy to overlook beside right ones.

use super::*;

#[test]
fn a_bare_list_above_the_path_is_the_order() {
    assert_marks(
        EXAM,
        "astar",
        &[
            ("S A B C G\nS B C G", "+..+."),
            ("S B A C G\nS B C G", "x..+."),
            ("S G C B A\nPath: S B C G", "x..+."),
            ("S A C G\nS B C G\n7", "x..++"),
            ("a) SCBAG\nb) SBCG\nc) 7", "x..++"),
            ("A B C G S\nPath: S B C G", "?..+."),
        ],
    );
    assert_marks(NUMBERED, "dijkstra", &[("0 3 1 2 4\n0 2 1 3 4", "x..+.")]);
}

#[test]
fn a_path_counts_however_short_it_is_and_however_often_it_is_printed() {
    assert_marks_after_order(&[
        ("Path: []", "+..x."),
        ("Path: G", "+..x."),
        ("Path: ['S']", "+..x."),
        ("Path:", "+..?."),
        ("Path: <map object>", "+..?."),
        ("Found a path to G", "+...."),
        (&"Path: S A G\n".repeat(3), "+..x."),
        (&"Path: S A C\n".repeat(3), "+..x."),
        (&"S -> A -> G\n".repeat(3), "+..x."),
        (&"Path: S B C G\n".repeat(3), "+..+."),
    ]);
}
