use pathrace::engine::Algorithm;

use super::*;

fn pick(model: &mut Model, row: u16, col: u16) -> String {
    model.press(
        model.viewport.centre_of(Cell::new(row, col)),
        model.view.tool,
    );
    model.practice.as_ref().unwrap().feedback.clone()
}

#[test]
fn each_pick_is_explained_from_the_real_queue() {
    let mut model = model("#...\n.S..\n...G");
    model.start_practice(1);
    assert_eq!(
        pick(&mut model, 2, 1),
        "Nearly: that one has f = 3 too, and loses only on the tie rule. (1,2) was queued first."
    );
    assert_eq!(pick(&mut model, 1, 2), "Right: (1,2).");
    assert_eq!(
        pick(&mut model, 2, 1),
        "Nearly: that one has f = 3 too, and loses only on the tie rule. (1,3) has the lower h, 1 against 2."
    );
    assert_eq!(
        pick(&mut model, 0, 1),
        "No: that one has f = 5; (1,3) has 3."
    );
    assert_eq!(pick(&mut model, 0, 0), "No: (0,0) is a wall.");
    assert_eq!(pick(&mut model, 1, 1), "No: (1,1) is already expanded.");
    assert_eq!(pick(&mut model, 2, 0), "No: (2,0) is not in the queue.");
    pick(&mut model, 1, 3);
    pick(&mut model, 2, 3);
    let practice = model.practice.as_ref().unwrap();
    assert_eq!((practice.right, practice.asked), (2, 3));
    assert_eq!(model.practice_prompt(), "A* has finished.");
    model.stop_practice();
    assert_eq!((model.view.tool, model.view.enlarged), (Tool::Wall, None));
}

#[test]
fn bfs_is_explained_by_order_of_arrival() {
    let mut model = model("...\n.S.\n..G");
    model.set_subject(0);
    model.start_practice(1);
    assert_eq!(
        pick(&mut model, 2, 1),
        "No: that one is #4; (0,1) is #2, queued earlier."
    );
}

#[test]
fn the_trace_and_the_answer_key_match_a_race_worked_by_hand() {
    let mut model = model("S5\n.G");
    let csv = "tick,cell,g,h,priority,cells queued\r\n1,r0c0,0,2,2,r0c1 r1c0\r\n2,r1c0,1,1,2,r1c1\r\n3,r1c1,2,0,2,\r\n";
    assert_eq!(model.trace_csv().unwrap(), csv);
    let sheet = model.worksheet().unwrap();
    assert_eq!(
        sheet.maze,
        [["row", "0", "1"], ["0", "S", "5"], ["1", "", "G"]]
    );
    assert_eq!(sheet.key[2], ["2", "(1,0)", "1", "1", "2", "(1,1)"]);
    assert_eq!(sheet.blank[10], ["10", "", "", "", "", ""]);
    assert_eq!(
        sheet.result,
        "A* ends after 3 ticks with a path of 2 steps that costs 2."
    );

    model.set_algorithm(3, Algorithm::Dfs);
    assert!(model.worksheet().is_err());
    assert!(model.trace_csv().unwrap().ends_with("3,r1c1,2,,4,\r\n"));
}
