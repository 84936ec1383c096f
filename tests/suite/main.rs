//! The product from outside. One binary, since each one links Bevy again.

mod bot;
mod dealing;
mod program;
mod records;
mod replays;
mod solving;
mod terminal;
mod xvfb;
