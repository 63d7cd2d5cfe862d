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
            ("S(5), S->A(5), S->B(6), S->B->C(6), S->B->C->G(7)", "++.++"),
            ("S, S-A, S-B, S-A-C, S-A-C-G", "+..x."),
            ("S, S-B, S-A, S-B-C, S-B-C-G", "x..+."),
        ],
    );
}

#[test]
fn a_path_that_a_sentence_rejects_is_not_the_answer() {
    assert_marks_after_order(&[
        (
            "The path is S B C G with cost 7. The path S A G costs 10, so it is rejected.",
            "+..++",
        ),
        (
            "A* returns the path S-B-C-G (cost 7), not S-A-G (cost 10).",
            "+..++",
        ),
        (
            "Path: S B C G\nCost: 7\nThe route S -> A -> G would cost 10.",
            "+..++",
        ),
        ("The path is S-B-C-G rather than S-A-G.", "+..+."),
        ("The path S-A-G is worse than S-B-C-G.", "+..+."),
        ("Path: S B C G\nThere is also a path S A C G.", "+..+."),
        ("The path S-A-G is not chosen.", "+..?."),
        ("The path is S-A-G rather than S-B-C-G.", "+..x."),
        (
            "The path is S-B-C-G with cost 9, not S-A-G with cost 10.",
            "+..+x",
        ),
    ]);
}

#[test]
fn an_order_in_sentences_is_right_or_else_unread() {
    assert_marks(
        EXAM,
        "astar",
        &[
            (
                "First we expand S, which adds A and B. Then we expand A, adding C and G. Next we expand B, which updates C. Now C is expanded. Finally we take G. The path is S, B, C, G with cost 7.",
                "+..++",
            ),
            (
                "Step 1: expand S\nStep 2: A has the lowest value, so it goes next\nStep 3: expand B\nStep 4: we pick C\nStep 5: expand G\nPath: S B C G",
                "?..+.",
            ),
            (
                "We begin with S, and then go to A. After that we look at B. That leaves C, and at last G.",
                "unreadable",
            ),
            (
                "Expanded: S B C G\nWe never need to look at A at all.\nPath: S B C G",
                "x..+.",
            ),
        ],
    );
}
