use leptos::html::Input;
use leptos::prelude::*;

/// Sets both at once and in this order, because a slider clamps its value to the maximum that it has.
pub fn show_number(node: NodeRef<Input>, max: f64, value: f64) {
    let Some(input) = node.get() else { return };
    input.set_max(&max.to_string());
    input.set_value_as_number(value);
}

pub fn number(node: NodeRef<Input>) -> Option<f64> {
    Some(node.get_untracked()?.value_as_number()).filter(|number| number.is_finite())
}
