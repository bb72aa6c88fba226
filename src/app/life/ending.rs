//! The words for how a board has ended.

use num_bigint::BigUint;

use crate::app::Text;
use crate::life::settle::Rest;
use crate::life::sim::Simulation;

/// `None` until it has ended. `exact_since` is the number of the first generation that repeats, if that is known.
pub(super) fn describe(simulation: &Simulation, exact_since: Option<BigUint>) -> Option<Text> {
    let settled = simulation.settled()?;
    let seen_since = simulation.history().number(settled.since);
    let has_died_before = exact_since.as_ref().is_some_and(|since| *since != seen_since && *since != BigUint::ZERO);
    let kind = match settled.kind {
        // A board that was empty all along has not died.
        Rest::Extinct if settled.since == 0 && !has_died_before => return None,
        Rest::Extinct => "extinct",
        Rest::Still => "still",
        Rest::Cycle => "cycle",
    };
    let text = match exact_since {
        Some(since) => Text::new(format!("life-{kind}")).with_number("since", since),
        None => Text::new(format!("life-{kind}-or-earlier")).with_number("since", seen_since),
    };
    Some(text.with_number("period", settled.period))
}
