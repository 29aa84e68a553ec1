//! How the model, the filters and the search refer to what they work on.

/// The cells come first, in reading order.
pub type Variable = usize;

/// Some cells, of which the board notes the digits that they must hold.
pub type Group = usize;
