use web_sys::HtmlInputElement;

/// Sets both at once and in this order, because a slider clamps its value to the maximum that it has.
pub fn show_number(input: &HtmlInputElement, max: f64, value: f64) {
    input.set_max(&max.to_string());
    input.set_value_as_number(value);
}

pub fn number(input: &HtmlInputElement) -> Option<f64> {
    Some(input.value_as_number()).filter(|number| number.is_finite())
}
