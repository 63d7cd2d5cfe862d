use pathrace::engine::{Algorithm, Error, Problem, Search};

/// Measure 4 litres with a jug of 5 and a jug of 3. A state is what the two jugs hold.
struct Jugs;

impl Problem for Jugs {
    type State = (u8, u8);

    fn start(&self) -> (u8, u8) {
        (0, 0)
    }

    fn is_goal(&self, &(big, _): &(u8, u8)) -> bool {
        big == 4
    }

    fn moves(&self, &(big, small): &(u8, u8)) -> impl IntoIterator<Item = ((u8, u8), f64)> {
        let (down, up) = (big.min(3 - small), small.min(5 - big));
        let filled_or_emptied = [(5, small), (big, 3), (0, small), (big, 0)];
        let poured = [(big - down, small + down), (big + up, small - up)];
        filled_or_emptied
            .into_iter()
            .chain(poured)
            .map(|next| (next, 1.0))
    }

    fn h(&self, state: &(u8, u8)) -> f64 {
        if self.is_goal(state) { 0.0 } else { 1.0 }
    }
}

fn main() -> Result<(), Error> {
    let mut search = Search::new(Jugs, Algorithm::AStar)?;
    for step in search.by_ref() {
        println!("expanded {:?} at g = {}", step.node, step.g);
    }
    println!("{:?}", search.path().as_ref().map(|path| path.nodes()));
    Ok(())
}
