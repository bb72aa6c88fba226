rule-life = Conway’s own: chaos that settles into still lifes, oscillators and gliders.
rule-highlife = Much like Life, but a small pattern copies itself.
rule-seeds = Every cell dies at once, yet almost any drawing explodes.
rule-maze = Grows outwards and freezes into a maze.
rule-mazectric = A maze with longer, straighter corridors.
rule-day-and-night = Live and dead regions behave alike. Try a 50% fill.
rule-life-without-death = Nothing ever dies, and ladders shoot out of the spreading blot.
rule-replicator = Any drawing turns into many copies of itself.
rule-diamoeba = Large diamonds with restless borders. Try a 50% fill.
rule-2x2 = Patterns made of 2×2 blocks stay made of them.
rule-morley = Settles quickly, and is rich in slow spaceships.
rule-anneal = A majority vote that smooths noise into blobs. Try a 50% fill.
rule-coral = Grows slowly into a texture like coral.
rule-34-life = Larger drawings boil over and never settle.
rule-brians-brain = Cells fire once and then rest, like nerves. Spaceships swarm everywhere.
rule-star-wars = Ships fly at the speed of light between fortresses that they build and wreck.
rule-frogs = Restless clumps that hop about.
rule-lava = Molten pools glow between walls of solid crust.
rule-fireworks = A few cells burst into showers of sparks. Try a 1% fill.
rule-bloomerang = Soft, slowly pulsing blooms. Try a 50% fill.
rule-tlife = Life with two small exceptions, in which the T of four cells flies.
rule-just-friends = Two neighbours give birth, unless they touch side by side.

family-life-like = Life-like
family-life-like-about = A cell is alive or dead, and only the number of its live neighbours matters.
family-generations = Generations
family-generations-about = A cell that does not survive fades through further states. Until it is gone, it is no neighbour and blocks births.
family-isotropic = Isotropic
family-isotropic-about = It matters where the neighbours lie. Each arrangement has a letter, and holds turned or mirrored too.
rule-states = States
rule-states-field = Number of states
rule-fewer-states = One state fewer
rule-more-states = One state more
rule-bad-states = Not taken: a rule has 2 to 256 states.
rule-states-for-ages = Under a Generations rule, colours show how far a cell has faded instead of its age.
rule-birth = Birth
rule-survival = Survival
legend-alive = alive
legend-almost-dead = dying
explain-arranged = { $neighbours } in the arrangement { $shape }
explain-dying = This cell is dying, so it is no neighbour and cannot be born. { $count ->
    [one] In the next generation it is dead.
   *[other] In { $count } generations it is dead.
}
