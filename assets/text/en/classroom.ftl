# The spaces inside formulas are no-break spaces.

## Tabs

lesson-counts-as-help = This view shows the way, so a game played beside it sets no record and keeps no streak.
lesson-none = Game
lesson-recursion = Recursion
lesson-iterative = Iterative
lesson-graph = Graph
lesson-listings = Listings
lesson-guide = Guide

## Where a view does not apply

obstacle-rules-title = This view is about the classic puzzle
obstacle-rules = It explains the game on three pegs, where a disc may go from any peg to any other. The game on the board has other rules.
obstacle-tower-title = This view needs a whole tower
obstacle-tower = It explains how a whole tower gets from one peg to another. The game on the board has another start or goal.
obstacle-detour-title = The game has left the recursive solution
obstacle-detour = Move { $number } is not the one that the recursion makes, so there is no call for this position. The graph shows where the game went instead.
obstacle-begin = Begin the classic tower with { $count ->
    [one] 1 disc
   *[other] { $count } discs
}
obstacle-back = Go back to before move { $number }

## Recursion

recursion-run = Run line by line, or pause
recursion-back = Step back
recursion-into = Step into
recursion-over = Step over
recursion-out = Step out
recursion-run-short = Run
recursion-back-short = Back
recursion-into-short = Into
recursion-over-short = Over
recursion-out-short = Out
recursion-stack = Call stack
recursion-tree = Call tree
recursion-call = { $call }: { $moves ->
    [one] 1 move
   *[other] { $moves } moves
}, after { $before } made
recursion-test = A new call: take { $discs ->
    [one] disc 1
   *[other] { $discs } discs
} from { $from } to { $to }. Since n is not 0, there is work to do.
recursion-test-zero = A new call, with n = 0. This is the base case.
recursion-return = With no discs there is nothing to do, so the call returns.
recursion-clear = First get { $smaller ->
    [one] disc 1
   *[other] the { $smaller } smaller discs
} out of the way, from { $from } to { $via }.
recursion-clear-none = Nothing lies on disc 1, so this call gets no discs.
recursion-cleared = That call has returned. The way is free for disc { $discs }.
recursion-move = Move { $made }: disc { $discs } goes from { $from } to { $to }.
recursion-rebuild = Now bring { $smaller ->
    [one] disc 1
   *[other] the { $smaller } smaller discs
} from { $via } to { $to }, on top of disc { $discs }.
recursion-rebuild-none = Nothing belongs on disc 1, so this call gets no discs.
recursion-rebuilt = { $discs ->
    [one] Disc 1 is
   *[other] The { $discs } discs are
} on { $to }. This call is done, and returns.
recursion-finished = The outermost call is done: the tower is on { $to } after { $made ->
    [one] 1 move.
   *[other] { $made } moves.
}

## Iterative

iterative-back = Back
iterative-apply = Apply the rule
iterative-next = Next is move { $number }
iterative-done = Solved with move { $number }
iterative-odd = Odd moves
iterative-even = Even moves
iterative-now = Now disc { $disc }: { $from } → { $to }
iterative-smallest = Move disc 1 one peg on. With an { $parity ->
    [even] even
   *[odd] odd
} number of discs its round is { $round }.
iterative-other = Leave disc 1 alone. Between the other two pegs there is just one legal move: make it.
iterative-binary = { $number } in binary
iterative-bit = The lowest 1 is in place { $disc } from the right: disc { $disc } moves.
iterative-ruler = The discs of moves { $first } to { $last }, like the marks on a ruler:
iterative-bar = Move { $number } takes disc { $disc }

## State graph

graph-name = The graph of positions
graph-title = { $count } positions
graph-shortest = Shortest path
graph-shortest-from-here = Shortest from here
graph-own = Your path
graph-here = You are here
graph-goal = Goal
graph-explanation = Each point is a position and each line a move. The corners are the whole towers, and only three moves of the largest disc join the three big triangles. Click a position to go there.
graph-part = Too many to draw: this is the triangle around the board's position, in which only the { $free } smallest discs move. The whole graph is made of copies of it. Click a position to go there.

## Listings

