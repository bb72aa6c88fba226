## Reading

unreadable = { $name }: { $cause }
unreadable-line = { $name }, Zeile { $line }: { $cause }
unreadable-gzip = Die gzip-Daten sind beschädigt oder abgeschnitten.
unreadable-empty = Die Datei ist leer.
unreadable-web-page = Das ist eine Webseite (HTML), kein Muster. Laden Sie die Musterdatei selbst herunter oder kopieren Sie den Text des Musters.
unreadable-binary = Das ist keine Textdatei, sie enthält also kein Muster.
unreadable-format = Das Format { $format } wird nicht unterstützt.
unreadable-preamble = Kein Muster in den ersten { $limit } MiB gefunden. Weiter wird nicht gesucht.
unreadable-no-pattern = Kein Muster gefunden. Möglich sind RLE, Plaintext, Life 1.05 und 1.06, Macrocell, MCell und apgcode.
unreadable-script = Das ist ein { $language }-Skript, kein Muster. Führen Sie es in Golly aus und speichern Sie das Ergebnis.
unreadable-game = Das MCell-Spiel „{ $game }“ wird nicht unterstützt, nur Life und Generations.
unreadable-board = „{ $text }“ ist keine Feldgröße. Man schreibt sie wie 300x200.
unreadable-cut-off = Das Muster ist abgeschnitten.
unreadable-grid = Die Feldangabe „{ $text }“ ist unverständlich. Einen Torus schreibt man :T30,20 und tote Ränder :P30,20.
unreadable-position = „{ $text }“ ist keine Position. Erwartet werden zwei ganze Zahlen.
unreadable-generation = „{ $text }“ ist keine Generation. Erwartet wird eine ganze Zahl ab 0 mit höchstens { $limit } Stellen.
unreadable-character = Unerwartetes Zeichen „{ $character }“.
unreadable-zero-count = Eine Folge von Zellen hat die Länge 0.
unreadable-state = Eine Zelle hat den Zustand { $state }, den es in der Regel nicht gibt.
unreadable-boundary-cell = Eine Zelle hat den LifeHistory-Zustand 6 (F) und kann nie geboren werden. Das wird nicht unterstützt.
unreadable-blanks = Es ist unklar, ob Leerzeichen hier für tote Zellen stehen. Schreiben Sie tote Zellen als Punkte.
unreadable-node = Ein Macrocell-Knoten besteht aus 8×8 Zellen oder aus einer Ebene und vier Kindern.
unreadable-undefined-node = Knoten { $node } wird benutzt, bevor er definiert ist.
unreadable-node-level = Knoten { $node } liegt nicht eine Ebene unter dem Knoten, der ihn benutzt.
unreadable-population = Der apgcode nennt die Population { $announced }, hat aber { $found }.
unreadable-file-size = Die Datei ist größer als die erlaubten { $limit } GiB.
unreadable-unpacked-size = Entpackt ist die Datei größer als die erlaubten { $limit } MiB. Entpacken Sie sie zuerst.
unreadable-cell-count = Das Muster hat mehr als die erlaubten { $limit } lebenden Zellen.
unreadable-memory = Das Muster braucht mehr Speicher als die Obergrenze von { $limit } MiB.
unreadable-too-far = Eine Anzahl oder Koordinate ist zu groß. Die Grenze liegt 2^60 Zellen vom Ursprung entfernt.

## Writing

unwritable = { $name } wurde nicht gespeichert. { $cause }
unwritable-extension = Der Name muss auf .rle, .mc, .cells oder .txt enden, für gzip gefolgt von .gz.
unwritable-states = Plaintext kennt nur lebende und tote Zellen, und dieses Muster hat sterbende. Nehmen Sie .rle.
unwritable-plaintext = Ein Muster von { $size } ist zu groß für Plaintext, das nur bis { $limit } reicht. Nehmen Sie .rle.
unwritable-no-folder = Den Ordner gibt es nicht.

## What the operating system refuses

system-no-file = Die Datei gibt es nicht.
system-no-permission = Die Berechtigung fehlt.
system-is-folder = Das ist ein Ordner.
system-disk-full = Der Datenträger ist voll.
system-other = Das System meldet: { $detail }

## Rules and grids

refused-rule-nine = Die Regel „{ $rule }“ zählt 9 Nachbarn, aber eine Zelle hat nur 8.
refused-rule-hexagonal = Die Regel „{ $rule }“ gilt für eine sechseckige Nachbarschaft, die nicht unterstützt wird.
refused-rule-von-neumann = Die Regel „{ $rule }“ gilt für die Von-Neumann-Nachbarschaft, die nicht unterstützt wird.
refused-rule-states = Die Regel „{ $rule }“ hat zu wenige oder zu viele Zustände. Eine Generations-Regel hat 2 bis 256.
refused-rule-letter = Die Regel „{ $rule }“ hat einen Buchstaben, den es zu seiner Zahl nicht gibt. Zu 1 und 7 gehören ce, zu 2 und 6 aceikn, zu 3 und 5 auch jqry und zu 4 auch twz.
refused-rule-larger-than-life = „{ $rule }“ ist eine Larger-than-Life-Regel und wird nicht unterstützt.
refused-rule-with-board = Die Regel „{ $rule }“ nennt auch ein Feld. Lassen Sie den Doppelpunkt und den Rest weg; Größe und Ränder stehen im Reiter „Feld“.
refused-rule-unknown = Die Regel „{ $rule }“ ist weder in B/S-Schreibweise wie B3/S23 noch ein bekannter Name. Regeltabellen werden nicht unterstützt.
refused-grid = Das Feld „{ $text }“ ist { $grid }. Das wird nicht unterstützt.
refused-grid-shift = ein Torus mit Versatz
refused-grid-tube = ein endloser Schlauch oder Streifen (eine Seite ist 0)
refused-grid-klein-bottle = eine Kleinsche Flasche
refused-grid-cross-surface = eine Kreuzhaube
refused-grid-sphere = eine Kugel
