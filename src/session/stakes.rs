//! What a session tells the solver's advice of its rules.

use super::state::Session;
use crate::luck::{FirstOpen, Stakes};

impl Session {
    pub(crate) fn stakes(&self) -> Stakes {
        let first_open = match (self.marked_start(), self.setup.layout()) {
            (Some(start), _) => FirstOpen::Marked(start),
            (None, Some(_)) => FirstOpen::Unprotected,
            (None, None) => FirstOpen::Protected,
        };
        Stakes { first_open, luck: self.rules().luck }
    }
}
