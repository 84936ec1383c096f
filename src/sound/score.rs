//! Each sound as a few notes. All pitches are of one pentatonic scale, so that no two clash.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sound {
    Open,
    Chord,
    Flood {
        cells: usize,
    },
    Flag,
    Unflag,
    /// The mine that lost the game.
    Blast,
    /// One of those that go off after it.
    Mine,
    Win,
    Record,
    Right,
    Wrong,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Note {
    pub timbre: Timbre,
    /// In seconds.
    pub start: f32,
    pub length: f32,
    /// In hertz, at the start and at the end. For noise it is the filter's cutoff.
    pub pitch: [f32; 2],
    pub level: f32,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Timbre {
    Sine,
    /// With overtones that fade before the note does.
    Bell,
    Noise,
}

/// The note so many steps up C major pentatonic from middle C.
fn scale(step: usize) -> f32 {
    let semitones = 12 * (step / 5) + [0, 2, 4, 7, 9][step % 5];
    261.63 * (semitones as f32 / 12.0).exp2()
}

fn slide(timbre: Timbre, pitch: [f32; 2], length: f32, level: f32) -> Note {
    Note { timbre, start: 0.0, length, pitch, level }
}

fn bells(steps: &[usize], gap: f32, length: f32, level: f32) -> Vec<Note> {
    let bell = |(index, &step)| Note {
        start: gap * index as f32,
        ..slide(Timbre::Bell, [scale(step); 2], length, level)
    };
    steps.iter().enumerate().map(bell).collect()
}

impl Sound {
    pub(super) fn notes(self) -> Vec<Note> {
        use Timbre::*;
        match self {
            Self::Open => vec![
                slide(Sine, [scale(7), scale(5)], 0.06, 0.22),
                slide(Noise, [3000.0, 1500.0], 0.02, 0.1),
            ],
            Self::Chord => bells(&[5, 8], 0.022, 0.09, 0.15),
            Self::Flood { cells } => {
                // A note for each doubling, each louder than the last.
                let steps: Vec<_> = (3..).take(cells.clamp(8, 1024).ilog2() as usize).collect();
                let swell = |note: Note| Note { level: note.level + 0.12 * note.start, ..note };
                bells(&steps, 0.035, 0.26, 0.1).into_iter().map(swell).collect()
            }
            Self::Flag => vec![slide(Sine, [scale(8), scale(11)], 0.07, 0.17)],
            Self::Unflag => vec![slide(Sine, [scale(8), scale(4)], 0.07, 0.15)],
            Self::Blast => {
                vec![slide(Sine, [130.0, 42.0], 0.6, 0.36), slide(Noise, [1100.0, 110.0], 0.7, 0.7)]
            }
            Self::Mine => {
                vec![slide(Sine, [180.0, 70.0], 0.14, 0.16), slide(Noise, [900.0, 200.0], 0.2, 0.4)]
            }
            Self::Win => bells(&[5, 7, 8, 10], 0.085, 0.7, 0.16),
            // It is known a moment after the win, and takes up where that ends.
            Self::Record => {
                let later = |note: Note| Note { start: note.start + 0.45, ..note };
                bells(&[10, 12, 13, 15, 13, 15], 0.075, 0.8, 0.09).into_iter().map(later).collect()
            }
            Self::Right => bells(&[8, 10], 0.08, 0.35, 0.16),
            Self::Wrong => bells(&[2, 0], 0.11, 0.25, 0.18),
        }
    }
}
