//! From text to cells, and from cells to a puzzle. Every layout goes through here.

mod alphabet;
mod cut;
mod found;
mod lists;
mod marks;
mod token;

pub use alphabet::{USUAL_STAND_INS, is_used_throughout, most_common_foreign};
pub use cut::{characters, field_core, fields, separates, splits_minus_ones, tag_length, words};
pub use found::{Found, Places, nearest_size};
pub use lists::{has_list_of_marks, with_lists_joined};
pub use marks::may_be_marks;
pub use token::Token;
