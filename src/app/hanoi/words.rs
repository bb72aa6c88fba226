//! What the Tower of Hanoi has to say, as messages to be translated.

use super::{Hanoi, HanoiCommand};
use crate::app::{Notice, Text};
use crate::hanoi::{MAX_DISCS, Move, Refusal, SetupError};

pub fn a_move(id: &'static str, Move { disc, from, to }: Move) -> Text {
    Text::new(id).with("disc", disc.size).with("from", from).with("to", to)
}

pub fn setup_error(error: SetupError) -> Text {
    match error {
        SetupError::DiscCount(count) => {
            Text::new("hanoi-error-count").with("most", MAX_DISCS).with_number("count", count)
        }
        SetupError::NoSuchPeg { letter, place, last } => {
            Text::new("hanoi-error-letter").with("letter", letter).with_number("place", place).with("last", last)
        }
        SetupError::Mismatch { start, goal } => {
            Text::new("hanoi-error-mismatch").with("start", start).with("goal", goal)
        }
    }
}

pub(super) fn refusal(refusal: Refusal) -> Notice {
    Notice::problem(match refusal {
        Refusal::EmptyPeg(peg) => Text::new("hanoi-refusal-empty").with("peg", peg),
        Refusal::Larger { disc, onto } => {
            Text::new("hanoi-refusal-larger").with("disc", disc.size).with("onto", onto.size)
        }
        Refusal::NoRoute => Text::new("hanoi-refusal-route"),
    })
}

pub(super) fn no_such_move(typed: &str, length: u128) -> Notice {
    Notice::problem(Text::new("hanoi-error-move").with("typed", typed).with_number("length", length))
}

pub(super) fn game_replaced() -> Notice {
    Notice::info("hanoi-replaced").offering("hanoi-bring-back", HanoiCommand::Restore)
}

pub(super) fn moves_dropped(count: u128) -> Notice {
    Notice::info(Text::new("hanoi-dropped").with_number("count", count))
        .offering("hanoi-bring-back", HanoiCommand::Restore)
}

impl Hanoi {
    /// What to do next.
    pub fn advice(&self) -> Text {
        let timeline = &self.game.timeline;
        let lifted = self.hand.holding.and_then(|peg| timeline.position().top(peg));
        match (self.hand.hint, lifted) {
            (Some(step), _) => a_move("hanoi-advice-hint", step),
            (_, Some(disc)) => Text::new("hanoi-advice-holding").with("disc", disc.size),
            _ if self.arranging => "hanoi-advice-arranging".into(),
            _ if self.is_playing() => "hanoi-advice-playing".into(),
            _ if timeline.minimum() == 0 && timeline.is_solved() => "hanoi-advice-trivial".into(),
            _ if timeline.is_solved() => "hanoi-advice-solved".into(),
            _ if timeline.cursor() < timeline.length() => "hanoi-advice-earlier".into(),
            _ => match timeline.puzzle().goal().tower_peg() {
                Some(peg) => Text::new("hanoi-advice-tower").with("peg", peg),
                None => Text::new("hanoi-advice-position").with("goal", timeline.puzzle().goal().letters()),
            },
        }
    }
}
