//! The console that Windows opens on a double click, because the program can also be run as a command.

use std::io::{IsTerminal, stderr};
use std::os::windows::io::AsRawHandle;
use std::ptr::null_mut;

use windows_sys::Win32::System::Console::{
    FreeConsole, GetConsoleProcessList, STD_ERROR_HANDLE, STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, SetStdHandle,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{MB_ICONERROR, MessageBoxW};

/// A terminal's console has the shell in it too.
fn is_ours_alone() -> bool {
    let mut processes = [0; 2];
    // SAFETY: The pointer and the length describe `processes`.
    stderr().is_terminal() && unsafe { GetConsoleProcessList(processes.as_mut_ptr(), processes.len() as u32) } == 1
}

/// Closing that console by hand would end the program before it has saved.
pub fn close_if_ours_alone() {
    if is_ours_alone() {
        // SAFETY: The standard handles are closed with the console, and their numbers are given to other files. So they
        // are cleared first. Rust looks them up at each use, and discards what is written to a missing one.
        unsafe {
            for stream in [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE] {
                SetStdHandle(stream, null_mut());
            }
            FreeConsole();
        }
    }
}

/// Shows the program's last words in a box, if there is no console or it is about to close.
pub fn show_if_unseen(error: &str) {
    if stderr().as_raw_handle().is_null() || is_ours_alone() {
        let text: Vec<u16> = error.encode_utf16().chain([0]).collect();
        // SAFETY: Both texts end in a zero, and outlive the call.
        unsafe { MessageBoxW(null_mut(), text.as_ptr(), windows_sys::w!("celltower"), MB_ICONERROR) };
    }
}
