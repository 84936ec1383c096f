//! The game in a terminal, one command a line.

mod command;
mod conversation;
mod game;
mod page;
mod picture;
mod remarks;
mod screen;

pub(crate) use conversation::play;
