//! Numbers that stand apart from the picks.

use super::*;

#[test]
fn a_row_of_distances_may_be_in_any_usual_order_of_the_nodes() {
    assert_marks(
        EXAM,
        "astar",
        &[
            ("dist = [0,1,3,5,7]", ".+..."),
            ("dist = [1, 3, 5, 7, 0]", ".+..."),
            ("Distances from S: 1 3 5 7", ".+..."),
            ("dist = [0,1,3,8,7]", ".x..."),
            ("dist = [0, 1, 3, 7, 5]\nPath: S B C G", ".?.+."),
        ],
    );
    assert_marks(
        NUMBERED,
        "dijkstra",
        &[
            ("dist = [0,3,1,4,7]", ".+..."),
            ("dist = [0,4,1,5,8]", ".x..."),
            ("Distances from 0: [0, 4, 1, 5, 8]", ".x..."),
            ("Order: 0 2 1 3 4\nDistances: 0 1 3 4 7", "++..."),
            ("Order: 0 2 1 3 4\nDistances: 0 4 2 3 4", "+x..."),
            ("Order: 0 2 1 3 4\nparent = [-1, 2, 0, 1, 3]", "+...."),
        ],
    );
}

#[test]
fn a_table_may_have_a_column_for_each_node() {
    let by_picks = "Visited | A | B | C | G\n--- | --- | --- | --- | ---\nS | 1 | 3 | inf | inf\nA | 1 | 3 | 8 | 10\nB | 1 | 3 | 5 | 10\nC | 1 | 3 | 5 | 7\nG | 1 | 3 | 5 | 7";
    let by_steps = "Step S A B C G\n1 0 1 3 inf inf\n2 0 1 3 8 10\n3 0 1 3 5 10\n4 0 1 3 5 7";
    assert_marks(
        EXAM,
        "dijkstra",
        &[
            (by_picks, "++..."),
            (&by_picks.replace("| 5", "| 6"), "+x..."),
            (&by_picks.replace("| 8", "| 9"), "+x..."),
            (by_steps, ".+..."),
            (&by_steps.replace('7', "8"), ".x..."),
            ("Node: G C B A S\nDist: 7 5 3 1 0", ".+..."),
            ("Node: G C B A S\nDist: 7 8 3 1 0", ".x..."),
            (
                "  A B C G\nS 1 3 - -\nA - 3 8 10\nB - - 5 10\nC - - - 7",
                "+?...",
            ),
        ],
    );
}

#[test]
fn a_row_below_the_order_has_a_number_for_each_pick() {
    assert_marks_after_order(&[
        ("f: 5 5 6 6 7\nPath: S B C G", "++.+."),
        ("f: 5 5 6 9 7\nPath: S B C G", "+x.+."),
        ("Path: S B C G\nf values: 5, 5, 6, 9, 7", "+x.+."),
        ("5 5 6 9 7", "+x..."),
        ("g: 0 1 3 5 7\nh: 5 4 3 1 0\nf: 5 5 6 6 7", "++..."),
        ("f: 5 6 6 7 5", "+?..."),
        ("f: 5 5 9 7", "+?..."),
        ("f: S=5, A=5, B=9, C=6, G=7\nPath: S B C G", "+?.++"),
        ("f(S)=5, f(A)=5, f(B)=9, f(C)=6", "+?..."),
    ]);
}

#[test]
fn each_round_has_its_bound_and_all_may_stand_on_one_line() {
    assert_marks(
        EXAM,
        "iddfs",
        &[
            ("d=0: S; d=1: S A B; d=2: S A C G", "++..."),
            ("L0: S, L1: S A B, L2: S A C G", "++..."),
            ("Round 1: S; Round 2: S, A, B; Round 3: S, A, C, G", "+...."),
            ("limit 1: S\nlimit 2: S A B\nlimit 3: S A C G", "++..."),
            ("limit 1: S A B\nlimit 2: S A C G", "++..."),
            ("limit 0: S\nlimit 2: S A B\nlimit 5: S A C G", "+x..."),
            ("d=0: S; d=1: S A B; d=2: S C G", "x?..."),
        ],
    );
    assert_marks(
        EXAM,
        "idastar",
        &[
            ("f=5: S A; f=6: S A B C; f=7: S A B C G", "++..."),
            (
                "bound 5: S A\nbound 8: S A B C\nbound 9: S A B C G",
                "+x...",
            ),
            ("S A\nS A B C\nS A B C G\nThresholds: [5, 6, 9]", "+x..."),
            ("Thresholds: 5, 8, 9\nPath: S B C G", ".?.+."),
        ],
    );
}

#[test]
fn a_slip_in_our_own_table_is_wrong() {
    const GRAPH: &str = "h: S=3, A=2, B=1, G=0\nS -> A: 1\nS -> B: 5\nA -> B: 1\nB -> G: 1";
    let distances = "Step,Expand,S,A,B,G\n0,,0,∞,∞,∞\n1,S,0,1 (S),5 (S),∞\n2,A,,1 (S),2 (A),∞\n3,B,,,2 (A),3 (B)\n4,G,,,,3 (B)";
    let slip = distances.replace("1 (S),2 (A)", "1 (S),5 (S)");
    assert_marks(GRAPH, "dijkstra", &[(distances, "++..."), (&slip, "+x...")]);
    let paths = "Step,Expand,Frontier,Dropped\n0,,3 S,\n1,S,1 S–B,2 S–A\n2,B,0 S–B–G,\n3,G,,";
    let slip = paths.replace("1 S–B,2 S–A", "\"1 S–B, 2 S–A\",");
    assert_marks(GRAPH, "beam width=1", &[(paths, "+++.."), (&slip, "++x..")]);
}

#[test]
fn the_searches_that_prune_are_held_to_their_own_rules() {
    const TRAP: &str =
        "h: S=3, A=1, B=2, G=0\nS -> A: 1\nS -> B: 1\nB -> G: 2\nS -> C: 1\nC -> G: 1";
    let trap = &TRAP.replace("G=0", "G=0, C=1.5");
    assert_marks(
        trap,
        "hill-climbing",
        &[
            ("Expanded: S, A\nNo path found", "+..+."),
            ("Expanded: S, A, C, G", "x...."),
            ("Path: S, C, G", "...x."),
        ],
    );
    assert_marks(
        trap,
        "beam",
        &[
            ("Expanded: S, A, C, G\nPath: S, C, G", "+..+."),
            ("Expanded: S, A, C, B, G", "x...."),
        ],
    );
    assert_marks(
        trap,
        "dls limit=1",
        &[
            ("Expanded: S, C, B, A", "+...."),
            ("Expanded: S, A, B, G", "x...."),
        ],
    );
    assert_marks(
        trap,
        "dfbnb",
        &[
            (
                "Expanded: S, A, B, G, C, G\nPath: S, C, G\nCost: 2",
                "+..++",
            ),
            ("Expanded: S, A, B, G", "x...."),
        ],
    );
}
