use pathrace::engine::Grid;

/// The lightest and the heaviest mud on the ground, if there is any.
pub fn mud_range(grid: &Grid) -> Option<(u8, u8)> {
    let rows = (0..grid.rows() as u16).map(|row| grid.row(row));
    let costs = rows
        .flatten()
        .fold(0_u16, |costs, ground| costs | 1 << ground.cost())
        & !0b11;
    (costs != 0).then(|| (costs.trailing_zeros() as u8, costs.ilog2() as u8))
}

pub fn mud_words((lightest, heaviest): (u8, u8)) -> String {
    match lightest == heaviest {
        true => format!("Mud, cost {heaviest}"),
        false => format!("Mud, cost {lightest} to {heaviest}"),
    }
}
