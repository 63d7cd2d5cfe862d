//! A heuristic that a user has written, as arithmetic on the distance to the goal.

mod parser;

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

pub use parser::FormulaError;

/// The highest value that a formula may have.
pub(crate) const MAX_H: f64 = 1e9;

/// Arithmetic on `dx` and `dy`, the columns and the rows between a cell and the goal. It prints as it
/// was typed.
///
/// It knows `+ - * / % ** ^`, brackets and `abs min max sqrt hypot floor`, also with `math.` before them.
/// `dc` and `dr` are other names for `dx` and `dy`.
///
/// ```
/// use pathrace::engine::Formula;
///
/// let squared: Formula = "dx*dx + dy*dy".parse()?;
/// assert_eq!(squared.value(3, 4), 25.0);
/// assert_eq!("dx + dz".parse::<Formula>().unwrap_err().place(), 5..7);
/// # Ok::<(), pathrace::engine::FormulaError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Formula(Arc<(String, Term)>);

#[derive(Clone, Debug)]
enum Term {
    Number(f64),
    Dx,
    Dy,
    Unary(fn(f64) -> f64, Box<Term>),
    Binary(fn(f64, f64) -> f64, Box<[Term; 2]>),
}

impl Formula {
    /// What it comes to, which may be negative or no number.
    pub fn value(&self, dx: u16, dy: u16) -> f64 {
        self.0.1.value(dx.into(), dy.into())
    }
}

impl Term {
    fn value(&self, dx: f64, dy: f64) -> f64 {
        match self {
            Self::Number(number) => *number,
            Self::Dx => dx,
            Self::Dy => dy,
            Self::Unary(function, term) => function(term.value(dx, dy)),
            Self::Binary(function, terms) => {
                function(terms[0].value(dx, dy), terms[1].value(dx, dy))
            }
        }
    }
}

impl FromStr for Formula {
    type Err = FormulaError;

    fn from_str(text: &str) -> Result<Self, FormulaError> {
        let term = parser::parse(text)?;
        Ok(Self(Arc::new((
            text.split_whitespace().collect::<Vec<_>>().join(" "),
            term,
        ))))
    }
}

impl fmt::Display for Formula {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0.0)
    }
}

impl PartialEq for Formula {
    fn eq(&self, other: &Self) -> bool {
        self.0.0 == other.0.0
    }
}

impl Eq for Formula {}
