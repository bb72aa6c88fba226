//! Which part of the plane is on the screen. Pixels are physical, and count from the stage's top-left corner.

use glam::{DVec2, Vec2};

use crate::life::engine::Viewport;
use crate::life::{COORDINATE_LIMIT, Point, Rect};

/// A place on the plane, which stays exact far from the origin.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Place {
    cell: Point,
    /// From 0 up to 1.
    within: DVec2,
}

impl Place {
    fn middle_of(area: Rect) -> Self {
        Self { cell: area.centre(), within: ((area.max - area.min) % 2).as_dvec2() / 2.0 }
    }

    fn moved(self, cells: DVec2) -> Self {
        let (sum, limit) = (self.within + cells, Point::splat(COORDINATE_LIMIT / 2));
        Self {
            cell: self.cell.saturating_add(sum.floor().as_i64vec2()).clamp(-limit, limit),
            within: sum - sum.floor(),
        }
    }

    fn offset_to(self, other: Self) -> DVec2 {
        (other.cell - self.cell).as_dvec2() + other.within - self.within
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Glide {
    /// Towards a scale, around a pixel that stays put.
    Zoom {
        scale: f64,
        pivot: Vec2,
    },
    To {
        scale: f64,
        centre: Place,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    centre: Place,
    /// Pixels per cell.
    scale: f64,
    size: Vec2,
    glide: Option<Glide>,
}

impl Camera {
    const CLOSEST: f64 = 160.0;
    const FURTHEST: f64 = 1.0 / (1 << Viewport::COARSEST_LEVEL) as f64;

    pub fn new(size: Vec2) -> Self {
        Self { centre: Place::default(), scale: 8.0, size: size.max(Vec2::ONE), glide: None }
    }

    pub fn size(&self) -> Vec2 {
        self.size
    }

    pub fn resize(&mut self, size: Vec2) {
        self.size = size.max(Vec2::ONE);
    }

    pub fn pixels_per_cell(&self) -> f64 {
        self.scale
    }

    fn place_from_pixel(&self, pixel: Vec2) -> Place {
        self.centre.moved((pixel - self.size / 2.0).as_dvec2() / self.scale)
    }

    pub fn cell_from_pixel(&self, pixel: Vec2) -> Point {
        self.place_from_pixel(pixel).cell
    }

    /// Where the cell's top-left corner is.
    pub fn pixel_from_cell(&self, cell: Point) -> DVec2 {
        self.centre.offset_to(Place { cell, within: DVec2::ZERO }) * self.scale + self.size.as_dvec2() / 2.0
    }

    pub fn visible(&self) -> Rect {
        Rect::spanning(self.cell_from_pixel(Vec2::ZERO), self.cell_from_pixel(self.size))
    }

    /// What to paint: blocks of at least a pixel, so that none can fall between two.
    pub fn viewport(&self) -> Viewport {
        let level = (-self.scale.log2()).ceil().max(0.0) as u32;
        Viewport { area: self.visible(), level: level.min(Viewport::COARSEST_LEVEL) }
    }

    /// Moves the picture along with a pointer.
    pub fn pan(&mut self, pixels: Vec2) {
        self.centre = self.centre.moved(-pixels.as_dvec2() / self.scale);
        self.glide.take_if(|glide| matches!(glide, Glide::To { .. }));
    }

    /// Zooms at once, keeping what is at `pivot` there.
    pub fn zoom(&mut self, factor: f64, pivot: Vec2) {
        let anchor = self.place_from_pixel(pivot);
        self.scale = (self.scale * factor).clamp(Self::FURTHEST, Self::CLOSEST);
        self.centre = anchor.moved((self.size / 2.0 - pivot).as_dvec2() / self.scale);
        self.glide = None;
    }

    /// Zooms smoothly. Steps that come faster than the glide add up.
    pub fn glide_zoom(&mut self, factor: f64, pivot: Vec2) {
        let from = if let Some(Glide::Zoom { scale, .. }) = self.glide { scale } else { self.scale };
        self.glide = Some(Glide::Zoom { scale: (from * factor).clamp(Self::FURTHEST, Self::CLOSEST), pivot });
    }

    /// The scale at which `area` takes this share of the view.
    pub fn scale_to_fit(&self, area: Rect, share: f64) -> f64 {
        let scale = share * (self.size.as_dvec2() / (area.max - area.min).as_dvec2()).min_element();
        scale.clamp(Self::FURTHEST, Self::CLOSEST)
    }

    pub fn glide_to(&mut self, area: Rect, scale: f64) {
        self.glide = Some(Glide::To { scale, centre: Place::middle_of(area) });
    }

    pub fn glide_by(&mut self, pixels: Vec2) {
        let from = if let Some(Glide::To { centre, .. }) = self.glide { centre } else { self.centre };
        self.glide = Some(Glide::To { scale: self.scale, centre: from.moved(pixels.as_dvec2() / self.scale) });
    }

    /// Centres on `area`, and backs away when it no longer fits. A zoom that is under way comes first.
    pub fn keep_in_view(&mut self, area: Rect) {
        let scale = self.scale.min(self.scale_to_fit(area, 0.85));
        let is_there = self.centre == Place::middle_of(area) && scale == self.scale;
        if !is_there && !matches!(self.glide, Some(Glide::Zoom { .. })) {
            self.glide_to(area, scale);
        }
    }

    pub fn jump_to(&mut self, area: Rect, scale: f64) {
        (self.centre, self.scale, self.glide) = (Place::middle_of(area), scale, None);
    }

    pub fn is_gliding(&self) -> bool {
        self.glide.is_some()
    }

    pub fn animate(&mut self, seconds: f64) {
        /// The time in which a glide covers all but 1/e of what is left.
        const LAG: f64 = 0.07;

        let Some(glide) = self.glide else { return };
        let share = 1.0 - (-seconds / LAG).exp();
        let (Glide::Zoom { scale, .. } | Glide::To { scale, .. }) = glide;
        let ratio = scale / self.scale;
        let mut arrived = (ratio - 1.0).abs() < 1e-3;
        match glide {
            Glide::Zoom { pivot, .. } => self.zoom(if arrived { ratio } else { ratio.powf(share) }, pivot),
            Glide::To { centre, .. } => {
                // The distance shrinks as seen on the screen, so the goal never swings out of view while zooming in.
                let pixels = centre.offset_to(self.centre) * self.scale * (1.0 - share);
                arrived &= pixels.length() < 0.25;
                let before = self.scale;
                self.scale = if arrived { scale } else { self.scale * ratio.powf(share) };
                let closer = before.max(self.scale);
                self.centre = if arrived { centre } else { centre.moved(pixels / closer) };
            }
        }
        self.glide = (!arrived).then_some(glide);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::life::Size;

    fn settled(mut camera: Camera) -> Camera {
        (0..600).for_each(|_| camera.animate(1.0 / 60.0));
        assert!(!camera.is_gliding());
        camera
    }

    #[test]
    fn zooming_keeps_the_cell_under_the_pointer_however_far_from_the_origin() {
        let mut camera = Camera::new(Vec2::new(800.0, 600.0));
        camera.jump_to(Rect::at(Point::splat(1 << 58), Size::square(9)), 10.0);
        let pointer = Vec2::new(123.0, 456.0);
        let cell = camera.cell_from_pixel(pointer);

        for factor in [0.01, 1000.0] {
            camera.glide_zoom(factor, pointer);
            camera = settled(camera);
            assert_eq!(camera.cell_from_pixel(pointer), cell);
        }
        assert!((camera.pixels_per_cell() - 100.0).abs() < 1e-6);
    }

    #[test]
    fn a_glide_ends_with_the_whole_area_in_view() {
        for side in [3, 65_536] {
            let (mut camera, area) =
                (Camera::new(Vec2::new(800.0, 600.0)), Rect::at(Point::new(9000, -70), Size::square(side)));
            camera.glide_to(area, camera.scale_to_fit(area, 0.9));
            let camera = settled(camera);
            assert!(camera.visible().encloses(area));
            assert!(camera.visible().size().height < 2 * side + 2);
        }
    }
}
