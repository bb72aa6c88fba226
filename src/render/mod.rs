//! Drawing the games into any texture view. Knows nothing of windows.

pub mod tower;
