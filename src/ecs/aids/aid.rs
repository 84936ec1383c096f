//! The command that asks for an aid.

use bevy::prelude::*;

use crate::ecs::input::bindings::{Binding, Group};
use crate::ecs::input::shortcut::Shortcut;
use crate::session::Aid;

/// The aid's own system calls `Session::use_aid` once it really gives help.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct UseAid(pub Aid);

impl Binding {
    /// Its key needs Control, or else it warns first, so that no slip costs a game its ranking.
    pub fn aid(aid: Aid, key: impl Into<Shortcut>) -> Self {
        Self::new(Group::Aids, aid.name(), UseAid(aid)).key(key).in_menu()
    }
}
