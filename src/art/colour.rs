//! Colours, as themes write them.

use std::fmt;

use serde::{Deserialize, Serialize};

/// Red, green and blue in sRGB.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct Colour(pub [u8; 3]);

impl Colour {
    /// The colour of a record, in every theme.
    pub const GOLD: Self = Self([255, 200, 48]);

    /// The colour that lies `part` of the way to `other`.
    pub fn mix(self, other: Self, part: f32) -> Self {
        let channel = |at: usize| {
            f32::from(self.0[at]) + (f32::from(other.0[at]) - f32::from(self.0[at])) * part
        };
        Self([0, 1, 2].map(|at| channel(at).round() as u8))
    }

    /// Whether light text suits it better than dark.
    pub fn is_dark(self) -> bool {
        let [red, green, blue] = self.0.map(u32::from);
        2 * red + 7 * green + blue < 1280
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(formatter, "#{red:02x}{green:02x}{blue:02x}")
    }
}

impl From<Colour> for String {
    fn from(colour: Colour) -> Self {
        colour.to_string()
    }
}

/// Reads `#rrggbb` or `#rgb`, with or without the `#`.
impl TryFrom<String> for Colour {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let digits = text.trim().trim_start_matches('#').chars().map(|digit| digit.to_digit(16));
        let channels = match digits.collect::<Option<Vec<_>>>().as_deref() {
            Some(&[red, green, blue]) => [red, green, blue].map(|digit| 17 * digit),
            Some(six @ [_, _, _, _, _, _]) => [0, 2, 4].map(|at| 16 * six[at] + six[at + 1]),
            _ => return Err("not a colour"),
        };
        Ok(Self(channels.map(|channel| channel as u8)))
    }
}
