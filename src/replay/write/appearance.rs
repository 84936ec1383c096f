//! The look of an exported picture or animation.

use crate::art::{Palette, Theme};

/// How a picture of a game is to look.
#[derive(Clone, Copy)]
pub(crate) struct Appearance {
    pub palette: Palette,
    /// Whether the game set the best time.
    pub is_record: bool,
}

impl From<Theme> for Appearance {
    fn from(theme: Theme) -> Self {
        Self { palette: *theme.palette(), is_record: false }
    }
}
