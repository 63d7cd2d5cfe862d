//! Right answers that are easy to mistake for wrong ones.

use super::*;

#[test]
fn an_order_may_name_each_pick_by_its_path() {
    assert_marks(
        EXAM,
        "astar",
        &[
            ("S, S-A, S-B, S-B-C, S-B-C-G", "+..+."),
            ("Expanded: S, SA, SB, SBC, SBCG\nPath: S B C G", "+..+."),
            ("Order: [S], [S,A], [S,B], [S,B,C]", "+...."),
            ("S(5), S->A(5), S->B(6), S->B->C(6), S->B->C->G(7)", "++.+."),
            ("S, S-A, S-B, S-A-C, S-A-C-G", "+..x."),
            ("S, S-B, S-A, S-B-C, S-B-C-G", "x..+."),
        ],
    );
}
