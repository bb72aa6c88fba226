identify = Bestimmen
identify-title = Was ist das?
identify-board = Spielfeld bestimmen
identify-selection = Auswahl bestimmen
identify-stop = Suche abbrechen
identify-copy = Den apgcode kopieren
identify-searching = Blick voraus: { $count } von höchstens { $limit } Generationen
identify-about-board = Für die Zellen der Generation { $generation }, auf der unbegrenzten Ebene.
identify-about-selection = Für die Auswahl in Generation { $generation }, allein auf der unbegrenzten Ebene.
identify-nothing = Es gibt keine Zellen zu bestimmen.

## Überschriften

identify-still-life = Stillleben
identify-oscillator = Oszillator mit Periode { $period }
identify-spaceship = Raumschiff, { $speed }
identify-dies = Stirbt in Generation { $generation } aus
identify-stabilises = Wird in Generation { $generation } stabil
identify-unknown = Unbekannt: { $reason }
identify-no-end = Bis zur Grenze von { $count } Generationen wiederholt es sich nicht und wird nicht stabil.
identify-grows = Nach { $count } Generationen wächst es noch gleichmäßig, wie eine Kanone oder ein Puffer.
identify-too-many = In Generation { $generation } überschreitet es die Grenze von { $limit } Zellen.
identify-too-large = In Generation { $generation } sprengt es die Grenze von { $limit } Zellen oder den Speicher.

## Angaben

identify-name = Name
identify-period = Periode
identify-shift = Versatz
identify-apgcode = apgcode
identify-ash = Es bleibt
identify-escaping = Es entkommt
identify-value = { $value }
identify-offset = ({ $x } | { $y })
identify-orthogonal = { $speed } orthogonal
identify-diagonal = { $speed } diagonal
identify-oblique = { $speed } schräg
identify-ash-period = { $period ->
    [one] Stillleben
   *[other] Asche mit Periode { $period }
}
identify-ships = { $count } × { $kind }, { $speed }
identify-some-ship = Raumschiff
