- id: live-coding-page-ranges
  level: junior
  question: |-
    A print dialog shows the selected pages in short form. Write a function that takes a list of positive integers, in any order and possibly with repeats, and returns a string that lists them in ascending order, with each run of two or more consecutive pages written as `first-last`. Do not change the input. Use any language, and note the time complexity and the edge cases in comments.

    ```text
    [7, 1, 2, 3, 10, 9, 3] -> "1-3,7,9-10"
    []                     -> ""
    ```
  keyPoints:
    - Sorts a copy in numeric order, so 10 comes after 9 and the caller's list is unchanged.
    - Removes or skips repeated pages, so a repeat neither breaks a run nor appears twice.
    - Extends a run while the next page is one higher and emits every run, the last included, so no page is
      lost.
    - Writes a lone page without a dash and leaves no stray comma, so one page and an empty list both come out
      right.
    - States a complexity that matches the code, normally O(n log n) because sorting dominates.
  terms: [sort, O(n log n), duplicate, empty input]
  followUp: >-
    Now write the reverse: turn text that a person typed, such as `" 9-10, 1 - 3,2"`, into a sorted list of
    distinct pages, given the document's page count. Decide what to do with bad input.
  followUpPoints:
    - Splits on commas, ignores spaces around numbers and expands ranges with both ends included into a sorted
      list without repeats.
    - Gives a clear error for a part that is not a number or a range, and has a stated rule for a reversed
      range.
    - Checks the bounds before expanding, so `1-999999999` cannot exhaust memory.

- id: live-coding-top-tags
  level: junior
  question: |-
    A help desk wants its most common ticket tags. Write a function that takes a list of tickets, each a list of tags, and a number `k`, and returns up to `k` tags in lower case, ordered by how many tickets carry them, with ties in alphabetical order. Letter case does not matter, and a tag counts once for each ticket. Use any language, and note the complexity and the edge cases in comments.

    ```text
    [["Login", "bug", "login"], ["bug", "api"], ["API", "Bug"], ["ui"]], k = 3
      -> ["bug", "api", "login"]
    ```
  keyPoints:
    - Counts in a map in one pass over the tags, which avoids rescanning the tickets for each tag.
    - Lowers the case before removing repeats within a ticket, so "Login" and "login" on one ticket count
      once.
    - Orders by count descending and then by name ascending, so ties always come out the same way.
    - Returns what there is when `k` exceeds the number of tags, and an empty list for no tickets or a `k` of
      zero.
    - States a complexity that matches the code, such as O(n + d log d) for n tags of which d are distinct.
  terms: [hash map, set, comparator, tie-break]
  followUp:
    There are now 5 million distinct tags, their counts fit in memory, and `k` is 10. How do you pick the top
    ones without sorting them all?
  followUpPoints:
    - Keeps only the best `k` seen so far, for example in a heap with the weakest on top, or uses a selection
      algorithm.
    - Preserves the tie rule, so among equal counts the alphabetically later tag is dropped first.
    - States the new cost, such as O(d log k) for a heap over d distinct tags.

- id: live-coding-busiest-stretch
  level: junior
  question: |-
    A service records its number of requests for each minute. Write a function that takes that list and a length `k`, and returns the start index and the total of the `k` consecutive minutes with the most requests, choosing the earliest on a tie. The list may have a million entries and `k` may be 100,000, so it must run in linear time. Use any language, and note in comments the time and space complexity and what you do with an invalid `k`.

    ```text
    [2, 5, 1, 4, 4, 2], k = 3 -> start 1, total 10
    [0, 0], k = 2             -> start 0, total 0
    ```
  keyPoints:
    - Gets each total from the previous one or from prefix sums, so `k` values are not added again at every
      position.
    - Examines every start from 0 to n - k inclusive, so a peak at either end is found.
    - Replaces the best only on a strictly larger total, or has an equivalent rule, so the earliest stretch
      wins a tie.
    - Rejects a `k` below 1 or above the list's length with an error or an explicit empty result, because no
      such stretch exists.
    - States O(n) time and the space the code uses, which is O(1) for a running total or O(n) for prefix sums.
  terms: [sliding window, O(n), running sum]
  followUp:
    Now find the shortest run of consecutive minutes whose total is at least a given positive target, still in
    linear time. Would your method work if the values could be negative?
  followUpPoints:
    - Advances the right end to reach the target and then advances the left end while the total still reaches
      it, recording the shortest run.
    - Explains that the time is linear because each end only moves forward.
    - Says that negative values break this method, because extending a run no longer always keeps or raises
      its total.

