## The priests' tower

vigil-made = Moves made
vigil-left = Moves to go
vigil-ends-at = They finish on
vigil-ended-at = They finished on
vigil-ends-in = They finish in the year
vigil-date = { $date }
vigil-year = { $year }
vigil-story = The priests began on { $since }, and make a move every second.
vigil-story-ended = The priests began on { $since }, and made a move every second. The world is still here.
vigil-next-disc = Time until disc { $disc } first moves: { $span }.

## Screenshots

screenshot = Save a screenshot
screenshot-saved = The screenshot is saved as { $file }.
screenshot-failed = The screenshot could not be saved as { $file }: { $cause }
screenshot-not-taken = The screenshot could not be taken: { $cause }
