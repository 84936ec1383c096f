//! The player's settings, as a resource. Changes are saved as they are made.

use bevy::prelude::*;

use crate::store::Settings;

#[derive(Resource, Default, Deref, DerefMut)]
pub(crate) struct Preferences(pub Settings);