listing-copy = Copy
listing-copied = Copied
listing-hint = Click a line to see why it is there.
listing-run = Run it with 5 discs
listing-import = The parts of the standard library that the program uses.
listing-class = In this language the functions live in a class. They are static, because no object is needed.
listing-helper = What it means to move a disc is kept apart from the plan. A robot arm would need another version of this function only.
listing-print = Here a move is a line of output. The program stores no board, because the plan never has to look at one.
listing-signature = The promise: take the n smallest discs from src to dst, with via as the spare peg. Trust it for n − 1, and the body keeps it for n.
listing-test = The base case. Every call makes n smaller by one, so every chain of calls ends here.
listing-return = An empty tower is already where it should be.
listing-clear = Park the n − 1 smaller discs on the spare peg. For that job via is the target and dst the spare, so the two swap places.
listing-move = Disc n is uncovered, and no smaller disc is on dst. This is the only move that the call makes itself.
listing-rebuild = Bring the parked discs onto disc n. Now via is the source, and src is free to be the spare.
listing-main = Execution begins here when the file is run as a program.
listing-argument = The number of discs comes from the command line, and is 3 if none is given.
listing-parse = Turn that text into a number. Text without one gives 0, which the next line refuses.
listing-check = A negative n would move away from the base case with every call, until the stack overflows. 64 is the height of the legend's tower.
listing-refuse = Say what is expected on the error stream, and end with a status that means failure.
listing-count-python = The number of moves is 2ⁿ − 1. Python's integers grow as needed, so it is exact.
listing-count-java = 2ⁿ − 1 needs a BigInteger. A long has a sign and ends at 2⁶³ − 1, which is one disc short of 64.
listing-count-c = 2ⁿ − 1 is n ones in binary, so shift the other ones out. 1ULL << 64 would be undefined behaviour.
listing-count-cpp = { listing-count-c }
listing-count-csharp = 2ⁿ − 1 is n ones in binary, so shift the other ones out. 1UL << 64 would be 1, because only six bits of the distance count.
listing-count-javascript = 2ⁿ − 1 needs a BigInt. An ordinary number is a double, which rounds it from 54 discs on.
listing-count-rust = 2ⁿ − 1 is n ones in binary, so shift the other ones out. 1 << 64 would overflow a u64.
listing-announce = The count comes first: for a tall tower nobody will see the last move.
listing-start = The whole puzzle is one call: n discs from A to C, with B as the spare.
listing-overflow-title = Why 64 discs overflow Java's long
listing-overflow = 64 discs take 2⁶⁴ − 1 moves, which is 64 ones in binary. A long has 64 bits, but the first is its sign, so it ends at 2⁶³ − 1 and reads those ones as −1. The obvious (1L << 64) − 1 even gives 0, because Java takes the distance of a shift modulo 64. Neither raises an error, which is why the listing uses BigInteger.

## Guide

tutor-rules = Rules
tutor-strategy = Strategy
tutor-proof = Proof
tutor-cost = Cost
tutor-calculator = Calculator
tutor-story = Story
tutor-aim = Take the whole tower from A to C. There are three rules.
tutor-rule-one = 1. Move one disc at a time.
tutor-rule-top = 2. Take only the top disc of a peg.
tutor-rule-smaller = 3. Never lay a disc on a smaller one.
tutor-example-title = A worked example
tutor-example = Three discs take seven moves. The first three clear the way for disc 3, and the last three build on it.
tutor-start = Start
tutor-step = { $number }. Disc { $disc }: { $from } → { $to }
tutor-recursive-title = Think of the largest disc
tutor-recursive = It can go to C only when all the others wait on B. Getting them there is the same puzzle with one disc less, and so is bringing them back.
tutor-clear = 1. The rest to B
tutor-largest = 2. The largest to C
tutor-rebuild = 3. The rest to C
tutor-see-recursion = Watch the recursion
tutor-alternate-title = Or don't think at all
tutor-alternate = Move disc 1 on every other move, always the same way round: first to C if the number of discs is odd, and first to B if it is even. In between, make the only move that leaves it alone.
tutor-see-iterative = Follow the two rules
tutor-lost-title = If you are lost
tutor-lost = Find the largest disc that is not on C. It needs all smaller discs on the third peg, so that is their target. Ask the same of them, and go on until you reach a disc that is free to move. That move is the best one.
tutor-see-graph = Find yourself on the graph
tutor-claim-title = No solution beats 2ⁿ − 1 moves
tutor-claim = Let T(n) be the fewest moves that take n discs to another peg. We show this recurrence, as two inequalities, and then solve it.
tutor-enough-title = So many moves are enough
tutor-enough = Take the n − 1 smaller discs to the spare peg in T(n − 1) moves. The largest is never in their way, since any disc may lie on it. Move the largest, and bring the others onto it in another T(n − 1).
tutor-needed-title = So many moves are needed
tutor-needed = In any solution the largest disc moves at least once. Whenever it does, all the others form a tower on the third peg. So they have made at least T(n − 1) moves before its first move, and need at least T(n − 1) more after its last.
tutor-before-first = Before its first move
tutor-after-last = After its last move
tutor-induction-title = Solving the recurrence
tutor-induction = By induction on n. For no discs, T(0) = 0 = 2⁰ − 1. And if T(n − 1) = 2ⁿ⁻¹ − 1, then:
tutor-time-title = Time: O(2ⁿ)
tutor-time = A call does a fixed amount of work and, unless n is 0, makes two more calls. So each level of the call tree holds twice as many as the one above:
tutor-no-faster = No program that lists the moves can do better, since there are 2ⁿ − 1 to list. A computer that is a thousand times faster manages about ten more discs.
tutor-space-title = Space: O(n)
tutor-space = The tree never exists as a whole. The stack holds only the path to the running call, which is n + 1 frames at most: 65 for the tower of 64.
tutor-shortcut-title = One move is cheap
tutor-shortcut = To find move k, walk down the tree: it lies in the first half, in the middle or in the second half. That takes n steps at most, and is how the timeline jumps to any move of 64 discs at once.
tutor-lucas-title = Édouard Lucas, 1883
tutor-lucas = The French mathematician, known for his work on prime numbers and the Fibonacci sequence, sold the puzzle as a toy with eight discs. He credited it to “N. Claus de Siam”, an anagram of “Lucas d'Amiens”, after the town of his birth.
tutor-legend-title = The legend
tutor-legend = A story published in 1884 gave the toy an ancient past. In a temple in Benares, priests move 64 golden discs among three diamond needles, day and night. When they finish, the world will end. They need this many moves:
tutor-end = At one move a second, without a mistake, that is about { $span }, or some 42 times the age of the universe.
tutor-open-legend = Open the priests' tower

