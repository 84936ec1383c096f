//! Our vector art, drawn at any size.
