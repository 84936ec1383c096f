//! Boards that logic alone can clear.
//!
//! The mines are laid at random, and the board is deduced from the first click. A number is *stuck*
//! when it has undecided neighbours and no step can decide them. When all numbers are, one mine is
//! added or removed beside one of them ([`repair`]), and the deduction goes on from there: see
//! [`deduction`] for why it need not start again. Adding and removing take turns, so that every part
//! of the board keeps its share of the mines and the total comes out right. No change may enclose
//! safe cells in mines ([`connectivity`]). Changes that make a 3x3 square all mines or all safe are
//! avoided, since many of those would make the board look unlike a random one.

mod attempts;
mod connectivity;
mod deduction;
mod repair;

pub(super) use attempts::deal;
