## Der Turm der Priester

vigil-made = Bisherige Züge
vigil-left = Verbleibende Züge
vigil-ends-at = Fertig am
vigil-ended-at = Fertig seit
vigil-ends-in = Fertig im Jahr
vigil-date = { $date }
vigil-year = { $year }
vigil-story = Die Priester begannen am { $since } und ziehen einmal pro Sekunde.
vigil-story-ended = Die Priester begannen am { $since } und zogen einmal pro Sekunde. Die Welt steht noch.
vigil-next-disc = Zeit bis zum ersten Zug von Scheibe { $disc }: { $span }.

## Bildschirmfotos

screenshot = Bildschirmfoto speichern
screenshot-saved = Das Bildschirmfoto ist als { $file } gespeichert.
screenshot-failed = Das Bildschirmfoto ließ sich nicht als { $file } speichern: { $cause }
screenshot-not-taken = Das Bildschirmfoto ließ sich nicht aufnehmen: { $cause }
