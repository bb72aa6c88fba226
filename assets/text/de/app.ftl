game-life = Life
side-panel = Seitenleiste
key-list = Tasten
key-list-scale = Alles größer oder kleiner machen
close = Schließen
dismiss = Ausblenden
theme-dark = Dunkles Design
theme-light = Helles Design
other-language = Switch to English
action-with-key = { $action } ({ $key })

no-adapter-title = celltower braucht einen Grafiktreiber
no-adapter =
    Es ließ sich kein Grafikadapter öffnen. Installiere den Vulkan-, Metal-, DirectX-12- oder OpenGL-Treiber deiner Grafikkarte und starte celltower neu.

    Unter Debian und Ubuntu erledigt das dieser Befehl, auch ohne Grafikkarte:

    sudo apt install mesa-vulkan-drivers

## Keys, as they are printed on a keyboard

key-ctrl = Strg
key-shift = Umschalt
key-space = Leertaste
key-delete = Entf
key-backspace = Rücktaste
key-home = Pos1
key-end = Ende
key-enter = Eingabe
