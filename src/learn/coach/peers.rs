//! Where the time of real players goes, by level and by pace.

use std::sync::LazyLock;

use super::split::Parts;
use crate::game::Spec;

/// A player who is one step faster takes this share of the time.
const STEP: f64 = 0.9;

/// For groups of players on a board, the seconds of each part for one 3BV, the fastest group first.
#[derive(Debug)]
pub(crate) struct Peers(pub Vec<(Spec, Parts)>);

static TOURNAMENT: LazyLock<Peers> = LazyLock::new(|| {
    let table = include_bytes!("../../../assets/coach/peers.csv");
    let mut reader = csv::ReaderBuilder::new().comment(Some(b'#')).from_reader(&table[..]);
    let row = |row: csv::Result<_>| row.map(|(board, parts)| (board, Parts(parts)));
    Peers(reader.deserialize().map(row).collect::<Result<_, _>>().expect("the table is tested"))
});

impl Peers {
    pub fn of_tournament() -> &'static Self {
        &TOURNAMENT
    }

    /// The seconds for one 3BV of players who are one step faster than `pace`. Past either end of
    /// the table, they divide their time as the group at that end does. `None` on a board that the
    /// table lacks.
    pub fn one_step_faster(&self, board: Spec, pace: f64) -> Option<Parts> {
        let pace = STEP * pace;
        let groups = || self.0.iter().filter(|group| group.0 == board).map(|group| group.1);
        let faster = groups().rfind(|group| group.total() <= pace);
        match (faster, groups().find(|group| group.total() > pace)) {
            (Some(faster), Some(slower)) => {
                let way = (pace - faster.total()) / (slower.total() - faster.total());
                Some(Parts::from_fn(|part| faster[part] + way * (slower[part] - faster[part])))
            }
            (faster, slower) => faster.or(slower).map(|end| end.times(pace / end.total())),
        }
    }
}
