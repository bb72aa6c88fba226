//! The Tower of Hanoi: positions, moves, solvers and the record of a game.