- id: live-coding-undo-redo
  level: junior
  question: |-
    Write a small class that holds the text of a note, starting empty, with the methods `append(text)`, `undo()`, `redo()` and `read()`. Undo reverses the latest append that is still in effect, redo brings back the latest one undone, and a new append discards everything that could have been redone. Use any language, and note in comments what happens when there is nothing to undo or redo, and the time and memory that your design costs.

    ```text
    append("a"), append("bc"), undo(), read() -> "a"
    then redo(), read()                       -> "abc"
    then undo(), append("x"), redo(), read()  -> "ax"
    ```
  keyPoints:
    - Keeps the history in two stacks or in a list with a position, because edits are undone in the reverse of
      their order.
    - Makes undo remove one whole append and keep it for redo, so several undos and redos in a row restore the
      text exactly.
    - Clears the redo history on append, so an abandoned edit cannot come back.
    - Handles undo or redo with no history in a stated way that leaves the text unchanged.
    - States costs that match the code, including whether it stores each piece once or a full copy of the text
      for each edit.
  terms: [stack, LIFO, O(1), snapshot]
  followUp:
    Add `deleteLast(n)`, which must also be undoable, and keep only the latest 100 edits in the history. What
    changes?
  followUpPoints:
    - Records enough to reverse each kind of edit, including the characters that a delete really removed.
    - Handles an `n` larger than the text, so undo restores exactly what was there.
    - Drops the oldest history entry beyond 100 without losing its effect on the current text.

- id: live-coding-free-slots
  level: mid
  question: |-
    Write a function that takes the busy periods of several people as one unsorted list of `[start, end)` pairs in minutes, the start and end of the working day, and a positive minimum length. It returns, in order, every gap within the day that is at least that long and in which nobody is busy. Periods may overlap, contain each other or reach outside the day. Use any language, and note the complexity and the edge cases in comments.

    ```text
    busy [[600, 720], [500, 560], [630, 660], [740, 780]], day 540 to 1020, minimum 30
      -> [[560, 600], [780, 1020]]
    ```
  keyPoints:
    - Sorts the periods or their endpoints by time and walks them once, so no pair of periods has to be
      compared separately.
    - Tracks the furthest end so far or a count of open periods, so a period inside a longer one does not open
      a false gap.
    - Clips to the working day, so no gap starts before it or ends after it.
    - Includes the gaps before the first and after the last period, so an empty list yields the whole day if
      that is long enough.
    - Keeps a gap of exactly the minimum length and drops shorter ones, so periods that touch produce nothing.
    - States a complexity that matches the code, normally O(n log n) for the sort.
  terms: [merge, interval, O(n log n)]
  followUp:
    No time suits everyone, so now return the periods in which at most one person is busy. Each busy period
    comes with its person's id. How does the code change?
  followUpPoints:
    - Sweeps over start and end events in time order while counting how many people are busy.
    - Merges each person's own overlapping periods or counts by person, so a double-booked person counts once.
    - Handles all events at the same minute together, so no empty or needlessly split period is returned.

