//! The 255 colours of a GIF's frame. They are kept for as long as they suit, and dithering follows a fixed pattern,
//! so that what stands still neither shimmers nor has to be stored again.

use glam::{UVec2, Vec3};
use rustc_hash::FxHashMap;

pub type Colour = [u8; 3];

/// One index is left for transparency.
const MOST_COLOURS: usize = 255;

#[derive(Default)]
pub struct GifPalette {
    colours: Vec<Vec3>,
    /// The mean squared error on the picture that it was made for.
    error: f32,
    blends: FxHashMap<Colour, Blend>,
}

/// Two entries whose mixture comes closest to a colour.
#[derive(Clone, Copy)]
struct Blend {
    nearest: u8,
    other: u8,
    /// The weight of `other` in the mixture, from 0 to 1.
    share: f32,
    /// The squared error of `nearest` alone.
    error: f32,
}

/// The colours that one palette entry stands for, each with its number of pixels.
struct Cluster {
    members: Vec<(Vec3, f32)>,
    mean: Vec3,
    /// The sum of squared errors in each channel.
    spread: Vec3,
}

impl Cluster {
    fn new(members: Vec<(Vec3, f32)>) -> Self {
        let total: f64 = members.iter().map(|&(_, count)| f64::from(count)).sum();
        let sum: glam::DVec3 = members.iter().map(|&(colour, count)| colour.as_dvec3() * f64::from(count)).sum();
        let mean = (sum / total).as_vec3();
        let spread = members.iter().map(|&(colour, count)| (colour - mean) * (colour - mean) * count).sum();
        Self { members, mean, spread }
    }

    /// Splits the cluster at the mean of the channel that varies most.
    fn split(self) -> [Self; 2] {
        let channel = self.spread.max_position();
        // Rounding can put the mean on the lowest member, which would leave one half empty.
        let lowest = self.members.iter().map(|(colour, _)| colour[channel]).fold(f32::MAX, f32::min);
        let cut = self.mean[channel].max(lowest + 0.5);
        let (low, high) = self.members.into_iter().partition(|(colour, _)| colour[channel] < cut);
        [low, high].map(Self::new)
    }
}

fn vector(colour: Colour) -> Vec3 {
    colour.map(f32::from).into()
}

fn colour(vector: Vec3) -> Colour {
    vector.to_array().map(|channel| channel as u8)
}

impl GifPalette {
    /// Keeps splitting the cluster with the largest error. Few colours are therefore kept exactly.
    pub fn of(pixels: &[Colour]) -> Self {
        let mut counts = FxHashMap::<Colour, u32>::default();
        pixels.chunk_by(|a, b| a == b).for_each(|run| *counts.entry(run[0]).or_default() += run.len() as u32);
        let mut counts: Vec<_> = counts.into_iter().collect();
        counts.sort_unstable();

        let error = |cluster: &Cluster| cluster.spread.element_sum();
        let mut clusters = vec![Cluster::new(counts.iter().map(|&(colour, n)| (vector(colour), n as f32)).collect())];
        while clusters.len() < MOST_COLOURS.min(counts.len()) {
            let worst = (0..clusters.len()).max_by(|&a, &b| error(&clusters[a]).total_cmp(&error(&clusters[b])));
            let halves = clusters.swap_remove(worst.expect("one to begin with")).split();
            clusters.extend(halves);
        }
        Self {
            colours: clusters.iter().map(|cluster| cluster.mean.round()).collect(),
            error: clusters.iter().map(error).sum::<f32>() / pixels.len() as f32,
            blends: FxHashMap::default(),
        }
    }

    /// The transparent index.
    pub fn clear(&self) -> u8 {
        self.colours.len() as u8
    }

    pub fn table(&self) -> Vec<u8> {
        self.colours.iter().chain([&Vec3::ZERO]).flat_map(|&entry| colour(entry)).collect()
    }

    /// Whether a new palette would do little better on these pixels.
    pub fn suits(&mut self, pixels: impl ExactSizeIterator<Item = Colour>) -> bool {
        let tolerated = (4.0 * self.error + 6.0) * pixels.len() as f32;
        !self.colours.is_empty() && pixels.map(|pixel| self.blend(pixel).error).sum::<f32>() <= tolerated
    }

    /// Whether two colours differ by less than the palette's own error. Such pixels, as in soft shadows, are kept.
    pub fn passes_for(&self, shown: Colour, wanted: Colour) -> bool {
        vector(shown).distance_squared(vector(wanted)) <= 3.0 * self.error
    }

    /// The index for a pixel at this place, and its colour.
    pub fn dither(&mut self, pixel: Colour, place: UVec2) -> (u8, Colour) {
        const BAYER: [[u8; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];

        let threshold = (f32::from(BAYER[place.y as usize % 4][place.x as usize % 4]) + 0.5) / 16.0;
        let Blend { nearest, other, share, .. } = self.blend(pixel);
        let index = if share > threshold { other } else { nearest };
        (index, colour(self.colours[usize::from(index)]))
    }

    fn blend(&mut self, pixel: Colour) -> Blend {
        *self.blends.entry(pixel).or_insert_with(|| {
            let closest = |to: Vec3| {
                let entries = (0..=u8::MAX).zip(&self.colours);
                entries.min_by_key(|(_, colour)| colour.distance_squared(to) as u32).expect("a palette with colours")
            };
            let wanted = vector(pixel);
            let (nearest, &near) = closest(wanted);
            let (other, &far) = closest(wanted + 2.0 * (wanted - near));
            let share = (wanted - near).dot(far - near) / near.distance_squared(far).max(1.0);
            Blend { nearest, other, share, error: near.distance_squared(wanted) }
        })
    }
}
