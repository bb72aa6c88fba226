//! The 3D scene of pegs and discs.
