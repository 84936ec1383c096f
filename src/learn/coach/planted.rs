//! Adds lost time of a known cause to a game, for tests and benchmarks.

use super::split::Part;
use crate::deal::Random;
use crate::game::{Field, FirstClick, Input, Move, Played, Recording, Timed};

/// Makes the game longer by `ms` after each of `count` random moves that opened a cell: by a pause,
/// or for [`Part::Waste`] by a click that does nothing. Returns the milliseconds added.
pub(crate) fn plant(
    recording: &mut Recording,
    part: Part,
    (count, ms): (usize, u32),
    random: &mut Random,
) -> u32 {
    let mut field = Field::with_layout(recording.layout.clone(), FirstClick::default());
    let mut opens: Vec<_> = recording
        .moves()
        .filter(|&(_, mv)| matches!(field.play(mv), Played::Opened | Played::Chorded))
        .collect();
    opens.pop();
    let mut chosen: Vec<_> = std::iter::from_fn(|| random.take(&mut opens)).take(count).collect();
    chosen.sort_by_key(|&(input, _)| input);
    for &(input, mv) in chosen.iter().rev() {
        recording.inputs[input + 1..].iter_mut().for_each(|later| later.ms += ms);
        if part == Part::Waste {
            let (ms, idle) = (recording.inputs[input].ms + ms, Move::Open(mv.cell()));
            recording.inputs.insert(input + 1, Timed { ms, input: Input::Direct(idle) });
        }
    }
    chosen.len() as u32 * ms
}
