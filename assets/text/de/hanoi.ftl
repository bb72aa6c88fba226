## Actions

hanoi-left = Stab links wählen
hanoi-right = Stab rechts wählen
hanoi-lift = Scheibe anheben
hanoi-drop = Scheibe ablegen
hanoi-peg-a = Von A nehmen, auf A legen
hanoi-peg-b = Von B nehmen, auf B legen
hanoi-peg-c = Von C nehmen, auf C legen
hanoi-peg-d = Von D nehmen, auf D legen
hanoi-peg-e = Von E nehmen, auf E legen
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
hanoi-next-variant = Nächste Variante
hanoi-daily = Tagesrätsel
hanoi-scramble = Zufallsstart
hanoi-arrange = Von Hand aufbauen
hanoi-restore = Zur vorigen Partie
hanoi-continue = Eine Scheibe mehr
hanoi-continue-pair = Ein Paar mehr
hanoi-focus = Fokusmodus
hanoi-camera = Von vorn ansehen

## Variants

hanoi-variant = Variante
hanoi-variant-classic = Klassisch
hanoi-rule-classic = Drei Stäbe, und nie groß auf klein.
hanoi-variant-four-pegs = Vier Stäbe
hanoi-rule-four-pegs = Ein zweiter Hilfsstab verkürzt den Weg.
hanoi-variant-five-pegs = Fünf Stäbe
hanoi-rule-five-pegs = Drei Hilfsstäbe und ein noch kürzerer Weg.
hanoi-variant-cyclic = Zyklisch
hanoi-rule-cyclic = Nur im Kreis herum: A → B → C → A.
hanoi-variant-linear = Linear
hanoi-rule-linear = Scheiben ziehen nur zum Nachbarstab.
hanoi-variant-bicolor = Zwei Farben
hanoi-rule-bicolor = Nach Farben sortieren. Gleiche Größen dürfen aufeinander liegen.
hanoi-not-proved = Über { $most } Scheiben ist nicht bewiesen, dass der Weg des Lösers der kürzeste ist.
hanoi-not-proved-off-path = Über { $most } Scheiben sind Tipps nur auf dem Weg des Lösers nachweislich optimal.

## The daily puzzle

hanoi-daily-note = Das Rätsel vom { $day }. Ohne Hilfe gelöst, zählt es für Ihre Serie. { $streak }
hanoi-daily-helped = Das Rätsel vom { $day }. Mit Hilfe zählt es nicht; beginnen Sie neu. { $streak }
hanoi-daily-other = Das Rätsel vom { $day }, nicht das von heute. Das beginnen Sie mit „Tagesrätsel“. { $streak }
hanoi-daily-done = Sie haben das Rätsel vom { $day } gelöst. { $streak }
hanoi-daily-solved = Das Tagesrätsel ist gelöst. { $streak }
hanoi-no-streak = Noch keine Serie.
hanoi-streak-lapsed = Zurzeit läuft keine Serie. Das heutige Rätsel beginnt eine neue.
hanoi-streak = { $count ->
    [one] Serie: 1 Tag.
   *[other] Serie: { $count } Tage.
}

## Figures

hanoi-discs = Scheiben
hanoi-disc-count = { $count ->
    [one] 1 Scheibe
   *[other] { $count } Scheiben
}
hanoi-pairs = Paare
hanoi-pair-count = { $count ->
    [one] 1 Paar
   *[other] { $count } Paare
}
hanoi-disc-plain = { $size }
hanoi-disc-dark = { $size } (dunkel)
hanoi-disc-light = { $size } (hell)
hanoi-solver-needs = Der Löser braucht
hanoi-minimum = Minimum
hanoi-moves = Züge
hanoi-time = Zeit
hanoi-efficiency = Effizienz
hanoi-percent = { $value } %
hanoi-shortest-path = Kürzester Weg
hanoi-solver-path = Weg des Lösers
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
hanoi-first-solver-detour = Zug { $number } verließ den Weg des Lösers
hanoi-before-detour = Zur Stellung davor gehen

## Setting up

hanoi-setup = Aufbau
hanoi-tower = Ganzer Turm
hanoi-letters = Aus Buchstaben
hanoi-start = Start
hanoi-goal = Ziel
hanoi-usual-goal = Alle auf dem letzten Stab
hanoi-letters-note = Ein Stabbuchstabe je Scheibe, die größte zuerst. Bei ABB liegt Scheibe 3 auf A, und 2 und 1 liegen auf B.
hanoi-usual-colours = Hell auf A, dunkel auf B
hanoi-stacks-note = Jeder Stab von unten nach oben, mit d für dunkel und l für hell, dazwischen Schrägstriche: 2d,1l/2l,1d/
hanoi-use-letters = Stellung übernehmen

## Results

hanoi-perfect = Perfekt!
hanoi-solved = Gelöst
hanoi-solved-in = Gelöst. { $verdict }
hanoi-result-minimum = { $made ->
    [one] Ein Zug. Kürzer geht es nicht.
   *[other] { $made } Züge. Kürzer geht es nicht.
}
hanoi-result-above = { $made } Züge, { $excess } mehr als das Minimum von { $minimum }.
hanoi-new-record = Neuer Rekord für { $size }.
hanoi-new-random-record = Neuer Rekord für { $size } mit Zufallsstart.
hanoi-result-unproved = Züge: { $made }. Der Löser braucht { $minimum }; als Minimum bewiesen ist das nicht.
hanoi-helped = Partien mit Hilfe zählen nicht als Rekord.
hanoi-records = Rekorde
hanoi-random-records-note = Beim Zufallsstart gewinnt, wer am nächsten an dessen Minimum bleibt.
hanoi-records-note = Ein Rekord gilt, wenn der übliche Start ohne Hilfe gelöst wird. Weniger Züge gewinnen, bei Gleichstand zählt die Zeit.

