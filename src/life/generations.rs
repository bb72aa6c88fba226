//! Numbers of generations as people write them.

use num_bigint::BigUint;

/// No run is longer than two to this power. It leaves a tree some levels for the pattern's own size.
pub const LONGEST_RUN_EXPONENT: u32 = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GenerationsError {
    #[error("a number of generations is a whole number from 0 up, such as 1000, 1e6, 2^100 or 2^100-1")]
    Unreadable,
    #[error("the most generations in one run are 2^{LONGEST_RUN_EXPONENT}")]
    TooMany,
}

/// Reads `1_000`, `3e6` and `2^100`, and one of them plus or minus another.
pub fn parse_generations(text: &str) -> Result<BigUint, GenerationsError> {
    let number = match (text.split_once('+'), text.split_once('-')) {
        (Some((a, b)), _) => term(a)? + term(b)?,
        (_, Some((a, b))) => {
            num_traits::CheckedSub::checked_sub(&term(a)?, &term(b)?).ok_or(GenerationsError::Unreadable)?
        }
        _ => term(text)?,
    };
    if number <= BigUint::from(1u8) << LONGEST_RUN_EXPONENT { Ok(number) } else { Err(GenerationsError::TooMany) }
}

fn term(text: &str) -> Result<BigUint, GenerationsError> {
    let power = |base: BigUint, exponent: &str| match u32::try_from(digits(exponent)?) {
        Ok(exponent) if (base.bits().max(1) - 1) * u64::from(exponent) <= LONGEST_RUN_EXPONENT.into() => {
            Ok(base.pow(exponent))
        }
        _ => Err(GenerationsError::TooMany),
    };
    match (text.split_once('^'), text.split_once(['e', 'E'])) {
        (Some((base, exponent)), _) => power(digits(base)?, exponent),
        (_, Some((factor, exponent))) => Ok(digits(factor)? * power(10u8.into(), exponent)?),
        _ => digits(text),
    }
}

fn digits(text: &str) -> Result<BigUint, GenerationsError> {
    match text.trim() {
        text if text.len() > LONGEST_RUN_EXPONENT as usize => Err(GenerationsError::TooMany),
        text if text.starts_with(|c: char| c.is_ascii_digit()) => text.parse().or(Err(GenerationsError::Unreadable)),
        _ => Err(GenerationsError::Unreadable),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn powers_are_exact_and_the_impossible_is_refused_at_once() {
        let expected = [0, 1000, 3_000_000, 1 << 100, (1 << 100) - 1, 10u128.pow(30) + 4];
        let found = ["0", "1_000", "3e6", "2^100", "2^100-1", " 10 ^ 30 + 2^2"].map(parse_generations);
        assert_eq!(found, expected.map(|number| Ok(number.into())));
        for text in ["", "-1", "1-2", "1.5", "2^", "2^-1", "1++2", "two"] {
            assert_eq!(parse_generations(text), Err(GenerationsError::Unreadable), "{text}");
        }
        for text in ["2^1000+1", "9^99999999999", "1e4000000000", &"9".repeat(400)] {
            assert_eq!(parse_generations(text), Err(GenerationsError::TooMany), "{text}");
        }
    }
}
