//! Plays many games without a window.
