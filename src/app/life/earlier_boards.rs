//! The boards that Undo leads back to after a restart. What the user has drawn outlasts what they have only loaded.

use num_bigint::BigUint;
use rustc_hash::FxHashSet;

use super::saved_board::{AsText, KeptBoard, SavedBoard, Snapshot};
use crate::life::history::History;

/// How many earlier boards are kept: drawn ones, and others. A board that has run counts twice, with its opening.
const MOST_DRAWN: usize = 16;
const MOST_OTHERS: usize = 4;
/// The memory for either kind, besides its last two boards. One that does not fit makes no smaller one go.
const MOST_BYTES: u64 = 1 << 20;

#[derive(Default)]
pub(super) struct EarlierBoards {
    /// The oldest first, each with the id of the start that it belongs to.
    boards: Vec<(u64, KeptBoard)>,
    /// The starts that were restored from a drawing.
    drawn_starts: FxHashSet<u64>,
    last_run: Option<LastRun>,
}

/// What is known about the past of the board that this run carries on with.
struct LastRun {
    start_id: u64,
    opening: Option<AsText>,
    repeats_since: Option<BigUint>,
}

impl EarlierBoards {
    /// Also gives a history that stands at the saved board, and whose undo leads through those before it.
    pub fn restore(saved: &SavedBoard) -> (Self, History) {
        let boards = saved.boards();
        let (mut history, mut earlier) = (History::new(boards[0].pattern.start()), Self::default());
        for (index, board) in boards.into_iter().enumerate() {
            if index > 0 {
                history.restart(board.pattern.start());
            }
            let start_id = history.script().start_id();
            earlier.drawn_starts.extend(board.drawn_in.map(|_| start_id));
            earlier.boards.push((start_id, board));
        }
        history.close_action();
        // The opening is saved again with the board that it belongs to.
        let start_id = history.script().start_id();
        earlier.boards[saved.displaced.len()].0 = start_id;
        let repeats_since = saved.repeats_since.as_ref().and_then(|digits| digits.parse().ok());
        earlier.last_run = Some(LastRun { start_id, opening: saved.opening.clone(), repeats_since });
        (earlier, history)
    }

    /// Whether the user has drawn on this board, in this run or an earlier one.
    pub fn is_drawn(&self, history: &History) -> bool {
        history.script().has_edits() || self.drawn_starts.contains(&history.script().start_id())
    }

    fn last_run(&self, history: &History) -> Option<&LastRun> {
        self.last_run.as_ref().filter(|run| run.start_id == history.script().start_id())
    }

    /// The first generation of the last run, while `history` carries on from that run.
    pub fn opening(&self, history: &History) -> Option<&AsText> {
        self.last_run(history)?.opening.as_ref()
    }

    /// Since when the start of `history` was known to repeat in the last run.
    pub fn repeats_since(&self, history: &History) -> Option<&BigUint> {
        self.last_run(history)?.repeats_since.as_ref()
    }

    /// Gives the boards to save as displaced by `snapshot`. The snapshot itself is kept for when the next board
    /// displaces it, if it is a drawing or was restored from the last run.
    pub fn displace(&mut self, snapshot: &Snapshot) -> Vec<KeptBoard> {
        let (start_id, count) = (snapshot.facts.start_id, self.boards.len());
        self.boards.retain(|(start, _)| *start != start_id);
        let is_kept = snapshot.facts.drawn_in.is_some() || self.boards.len() < count;
        thin(&mut self.boards, |(_, board)| board);
        let displaced = self.boards.iter().map(|(_, board)| board.clone()).collect();
        self.boards.extend(snapshot.boards().filter(|_| is_kept).map(|board| (start_id, board)));
        displaced
    }
}

/// Drops the oldest of `list` that are over the limits. Drawings never make way for other boards.
pub(super) fn thin<T>(list: &mut Vec<T>, board: fn(&T) -> &KeptBoard) {
    // How many are kept so far, and the bytes of all but the first two: of other boards, and of drawings.
    let mut kinds = [(0, 0); 2];
    list.reverse();
    list.retain(|item| {
        let KeptBoard { pattern, drawn_in } = board(item);
        let (count, bytes) = &mut kinds[usize::from(drawn_in.is_some())];
        let cost = if *count < 2 { 0 } else { pattern.0.cells.bytes() };
        let is_kept = *count < if drawn_in.is_some() { MOST_DRAWN } else { MOST_OTHERS } && *bytes + cost <= MOST_BYTES;
        if is_kept {
            (*count, *bytes) = (*count + 1, *bytes + cost);
        }
        is_kept
    });
    list.reverse();
}
