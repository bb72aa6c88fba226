//! Numbers that are too long to show with all their digits.

use std::fmt::Display;

use crate::ui::View;

pub fn power(base: u32, exponent: usize) -> String {
    const RAISED: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    let raised: String = exponent.to_string().bytes().map(|digit| RAISED[usize::from(digit - b'0')]).collect();
    format!("{base}{raised}")
}

/// All digits of a whole number below a trillion, and otherwise its first four and a power of ten.
pub fn brief(view: &View<'_>, number: impl Display) -> String {
    let digits = number.to_string();
    if digits.len() <= 12 {
        return view.number(digits);
    }
    format!("{} × {}", view.number(format!("{}.{}", &digits[..1], &digits[1..4])), power(10, digits.len() - 1))
}
