//! The player's own keys: laid over the defaults from the settings, and changed on the keys page.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::bindings::{Binding, Bindings};
use super::shortcut::{KeyName, Shortcut};
use crate::ecs::frame::{AddCommand, GameSystems};
use crate::ecs::notice::Notices;
use crate::ecs::preferences::Preferences;
use crate::text::{Problem, problem};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Rebinding>()
        .add_command::<Rebind>()
        .add_systems(PreUpdate, rebind.in_set(GameSystems::EarlyCommands))
        .add_systems(Update, follow_the_settings.in_set(GameSystems::Layout));
}

/// The names of the keys for each command that has been changed, by its id.
type OwnKeys = BTreeMap<String, Vec<String>>;

/// How far the choice of a key for the command with this id has come.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Rebinding {
    #[default]
    Idle,
    Listening(&'static str),
    /// Another command has the key, and the player is asked.
    Clash(&'static str, Shortcut),
}

/// A step on the keys page.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rebind {
    Listen(&'static str),
    /// The key that was listened for.
    Pressed(Shortcut),
    /// Takes the key of a clash from the commands that have it.
    Take,
    Cancel,
    Remove(&'static str, Shortcut),
    Reset,
}

impl Bindings {
    /// Each command once. Pausing a game and pausing a replay are one command with two rows.
    pub fn commands(&self) -> impl Iterator<Item = &Binding> {
        let is_first =
            |&(place, row): &(usize, &Binding)| self[..place].iter().all(|it| it.id != row.id);
        self.iter().enumerate().filter(is_first).map(|(_, row)| row)
    }

    /// Gives each command its own keys, or else those of its defaults that no other was given.
    /// Returns what is wrong in `own`, which costs nothing else.
    pub fn lay_over(&mut self, own: &OwnKeys) -> Vec<Problem> {
        let (mut chosen, mut problems) = (BTreeMap::<&str, Vec<Shortcut>>::new(), Vec::new());
        for (id, names) in own {
            if self.iter().all(|row| row.id != id) {
                problems.push(problem!("keys-bad-id", id = id.as_str()));
                continue;
            }
            let mut keys = Vec::new();
            for name in names {
                let holder =
                    |key| chosen.iter().find(|(_, keys)| keys.contains(&key)).map(|(&id, _)| id);
                match name.parse::<Shortcut>().map(|key| (key, holder(key))) {
                    Ok((_, Some(other))) if !self.share_by_default(id, other) => {
                        problems.push(problem!(
                            "keys-twice",
                            text = name.as_str(),
                            first = other,
                            second = id.as_str()
                        ));
                    }
                    Ok((key, _)) => keys.extend((!keys.contains(&key)).then_some(key)),
                    Err(cause) => {
                        problems.push(problem!("keys-of", id = id.as_str(), cause = cause))
                    }
                }
            }
            // A list of nothing but mistakes leaves the command its defaults.
            if names.is_empty() || !keys.is_empty() {
                chosen.insert(id, keys);
            }
        }
        let kept = |row: &Binding| {
            let is_taken = |key: &Shortcut| chosen.values().any(|keys| keys.contains(key));
            let defaults = row.default_keys.iter().copied().filter(|key| !is_taken(key));
            chosen.get(row.id).cloned().unwrap_or_else(|| defaults.collect())
        };
        let keys: Vec<_> = self.iter().map(kept).collect();
        self.0.iter_mut().zip(keys).for_each(|(row, keys)| row.keys = keys);
        problems
    }

    /// Whether two commands have a default key in common, as they may if they are never on offer together.
    fn share_by_default(&self, one: &str, other: &str) -> bool {
        let defaults = |id: &str| {
            self.iter().find(|row| row.id == id).map_or(&[][..], |row| &row.default_keys)
        };
        defaults(one).iter().any(|key| defaults(other).contains(key))
    }

    /// Writes down the keys of a command, as `change` leaves them.
    fn write(&self, own: &mut OwnKeys, id: &str, change: impl FnOnce(&mut Vec<Shortcut>)) {
        let Some(row) = self.iter().find(|row| row.id == id) else { return };
        let mut keys = row.keys.clone();
        change(&mut keys);
        // A default that the command keeps would be taken from those that share it.
        for sharer in keys
            .iter()
            .flat_map(|&key| self.holders(key))
            .filter(|it| it.id != id && self.share_by_default(id, it.id))
        {
            own.entry(sharer.id.to_owned()).or_insert_with(|| names(&sharer.keys));
        }
        own.insert(id.to_owned(), names(&keys));
    }
}

fn names(keys: &[Shortcut]) -> Vec<String> {
    keys.iter().filter_map(|key| key.name()).collect()
}

fn follow_the_settings(
    mut applied: Local<OwnKeys>,
    mut bindings: ResMut<Bindings>,
    mut notices: ResMut<Notices>,
    preferences: Res<Preferences>,
) {
    if *applied != preferences.keys {
        applied.clone_from(&preferences.keys);
        bindings.lay_over(&applied).into_iter().for_each(|problem| notices.push(problem));
    }
}

fn rebind(
    mut steps: MessageReader<Rebind>,
    mut state: ResMut<Rebinding>,
    mut preferences: ResMut<Preferences>,
    bindings: Res<Bindings>,
) {
    for &step in steps.read() {
        let own = &mut preferences.keys;
        let without = |key| move |keys: &mut Vec<Shortcut>| keys.retain(|&kept| kept != key);
        match (step, std::mem::take(&mut *state)) {
            (Rebind::Listen(id), _) => *state = Rebinding::Listening(id),
            (Rebind::Pressed(key), _) if key == KeyName::Code(KeyCode::Escape).into() => {}
            (Rebind::Pressed(key), Rebinding::Listening(id))
                if bindings.holders(key).any(|it| it.id == id) => {}
            (Rebind::Pressed(key), Rebinding::Listening(id))
                if bindings.holders(key).next().is_some() =>
            {
                *state = Rebinding::Clash(id, key);
            }
            (Rebind::Pressed(key), Rebinding::Listening(id))
            | (Rebind::Take, Rebinding::Clash(id, key)) => {
                for holder in bindings.holders(key) {
                    if own.contains_key(holder.id) {
                        bindings.write(own, holder.id, without(key));
                    }
                }
                // It comes first, so that it is the one that the menu shows.
                bindings.write(own, id, |keys| keys.insert(0, key));
            }
            (Rebind::Remove(id, key), _) => bindings.write(own, id, without(key)),
            (Rebind::Reset, _) => own.clear(),
            (Rebind::Pressed(_) | Rebind::Take | Rebind::Cancel, _) => {}
        }
    }
}
