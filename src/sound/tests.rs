use super::Sound::*;
use super::*;

fn render(sound: Sound, pan: f32) -> Vec<[f32; 2]> {
    let mut mixer = Mixer::new(48_000);
    mixer.play(Cue { sound, pan, gain: 1.0 });
    mixer.collect()
}

fn energy(samples: &[[f32; 2]], side: usize) -> f32 {
    samples.iter().map(|frame| frame[side] * frame[side]).sum()
}

#[test]
fn no_sound_is_loud_or_has_a_jump_in_it() {
    let flood = Flood { cells: 1_000_000 };
    for sound in [Open, Chord, flood, Flag, Unflag, Blast, Mine, Win, Record, Right, Wrong] {
        let left = render(sound, -1.0).into_iter().map(|[left, _]| left);
        let samples: Vec<_> = [0.0].into_iter().chain(left).chain([0.0]).collect();
        let peak = samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak));
        assert!((0.1..0.75).contains(&peak), "{sound:?} peaks at {peak}");
        let jump = samples.windows(2).fold(0.0, |jump, pair| (pair[0] - pair[1]).abs().max(jump));
        assert!(jump < 0.07, "{sound:?} jumps by {jump}");
        let ends = [samples[1], samples[samples.len() - 2]];
        assert!(ends.iter().all(|end| end.abs() < 0.001), "{sound:?} has the ends {ends:?}");
    }
}

#[test]
fn a_flood_swells_with_its_size() {
    let energies = [10, 40, 200, 2000].map(|cells| energy(&render(Flood { cells }, 0.0), 0));
    assert!(energies.is_sorted_by(|small, large| 1.3 * small < *large), "{energies:?}");
}

#[test]
fn a_sound_comes_from_its_side() {
    let samples = render(Mine, 0.6);
    assert!(energy(&samples, 1) > 5.0 * energy(&samples, 0));
}
