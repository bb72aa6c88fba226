## Der Turm der Priester

schedule-made = Bisherige Züge
schedule-left = Verbleibende Züge
schedule-ends-at = Fertig am
schedule-ended-at = Fertig seit
schedule-ends-in = Fertig im Jahr
schedule-date = { $date }
schedule-year = { $year }
schedule-story = Die Priester begannen am { $since } und ziehen einmal pro Sekunde.
schedule-story-ended = Die Priester begannen am { $since } und zogen einmal pro Sekunde. Die Welt steht noch.
schedule-next-disc = Zeit bis zum ersten Zug von Scheibe { $disc }: { $span }.

## Bildschirmfotos

screenshot = Bildschirmfoto speichern
screenshot-saved = Das Bildschirmfoto ist als { $file } gespeichert.
screenshot-failed = Das Bildschirmfoto ließ sich nicht als { $file } speichern: { $cause }
screenshot-not-taken = Das Bildschirmfoto ließ sich nicht aufnehmen: { $cause }
