//! Why a file or a rule was refused, in the window's language.
