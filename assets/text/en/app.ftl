game-life = Life
game-hanoi = Hanoi
side-panel = Side panel
key-list = Keys
key-list-scale = Scale everything
close = Close
dismiss = Dismiss
theme-dark = Dark theme
theme-light = Light theme
other-language = Auf Deutsch umschalten
action-with-key = { $action } ({ $key })
two-messages = { $first } { $second }

backend-fallback = A start with { $failed } has failed, so celltower draws with { $used }. A newer graphics driver may help.
backend-retry = Try { $failed } next time
backend-retried = The next start tries it again.
no-adapter-title = celltower needs a graphics driver
no-adapter =
    No graphics adapter could be opened. Install your graphics card’s Vulkan, Metal, DirectX 12 or OpenGL driver, and start celltower again.

    On Debian or Ubuntu this command does it, and works without a graphics card too:

    sudo apt install mesa-vulkan-drivers

## Keys, as they are printed on a keyboard

key-ctrl = Ctrl
key-shift = Shift
key-space = Space
key-delete = Del
key-backspace = Backspace
key-home = Home
key-end = End
key-enter = Enter
key-page-up = Page Up
key-page-down = Page Down

## Saved data

store-damaged = { $file } was damaged, so its part starts afresh. The old file is kept as { $kept }.
store-newer = { $file } comes from a newer celltower and is left alone. Update celltower to use it and to save changes.
store-inaccessible = Changes are not being saved in { $file }: { $cause }
store-denied = Access is denied. Check its permissions.
store-full = The disk is full. Make some room.
store-blocked = Another file or folder is in the way. Move it.
store-failed = The system reported a fault. Check the disk.