- id: live-coding-config-diff
  level: mid
  question: |-
    Write a function that compares two configuration objects and returns their differences, each with a dotted path and a kind: added, removed or changed. Values are strings, numbers, booleans, null or nested objects; there are no arrays, and keys contain no dots. Report an added or removed subtree once, at its root, and treat null as a real value. Use any language, and note the complexity and the edge cases in comments.

    ```text
    before {"db": {"host": "a", "port": 1}, "log": null, "tls": {"on": true}}
    after  {"db": {"host": "b", "port": 1}, "tls": false, "ui": {"dark": true}}
      -> changed db.host, removed log, changed tls, added ui (in any order)
    ```
  keyPoints:
    - Visits the keys of both objects, so additions and removals are both found and each is reported once.
    - Tests whether a key is present and not whether its value is truthy, so null, false and 0 are not taken
      for missing.
    - Descends only when both values are non-null objects, so an object replaced by a plain value is one
      change.
    - Compares plain values by type and value, so 1 and "1" differ and equal values are left out.
    - Carries the path down as it descends, so nested keys get their full path with no leading dot.
    - States that the work is linear in the keys visited, apart from building paths, because each is handled
      once.
  terms: [recursion, base case, depth, O(n)]
  followUp:
    Values may now be arrays of objects, such as a list of 500 servers, and someone inserts one at the front.
    What would a comparison by index report, and what would you do?
  followUpPoints:
    - Explains that comparing by index shifts every element, so one insertion looks like hundreds of changes.
    - Matches elements by a stable key, or uses a sequence diff such as longest common subsequence when there
      is none.
    - Decides whether order carries meaning, since that determines whether a move is a difference.

- id: live-coding-build-order
  level: mid
  question: |-
    A build tool has a map from each task's name to the tasks it depends on. Write a function that takes the map and one target, and returns only the tasks needed for that target, each once and after all of its dependencies. It must raise different errors for a circular dependency and for a name that is not in the map. Use any language, and note the complexity and the edge cases in comments.

    ```text
    {app: [ui, api], ui: [core], api: [core], core: [], docs: []}, target app
      -> [core, ui, api, app] (ui and api may swap)
    {a: [b], b: [a]}, target a -> error, circular dependency
    ```
  keyPoints:
    - Explores only what is reachable from the target, so unrelated tasks are left out.
    - Emits a task only after its dependencies, by depth-first post-order or by counting unmet dependencies,
      so the order is valid.
    - Remembers finished tasks, so a shared dependency is processed and listed once.
    - Detects a cycle by tasks on the current path or tasks left unprocessed, so a shared dependency is not
      mistaken for one.
    - Raises a separate error for an unknown target or dependency, so a typo is not treated as a task with no
      dependencies.
    - States O(V + E) time, because each task and each dependency is handled once.
  terms: [topological sort, DFS, cycle, visited, O(V + E)]
  followUp:
    Each task now has a duration, and any number of tasks can run at once. Compute the shortest time in which
    the target can be built, and the chain of tasks that determines it.
  followUpPoints:
    - Computes each task's finish time as its duration plus the latest finish among its dependencies.
    - Evaluates in dependency order or memoises the results, so the time stays linear.
    - Recovers the critical path by following the latest-finishing dependency back from the target.

- id: live-coding-cheapest-packs
  level: mid
  question: |-
    A supplier sells screws in packs, each with a positive whole size and a positive price, and you can buy any number of each. Write a function that takes the packs and a quantity of up to 100,000, and returns the lowest total price for at least that many screws. Use any language, and explain in comments why always taking the best price per screw is not enough, along with the complexity and the edge cases.

    ```text
    packs [(size 5, price 6), (size 3, price 4)], quantity 6 -> 8 (two packs of 3)
    the same packs, quantity 4                               -> 6 (one pack of 5)
    ```
  keyPoints:
    - Shows with a counterexample that the greedy choice fails, such as paying 10 or 12 for six screws by
      starting with the pack of 5.
    - Defines the best price for a quantity as the minimum, over all packs, of the pack's price plus the best
      price for the rest, which allows a pack to be reused.
    - Treats a remainder of zero or less as costing nothing, or searches beyond the quantity, so buying extra
      is allowed.
    - Computes each quantity once in a table or a memo, because plain recursion takes exponential time.
    - Returns 0 for a quantity of zero and an explicit failure when screws are needed but there are no packs.
    - States O(quantity × packs) time and O(quantity) space, or the bounds that match the code.
  terms: [dynamic programming, greedy, subproblem, base case]
  followUp:
    Now also return which packs to buy. Then say what changes if the supplier has only one of each pack in
    stock.
  followUpPoints:
    - Records the pack chosen for each quantity, or derives it from the table, and walks back from the target.
    - For single stock, adds the pack index to the state or updates quantities in descending order, so no pack
      is used twice.
    - Reports that the order cannot be filled when all the packs together hold too few.

