## Actions

hanoi-left = Choose the peg to the left
hanoi-right = Choose the peg to the right
hanoi-lift = Lift the disc
hanoi-drop = Drop the disc
hanoi-peg-a = Lift from or drop on A
hanoi-peg-b = Lift from or drop on B
hanoi-peg-c = Lift from or drop on C
hanoi-peg-d = Lift from or drop on D
hanoi-peg-e = Lift from or drop on E
hanoi-cancel = Put the disc back
hanoi-hint = Hint
hanoi-move = Move
hanoi-solve = Auto-solve
hanoi-list = List the solution
hanoi-undo = Undo
hanoi-redo = Redo
hanoi-first = Go to the start
hanoi-last = Go to the last move
hanoi-play = Play or pause
hanoi-faster = Faster
hanoi-slower = Slower
hanoi-reset = Start again
hanoi-more = More discs
hanoi-fewer = Fewer discs
hanoi-next-variant = Next variant
hanoi-daily = Daily puzzle
hanoi-scramble = Random start
hanoi-arrange = Set up by hand
hanoi-restore = Back to the previous game
hanoi-continue = One more disc
hanoi-continue-pair = One more pair
hanoi-focus = Focus mode
hanoi-camera = View from the front

## Variants

hanoi-variant = Variant
hanoi-variant-classic = Classic
hanoi-rule-classic = Three pegs, and never large on small.
hanoi-variant-four-pegs = Four pegs
hanoi-rule-four-pegs = A second spare peg shortens the way.
hanoi-variant-five-pegs = Five pegs
hanoi-rule-five-pegs = Three spare pegs, and a shorter way still.
hanoi-variant-cyclic = Cyclic
hanoi-rule-cyclic = One way only: A → B → C → A.
hanoi-variant-linear = Linear
hanoi-rule-linear = Discs only go to a neighbouring peg.
hanoi-variant-bicolor = Two colours
hanoi-rule-bicolor = Sort by colour. Equal sizes may be stacked.
hanoi-not-proved = Above { $most } discs, the solver’s way is not proved to be the shortest.
hanoi-not-proved-off-path = Above { $most } discs, hints are proved shortest only while you keep to the solver’s path.

## The daily puzzle

hanoi-daily-note = The puzzle of { $day }. Solve it without help to keep your streak. { $streak }
hanoi-daily-helped = The puzzle of { $day }. With help it does not count, so start again. { $streak }
hanoi-daily-other = The puzzle of { $day }, which is not today’s. “Daily puzzle” begins that one. { $streak }
hanoi-daily-done = You have solved the puzzle of { $day }. { $streak }
hanoi-daily-solved = The daily puzzle is solved. { $streak }
hanoi-no-streak = No streak yet.
hanoi-streak-lapsed = No streak is running. Today’s puzzle begins a new one.
hanoi-streak = { $count ->
    [one] Streak: 1 day.
   *[other] Streak: { $count } days.
}

## Figures

hanoi-discs = Discs
hanoi-disc-count = { $count ->
    [one] 1 disc
   *[other] { $count } discs
}
hanoi-pairs = Pairs
hanoi-pair-count = { $count ->
    [one] 1 pair
   *[other] { $count } pairs
}
hanoi-disc-plain = { $size }
hanoi-disc-dark = { $size } (dark)
hanoi-disc-light = { $size } (light)
hanoi-solver-needs = The solver needs
hanoi-minimum = Minimum
hanoi-moves = Moves
hanoi-time = Time
hanoi-efficiency = Efficiency
hanoi-percent = { $value }%
hanoi-shortest-path = Shortest path
hanoi-solver-path = Solver’s path
hanoi-on-path = On track
hanoi-off-path = { $count ->
    [one] +1 move
   *[other] +{ $count } moves
}

## Timeline

hanoi-timeline = Timeline
hanoi-speed = Speed
hanoi-speed-unit = 1× is one move a second.
hanoi-move-of = Move { $made } of { $length }
hanoi-move-name = Move { $number }: disc { $disc } from { $from } to { $to }
hanoi-no-moves = Your moves will be listed here. Click one to go back to it.
hanoi-go-to = Go to move…
hanoi-first-detour = Move { $number } left the shortest path
hanoi-first-solver-detour = Move { $number } left the solver’s path
hanoi-before-detour = Go to the position before it

## Setting up

hanoi-setup = Set up
hanoi-tower = Whole tower
hanoi-letters = From letters
hanoi-start = Start
hanoi-goal = Goal
hanoi-usual-goal = All on the last peg
hanoi-letters-note = One peg letter per disc, largest disc first. ABB has disc 3 on A, and discs 2 and 1 on B.
hanoi-usual-colours = Light on A, dark on B
hanoi-stacks-note = Each peg from the bottom up, with d for dark and l for light, and a slash between pegs: 2d,1l/2l,1d/
hanoi-use-letters = Use this position

