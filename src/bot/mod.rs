//! Reads and plays other Minesweeper programs from the screen.
