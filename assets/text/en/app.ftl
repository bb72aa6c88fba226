game-life = Life
side-panel = Side panel
key-list = Keys
key-list-scale = Make everything larger or smaller
close = Close
dismiss = Dismiss
theme-dark = Dark theme
theme-light = Light theme
other-language = Auf Deutsch umschalten
action-with-key = { $action } ({ $key })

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
