game-life = Life
game-hanoi = Hanoi
side-panel = Seitenleiste
key-list = Tasten
key-list-scale = Alles größer oder kleiner
close = Schließen
dismiss = Ausblenden
theme-dark = Dunkles Design
theme-light = Helles Design
other-language = Switch to English
action-with-key = { $action } ({ $key })
two-messages = { $first } { $second }

backend-fallback = Ein Start mit { $failed } ist gescheitert, darum zeichnet celltower mit { $used }. Ein neuerer Grafiktreiber kann helfen.
backend-retry = Nächstes Mal { $failed } versuchen
backend-retried = Der nächste Start versucht es wieder.
no-adapter-title = celltower braucht einen Grafiktreiber
no-adapter =
    Es ließ sich kein Grafikadapter öffnen. Installieren Sie den Vulkan-, Metal-, DirectX-12- oder OpenGL-Treiber Ihrer Grafikkarte und starten Sie celltower neu.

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
key-page-up = Bild auf
key-page-down = Bild ab

## Saved data

store-damaged = { $file } war beschädigt, dieser Teil beginnt deshalb neu. Die alte Datei liegt unter { $kept }.
store-newer = { $file } stammt von einem neueren celltower und bleibt unberührt. Aktualisieren Sie celltower, um die Datei zu nutzen und Änderungen zu speichern.
store-inaccessible = Änderungen werden nicht in { $file } gespeichert: { $cause }
store-denied = Der Zugriff ist verweigert. Prüfen Sie die Rechte.
store-full = Der Datenträger ist voll. Schaffen Sie Platz.
store-blocked = Eine andere Datei oder ein Ordner ist im Weg. Bitte verschieben.
store-failed = Das System meldet einen Fehler. Prüfen Sie den Datenträger.
