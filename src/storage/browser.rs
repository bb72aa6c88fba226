//! What stands in for a disk on a page. The user hands files in and gets downloads, and local storage keeps the rest.

use std::cell::RefCell;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use wasm_bindgen::prelude::*;

/// A file is parsed on the page's only thread, which this one holds up for a second or two.
pub const LARGEST_RECEIVED_FILE: u32 = 64 << 20;

#[wasm_bindgen(raw_module = "./files.js")]
extern "C" {
    fn download(name: &str, bytes: &[u8]);
}

thread_local! {
    static RECEIVED: RefCell<Option<(PathBuf, Vec<u8>)>> = const { RefCell::new(None) };
}

/// Makes a file that the user has picked or dropped the one that can be read.
pub fn receive(name: &Path, bytes: Vec<u8>) {
    RECEIVED.set(Some((name.into(), bytes)));
}

pub fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    RECEIVED.with_borrow(|received| match received {
        Some((name, bytes)) if name == path => Ok(bytes.clone()),
        _ => Err(ErrorKind::NotFound.into()),
    })
}

/// Offers what `write` gives as a download.
pub fn replace_file(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let mut bytes = Vec::new();
    write(&mut bytes)?;
    download(&path.file_name().unwrap_or_default().to_string_lossy(), &bytes);
    Ok(())
}

/// The start of our keys, unless the user has blocked local storage.
pub fn user_folder() -> Option<PathBuf> {
    local_storage().ok().map(|_| "celltower".into())
}

pub fn cache_folder() -> Option<PathBuf> {
    user_folder()
}

pub fn read_saved(file: &Path) -> io::Result<Vec<u8>> {
    let text = local_storage()?.get_item(&file.to_string_lossy()).map_err(refusal)?;
    text.map(String::into_bytes).ok_or(ErrorKind::NotFound.into())
}

pub fn write_saved(file: &Path, text: &[u8]) -> io::Result<()> {
    local_storage()?.set_item(&file.to_string_lossy(), &String::from_utf8_lossy(text)).map_err(refusal)
}

pub fn is_taken(file: &Path) -> bool {
    read_saved(file).is_ok()
}

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    write_saved(to, &read_saved(from)?)?;
    local_storage()?.remove_item(&from.to_string_lossy()).map_err(refusal)
}

fn local_storage() -> io::Result<web_sys::Storage> {
    let storage = web_sys::window().and_then(|window| window.local_storage().ok()?);
    storage.ok_or(ErrorKind::PermissionDenied.into())
}

fn refusal(error: JsValue) -> io::Error {
    let is_full = error.dyn_ref::<web_sys::DomException>().is_some_and(|error| error.name() == "QuotaExceededError");
    if is_full { ErrorKind::QuotaExceeded } else { ErrorKind::PermissionDenied }.into()
}