## Results

hanoi-perfect = Perfect!
hanoi-solved = Solved
hanoi-solved-in = Solved. { $verdict }
hanoi-result-minimum = { $made ->
    [one] One move. It cannot be done in fewer.
   *[other] { $made } moves. It cannot be done in fewer.
}
hanoi-result-above = { $made } moves, { $excess } more than the minimum of { $minimum }.
hanoi-new-record = A new record for { $size }.
hanoi-new-random-record = A new record for { $size } from a random start.
hanoi-result-unproved = Moves: { $made }. The solver needs { $minimum }, which is not proved to be the minimum.
hanoi-helped = Games with help set no record.
hanoi-records = Records
hanoi-random-records-note = From a random start, the fewest moves above its minimum win.
hanoi-records-note = Solve the usual start without help to set a record. Fewer moves win, and time breaks a tie.

## Signs and advice

hanoi-too-large = Too large
hanoi-wrong-way = Wrong way
hanoi-too-far = Too far
hanoi-goal-light = All light
hanoi-goal-dark = All dark
hanoi-hint-sign = Disc { $disc } → { $to }
hanoi-advice-tower = Move all discs to { $peg }. Drag a disc, or click one peg and then another.
hanoi-advice-position = Reach the position { $goal }, one disc at a time.
hanoi-advice-holding = Choose a peg for disc { $disc }. Esc puts it back.
hanoi-advice-hint = A shortest solution moves disc { $disc } from { $from } to { $to }.
hanoi-advice-unproved-hint = The solver moves disc { $disc } from { $from } to { $to }. Its way is not proved to be the shortest.
hanoi-advice-colours = Sort the light discs onto A and the dark ones onto B. Drag a disc, or click one peg and then another.
hanoi-advice-searching = The solver is searching all { $count } positions. You can play meanwhile.
hanoi-advice-arranging = Drag any disc to any peg, or click it to send it to the next. Esc ends setting up.
hanoi-advice-playing = Pick up a disc at any moment to take over.
hanoi-advice-earlier = Replay the moves ahead, or move a disc to play on from here.
hanoi-advice-solved = Solved. Replay the game, or try a taller tower.
hanoi-advice-trivial = This position is the goal already. Set up another one.

## Messages

hanoi-bring-back = Bring it back
hanoi-replaced = A new game has replaced the unfinished one.
hanoi-own-game-back = Your unfinished game is back.
hanoi-solver-plays = There are no moves to replay, so the solver plays. This game sets no record.
hanoi-other-game-kept = An unfinished game from another tab or window has been kept.
hanoi-take-other = Open it
hanoi-other-games = From other windows
hanoi-other-game = { $variant }, { $size }, at move { $made }
hanoi-dropped = Playing on from here has replaced a line of { $count } later moves.
hanoi-refusal-empty = Peg { $peg } is empty. Choose a peg that holds a disc.
hanoi-refusal-larger = Disc { $disc } may not lie on the smaller disc { $onto }, so it has gone back.
hanoi-refusal-route = No move leads from that peg to this one.
hanoi-refusal-ring = Discs follow the arrows: from { $from } they may only go to { $next }.
hanoi-refusal-neighbours = { $from } and { $to } are not neighbours. Go by way of B.
hanoi-error-count = A puzzle has 1 to { $most } discs, not { $count }.
hanoi-error-letter = “{ $letter }” at place { $place } is not a peg. Use the letters A to { $last }.
hanoi-error-mismatch = The start and the goal need the same number of discs, but have { $start } and { $goal }.
hanoi-error-pairs = A puzzle in two colours has 1 to { $most } pairs of discs, not { $count }.
hanoi-error-stacks = List 3 pegs between slashes, as in 2d,1l/2l,1d/. This lists { $count }.
hanoi-error-disc = Place { $place } on peg { $peg } is not a disc. Write a size and d or l, such as 2d.
hanoi-error-order = On peg { $peg }, disc { $disc } lies on the smaller disc { $onto }.
hanoi-error-unpaired = Size { $size } needs exactly one dark and one light disc.
hanoi-error-cyclic-goal = The goal of a cyclic puzzle must be a tower.
hanoi-error-table = On { $pegs } pegs the search ends at { $most } discs. With more, the goal must be a tower.
hanoi-error-move = There is no move “{ $typed }”. Type a number from 0 to { $length }.

## The command line

hanoi-note-unproved = on five pegs and above { $most } discs, this is the shortest solution known, but not proved shortest
hanoi-disc-word = disc
