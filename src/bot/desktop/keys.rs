//! Keys, as the user spells them: `n`, `f2`, `ctrl+r`.

use std::str::FromStr;

use crate::text::{Problem, problem};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    Control,
    Shift,
    Alt,
    /// The Windows key, or Command.
    Meta,
    Enter,
    Escape,
    Space,
    Tab,
    Backspace,
    /// F1 to F12.
    Function(u8),
    /// A printable ASCII character, in lower case.
    Character(char),
}

impl Key {
    fn named(name: &str) -> Option<Self> {
        Some(match name {
            "ctrl" | "control" => Self::Control,
            "shift" => Self::Shift,
            "alt" | "option" => Self::Alt,
            "meta" | "super" | "win" | "cmd" | "command" => Self::Meta,
            "enter" | "return" => Self::Enter,
            "esc" | "escape" => Self::Escape,
            "space" => Self::Space,
            "tab" => Self::Tab,
            "backspace" => Self::Backspace,
            _ if name.len() == 1 => {
                Self::Character(name.parse().ok().filter(char::is_ascii_graphic)?)
            }
            _ => {
                let number = name.strip_prefix('f')?.parse().ok();
                Self::Function(number.filter(|number| (1..=12).contains(number))?)
            }
        })
    }

    fn is_modifier(self) -> bool {
        matches!(self, Self::Control | Self::Shift | Self::Alt | Self::Meta)
    }
}

/// Keys that go down in order and come up in reverse: any modifiers, then one other key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct KeyCombo(pub Vec<Key>);

impl FromStr for KeyCombo {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Problem> {
        let keys = text.split('+').map(|name| Key::named(&name.trim().to_lowercase()));
        let is_stroke = |keys: &Vec<Key>| {
            keys.iter().position(|key| !key.is_modifier()) == Some(keys.len() - 1)
        };
        let keys = keys.collect::<Option<_>>().filter(is_stroke);
        keys.map(Self).ok_or_else(|| problem!("bot-bad-key", text = text))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stroke_is_modifiers_and_then_one_key() {
        let keys = |text: &str| text.parse().ok().map(|KeyCombo(keys)| keys);
        assert_eq!(keys("f"), Some(vec![Key::Character('f')]));
        assert_eq!(keys("F2"), Some(vec![Key::Function(2)]));
        assert_eq!(keys("Ctrl + R"), Some(vec![Key::Control, Key::Character('r')]));
        for wrong in ["", "ctrl", "ctrl+", "r+ctrl", "a+b", "f0", "f13", "é", "new"] {
            assert_eq!(keys(wrong), None, "{wrong}");
        }
    }
}
