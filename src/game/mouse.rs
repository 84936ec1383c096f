//! The buttons as competitive players know them: open on left release, flag on right press,
//! chord on the first release out of both held.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Button {
    Left,
    Right,
    Middle,
}

/// What a press or a release triggers, on whichever cell is then under the pointer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Click {
    Left,
    Right,
    Double,
}

/// The state of the left and right buttons.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Held {
    #[default]
    Idle,
    Left,
    Right,
    Both,
    /// Left is still down after a chord, and its release does nothing.
    Spent,
    /// Left went down with Shift: as `Both`, but with no right button to release.
    Shifted,
}

/// Which covered cells look pressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pressed {
    Nothing,
    Cell,
    Block,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Mouse {
    held: Held,
    middle: bool,
}

impl Mouse {
    pub fn held(self) -> Held {
        self.held
    }

    pub fn press(&mut self, button: Button) -> Option<Click> {
        match (button, self.held) {
            (Button::Middle, _) => self.middle = true,
            (Button::Left, Held::Idle) => self.held = Held::Left,
            (Button::Left, Held::Right)
            | (Button::Right, Held::Left | Held::Spent | Held::Shifted) => {
                self.held = Held::Both;
            }
            (Button::Right, Held::Idle) => {
                self.held = Held::Right;
                return Some(Click::Right);
            }
            _ => {}
        }
        None
    }

    pub fn press_left_with_shift(&mut self) {
        self.press(Button::Left);
        if self.held == Held::Left {
            self.held = Held::Shifted;
        }
    }

    pub fn release(&mut self, button: Button) -> Option<Click> {
        let (held, click) = match (button, self.held) {
            (Button::Middle, _) => {
                return std::mem::take(&mut self.middle).then_some(Click::Double);
            }
            (Button::Left, Held::Left) => (Held::Idle, Some(Click::Left)),
            (Button::Left, Held::Both) => (Held::Right, Some(Click::Double)),
            (Button::Left, Held::Shifted) => (Held::Idle, Some(Click::Double)),
            (Button::Right, Held::Both) => (Held::Spent, Some(Click::Double)),
            (Button::Left, Held::Spent) | (Button::Right, Held::Right) => (Held::Idle, None),
            (_, held) => (held, None),
        };
        self.held = held;
        click
    }

    pub fn pressed(self) -> Pressed {
        match self.held {
            _ if self.middle => Pressed::Block,
            Held::Both | Held::Shifted => Pressed::Block,
            Held::Left => Pressed::Cell,
            Held::Idle | Held::Right | Held::Spent => Pressed::Nothing,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Capitals press, small letters release. Returns one mark a step: the click, or `-`.
    fn clicks(steps: &str) -> String {
        let mut mouse = Mouse::default();
        let step = |step| match step {
            'L' => mouse.press(Button::Left),
            'R' => mouse.press(Button::Right),
            'M' => mouse.press(Button::Middle),
            'l' => mouse.release(Button::Left),
            'r' => mouse.release(Button::Right),
            'm' => mouse.release(Button::Middle),
            _ => {
                mouse.press_left_with_shift();
                None
            }
        };
        let mark = |click| match click {
            Some(Click::Left) => 'o',
            Some(Click::Right) => 'f',
            Some(Click::Double) => 'c',
            None => '-',
        };
        let marks = steps.chars().map(step).map(mark).collect();
        assert_eq!(mouse, Mouse::default(), "all buttons are up after {steps}");
        marks
    }

    #[test]
    fn buttons_trigger_as_in_the_ranked_programs() {
        for (steps, expected) in [
            ("Ll", "-o"),
            ("Rr", "f-"),
            ("Mm", "-c"),
            ("LRlr", "--c-"),
            ("LRrl", "--c-"),
            ("RLlr", "f-c-"),
            ("RLlLlr", "f-c-c-"),
            ("LRrRrl", "--c-c-"),
            ("SlLl", "-c-o"),
            ("lrm", "---"),
        ] {
            assert_eq!(clicks(steps), expected, "{steps}");
        }
    }
}
