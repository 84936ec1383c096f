//! The interface and the canvas, with no display and no graphics adapter.

mod canvas;
mod layout;
mod learn;
mod panels;
mod screen;
