rule-life = Conways Original: Chaos, das sich zu Stillleben, Oszillatoren und Gleitern beruhigt.
rule-highlife = Fast wie Life, aber ein kleines Muster kopiert sich selbst.
rule-seeds = Jede Zelle stirbt sofort, und doch explodiert fast jede Zeichnung.
rule-maze = Wächst nach außen und erstarrt zu einem Labyrinth.
rule-mazectric = Ein Labyrinth mit längeren, geraderen Gängen.
rule-day-and-night = Lebende und tote Gebiete verhalten sich gleich. Probieren Sie 50 % Dichte.
rule-life-without-death = Nichts stirbt je, und aus dem wachsenden Fleck schießen Leitern.
rule-replicator = Aus jeder Zeichnung werden viele Kopien ihrer selbst.
rule-diamoeba = Große Rauten mit unruhigen Rändern. Probieren Sie 50 % Dichte.
rule-2x2 = Muster aus 2×2-Blöcken bestehen für immer aus solchen.
rule-morley = Beruhigt sich schnell und ist reich an langsamen Raumschiffen.
rule-anneal = Eine Mehrheitswahl, die Rauschen zu Tropfen glättet. Probieren Sie 50 % Dichte.
rule-coral = Wächst langsam zu einer korallenartigen Struktur.
rule-34-life = Größere Zeichnungen kochen über und kommen nie zur Ruhe.
rule-brians-brain = Zellen feuern einmal und ruhen dann, wie Nerven. Überall schwärmen Raumschiffe.
rule-star-wars = Schiffe fliegen mit Lichtgeschwindigkeit zwischen Festungen, die sie bauen und zerstören.
rule-frogs = Rastlose Klumpen, die umherhüpfen.
rule-lava = Zwischen Wänden aus fester Kruste glüht die Schmelze.
rule-fireworks = Wenige Zellen zerplatzen zu Funkenregen. Probieren Sie 1 % Dichte.
rule-bloomerang = Weiche, langsam pulsierende Blüten. Probieren Sie 50 % Dichte.
rule-tlife = Life mit zwei kleinen Ausnahmen, in dem das T aus vier Zellen fliegt.
rule-just-friends = Zwei Nachbarn sorgen für eine Geburt, wenn sie nicht Seite an Seite liegen.

family-life-like = Wie Life
family-life-like-about = Eine Zelle lebt oder ist tot, und es zählt nur, wie viele Nachbarn leben.
family-generations = Generations
family-generations-about = Eine Zelle, die nicht überlebt, verblasst über weitere Zustände. So lange ist sie kein Nachbar und verhindert Geburten.
family-isotropic = Isotrop
family-isotropic-about = Es zählt, wo die Nachbarn liegen. Jede Anordnung hat einen Buchstaben und gilt auch gedreht oder gespiegelt.
rule-states = Zustände
rule-states-field = Zahl der Zustände
rule-fewer-states = Ein Zustand weniger
rule-more-states = Ein Zustand mehr
rule-bad-states = Nicht übernommen: Eine Regel hat 2 bis 256 Zustände.
rule-states-for-ages = Unter einer Generations-Regel zeigen die Farben statt des Alters, wie weit eine Zelle verblasst ist.
rule-birth = Geburt
rule-survival = Überleben
legend-alive = lebend
legend-almost-dead = sterbend
explain-arranged = { $neighbours } in der Anordnung { $shape }
explain-dying = Diese Zelle liegt im Sterben, ist also kein Nachbar und kann nicht geboren werden. { $count ->
    [one] In der nächsten Generation ist sie tot.
   *[other] In { $count } Generationen ist sie tot.
}
