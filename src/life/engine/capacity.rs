//! How large a board can be.

use super::EngineError;
use crate::life::{Cells, Rect, Size};

/// The memory that boards may still take on the host: what is free or reclaimable, less a tenth for everything else.
#[cfg(not(target_family = "wasm"))]
pub fn host_bytes() -> u64 {
    use sysinfo::{MemoryRefreshKind, RefreshKind, System};

    /// The bytes assumed where the system does not report its memory.
    const ASSUMED: u64 = 1 << 30;

    let ram = RefreshKind::nothing().with_memory(MemoryRefreshKind::nothing().with_ram());
    let available = System::new_with_specifics(ram).map(|system| {
        let in_container = system.cgroup_limits().map(|limits| limits.total_memory.saturating_sub(limits.rss));
        // On macOS, what counts as available includes the pages that other programs are working with.
        let unused = system.total_memory().saturating_sub(system.used_memory());
        system.available_memory().min(unused).min(in_container.unwrap_or(u64::MAX))
    });
    let available = available.ok().filter(|&bytes| bytes > 0).map_or(ASSUMED, |bytes| bytes / 10 * 9);
    available.min(bytes_within_ulimits().unwrap_or(u64::MAX))
}

/// What `ulimit -v` and `ulimit -d` leave, less some for stacks and small things. `None` where neither is set.
/// Both limits count reserved memory, whether it has been touched or not.
pub fn bytes_within_ulimits() -> Option<u64> {
    use std::fs::read_to_string;
    use std::sync::LazyLock;

    static LIMITS: LazyLock<String> = LazyLock::new(|| read_to_string("/proc/self/limits").unwrap_or_default());
    if cfg!(target_os = "linux") {
        left_within(&LIMITS, || read_to_string("/proc/self/status").unwrap_or_default())
    } else {
        None
    }
}

fn left_within(limits: &str, status: impl Fn() -> String) -> Option<u64> {
    const SPARE: u64 = 16 << 20;

    let number = |text: &str, label: &str| -> Option<u64> {
        text.lines().find_map(|line| line.strip_prefix(label))?.split_whitespace().next()?.parse().ok()
    };
    let left = |(limit, used)| Some(number(limits, limit)?.saturating_sub((number(&status(), used)? << 10) + SPARE));
    [("Max address space", "VmSize:"), ("Max data size", "VmData:")].into_iter().filter_map(left).min()
}

/// A browser does not tell what is free, and a phone closes a page that takes much more than this.
#[cfg(target_family = "wasm")]
pub fn host_bytes() -> u64 {
    512 << 20
}

/// Whether cells of this extent can pass through the host on their way from one board to another.
pub fn check_room_to_copy(size: Size) -> Result<(), EngineError> {
    /// The total for the new board, whose memory is still untouched, and the cells in transit and unpacked.
    const BITS_A_CELL: u64 = 5;

    let room = host_bytes();
    let fits = |size: Size| size.area() / 8 * BITS_A_CELL <= room;
    if fits(size) { Ok(()) } else { Err(EngineError::TooLarge { size, largest: largest_like(size, fits) }) }
}

/// Whether the cells of one more `band` can be fetched from a board, and added to those `so_far`.
pub fn check_room_to_read(band: Rect, so_far: &Cells) -> Result<(), EngineError> {
    /// Asking the system would take longer than reading this much.
    const NEGLIGIBLE: u64 = 1 << 20;
    /// A band that would need more is a wide and nearly empty one.
    const MOST_FOR_A_BAND: u64 = 64 << 20;

    // The band exists a few times over, as bytes in transit and as tiles, and the index of all tiles may grow.
    let needed = (band.size().area() / 2).min(MOST_FOR_A_BAND) + so_far.bytes() / 8;
    if needed <= NEGLIGIBLE || needed <= host_bytes() { Ok(()) } else { Err(EngineError::NoRoomToCopy) }
}

/// The largest size that `fits` and has about the proportions of `size`, to three significant figures.
/// A thin strip keeps its thickness.
pub fn largest_like(size: Size, mut fits: impl FnMut(Size) -> bool) -> Size {
    const THIN: u64 = 1000;

    let longer = size.width.max(size.height);
    let scaled = |to: u64| {
        let side = |side: u64| match side {
            ..THIN if longer / THIN > side => side.min(to),
            _ => ((u128::from(side) * u128::from(to) / u128::from(longer)) as u64).max(1),
        };
        Size::new(side(size.width), side(size.height))
    };
    let round_sides = (1..100).chain((0..17).flat_map(|zeros| (100..1000).map(move |n| n * 10u64.pow(zeros))));
    let round_sides: Vec<u64> = round_sides.take_while(|&side| side <= longer.max(1_000_000_000)).collect();
    let fitting = round_sides.partition_point(|&side| fits(scaled(side)));
    scaled(round_sides[fitting.saturating_sub(1)])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tighter_ulimit_counts() {
        let status = || "VmPeak:\t 99999 kB\nVmSize:\t 10240 kB\nVmData:\t 1024 kB\n".to_owned();
        let left = |data: &str, space: &str| {
            left_within(
                &format!("Max data size  {data}  unlimited  bytes\nMax address space  {space}  unlimited"),
                status,
            )
        };
        assert_eq!(left("unlimited", "unlimited"), None);
        assert_eq!(left("unlimited", "104857600"), Some(74 << 20));
        assert_eq!(left("52428800", "104857600"), Some(33 << 20));
        assert_eq!(left("unlimited", "1000"), Some(0));
    }

    #[test]
    fn the_largest_size_fits_and_keeps_the_proportions() {
        let fits = |size: Size| size.area() <= 1 << 34;
        assert_eq!(largest_like(Size::square(100_000_000), fits), Size::square(131_000));
        assert_eq!(largest_like(Size::new(4_000_000, 1_000_000), fits), Size::new(262_000, 65_500));
        assert_eq!(largest_like(Size::new(9_000_000_000, 3), fits), Size::new(5_720_000_000, 3));
        assert_eq!(largest_like(Size::square(5), |size| size.width <= 3), Size::square(3));
    }
}
