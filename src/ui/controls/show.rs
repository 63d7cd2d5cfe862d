use leptos::either::Either;
use leptos::prelude::*;

/// Like Leptos's own, which is compiled anew for each of its hundred uses. This one is compiled once, and
/// so keeps the page small.
#[component(transparent)]
pub fn Show(
    #[prop(into)] when: Condition,
    #[prop(optional, into)] fallback: ViewFn,
    children: ChildrenFn,
) -> impl IntoView {
    let is_shown = ArcMemo::new(move |_| (when.0)());
    move || match is_shown.get() {
        true => Either::Left(children()),
        false => Either::Right(fallback.run()),
    }
}

pub struct Condition(Box<dyn Fn() -> bool + Send + Sync>);

impl<F: Fn() -> bool + Send + Sync + 'static> From<F> for Condition {
    fn from(condition: F) -> Self {
        Self(Box::new(condition))
    }
}
