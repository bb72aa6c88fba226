//! What the views beside the board have to say, as messages to be translated.

use crate::app::Text;
use crate::hanoi::lesson::listing::{LinePurpose, Listing};
use crate::hanoi::lesson::{Call, CodeLine, StackFrame, Trace};

/// The call as it would be written in code.
pub fn signature(Call { discs, from, to, via, .. }: Call) -> String {
    format!("hanoi({discs}, {from}, {to}, {via})")
}

/// A message about a call, which may use any of its arguments.
pub fn about(id: &'static str, Call { discs, from, to, via, .. }: Call) -> Text {
    let counts = Text::new(id).with_number("discs", discs).with_number("smaller", discs.saturating_sub(1));
    counts.with("from", from).with("to", to).with("via", via)
}

/// What the current line does.
pub fn narration(trace: &Trace) -> Text {
    let StackFrame { call, line } = trace.top();
    let id = match (line, call.discs) {
        _ if trace.is_at_end() => "recursion-finished",
        (CodeLine::Test, 0) => "recursion-test-zero",
        (CodeLine::Test, _) => "recursion-test",
        (CodeLine::Return, _) => "recursion-return",
        (CodeLine::Clear, 1) => "recursion-clear-none",
        (CodeLine::Clear, _) => "recursion-clear",
        (CodeLine::Cleared, _) => "recursion-cleared",
        (CodeLine::Move, _) => "recursion-move",
        (CodeLine::Rebuild, 1) => "recursion-rebuild-none",
        (CodeLine::Rebuild, _) => "recursion-rebuild",
        (CodeLine::Rebuilt, _) => "recursion-rebuilt",
    };
    about(id, call).with_number("made", trace.made())
}

/// Why a line of a listing is there.
pub fn note(listing: Listing, purpose: LinePurpose) -> Text {
    Text::new(match purpose {
        LinePurpose::Count => format!("listing-count-{listing:?}").to_lowercase(),
        _ => format!("listing-{purpose:?}").to_lowercase(),
    })
}

/// How long `moves` take at `pace` moves a second, in the largest unit that fits.
pub fn duration(moves: u128, pace: u32) -> Text {
    /// A Julian year, in seconds.
    const YEAR: f64 = 365.25 * 86_400.0;
    const UNITS: [(f64, &str); 10] = [
        (1e-9, "span-nanoseconds"),
        (1e-6, "span-microseconds"),
        (1e-3, "span-milliseconds"),
        (1.0, "span-seconds"),
        (60.0, "span-minutes"),
        (3600.0, "span-hours"),
        (86_400.0, "span-days"),
        (YEAR, "span-years"),
        (1e6 * YEAR, "span-million-years"),
        (1e9 * YEAR, "span-billion-years"),
    ];
    let seconds = moves as f64 / f64::from(pace);
    let (unit, id) = UNITS.into_iter().rfind(|&(unit, _)| unit <= seconds).unwrap_or(UNITS[0]);
    let count = seconds / unit;
    Text::new(id).with_number("count", if count < 100.0 { (10.0 * count).round() / 10.0 } else { count.round() })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::{Language, Translator};

    #[test]
    fn durations_are_given_in_the_unit_that_fits() {
        let [english, german] = [Language::English, Language::German].map(Translator::new);
        for (moves, pace, words) in [
            (1, 1, "1 second"),
            (7, 1_000_000_000, "7 nanoseconds"),
            (1023, 1, "17.1 minutes"),
            (u64::MAX, 1, "585 billion years"),
            (u64::MAX, 1_000_000_000, "585 years"),
        ] {
            assert_eq!(english.get(duration(moves.into(), pace)), words);
        }
        assert_eq!(german.get(duration(u64::MAX.into(), 10)), "58,5 Milliarden Jahre");
    }

    #[test]
    fn every_line_of_every_listing_has_a_note() {
        let texts = Translator::new(Language::German);
        for listing in Listing::ALL {
            for purpose in listing.lines().into_iter().filter_map(|line| line.1) {
                assert!(texts.get(note(listing, purpose)).ends_with('.'), "{listing:?}, {purpose:?}");
            }
        }
    }
}
