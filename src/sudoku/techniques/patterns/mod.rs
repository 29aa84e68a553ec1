//! The patterns that people learn by name, and that the scale lacks. Only hints use them.