- id: live-coding-expiring-cache
  level: senior
  question: |-
    Write a cache class with a fixed capacity and the methods `put(key, value, ttl)` and `get(key)`, for use on one thread. An entry expires `ttl` seconds after its last put; when a new key does not fit, the entry that was least recently read or written is evicted, whether or not others have expired. Both methods must take O(1) time on average, and expiry must be testable without waiting. Use any language and its standard collections, and note the edge cases and why the bound holds in comments.

    ```text
    capacity 2; at t=0: put(a, 1, 10), put(b, 2, 10), get(a) -> 1, put(c, 3, 5)
    at t=1: get(b) -> miss; at t=5: get(c) -> miss, get(a) -> 1
    ```
  keyPoints:
    - Combines a hash map with a doubly linked list, or uses an insertion-ordered hash map, and explains that
      lookup, reordering and eviction then need no scan.
    - Moves an entry to the most recent position on both a hit and a put, so eviction follows real use.
    - Stores an expiry time and treats an entry as a miss and removes it from that instant on, without a read
      extending its life.
    - Replaces the value and expiry of an existing key without evicting another, because the size has not
      grown.
    - Evicts the least recent entry from every structure when a new key does not fit, so the size never stays
      above capacity.
    - Takes the clock or the current time as a parameter, so tests can move time forward.
  terms: [LRU, doubly linked list, hash map, lazy expiration, monotonic clock]
  followUp:
    Live entries are being evicted while expired ones still take up room. Change the design so that an expired
    entry always goes first, and tell me what it costs.
  followUpPoints:
    - Adds a structure ordered by expiry, such as a min-heap, and checks its earliest entry before evicting a
      live one.
    - Keeps that structure right after an overwrite or eviction, by indexed removal or by skipping and
      compacting stale records.
    - States the new cost, such as O(log n) for a put with a heap.

- id: live-coding-merge-log-streams
  level: senior
  question: |-
    You have up to 1,000 iterators of log records, each already in timestamp order, and together far too large for memory. Write a function that returns one lazy iterator over all the records in timestamp order; on a tie, the source with the lower index goes first. If a source turns out to go back in time, raise an error that names it. Use any language, assume a priority queue exists, and note the time and memory complexity and the edge cases in comments.

    ```text
    source 0: (1, a), (4, b)    source 1: empty    source 2: (1, c), (2, d)
      -> a, c, d, b
    ```
  keyPoints:
    - Holds one pending record for each source in a min-heap or an equivalent tree, so the next record is
      found without scanning every source.
    - Yields on demand and refills only from the source just used, so no source is read into memory whole.
    - Compares by timestamp and then by source index, so ties are deterministic and record bodies are never
      compared.
    - Skips sources that are empty at the start or run out later, so the merge ends only when all have ended.
    - Compares each record with the previous one from its source and names that source on a decrease, because
      the output would otherwise be silently out of order.
    - States O(n log k) time and O(k) memory for n records and k sources.
  terms: [min-heap, k-way merge, generator, O(n log k)]
  followUp:
    The sources are now live, and a record can arrive up to five seconds behind the newest timestamp from its
    source. A source may also go quiet for minutes. When is it safe to emit a record?
  followUpPoints:
    - Buffers records and emits only those older than a watermark, the minimum over the sources of their
      newest timestamp less five seconds.
    - Notes that a quiet source stalls the watermark and grows the buffer, and adds heartbeats or an idle
      timeout.
    - Gives a rule for records that arrive after the watermark has passed, since a timeout trades order for
      delay.

