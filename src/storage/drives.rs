//! The drives of a Windows computer.

use std::path::PathBuf;

/// The root of each drive. None of them is touched, so a network drive that is out of reach holds nothing up.
pub fn drives() -> Vec<PathBuf> {
    #[cfg(windows)]
    // SAFETY: The call takes no arguments and only returns a number.
    let letters = unsafe { windows_sys::Win32::Storage::FileSystem::GetLogicalDrives() };
    #[cfg(not(windows))]
    let letters = 0;
    roots(letters)
}

/// `letters` has a bit for each drive, the lowest for A.
fn roots(letters: u32) -> Vec<PathBuf> {
    let present = ('A'..='Z').enumerate().filter(|(bit, _)| letters >> bit & 1 == 1);
    present.map(|(_, letter)| format!(r"{letter}:\").into()).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn each_bit_is_a_letter() {
        assert_eq!(super::roots(1 << 25 | 0b10100), [r"C:\", r"E:\", r"Z:\"].map(std::path::PathBuf::from));
    }
}
