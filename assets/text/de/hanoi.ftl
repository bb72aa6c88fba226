## Actions

hanoi-left = Stab links wählen
hanoi-right = Stab rechts wählen
hanoi-lift = Scheibe anheben
hanoi-drop = Scheibe ablegen
hanoi-peg-a = Von A nehmen, auf A legen
hanoi-peg-b = Von B nehmen, auf B legen
hanoi-peg-c = Von C nehmen, auf C legen
hanoi-cancel = Scheibe zurücklegen
hanoi-hint = Tipp
hanoi-move = Zug
hanoi-solve = Lösen
hanoi-list = Lösung auflisten
hanoi-undo = Rückgängig
hanoi-redo = Wiederholen
hanoi-first = Zum Anfang
hanoi-last = Zum letzten Zug
hanoi-play = Abspielen oder anhalten
hanoi-faster = Schneller
hanoi-slower = Langsamer
hanoi-reset = Neu beginnen
hanoi-more = Mehr Scheiben
hanoi-fewer = Weniger Scheiben
hanoi-scramble = Zufallsstart
hanoi-arrange = Von Hand aufbauen
hanoi-restore = Zur vorigen Partie
hanoi-continue = Eine Scheibe mehr
hanoi-focus = Fokusmodus
hanoi-camera = Von vorn ansehen

## Figures

hanoi-discs = Scheiben
hanoi-disc-count = { $count ->
    [one] 1 Scheibe
   *[other] { $count } Scheiben
}
hanoi-minimum = Minimum
hanoi-moves = Züge
hanoi-time = Zeit
hanoi-efficiency = Effizienz
hanoi-percent = { $value } %
hanoi-shortest-path = Kürzester Weg
hanoi-on-path = Auf Kurs
hanoi-off-path = { $count ->
    [one] +1 Zug
   *[other] +{ $count } Züge
}

## Timeline

hanoi-timeline = Zeitleiste
hanoi-speed = Tempo
hanoi-speed-unit = 1× ist ein Zug pro Sekunde.
hanoi-move-of = Zug { $made } von { $length }
hanoi-move-name = Zug { $number }: Scheibe { $disc } von { $from } nach { $to }
hanoi-no-moves = Hier erscheinen Ihre Züge. Ein Klick führt zu jedem zurück.
hanoi-go-to = Gehe zu Zug …
hanoi-first-detour = Zug { $number } verließ den kürzesten Weg
hanoi-before-detour = Zur Stellung davor gehen

## Setting up

hanoi-setup = Aufbau
hanoi-tower = Ganzer Turm
hanoi-letters = Aus Buchstaben
hanoi-start = Start
hanoi-goal = Ziel
hanoi-usual-goal = Alle auf dem letzten Stab
hanoi-letters-note = Ein Stabbuchstabe je Scheibe, die größte zuerst. Bei ABB liegt Scheibe 3 auf A, und 2 und 1 liegen auf B.
hanoi-use-letters = Stellung übernehmen

## Results

hanoi-perfect = Perfekt!
hanoi-solved = Gelöst
hanoi-result-minimum = { $made ->
    [one] Ein Zug. Kürzer geht es nicht.
   *[other] { $made } Züge. Kürzer geht es nicht.
}
hanoi-result-above = { $made } Züge, { $excess } mehr als das Minimum von { $minimum }.
hanoi-new-record = Neuer Rekord für { hanoi-disc-count }.
hanoi-helped = Partien mit Hilfe zählen nicht als Rekord.
hanoi-records = Rekorde
hanoi-records-note = Ein Rekord gilt, wenn ein ganzer Turm ohne Hilfe vom ersten auf den letzten Stab wandert. Weniger Züge gewinnen, bei Gleichstand zählt die Zeit.

## Signs and advice

hanoi-too-large = Zu groß
hanoi-hint-sign = Scheibe { $disc } → { $to }
hanoi-advice-tower = Alle Scheiben sollen nach { $peg }: Ziehen Sie eine, oder klicken Sie zwei Stäbe an.
hanoi-advice-position = Erreichen Sie Zug um Zug die Stellung { $goal }.
hanoi-advice-holding = Wählen Sie einen Stab für Scheibe { $disc }. Esc legt sie zurück.
hanoi-advice-hint = Eine kürzeste Lösung zieht Scheibe { $disc } von { $from } nach { $to }.
hanoi-advice-arranging = Ziehen Sie beliebige Scheiben auf einen Stab, oder klicken Sie sie weiter. Esc beendet den Aufbau.
hanoi-advice-playing = Greifen Sie jederzeit eine Scheibe, um zu übernehmen.
hanoi-advice-earlier = Spielen Sie die nächsten Züge ab, oder ziehen Sie von hier aus selbst weiter.
hanoi-advice-solved = Gelöst. Spielen Sie die Partie ab, oder nehmen Sie eine Scheibe mehr.
hanoi-advice-trivial = Diese Stellung ist schon das Ziel. Bauen Sie eine andere auf.

## Messages

hanoi-bring-back = Zurückholen
hanoi-replaced = Eine neue Partie hat die angefangene ersetzt.
hanoi-dropped = Das Weiterspielen hat eine Folge von { $count } späteren Zügen ersetzt.
hanoi-refusal-empty = Stab { $peg } ist leer. Wählen Sie einen Stab mit einer Scheibe.
hanoi-refusal-larger = Scheibe { $disc } darf nicht auf die kleinere { $onto }. Wählen Sie einen anderen Stab.
hanoi-refusal-route = Von jenem Stab führt kein Zug zu diesem.
hanoi-error-count = Ein Spiel hat 1 bis { $most } Scheiben, nicht { $count }.
hanoi-error-letter = „{ $letter }“ an Stelle { $place } ist kein Stab. Erlaubt sind A bis { $last }.
hanoi-error-mismatch = Start und Ziel brauchen gleich viele Scheiben, haben aber { $start } und { $goal }.
hanoi-error-move = Einen Zug „{ $typed }“ gibt es nicht. Geben Sie eine Zahl von 0 bis { $length } ein.

## The command line

hanoi-disc-word = Scheibe
