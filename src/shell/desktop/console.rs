//! The console that Windows opens for a program that can also be run as a command.

use windows_sys::Win32::System::Console::{FreeConsole, GetConsoleProcessList};

/// Closes the console that a double click has opened. Closing it by hand would end the program before it has saved.
/// A terminal's console has the shell in it too, and stays.
pub fn close_if_ours_alone() {
    let mut processes = [0; 2];
    // SAFETY: The pointer and the length describe `processes`. Writing to a console that has been freed only fails.
    unsafe {
        if GetConsoleProcessList(processes.as_mut_ptr(), processes.len() as u32) == 1 {
            FreeConsole();
        }
    }
}
