//! A Life board that runs, can be changed and has a past. It knows no window, file or camera.
//!
//! Every change is a transaction. It edits the [`History`], and the engine then catches up a slice at a time. If the
//! engine arrives, the change is committed. If it refuses, the history of the last ready board is put back.

mod checkpointer;
mod colouring;
mod graph;
mod pacing;
mod ready_board;
mod settling;
mod simulation;
mod statistics;
#[cfg(test)]
mod tests;
mod workload;

pub use self::graph::Graph;
pub use self::pacing::{Mode, Pacing, Speed};
pub use self::ready_board::ReadyBoard;
pub use self::simulation::{EngineRefusal, Simulation, State, Subject, Tick};
pub use self::workload::STEPPING_BUDGET;
#[cfg(doc)]
use super::history::History;