## Signs and advice

hanoi-too-large = Zu groß
hanoi-wrong-way = Falsche Richtung
hanoi-too-far = Zu weit
hanoi-goal-light = Alle hellen
hanoi-goal-dark = Alle dunklen
hanoi-hint-sign = Scheibe { $disc } → { $to }
hanoi-advice-tower = Alle Scheiben sollen nach { $peg }: Ziehen Sie eine, oder klicken Sie zwei Stäbe an.
hanoi-advice-position = Erreichen Sie Zug um Zug die Stellung { $goal }.
hanoi-advice-holding = Wählen Sie einen Stab für Scheibe { $disc }. Esc legt sie zurück.
hanoi-advice-hint = Eine kürzeste Lösung zieht Scheibe { $disc } von { $from } nach { $to }.
hanoi-advice-unproved-hint = Der Löser zieht Scheibe { $disc } von { $from } nach { $to }. Dass sein Weg der kürzeste ist, ist nicht bewiesen.
hanoi-advice-colours = Die hellen Scheiben sollen nach A, die dunklen nach B: Ziehen Sie eine, oder klicken Sie zwei Stäbe an.
hanoi-advice-searching = Der Löser durchsucht alle { $count } Stellungen. Sie können schon spielen.
hanoi-advice-arranging = Ziehen Sie beliebige Scheiben auf einen Stab, oder klicken Sie sie weiter. Esc beendet den Aufbau.
hanoi-advice-playing = Greifen Sie jederzeit eine Scheibe, um zu übernehmen.
hanoi-advice-earlier = Spielen Sie die nächsten Züge ab, oder ziehen Sie von hier aus selbst weiter.
hanoi-advice-solved = Gelöst. Spielen Sie die Partie ab, oder nehmen Sie einen höheren Turm.
hanoi-advice-trivial = Diese Stellung ist schon das Ziel. Bauen Sie eine andere auf.

## Messages

hanoi-bring-back = Zurückholen
hanoi-replaced = Eine neue Partie hat die angefangene ersetzt.
hanoi-own-game-back = Ihre angefangene Partie ist wieder da.
hanoi-solver-plays = Es gibt keine Züge abzuspielen, also spielt der Löser. Diese Partie zählt nicht als Rekord.
hanoi-other-game-kept = Eine unfertige Partie aus einem anderen Tab oder Fenster wurde aufbewahrt.
hanoi-take-other = Öffnen
hanoi-other-games = Aus anderen Fenstern
hanoi-other-game = { $variant }, { $size }, bei Zug { $made }
hanoi-dropped = Das Weiterspielen hat eine Folge von { $count } späteren Zügen ersetzt.
hanoi-refusal-empty = Stab { $peg } ist leer. Wählen Sie einen Stab mit einer Scheibe.
hanoi-refusal-larger = Scheibe { $disc } darf nicht auf die kleinere { $onto } und liegt wieder an ihrem Platz.
hanoi-refusal-route = Von jenem Stab führt kein Zug zu diesem.
hanoi-refusal-ring = Scheiben folgen den Pfeilen: Von { $from } geht es nur nach { $next }.
hanoi-refusal-neighbours = { $from } und { $to } sind keine Nachbarn. Gehen Sie über B.
hanoi-error-count = Ein Spiel hat 1 bis { $most } Scheiben, nicht { $count }.
hanoi-error-letter = „{ $letter }“ an Stelle { $place } ist kein Stab. Erlaubt sind A bis { $last }.
hanoi-error-mismatch = Start und Ziel brauchen gleich viele Scheiben, haben aber { $start } und { $goal }.
hanoi-error-pairs = Ein zweifarbiges Spiel hat 1 bis { $most } Scheibenpaare, nicht { $count }.
hanoi-error-stacks = Nennen Sie 3 Stäbe zwischen Schrägstrichen, wie in 2d,1l/2l,1d/. Hier sind es { $count }.
hanoi-error-disc = An Stelle { $place } auf Stab { $peg } steht keine Scheibe. Schreiben Sie eine Größe und d oder l, etwa 2d.
hanoi-error-order = Auf Stab { $peg } liegt Scheibe { $disc } auf der kleineren { $onto }.
hanoi-error-unpaired = Größe { $size } braucht genau eine dunkle und eine helle Scheibe.
hanoi-error-cyclic-goal = Das Ziel eines zyklischen Spiels muss ein Turm sein.
hanoi-error-table = Auf { $pegs } Stäben endet die Suche bei { $most } Scheiben. Darüber muss das Ziel ein Turm sein.
hanoi-error-move = Einen Zug „{ $typed }“ gibt es nicht. Geben Sie eine Zahl von 0 bis { $length } ein.

## The command line

hanoi-note-unproved = auf fünf Stäben und über { $most } Scheiben ist dies die kürzeste bekannte Lösung, aber nicht als kürzeste bewiesen
hanoi-disc-word = Scheibe
