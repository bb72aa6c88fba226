identify = Identify
identify-title = What is it?
identify-board = Identify the board
identify-selection = Identify the selection
identify-stop = Stop looking
identify-copy = Copy the apgcode
identify-searching = Looking ahead: { $count } of at most { $limit } generations
identify-about-board = For the cells of generation { $generation }, on the unbounded plane.
identify-about-selection = For the selection in generation { $generation }, alone on the unbounded plane.
identify-nothing = There are no cells to identify.

## Headlines

identify-still-life = Still life
identify-oscillator = Oscillator with period { $period }
identify-spaceship = Spaceship, { $speed }
identify-dies = Dies out in generation { $generation }
identify-stabilises = Stabilises in generation { $generation }
identify-unknown = Not known: { $reason }
identify-no-end = it neither repeats nor stabilises within the limit of { $count } generations.
identify-grows = after { $count } generations it still grows steadily, as a gun or a puffer does.
identify-too-many = in generation { $generation } it has more than the limit of { $limit } cells.
identify-too-large = in generation { $generation } it exceeds the limit of { $limit } cells, or the memory.

## Facts

identify-name = Name
identify-period = Period
identify-shift = Moves by
identify-apgcode = apgcode
identify-ash = Staying
identify-escaping = Escaping
identify-value = { $value }
identify-offset = ({ $x }, { $y })
identify-orthogonal = { $speed } orthogonal
identify-diagonal = { $speed } diagonal
identify-oblique = { $speed } oblique
identify-ash-period = { $period ->
    [one] Still lifes
   *[other] Ash with period { $period }
}
identify-ships = { $count } × { $kind }, { $speed }
identify-some-ship = Spaceship
