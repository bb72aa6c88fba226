## Actions

hanoi-left = Choose the peg to the left
hanoi-right = Choose the peg to the right
hanoi-lift = Lift the disc
hanoi-drop = Drop the disc
hanoi-peg-a = Lift from or drop on A
hanoi-peg-b = Lift from or drop on B
hanoi-peg-c = Lift from or drop on C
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
hanoi-scramble = Random start
hanoi-arrange = Set up by hand
hanoi-restore = Back to the previous game
hanoi-continue = One more disc
hanoi-focus = Focus mode
hanoi-camera = View from the front

## Figures

hanoi-discs = Discs
hanoi-disc-count = { $count ->
    [one] 1 disc
   *[other] { $count } discs
}
hanoi-minimum = Minimum
hanoi-moves = Moves
hanoi-time = Time
hanoi-efficiency = Efficiency
hanoi-percent = { $value }%
hanoi-shortest-path = Shortest path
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
hanoi-before-detour = Go to the position before it

## Setting up

hanoi-setup = Set up
hanoi-tower = Whole tower
hanoi-letters = From letters
hanoi-start = Start
hanoi-goal = Goal
hanoi-usual-goal = All on the last peg
hanoi-letters-note = One peg letter per disc, largest disc first. ABB has disc 3 on A, and discs 2 and 1 on B.
hanoi-use-letters = Use this position

## Results

hanoi-perfect = Perfect!
hanoi-solved = Solved
hanoi-result-minimum = { $made ->
    [one] One move. It cannot be done in fewer.
   *[other] { $made } moves. It cannot be done in fewer.
}
hanoi-result-above = { $made } moves, { $excess } more than the minimum of { $minimum }.
hanoi-new-record = A new record for { hanoi-disc-count }.
hanoi-helped = Games with help set no record.
hanoi-records = Records
hanoi-records-note = Move a whole tower from the first peg to the last without help to set a record. Fewer moves win, and time breaks a tie.

## Signs and advice

hanoi-too-large = Too large
hanoi-hint-sign = Disc { $disc } → { $to }
hanoi-advice-tower = Move all discs to { $peg }. Drag a disc, or click one peg and then another.
hanoi-advice-position = Reach the position { $goal }, one disc at a time.
hanoi-advice-holding = Choose a peg for disc { $disc }. Esc puts it back.
hanoi-advice-hint = A shortest solution moves disc { $disc } from { $from } to { $to }.
hanoi-advice-arranging = Drag any disc to any peg, or click it to send it to the next. Esc ends setting up.
hanoi-advice-playing = Pick up a disc at any moment to take over.
hanoi-advice-earlier = Replay the moves ahead, or move a disc to play on from here.
hanoi-advice-solved = Solved. Replay the game, or try one more disc.
hanoi-advice-trivial = This position is the goal already. Set up another one.

## Messages

hanoi-bring-back = Bring it back
hanoi-replaced = A new game has replaced the unfinished one.
hanoi-dropped = Playing on from here has replaced a line of { $count } later moves.
hanoi-refusal-empty = Peg { $peg } is empty. Choose a peg that holds a disc.
hanoi-refusal-larger = Disc { $disc } may not lie on the smaller disc { $onto }. Choose another peg.
hanoi-refusal-route = No move leads from that peg to this one.
hanoi-error-count = A puzzle has 1 to { $most } discs, not { $count }.
hanoi-error-letter = “{ $letter }” at place { $place } is not a peg. Use the letters A to { $last }.
hanoi-error-mismatch = The start and the goal need the same number of discs, but have { $start } and { $goal }.
hanoi-error-move = There is no move “{ $typed }”. Type a number from 0 to { $length }.

## The command line

hanoi-disc-word = disc