- id: live-coding-wildcard-rules
  level: senior
  question: |-
    Write a function that says whether a whole file name matches a pattern, where `*` stands for any run of characters, even an empty one, `?` for exactly one, and a backslash makes the next character literal. Users write the patterns, so one like `*a*a*a*a*a*b` must not take exponential time, and a pattern ending in an unpaired backslash is an error. Use any language but no regular expressions, and note the worst-case complexity and the edge cases in comments.

    ```text
    pattern re*-?.txt   name report-7.txt -> true
    pattern a\*         name ab           -> false
    ```
  keyPoints:
    - Reads escapes so that an escaped `*`, `?` or backslash matches only itself, and rejects an unpaired
      final backslash whatever the name is.
    - Makes a literal or `?` consume exactly one character, so neither matches past the end of the name.
    - Lets `*` take zero or more characters and tries a longer run when the rest fails, because the first fit
      is not always the right one.
    - Avoids exponential work with a table over both positions or by returning only to the latest star, so no
      combination of splits is enumerated.
    - Succeeds only when both pattern and name are used up, allowing trailing stars, so `*` matches an empty
      name and a mere prefix does not match.
    - States a worst case of O(n × m) for the lengths of the name and the pattern, or the bound that matches
      the code.
  terms: [backtracking, dynamic programming, token, O(n × m)]
  followUp: How would you convince yourself that a matcher like this is right, beyond a handful of examples?
  followUpPoints:
    - Compares it with a simple, obviously correct reference on generated patterns and names.
    - Uses short inputs over a tiny alphabet that includes the special characters, exhaustively or with a
      fixed seed, so tricky cases occur and can be reproduced.
    - Adds a long non-matching case with many stars under a step or time limit, because correct answers do not
      prove the bound.

- id: live-coding-nested-transactions
  level: senior
  question: |-
    Write an in-memory settings store for one thread, with `get`, `set`, `delete`, `begin`, `commit` and `rollback`. Transactions nest: rollback discards the innermost one, and commit folds it into its parent, or makes it permanent if it has none. The store may hold millions of keys, so `begin` must not copy it. Use any language, and note in comments each operation's complexity and what happens on a commit or rollback with no transaction open.

    ```text
    set(a, 1), begin, set(a, 2), begin, delete(a), get(a) -> missing
    then commit, get(a)                                   -> missing
    then rollback, get(a)                                 -> 1
    ```
  keyPoints:
    - Keeps a stack of change sets or undo logs, one for each open transaction, so `begin` takes constant
      time.
    - Makes `get` return the latest write or delete at any open level, with absence recorded distinctly, so a
      deleted key does not show its older value.
    - Makes rollback restore exactly the state at the matching `begin`, including for keys that were created
      or written several times.
    - Makes an inner commit pass its changes or undo records to the parent, so an outer rollback still
      reverses them.
    - Applies writes directly when no transaction is open, and gives a clear error or failure result for a
      commit or rollback then.
    - States costs that match the design, such as reads proportional to the depth with layers or constant with
      an undo log.
  terms: [stack, undo log, tombstone, O(1)]
  followUp:
    Add `count(value)`, which returns how many keys currently hold that value, in O(1) time and correct inside
    transactions. What changes?
  followUpPoints:
    - Maintains a map from value to count, lowering the old visible value and raising the new one on each
      write.
    - Reverses those adjustments on rollback and does not apply them a second time on commit.
    - Leaves the counts right when a missing key is deleted or a key is set to the value it already has.
