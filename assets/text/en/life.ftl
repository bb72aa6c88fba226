life-run = Run or pause
life-step = One generation
life-fit = Fit to the window
life-generation = Generation
life-population = Population
life-hint = Drag to move the board, and scroll to zoom.
life-engine-failed = The board has stopped: { $cause }
