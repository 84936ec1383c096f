//! The game in a terminal, one command a line.

mod command;
mod conversation;
mod game;
mod picture;
mod screen;

pub(crate) use conversation::play;
