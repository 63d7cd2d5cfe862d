use leptos::prelude::*;

use crate::analysis::figure::{Disc, Drawing, Ink, Text};

/// A drawing's lines, nodes and words, for an `svg` of the class `drawing`. With `hooks`, each node has
/// its `data-node`.
#[component]
pub fn Shapes(
    #[prop(into)] drawing: Signal<Drawing>,
    #[prop(optional)] hooks: bool,
) -> impl IntoView {
    let strokes = move |ink: Ink| {
        view! {
            <g class=ink.class()>
                <path class="line" d=move || drawing.read().strokes[ink as usize].0.clone() />
                <path class="head" d=move || drawing.read().strokes[ink as usize].1.clone() />
            </g>
        }
    };
    // The words seldom change from one tick to the next, and there may be thousands.
    let texts = Memo::new(move |_| drawing.read().texts.clone());
    let text = |Text {
                    centre: (x, y),
                    words,
                    lettering,
                }: &Text| view! { <text x=pixels(*x) y=pixels(*y) class=lettering.class()>{words.clone()}</text> };
    let node = move |disc: &Disc| {
        let ((x, y), (name, size)) = (disc.centre, disc.inside.clone());
        let rings = [
            (disc.is_marked, "marked", 4.5),
            (disc.has_cursor, "cursor-ring", 7.0),
        ];
        let rings = rings
            .into_iter()
            .filter(|ring| ring.0)
            .map(|(_, class, gap)| view! { <path class=class d=disc.outline(gap) /> });
        view! {
            <g class=disc.classes() data-node=hooks.then(|| disc.name.clone()) data-latest=disc.is_latest data-rejected=disc.is_rejected data-too-high=disc.is_too_high>
                <path class="disc" d=disc.outline(0.0) />
                <path class="inner" d=(disc.is_start || disc.is_latest).then(|| disc.outline(-disc.radius * if disc.is_latest && name.is_empty() { 0.5 } else { 0.2 })) />
                <text x=pixels(x) y=pixels(y) font-size=pixels(size)>{name}</text>
            </g>
            {rings.collect_view()}
        }
    };
    view! {
        <g font-size=move || pixels(drawing.read().font)>
            {Ink::ALL.map(strokes)}
            <g class="words">{move || texts.read().iter().map(text).collect_view()}</g>
            <g class="nodes">{move || drawing.read().discs.iter().map(node).collect_view()}</g>
        </g>
    }
}

/// A drawing on its own, as large as there is room for.
#[component]
pub fn Illustration(#[prop(into)] drawing: Signal<Drawing>, label: &'static str) -> impl IntoView {
    let view_box = move || format!("0 0 {} {}", drawing.read().size.0, drawing.read().size.1);
    view! { <svg class="drawing illustration" role="img" aria-label=label viewBox=view_box><Shapes drawing /></svg> }
}

fn pixels(length: f64) -> String {
    format!("{length:.1}")
}
