//! Positions and layouts as people type, paste and save them.
