## The priests' tower

schedule-made = Moves made
schedule-left = Moves to go
schedule-ends-at = They finish on
schedule-ended-at = They finished on
schedule-ends-in = They finish in the year
schedule-date = { $date }
schedule-year = { $year }
schedule-story = The priests began on { $since }, and make a move every second.
schedule-story-ended = The priests began on { $since }, and made a move every second. The world is still here.
schedule-next-disc = Time until disc { $disc } first moves: { $span }.

## Screenshots

screenshot = Save a screenshot
screenshot-saved = The screenshot is saved as { $file }.
screenshot-failed = The screenshot could not be saved as { $file }: { $cause }
screenshot-not-taken = The screenshot could not be taken: { $cause }
