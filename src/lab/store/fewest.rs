//! What the exact fewest clicks cost, and how far ZiNi is from them.

use std::io::Write;

use cpu_time::ProcessTime;

use super::games::layout;
use crate::cli::Failure;
use crate::game::Spec;
use crate::replay::{FewestClicks, Figures};

pub(super) fn run(out: &mut impl Write) -> Result<(), Failure> {
    for (spec, boards) in [(Spec::INTERMEDIATE, 200), (Spec::EXPERT, 1000), (Spec::EVIL, 50)] {
        let (mut times, mut solved, mut saved) = (Vec::new(), 0, 0);
        for index in 0..boards {
            let layout = layout(spec, index)?;
            let clock = ProcessTime::now();
            let solution = FewestClicks::of(&layout);
            times.push(clock.elapsed());
            if let Some(solution) = solution {
                solved += 1;
                saved += Figures::of(&solution.recording(&layout)).zini - solution.clicks();
            }
        }
        times.sort();
        let [median, high, worst] =
            [50, 95, 100].map(|percent| times[(times.len() - 1) * percent / 100]);
        writeln!(
            out,
            "{spec}: {solved} of {boards} solved; CPU median {median:.1?}, 95th percentile {high:.1?}, \
             worst {worst:.1?}; {:.1} clicks under ZiNi",
            saved as f64 / f64::from(solved)
        )?;
    }
    Ok(())
}
