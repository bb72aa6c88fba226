//! The guide's practice board, where the rules can be tried without touching the game.

use crate::app::Text;
use crate::app::hanoi::words::a_move;
use crate::hanoi::{Peg, Position, Refusal};

pub struct Practice {
    pub position: Position,
    /// The peg whose top disc is lifted.
    pub holding: Option<Peg>,
    pub remark: Text,
    pub was_refused: bool,
    moves: u32,
}

impl Default for Practice {
    fn default() -> Self {
        let position = Position::tower(3, Self::DISCS.into(), Peg::A).expect("a legal size");
        Self { position, holding: None, remark: "practice-begin".into(), was_refused: false, moves: 0 }
    }
}

impl Practice {
    const DISCS: u8 = 3;

    pub(super) fn tap(&mut self, peg: Peg) {
        let outcome = match self.holding.take() {
            None => self.lift(peg),
            Some(from) if from == peg => Ok("practice-begin".into()),
            Some(from) => self.play(from, peg),
        };
        self.was_refused = outcome.is_err();
        self.remark = outcome.unwrap_or_else(|refusal| match refusal {
            Refusal::Larger { disc, onto } => {
                Text::new("practice-larger").with("disc", disc.size).with("onto", onto.size)
            }
            _ => Text::new("practice-empty").with("peg", peg),
        });
    }

    fn lift(&mut self, peg: Peg) -> Result<Text, Refusal> {
        let disc = self.position.top(peg).ok_or(Refusal::EmptyPeg(peg))?;
        self.holding = Some(peg);
        Ok(Text::new("practice-holding").with("disc", disc.size))
    }

    fn play(&mut self, from: Peg, to: Peg) -> Result<Text, Refusal> {
        let step = self.position.check(from, to)?;
        self.position.apply(step);
        self.moves += 1;
        let id = if self.position.tower_peg() == Some(Peg::C) { "practice-solved" } else { "practice-moved" };
        Ok(a_move(id, step).with_number("moves", self.moves).with("minimum", (1 << Self::DISCS) - 1))
    }
}