practice-title = Try it
practice-peg = Practice peg { $peg }
practice-reset = Practise again
practice-begin = Click a peg to lift its top disc.
practice-holding = Click the peg that disc { $disc } should go to.
practice-moved = Move { $moves }: disc { $disc } went from { $from } to { $to }.
practice-larger = Rule 3: disc { $disc } may not lie on the smaller disc { $onto }.
practice-empty = There is no disc on { $peg }. Try another peg.
practice-solved = Solved in { $moves } moves. The minimum is { $minimum }.

calculator-pace = { $count ->
    [one] 1 move
   *[other] { $count } moves
} a second
calculator-moves = { $count ->
    [one] 1 move
   *[other] { $count } moves
}
calculator-hint = Click a row to put that solution on the timeline.
calculator-open = Open the solution for { $count ->
    [one] 1 disc
   *[other] { $count } discs
}

span-nanoseconds = { $count ->
    [one] 1 nanosecond
   *[other] { $count } nanoseconds
}
span-microseconds = { $count ->
    [one] 1 microsecond
   *[other] { $count } microseconds
}
span-milliseconds = { $count ->
    [one] 1 millisecond
   *[other] { $count } milliseconds
}
span-seconds = { $count ->
    [one] 1 second
   *[other] { $count } seconds
}
span-minutes = { $count ->
    [one] 1 minute
   *[other] { $count } minutes
}
span-hours = { $count ->
    [one] 1 hour
   *[other] { $count } hours
}
span-days = { $count ->
    [one] 1 day
   *[other] { $count } days
}
span-years = { $count ->
    [one] 1 year
   *[other] { $count } years
}
span-million-years = { $count } million years
span-billion-years = { $count } billion years

## Worksheet

sheet-title = The Tower of Hanoi
sheet-key-title = The Tower of Hanoi: answers
sheet-footer = { $title }  ·  Sheet { $seed }  ·  Page { $page } of 2
sheet-name = Name
sheet-date = Date
sheet-rules = Move one disc at a time, take only the top disc of a peg, and never lay a disc on a smaller one. Disc 1 is the smallest.
sheet-move = Disc { $disc }: { $from } → { $to }
sheet-legal-title = 1. What is allowed?
sheet-legal = Tick every move that the rules allow in this position.
sheet-solve-title = 2. Three discs
sheet-solve = Take the tower from { $from } to { $to } in seven moves. For each, write down the disc and both pegs.
sheet-count-title = 3. Counting moves
sheet-count = T(n) is the fewest moves for a tower of n discs. Fill in the table, and find two formulas.
sheet-recurrence = With T(n − 1):  T(n) =
sheet-closed = With n alone:  T(n) =
sheet-best-title = 4. The best move
sheet-best = All discs are to go to C in as few moves as possible. Begin by thinking about the largest.
sheet-first-move = The first move:
sheet-fewest = The number of moves:
sheet-trace-title = 5. Follow the recursion
sheet-trace = This function is called as { $call }. Count that call too, and those with n = 0.
sheet-first-call = Its first call:
sheet-own-move = Its own move:
sheet-second-call = Its second call:
sheet-own-number = The number of its own move:
sheet-all-calls = Calls in all:
sheet-depth = Most calls on the stack at once:
sheet-draw-title = 6. Stop the film
sheet-draw = This tower goes from { $from } to { $to } by the shortest way. Draw the position after move { $made }.
sheet-binary-title = 7. Counting in binary
sheet-binary = Write the discs of exercise 2 beside the numbers 1 to 7 in binary, and look for a rule. Then use it on the shortest solution for { $discs } discs.
sheet-digits = { $number } in binary:
sheet-which-disc = Move { $number } takes disc:
sheet-proof-title = 8. Why nothing is shorter
sheet-proof = In any solution for n discs, the largest disc has to move at least once.
sheet-where = Where are the others when it does?
sheet-where-answer = All in one tower, on the third peg.
sheet-before = How many moves do they need?
sheet-before-answer = At least T(n − 1) before, and T(n − 1) after.
sheet-therefore = What follows for T(n)?
sheet-therefore-answer = T(n) ≥ 2·T(n − 1) + 1, so T(n) ≥ 2ⁿ − 1.
sheet-legend = How long do 64 discs take, at a move a second?
