//! Asking for huge pages. Searches land all over the tables, and with small pages nearly each one misses the TLB.

/// Asks for huge pages for the vector's whole buffer. The system may ignore that.
#[cfg(target_os = "linux")]
pub fn prefer_huge<T>(items: &mut Vec<T>) {
    const PAGE: usize = 4 << 10;
    const WORTHWHILE: usize = 4 << 20;

    let (start, bytes) = (items.as_mut_ptr().cast::<libc::c_void>(), items.capacity() * size_of::<T>());
    if bytes >= WORTHWHILE {
        let lead = start.addr() % PAGE;
        // SAFETY: the range is the pages that the buffer lies on, and this advice changes none of their contents.
        unsafe { libc::madvise(start.wrapping_byte_sub(lead), lead + bytes, libc::MADV_HUGEPAGE) };
    }
}

#[cfg(not(target_os = "linux"))]
pub fn prefer_huge<T>(_: &mut Vec<T>) {}
